//! A cell that should hold a score, and the words for what is wrong with one.

use super::problem::Problem;
use super::row::{DATE, Row};
use crate::event::{BadScore, Doubt, Scoreline};

#[derive(Clone, PartialEq)]
pub enum ScoreCell {
    Empty,
    /// One side's points, or a margin whose plus a spreadsheet has dropped.
    Number {
        number: u32,
        timed: bool,
    },
    Score(Scoreline),
}

pub fn read(row: &Row, column: usize) -> Result<ScoreCell, Problem> {
    parse(row.text(column)).map_err(|fault| refuse(row, column, fault))
}

pub fn parse(text: &str) -> Result<ScoreCell, BadScore> {
    // An apostrophe is how people stop a spreadsheet from making a date, and CSV keeps it.
    let text = text.trim_start_matches('\'');
    if ["", "-", "–", "—"].contains(&text) {
        return Ok(ScoreCell::Empty);
    }
    // Some programs write every number in a column with gaps as 7.0.
    let whole = text
        .strip_suffix(".0")
        .or(text.strip_suffix(".00"))
        .filter(|number| number.parse::<i32>().is_ok());
    match if text == DATE { Err(BadScore::Date) } else { whole.unwrap_or(text).parse() } {
        Ok(score) => Ok(ScoreCell::Score(score)),
        Err(BadScore::LoneNumber { number, timed }) => Ok(ScoreCell::Number { number, timed }),
        Err(fault) => Err(fault),
    }
}

pub fn refuse(row: &Row, column: usize, fault: BadScore) -> Problem {
    row.about(column, fault).help(match fault {
        BadScore::Date => "format the column as Text before you type the scores again, or use two columns, 'score 1' and 'score 2'",
        BadScore::LoneNumber { .. } => "write both sides' points, as in 7-4, or a margin with its sign, as in +3, in a column formatted as Text",
        BadScore::NoWinner => "name the other side in a 'winner' column",
        BadScore::Impossible => "mend the score, or give the game's --length, --first-to or --win-by-two",
        _ => "write 7-4, 6-5t, \"7-4, 5-7, 7-6\", a margin such as +3, or w/o",
    })
}

/// The second game of an unquoted `7-4, 5-7`.
pub fn spilled(row: &Row, column: usize) -> Problem {
    let help = "put all of a match's games in the score's own cell; in CSV that takes quotes, \"7-4, 5-7\"";
    row.about(column, "is a second score, in the column after the first").help(help)
}

pub fn doubted(row: &Row, column: usize, score: &Scoreline, doubt: Doubt) -> Problem {
    let words = match doubt {
        Doubt::WinnerIsBehind => {
            "has the stated winner behind; the win stands, but check that the first side's points come first"
        }
        Doubt::DrawIsNotLevel => "is not level, but is counted as a draw, as its status says",
        Doubt::LevelGames => "is level in games, so it is counted as a draw",
        _ => "is short of a whole game and has no t for time; it is counted as it stands",
    };
    row.problem(column, format!("{score} {words}"))
}
