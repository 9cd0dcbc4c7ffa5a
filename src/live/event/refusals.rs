//! The engine's refusals, questions and notices, in words.

use serde::Serialize;

use super::Event;
use super::plan::too_big;
use super::state::Tie;
use crate::event::draw::BadDraw;
use crate::live::game::typed;
use crate::live::json::{Json, Translated};
use crate::live::refusal::{Refusal, brief};
use crate::tournament::{
    EntrantId, MatchId, Notice, Question, Refusal as Why, SharedPlace, Slot, Who,
};
use crate::{Language, Side};

/// A longer list of matches or names ends in an ellipsis.
const MOST_LISTED: usize = 12;

/// What a refusal that is a question has besides.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Asked<'a> {
    unplayed: &'a [MatchId],
    affected: &'a [MatchId],
    going_out: Vec<&'a str>,
    coming_in: Vec<&'a str>,
}

/// What the refusal `tie` has besides.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tied<'a> {
    ties: Vec<Tie<'a>>,
}

/// Something that the manager should look at.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Notice"))]
pub(super) struct NoticeState<'a> {
    code: &'static str,
    messages: Translated,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    drawn: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    left_out: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    name: Option<&'a str>,
    #[serde(rename = "match")]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    id: Option<MatchId>,
}

impl NoticeState<'_> {
    fn new(code: &'static str, message: &dyn Fn(Language) -> String) -> Self {
        let messages = Translated::new(message);
        NoticeState { code, messages, drawn: None, left_out: None, name: None, id: None }
    }
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = (items.len() > MOST_LISTED).then(|| "…".to_owned());
    items.take(MOST_LISTED).chain(more).collect::<Vec<_>>().join(", ")
}

impl Event {
    pub(super) fn word(&self, why: Why) -> Refusal {
        let venue = self.plan.conditions.venue();
        match why {
            Why::Ask(question) => self.ask(&question),
            Why::Changed(id, seen) => typed::changed(self.tournament[id].taps(), &seen),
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
            Why::BadScore(score, fault) => typed::bad_score(&score, fault),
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
        let asked = Asked {
            unplayed: &question.unplayed,
            affected: &question.affected,
            going_out: self.names(&question.going_out),
            coming_in: self.names(&question.coming_in),
        };
        Refusal::forbidden(code, &|language| self.sentences(question, language).join(" "))
            .with(&Json::of(&asked))
    }

    fn sentences(&self, question: &Question, language: Language) -> Vec<String> {
        let mut sentences = Vec::new();
        if let Some((id, score, doubt)) = &question.doubt {
            let format = self.tournament.format(&self.tournament[*id]);
            sentences.push(typed::doubt(format, score, *doubt, language));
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

    fn ties(&self, ties: &[SharedPlace]) -> Refusal {
        let names: Vec<String> = ties.iter().map(|tie| self.listed(&tie.entrants)).collect();
        refuse!("tie", names = names.join("; "))
            .with(&Json::of(&Tied { ties: self.tie_states(ties) }))
    }

    pub(super) fn notices(&self) -> Vec<NoticeState<'_>> {
        self.tournament.notices().iter().map(|notice| self.notice(notice)).collect()
    }

    fn notice(&self, notice: &Notice) -> NoticeState<'_> {
        match notice {
            Notice::WrongQualifiers { drawn, left_out } => NoticeState {
                drawn: Some(self.names(drawn)),
                left_out: Some(self.names(left_out)),
                ..NoticeState::new("wrong-qualifiers", &|language| {
                    let id = if drawn.is_empty() { "day-left-out" } else { "day-wrong-qualifiers" };
                    say!(language, id, drawn = self.listed(drawn), names = self.listed(left_out))
                })
            },
            &Notice::VoidedResults(entrant) => NoticeState {
                name: Some(self.tournament.name(entrant)),
                ..NoticeState::new("voided-results", &|language| {
                    say!(language, "day-voided-results", name = self.listed(&[entrant]))
                })
            },
            &Notice::OtherWinner(id) => NoticeState {
                id: Some(id),
                ..NoticeState::new("other-winner", &|language| {
                    say!(language, "day-other-winner", fixture = self.describe(id, language))
                })
            },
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
