//! How a match stands, in the fields that the API and `replay --format json` share.

use serde::Serialize;

use super::{OverruledBy, Overruling, Replay, last_points};
use crate::contest::Stop;
use crate::event::{GameScore, MatchResult, Scoreline};
use crate::report::json::Standing;
use crate::report::outcome::status;
use crate::{PerSide, Side, Verdict};

/// How a match stands by its taps.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tapped {
    game: String,
    names: [String; 2],
    #[serde(flatten)]
    standing: Standing,
    /// A hand game's rounds, each as its winner or 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    rounds: Option<Vec<u8>>,
    #[serde(flatten)]
    games: Games,
    actions: usize,
    last: Option<String>,
}

/// A match's finished games.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Games {
    games: Vec<Option<[u64; 2]>>,
    game_scores: Vec<String>,
    game_winners: Vec<Option<Side>>,
    games_won: [u64; 2],
    ended_by: Option<&'static str>,
    conceded_by: Option<Side>,
}

/// How a match stands by the result that counts.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Counted {
    Taps {
        #[serde(flatten)]
        tapped: Box<Tapped>,
        typed: bool,
    },
    Overruled(Box<Overruled>),
}

#[derive(Serialize)]
pub struct Overruled {
    game: String,
    names: [String; 2],
    score: Option<[u64; 2]>,
    status: &'static str,
    winner: Option<Side>,
    leader: Option<Side>,
    /// Croquet has these two, and they are null.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_hoop: Option<()>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_ball: Option<()>,
    #[serde(flatten)]
    games: Games,
    actions: usize,
    last: Option<String>,
    typed: bool,
    overruled_by: OverruledBy,
    tapped: Tapped,
}

pub(super) fn stop_word(stop: Stop) -> &'static str {
    if stop == Stop::Time { "time" } else { "concession" }
}

/// The word in JSON and CSV for a match that has ended. With no result it is void.
pub fn result_status(result: Option<&MatchResult>) -> &'static str {
    result.map_or("void", |result| status(Verdict::ended(result.winner())))
}

impl Replay<'_> {
    pub(super) fn tapped(&self) -> Tapped {
        let (contest, rulebook) = (&self.now.contest, &self.game.conditions.rulebook);
        let finished = contest.finished();
        let written = finished.iter().map(|game| GameScore::of_finished(game).to_string());
        let winners = self.current().rounds.iter().map(|own| own.winner().map_or(0, Side::number));
        Tapped {
            game: rulebook.key().to_owned(),
            names: self.game.setup.names.clone(),
            standing: Standing::from(&self.outcome()),
            rounds: rulebook.hand_rules().map(|_| winners.collect()),
            games: Games {
                games: finished.iter().map(|game| Some(game.score.into_array())).collect(),
                game_scores: written.collect(),
                game_winners: finished.iter().map(|game| game.winner).collect(),
                games_won: contest.games_won().into_array(),
                ended_by: contest.stopped_by().map(stop_word),
                conceded_by: contest.conceded_by(),
            },
            actions: self.game.log.len(),
            last: self.game.last().map(str::to_owned),
        }
    }

    pub fn counted(&self, with_rounds: bool) -> Counted {
        let mut tapped = self.tapped();
        tapped.rounds.take_if(|_| !with_rounds);
        match &self.game.overruling {
            Some(overruling) => Counted::Overruled(Box::new(self.overruled(overruling, tapped))),
            None => Counted::Taps { tapped: Box::new(tapped), typed: false },
        }
    }

    fn overruled(&self, overruling: &Overruling, tapped: Tapped) -> Overruled {
        let result = overruling.result.as_ref();
        let winner = result.and_then(MatchResult::winner);
        let next = self.outcome().next.map(drop);
        Overruled {
            game: tapped.game.clone(),
            names: tapped.names.clone(),
            score: result.and_then(last_points).map(PerSide::into_array),
            status: result_status(result),
            winner,
            leader: winner,
            next_hoop: next,
            next_ball: next,
            games: self.games_of(result),
            actions: tapped.actions,
            last: tapped.last.clone(),
            typed: overruling.by == OverruledBy::Manager,
            overruled_by: overruling.by,
            tapped,
        }
    }

    fn games_of(&self, result: Option<&MatchResult>) -> Games {
        let score = result.and_then(MatchResult::score);
        let games = score.map_or(&[][..], Scoreline::games);
        let verdict = result.map(|result| Verdict::ended(result.winner()));
        let winners = score.map(|score| self.game.conditions.format.game_winners(score, verdict));
        let conceded_by = result.and_then(MatchResult::conceded_by);
        let is_timed = games.last().is_some_and(|game| game.is_timed());
        let stop = conceded_by.map(|_| Stop::Concession).or(is_timed.then_some(Stop::Time));
        Games {
            games: games.iter().map(|game| game.points().map(PerSide::into_array)).collect(),
            game_scores: games.iter().map(GameScore::to_string).collect(),
            game_winners: winners.into_iter().flatten().collect(),
            games_won: result.map(MatchResult::games_won).unwrap_or_default().into_array(),
            ended_by: stop.map(stop_word),
            conceded_by,
        }
    }
}
