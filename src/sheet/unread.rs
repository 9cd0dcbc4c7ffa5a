//! Watches the columns of a list that are not read, in case one holds names, scores or kinds of play.

use std::collections::BTreeMap;

use super::fault::SheetFault;
use super::handicapping::Handicapping;
use super::header::Columns;
use super::headings::{Heading, heading};
use super::problem::{Problem, Problems};
use super::row::Row;
use super::score_cell::{self, ScoreCell, is_like_a_time};
use super::vocabulary::{is_among, play_kind, status, words};
use crate::event::PlayKind;

/// This many cells show what a column holds.
const SAMPLE: usize = 200;

#[derive(Default)]
pub struct Unread {
    columns: BTreeMap<usize, Sample>,
    rows: usize,
}

struct Sample {
    /// The column's heading, or else its first cell.
    top: Row,
    first: String,
    is_varied: bool,
    cells: usize,
    names: usize,
    scores: usize,
    numbers: usize,
    /// How many cells name each kind of play.
    plays: [usize; PlayKind::ALL.len()],
}

impl Unread {
    /// Takes in a row that is a match.
    pub fn note(&mut self, columns: &Columns, row: &Row) {
        self.rows += 1;
        let is_unread = |cell: &&(usize, String)| columns.known.binary_search(&cell.0).is_err();
        for &(column, _) in row.cells.iter().filter(is_unread) {
            let text = row.text(column);
            let sample = self.columns.entry(column).or_insert_with(|| {
                let from =
                    if columns.header.text(column).is_empty() { row } else { &columns.header };
                let mut top = Row { number: from.number, ..Row::default() };
                top.push(column, from.text(column));
                Sample {
                    top,
                    first: text.to_owned(),
                    is_varied: false,
                    cells: 0,
                    names: 0,
                    scores: 0,
                    numbers: 0,
                    plays: Default::default(),
                }
            });
            if sample.cells < SAMPLE {
                sample.add(text);
            }
        }
    }

    pub fn finish(self, columns: &Columns, handicapping: &Handicapping, problems: &mut Problems) {
        let is_full = |sample: &Sample| 2 * sample.cells >= self.rows.min(SAMPLE);
        let is_numbers = |sample: &Sample| is_full(sample) && sample.is_mostly(sample.numbers);
        // One column of numbers is more often a lawn or a round than anyone's points.
        let may_be_points = columns.results().next().is_none()
            && self.columns.values().filter(|own| is_numbers(own)).count() > 1;
        for (&column, sample) in &self.columns {
            let problem = |fault| -> Problem { sample.top.problem(column, fault) };
            let matters = |play: PlayKind| {
                sample.plays[play as usize] > 0 && handicapping.would_mind(columns, play)
            };
            if sample.is_mostly(sample.plays.iter().sum()) && PlayKind::ALL.into_iter().any(matters)
            {
                problems.suspect(problem(SheetFault::UnreadPlay));
            } else if sample.is_mostly(sample.scores)
                && heading(sample.top.text(column)) == Some(Heading::AnyTarget)
            {
                problems.suspect(problem(SheetFault::WhoseTarget));
            } else if sample.is_mostly(sample.scores) || (may_be_points && is_numbers(sample)) {
                problems.suspect(problem(SheetFault::UnreadScores));
            } else if is_full(sample)
                && sample.is_mostly(sample.names)
                && (sample.is_varied || sample.cells == 1)
            {
                problems.suspect(problem(SheetFault::UnreadNames));
            }
        }
    }
}

impl Sample {
    fn add(&mut self, text: &str) {
        self.cells += 1;
        self.is_varied |= text != self.first;
        // One letter is more often a block, or says home or away.
        if let Some(play) = play_kind(text).filter(|_| text.len() > 1) {
            self.plays[play as usize] += 1;
        }
        match score_cell::parse(text) {
            Ok(ScoreCell::Score(_)) if !is_like_a_time(text) => self.scores += 1,
            Ok(ScoreCell::Number { .. }) => self.numbers += 1,
            _ => self.names += usize::from(is_like_a_name(text)),
        }
    }

    fn is_mostly(&self, count: usize) -> bool {
        2 * count > self.cells
    }
}

/// A few words of letters, each with a capital.
fn is_like_a_name(text: &str) -> bool {
    let is_word = |word: &str| {
        word == "&"
            || (word.starts_with(|first: char| first.is_alphabetic() && !first.is_lowercase())
                && !word.contains(char::is_numeric))
    };
    (3..=60).contains(&text.len())
        && text.split_whitespace().all(is_word)
        && status(text).is_none()
        && !is_among(&words(text).concat(), "yes no true false ano nie")
}
