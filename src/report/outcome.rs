//! How one game stands: the one result type that every format is written from.

use crate::croquet::{self, Ball, Hoop};
use crate::{PerSide, Score, Side, Verdict, hand};

/// Where a record came from.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub file: &'a str,
    pub line: u64,
    pub in_log: Option<InLog<'a>>,
}

impl<'a> Origin<'a> {
    #[inline(always)]
    pub fn at(file: &'a str, line: u64) -> Self {
        Origin { file, line, in_log: None }
    }
}

/// What a log says of a match, and a plain record cannot.
#[derive(Clone, Copy, Default)]
pub struct InLog<'a> {
    pub id: Option<&'a str>,
    pub skipped: u64,
}

#[derive(Clone, Copy)]
pub struct Outcome<'a> {
    pub names: Option<PerSide<&'a str>>,
    pub score: Score,
    pub verdict: Verdict,
    pub leader: Option<Side>,
    /// For croquet, the next hoop and ball.
    pub next: Option<(Option<Hoop>, Option<Ball>)>,
}

impl<'a> Outcome<'a> {
    #[inline(always)]
    pub fn of_hand(played: &hand::Match<'_>, names: Option<PerSide<&'a str>>) -> Self {
        Outcome {
            names,
            score: played.score(),
            verdict: played.verdict(),
            leader: played.leader(),
            next: None,
        }
    }

    #[inline(always)]
    pub fn of_croquet(game: &croquet::Game, names: PerSide<&'a str>) -> Self {
        Outcome {
            names: Some(names),
            score: game.score(),
            verdict: game.verdict(),
            leader: game.leader(),
            next: Some((game.next_hoop(), game.next_ball())),
        }
    }

    /// A side's name, or nothing if the sides have no names.
    #[inline(always)]
    pub fn name(&self, side: Side) -> &'a str {
        self.names.map_or("", |names| names[side])
    }
}

/// The word for a verdict in JSON and CSV.
pub fn status(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won(_) => "won",
        Verdict::Drawn => "drawn",
        Verdict::InProgress => "in_progress",
    }
}
