//! The engine's refusals, questions and notices, in words.

use serde_json::{Value, json};

use super::Event;
use super::plan::too_big;
use crate::event::draw::BadDraw;
use crate::event::{BadScore, Doubt, MatchResult, Scoreline};
use crate::live::refusal::{Refusal, brief, in_each_language};
use crate::tournament::{
    EntrantId, MatchId, Notice, Question, Refusal as Why, SharedPlace, Sighting, Slot, Who,
};
use crate::{Language, Side};

/// A longer list of matches or names ends in an ellipsis.
const MOST_LISTED: usize = 12;

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = (items.len() > MOST_LISTED).then(|| "…".to_owned());
    items.take(MOST_LISTED).chain(more).collect::<Vec<_>>().join(", ")
}

impl Event {
    pub(super) fn word(&self, why: Why) -> Refusal {
        let venue =
            if self.plan.conditions.rulebook.hand_rules().is_some() { "desk" } else { "lawn" };
        match why {
            Why::Ask(question) => self.ask(&question),
            Why::Changed(id, seen) => self.changed(id, &seen),
            Why::Ties(ties) => self.ties(&ties),
            Why::BadDraw(BadDraw::TooFewPlayers | BadDraw::TooManyBlocks) => {
                refuse!("too-few-players")
            }
            Why::BadDraw(_) => too_big(),
            Why::TooManyQualifiers(size) => refuse!("too-many-qualifiers", size = size),
            Why::TooFewQualifiers => refuse!("too-few-qualifiers"),
            Why::BadName(fault) => fault.into(),
            Why::RepeatedName(name) => refuse!("repeated-name", name = brief(&name)),
            Why::UnknownMatch(id) => refuse!("unknown-match", id = id.0),
            Why::UnknownLawn(lawn) => {
                let count = self.tournament.lawns().len();
                refuse!("unknown-lawn", lawn = lawn.0, count = count, venue = venue)
            }
            Why::AgainstSelf => refuse!("against-self"),
            Why::AlreadyWithdrawn(own) => refuse!("already-withdrawn", name = self.listed(&[own])),
            Why::NotWithdrawn(own) => refuse!("not-withdrawn", name = self.listed(&[own])),
            Why::Withdrawn => refuse!("match-withdrawn"),
            Why::SidesUnknown(id) => refuse!("sides-unknown", id = id.0),
            Why::NoResult => refuse!("no-result"),
            Why::BadScore(_, BadScore::NoWinner) => refuse!("no-winner"),
            Why::BadScore(score, _) => refuse!("impossible-result", score = score),
            Why::NeedsWinner => refuse!("knockout-draw"),
            Why::NotTyped(id) => refuse!("not-typed", id = id.0, venue = venue),
            Why::Typed => refuse!("result-typed"),
            Why::BuiltOn => refuse!("later-match"),
            Why::NotOpen(id) => refuse!("not-open", id = id.0),
            Why::HasBegun(id) => refuse!("has-begun", id = id.0),
            Why::StageEnded => refuse!("blocks-ended"),
            Why::NoBye => refuse!("no-bye"),
            Why::NotATie => refuse!("not-a-tie"),
            Why::RightQualifiers => refuse!("right-qualifiers"),
            // The server plans and starts an event once, and finds entrants and blocks by name itself.
            Why::Started | Why::BlocksOfQualifiers | Why::UnknownEntrant | Why::UnknownBlock => {
                refuse!("bad-field", detail = why)
            }
        }
    }

    /// One refusal for all that a confirmation would agree to. Its code names the first of that.
    fn ask(&self, question: &Question) -> Refusal {
        let code = match question {
            Question { doubt: Some(_), .. } => "doubtful",
            _ if !question.affected.is_empty() => "affected",
            _ if !question.unplayed.is_empty() => "unplayed",
            _ => "too-few-qualifiers",
        };
        let fields = json!({
            "unplayed": question.unplayed,
            "affected": question.affected,
            "going_out": self.names(&question.going_out),
            "coming_in": self.names(&question.coming_in),
        });
        Refusal::forbidden(code, &|language| self.sentences(question, language).join(" "))
            .with(fields)
    }

    fn sentences(&self, question: &Question, language: Language) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some((id, score, doubt)) = &question.doubt {
            sentences.push(self.doubt(*id, score, *doubt, language));
        }
        for (phrase, ids) in
            [("refusal-unplayed", &question.unplayed), ("refusal-affected", &question.affected)]
        {
            let matches = listed(ids.iter().map(|&id| self.describe(id, language)));
            sentences.extend((!ids.is_empty()).then(|| say!(language, phrase, matches = matches)));
        }
        for (phrase, entrants) in
            [("refusal-going-out", &question.going_out), ("refusal-coming-in", &question.coming_in)]
        {
            let names = self.listed(entrants);
            sentences.extend((!entrants.is_empty()).then(|| say!(language, phrase, names = names)));
        }
        if question.has_too_few_qualifiers {
            sentences.push(say!(language, "refusal-no-knockout"));
        }
        sentences
    }

    fn doubt(&self, id: MatchId, score: &Scoreline, doubt: Doubt, language: Language) -> String {
        let games = self.tournament.format(&self.tournament[id]).most_games().unwrap_or(1);
        let doubt = match doubt {
            Doubt::Draw => "draw",
            Doubt::NumberOfGames if games == 1 => "single",
            Doubt::NumberOfGames => "series",
            Doubt::WinnerIsBehind => "behind",
            Doubt::ShortGame => "short",
            Doubt::TooManyRounds => "long",
            Doubt::DrawIsNotLevel | Doubt::LevelGames => "other",
        };
        let (score, wins) = (score.conceded(None).to_string(), games / 2 + 1);
        say!(language, "refusal-doubtful", doubt = doubt, score = score, games = games, wins = wins)
    }

    fn changed(&self, id: MatchId, seen: &Sighting) -> Refusal {
        let taps = self.tournament[id].taps();
        let score = taps.and_then(|taps| taps.score.as_ref());
        let score = score.map_or("0-0".to_owned(), |score| score.conceded(None).to_string());
        let outcome = match taps.and_then(|taps| taps.result.as_ref()).map(MatchResult::winner) {
            Some(Some(Side::First)) => "first",
            Some(Some(Side::Second)) => "second",
            Some(None) => "drawn",
            None => "open",
        };
        let [first, second] = seen.names.each_ref().map(|name| brief(name));
        refuse!("changed", first = first, second = second, score = score, outcome = outcome)
            .with(json!({ "seen": seen }))
    }

    fn ties(&self, ties: &[SharedPlace]) -> Refusal {
        let names: Vec<String> = ties.iter().map(|tie| self.listed(&tie.entrants)).collect();
        refuse!("tie", names = names.join("; ")).with(json!({ "ties": self.tie_states(ties) }))
    }

    /// What the manager should look at, each with its `code` and its `messages`.
    pub(super) fn notices(&self) -> Vec<Value> {
        self.tournament.notices().iter().map(|notice| self.notice(notice)).collect()
    }

    fn notice(&self, notice: &Notice) -> Value {
        match notice {
            Notice::WrongQualifiers { drawn, left_out } => json!({
                "code": "wrong-qualifiers",
                "drawn": self.names(drawn),
                "left_out": self.names(left_out),
                "messages": in_each_language(&|language| {
                    let id = if drawn.is_empty() { "day-left-out" } else { "day-wrong-qualifiers" };
                    say!(language, id, drawn = self.listed(drawn), names = self.listed(left_out))
                }),
            }),
            &Notice::VoidedResults(entrant) => json!({
                "code": "voided-results",
                "name": self.tournament.name(entrant),
                "messages": in_each_language(&|language| {
                    say!(language, "day-voided-results", name = self.listed(&[entrant]))
                }),
            }),
            &Notice::OtherWinner(id) => json!({
                "code": "other-winner",
                "match": id,
                "messages": in_each_language(&|language| {
                    say!(language, "day-other-winner", fixture = self.describe(id, language))
                }),
            }),
        }
    }

    pub(super) fn names(&self, entrants: &[EntrantId]) -> Vec<&str> {
        entrants.iter().map(|&entrant| self.tournament.name(entrant)).collect()
    }

    fn listed(&self, entrants: &[EntrantId]) -> String {
        listed(self.names(entrants).into_iter().map(brief))
    }

    /// "match 14 (Bea v Dov)"
    fn describe(&self, id: MatchId, language: Language) -> String {
        let fixture = &self.tournament[id];
        let sides = self.tournament.sides(fixture);
        let [first, second] =
            Side::BOTH.map(|side| match (sides[side], fixture.pairing.slots[side as usize]) {
                (Who::Entrant(entrant), _) => self.listed(&[entrant]),
                (Who::Unknown, Slot::WinnerOf(earlier)) => {
                    say!(language, "refusal-winner-of", id = earlier.0.to_string())
                }
                _ => "—".to_owned(),
            });
        say!(language, "refusal-match", id = id.0.to_string(), first = first, second = second)
    }
}
