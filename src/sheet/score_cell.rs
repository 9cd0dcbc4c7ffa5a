//! A cell that should hold a score, and what is wrong with one that does not.

use super::fault::SheetFault;
use super::problem::Problem;
use super::row::{DATE, Row};
use super::vocabulary::{Status, status};
use crate::Verdict;
use crate::cell::unguard;
use crate::event::{BadScore, Doubt, MatchFormat, Scoreline};
use crate::text::whole_number;

const DASHES: [char; 3] = ['-', '–', '—'];

#[derive(Clone, PartialEq)]
pub enum ScoreCell {
    Empty,
    /// One side's points, or a margin whose plus a spreadsheet has dropped.
    Number {
        number: u32,
        timed: bool,
    },
    Score(Scoreline),
    /// A word in place of a score. Halves are the word for a draw.
    Word(Status),
}

pub fn read(row: &Row, column: usize) -> Result<ScoreCell, Problem> {
    parse(row.text(column)).map_err(|fault| refuse(row, column, fault))
}

pub fn parse(text: &str) -> Result<ScoreCell, BadScore> {
    // An apostrophe is how people stop a spreadsheet from making a date, and CSV keeps it.
    let unguarded = if text.contains('\'') { unguard(text) } else { text.into() };
    let text = unguarded.trim_start_matches('\'');
    if matches!(text, "" | "-" | "–" | "—" | ":" | "-:-" | "v") {
        return Ok(ScoreCell::Empty);
    }
    match if text == DATE { Err(BadScore::Date) } else { whole_number(text).parse() } {
        Ok(score) => Ok(ScoreCell::Score(score)),
        Err(BadScore::LoneNumber { number, timed }) => Ok(ScoreCell::Number { number, timed }),
        Err(_) if is_halves(text) => Ok(ScoreCell::Word(Status::Drawn)),
        Err(fault) => status(text).map(ScoreCell::Word).ok_or(fault),
    }
}

pub fn is_half(text: &str) -> bool {
    matches!(text.trim(), "½" | "1/2" | "0.5" | "0,5" | ".5")
}

fn is_halves(text: &str) -> bool {
    let mut parts = text.split(|mark| mark == ':' || DASHES.contains(&mark));
    parts.clone().count() <= 2 && parts.all(is_half)
}

/// As `14:30` is. It is a score too, and only the other scores can tell which.
pub fn is_like_a_time(text: &str) -> bool {
    text.split_once(':').is_some_and(|(hours, minutes)| {
        let is_below =
            |number: &str, limit: u8| number.parse().is_ok_and(|number: u8| number < limit);
        is_below(hours, 24) && minutes.len() == 2 && is_below(minutes, 60)
    })
}

pub fn refuse(row: &Row, column: usize, bad: BadScore) -> Problem {
    let (text, fault) = (row.text(column), bad.into());
    let is_small = |part: &str| {
        part.trim().parse::<u8>().is_ok() && !part.trim().starts_with("0") || part.trim() == "0"
    };
    let is_three_numbers = text.split(DASHES).count() == 3 && text.split(DASHES).all(is_small);
    row.problem(
        column,
        match bad {
            _ if is_three_numbers => SheetFault::ThreeNumbers,
            _ if text.contains('½') => SheetFault::HalfPoint,
            BadScore::Date => SheetFault::DateAsScore { fault },
            BadScore::LoneNumber { .. } => SheetFault::LoneNumber { fault },
            BadScore::NoWinner => SheetFault::WhoConceded { fault },
            BadScore::Impossible => SheetFault::ImpossibleScore { fault },
            BadScore::NoTargets => SheetFault::NoTargets { fault },
            BadScore::NotByTargets => SheetFault::NotByTargets { fault },
            _ => SheetFault::NoScore { fault },
        },
    )
}

/// 0-0 with no `t`, which many a sheet holds until the match is played.
pub fn is_noughts(score: &Scoreline) -> bool {
    let is_nought = |game: &crate::event::GameScore| {
        !game.is_timed() && game.points() == Some(Default::default())
    };
    !score.games().is_empty() && score.concession().is_none() && score.games().iter().all(is_nought)
}

/// Whether no game of this format ends 0-0, so that noughts can only be one still to play.
pub fn rules_out_noughts(format: &MatchFormat) -> bool {
    format.rulebook().is_some_and(|rulebook| rulebook.targets().is_some())
}

/// What makes a score that can happen more likely a slip, if anything does.
pub fn suspicion(
    format: &MatchFormat,
    score: &Scoreline,
    stated: Option<Verdict>,
) -> Option<SheetFault> {
    if stated.is_none() && is_noughts(score) {
        return Some(SheetFault::Noughts);
    }
    let (doubt, score) = (format.doubt(score, stated)?, score.to_string());
    Some(match doubt {
        Doubt::WinnerIsBehind => SheetFault::WinnerIsBehind { score },
        Doubt::LevelGames => SheetFault::LevelGames { score },
        _ if format.own_targets().is_some() => SheetFault::ShortOfTargets { score },
        _ => SheetFault::ShortGame { score },
    })
}
