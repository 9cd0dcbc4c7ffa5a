//! Which column of a list holds what.

use super::problem::Problem;
use super::row::Row;
use crate::text::fold;
use crate::{PerSide, Side};

/// Pairs of headers for the two sides. The first pair that a row has is used.
const SIDES: [[&str; 2]; 9] = [
    ["player1", "player2"],
    ["team1", "team2"],
    ["side1", "side2"],
    ["home", "away"],
    ["hráč1", "hráč2"],
    ["tím1", "tím2"],
    ["domáci", "hostia"],
    ["winner", "loser"],
    ["víťaz", "porazený"],
];
const WINNER: [&str; 2] = ["winner", "víťaz"];

pub struct Columns {
    pub sides: PerSide<usize>,
    /// This is the first side's own column where the sides are `winner` and `loser`.
    pub winner: Option<usize>,
    pub score: Option<usize>,
    pub points: Option<PerSide<usize>>,
    pub record: Option<usize>,
    pub status: Option<usize>,
    pub block: Option<usize>,
    pub stage: Option<usize>,
    /// The place that a ruling gave each side.
    pub rulings: Option<PerSide<usize>>,
    /// The games that each side won, where the score alone does not tell.
    pub games_won: Option<PerSide<usize>>,
    /// Each side's place in the order of entry.
    pub entry_order: Option<PerSide<usize>>,
    pub order: Option<usize>,
    pub walkover: Option<usize>,
    /// In a text file, how many cells the header's line has.
    pub width: Option<usize>,
    /// Whether the column after `score` is headed as a date or time, which can look like a score.
    pub time_follows_score: bool,
}

/// A header in any case and spacing.
pub fn plain(text: &str) -> String {
    // This runs for row after row, and folding would cost more than the rest of reading one.
    let mut plain = if text.is_ascii() { text.to_ascii_lowercase() } else { fold(text) };
    plain.retain(char::is_alphanumeric);
    plain
}

impl Columns {
    /// `None` if `row` is no header.
    pub fn find(row: &Row) -> Option<Result<Columns, Problem>> {
        let headers: Vec<(usize, String)> =
            row.filled().map(|(column, text)| (column, plain(text))).collect();
        let has = |name: &&str| headers.iter().any(|(_, header)| header == name);
        let sides = SIDES.iter().find(|names| names.iter().all(has))?;
        Some(Columns::new(row, &headers, sides))
    }

    fn new(row: &Row, headers: &[(usize, String)], sides: &[&str; 2]) -> Result<Columns, Problem> {
        let column = |names: &[&str]| {
            let mut found = headers.iter().filter(|(_, header)| names.contains(&header.as_str()));
            match (found.next(), found.next()) {
                (_, Some(&(again, _))) => {
                    let help =
                        "rename or remove one; each side's points go under 'score 1' and 'score 2'";
                    Err(row.about(again, "is the header of two columns").help(help))
                }
                (first, None) => Ok(first.map(|&(column, _)| column)),
            }
        };
        let pair = |first: &[&str], second: &[&str]| match (column(first)?, column(second)?) {
            (Some(first), Some(second)) => Ok(Some(PerSide::new(first, second))),
            (Some(alone), None) | (None, Some(alone)) => {
                Err(row.about(alone, "has no column for the other side"))
            }
            (None, None) => Ok(None),
        };
        let score = column(&["score", "skóre"])?;
        let is_time = |header: &str| {
            ["date", "time", "start", "day", "dátum", "čas"]
                .iter()
                .any(|word| header.contains(word))
        };
        let columns = Columns {
            sides: pair(&sides[..1], &sides[1..])?.unwrap_or_default(),
            winner: column(&WINNER)?,
            score,
            points: pair(&["score1", "skóre1"], &["score2", "skóre2"])?,
            record: column(&["record", "zápis"])?,
            status: column(&["status"])?,
            block: column(&["block", "skupina"])?,
            stage: column(&["stage"])?,
            rulings: pair(&["ruling1"], &["ruling2"])?,
            games_won: pair(&["gameswon1"], &["gameswon2"])?,
            entry_order: pair(&["entryorder1"], &["entryorder2"])?,
            order: column(&["rankedby"])?,
            walkover: column(&["walkovercountsas"])?,
            width: row.width,
            time_follows_score: headers
                .iter()
                .any(|(at, header)| score.map(|score| score + 1) == Some(*at) && is_time(header)),
        };
        if columns.results().next().is_none() && columns.winner.is_none() {
            let help =
                "head the results 'score', or 'score 1' and 'score 2', or 'winner', or 'record'";
            return Err(row
                .problem(
                    headers.last().map_or(0, |last| last.0),
                    "this header has no column of results",
                )
                .help(help));
        }
        Ok(columns)
    }

    /// Whether the sides are `winner` and `loser`.
    pub fn has_winner_first(&self) -> bool {
        self.winner == Some(self.sides[Side::First])
    }

    /// The columns that can hold a score.
    pub fn results(&self) -> impl Iterator<Item = usize> {
        let points = self.points.into_iter().flat_map(PerSide::into_array);
        self.score.into_iter().chain(points).chain(self.record)
    }
}
