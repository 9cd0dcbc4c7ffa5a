//! A match as its downloads and `referee replay` tell it: the result that counts, and whatever its
//! score alone does not say.

use super::replay::{ScoredGame, game_outcome};
use super::{OverruledBy, Overruling, Replay};
use crate::contest::{Play, Stop};
use crate::event::{MatchResult, Scoreline};
use crate::report::card::{Card, Closing, best_of, describe};
use crate::report::outcome::Outcome;
use crate::report::why::{self, Colours};
use crate::{Language, PerSide, Score, Verdict};

impl<'g> Replay<'g> {
    /// The result that counts, once there is one.
    pub fn result(&self) -> Option<MatchResult> {
        match &self.game.overruling {
            Some(overruling) => overruling.result.clone(),
            None => self.game.conditions.format.tapped(&self.now.contest),
        }
    }

    /// What a person should be told beside the verdict, a sentence to each thing.
    pub fn remarks(&self, language: Language) -> Vec<String> {
        let tapped = self.taps().score.filter(|score| !score.games().is_empty());
        let tapped = tapped.map(|score| score.conceded(None));
        let Some(overruling) = &self.game.overruling else {
            return self.remarks_on_taps(tapped, language);
        };
        let mut remarks = vec![overruling.sentence(language)];
        let conceder = overruling.result.as_ref().and_then(MatchResult::conceded_by);
        remarks.extend(
            conceder.map(|side| say!(language, "card-conceded-by", name = self.game.names()[side])),
        );
        remarks
            .extend(tapped.map(|score| say!(language, "card-tapped", score = score.to_string())));
        remarks
    }

    fn remarks_on_taps(&self, score: Option<Scoreline>, language: Language) -> Vec<String> {
        let contest = &self.now.contest;
        let mut remarks = Vec::new();
        if let Some(score) = score.map(|score| score.to_string()) {
            if self.game.conditions.has_several_games() {
                remarks.push(say!(language, "card-games", score = score));
            } else if contest.stopped_by() == Some(Stop::Time) {
                remarks.push(say!(language, "card-time-called", score = score));
            }
        }
        if let Some(side) = contest.conceded_by() {
            remarks.push(say!(language, "card-conceded-by", name = self.game.names()[side]));
        }
        remarks
    }

    /// The scorecard of the whole match: its last game, under the match's own verdict.
    pub fn card(&self, language: Language) -> Card<'g> {
        let mut card = self.last_card(language);
        if let Some(games) = self.game.conditions.format.most_games().filter(|&own| own > 1) {
            card.subtitle = format!("{}, {}", card.subtitle, best_of(games, language));
        }
        card
    }

    fn last_card(&self, language: Language) -> Card<'g> {
        let mut card = self.game_card(self.games.len() - 1, language);
        card.remarks = self.remarks(language);
        if let Some(overruling) = &self.game.overruling {
            // The hoops would tell another story than the result that counts.
            let fresh = self.game.conditions.contest();
            let untapped = ScoredGame { points: Vec::new(), rounds: Vec::new(), contest: fresh };
            let result = overruling.result.as_ref();
            let last_game = result.and_then(last_points);
            return Card {
                outcome: self.typed_outcome(result, last_game.unwrap_or_default()),
                has_score: last_game.is_some(),
                closing: if result.is_some() { Closing::Verdict } else { Closing::Void },
                next: None,
                remarks: card.remarks,
                subtitle: self.ending_alone(&untapped, language),
                ..self.card_of(&untapped, language)
            };
        }
        if self.now.contest.verdict() != Verdict::InProgress {
            (card.outcome, card.closing) = (self.outcome(), Closing::Verdict);
        }
        card
    }

    /// The scorecard of one of its games, counting from 0.
    pub fn game_card(&self, index: usize, language: Language) -> Card<'g> {
        let mut card = self.card_of(&self.games[index], language);
        if self.game.conditions.has_several_games() {
            card.closing = Closing::Game(index + 1);
        }
        card
    }

    /// A result that was not tapped, with `score` as its score.
    pub fn typed_outcome(&self, result: Option<&MatchResult>, score: Score) -> Outcome<'g> {
        let (names, leader) = (Some(self.game.names()), result.and_then(MatchResult::winner));
        let next = self.outcome().next.map(|_| (None, None));
        Outcome { names, score, verdict: Verdict::ended(leader), leader, next }
    }

    /// How a game ends, without the count of rounds that a hand game's card has.
    fn ending_alone(&self, game: &ScoredGame<'g>, language: Language) -> String {
        match (game.contest.current(), self.game.conditions.terms.rounds) {
            (Play::Croquet(_), _) => self.card_of(game, language).subtitle,
            (Play::Hand(_), Some(rounds)) => say!(language, "card-rounds", count = rounds),
            (Play::Hand(played), None) => {
                played.targets().map(|targets| describe(targets, language)).unwrap_or_default()
            }
        }
    }

    fn card_of(&self, game: &ScoredGame<'g>, language: Language) -> Card<'g> {
        let names = self.game.names();
        let outcome = game_outcome(&game.contest, names);
        let mut card = match game.contest.current() {
            Play::Hand(played) => {
                Card { outcome, ..Card::of_hand(&played, &game.rounds, Some(names), language) }
            }
            Play::Croquet(croquet) => {
                let is_second = self.game.conditions.terms.second_colours == Some(true);
                let colours = if is_second { Colours::Second } else { Colours::First };
                let partners = self.game.setup.players.as_ref().map(|players| {
                    PerSide::from_fn(|side| {
                        why::partners(side, &players[side as usize], colours, language)
                    })
                });
                Card {
                    partners,
                    ..Card::of_croquet(
                        croquet.settings(),
                        &game.points,
                        &outcome,
                        colours,
                        language,
                    )
                }
            }
        };
        let finished = game.contest.finished().last().filter(|_| game.contest.is_game_over());
        if let Some(stop) = finished.and_then(|finished| finished.stop) {
            let id = if stop == Stop::Time { "card-on-time" } else { "card-conceded" };
            card.subtitle = format!("{}, {}", card.subtitle, say!(language, id));
        }
        card
    }
}

/// The points of a result's last game, if they are known.
pub fn last_points(result: &MatchResult) -> Option<Score> {
    result.score()?.games().last()?.points()
}

impl Overruling {
    fn sentence(&self, language: Language) -> String {
        let score = self.result.as_ref().map(|result| result.score());
        match (self.by, score) {
            (OverruledBy::Manager, Some(Some(score))) => {
                say!(language, "card-typed", score = score.conceded(None).to_string())
            }
            (OverruledBy::Manager, Some(None)) => say!(language, "card-typed-winner"),
            (OverruledBy::Manager, None) => say!(language, "card-typed-void"),
            (OverruledBy::Withdrawal, _) => say!(language, "card-withdrawal"),
            (OverruledBy::Correction, _) => say!(language, "card-set-aside"),
        }
    }
}
