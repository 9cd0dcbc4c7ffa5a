//! A row of CSV for each judged record, under a header that comes with the first.

use super::csv::{Rows, end_row};
use super::outcome::{Origin, Outcome, status};
use super::piece::ByScore;
use crate::cell::guard;
use crate::hand::Match;
use crate::{PerSide, Side};

pub const VERDICT_HEADER: [&str; 8] =
    ["player 1", "player 2", "score 1", "score 2", "winner", "status", "file", "line"];
const LOG_HEADER: [&str; 2] = ["match", "skipped"];

pub struct Verdicts {
    rows: Rows,
    begun: bool,
    /// The last record's file, and its cell.
    file: (String, Vec<u8>),
    /// How a row of that file goes up to its line number, for [`Verdicts::write_like_last`].
    known: ByScore<Vec<u8>>,
}

impl Verdicts {
    pub fn new(rows: Rows) -> Self {
        Verdicts { rows, begun: false, file: Default::default(), known: ByScore::default() }
    }

    /// Either every origin of a run is in a log, or none is.
    #[inline]
    fn begin(&mut self, out: &mut Vec<u8>, origin: Origin<'_>) {
        if !self.begun {
            let more = if origin.in_log.is_some() { &LOG_HEADER[..] } else { &[] };
            self.rows.write(out, &[&VERDICT_HEADER[..], more].concat());
        }
        if !std::mem::replace(&mut self.begun, true) || self.file.0 != origin.file {
            self.file = (origin.file.to_owned(), Vec::new());
            self.rows.cell(&mut self.file.1, &guard(origin.file));
            self.known = ByScore::default();
        }
    }

    #[inline(always)]
    fn end(&self, out: &mut Vec<u8>, origin: Origin<'_>, is_judged: bool) {
        self.rows.number(out, origin.line);
        if let Some(logged) = origin.in_log {
            self.rows.cell(out, &guard(logged.id.unwrap_or_default()));
            match is_judged {
                true => self.rows.number(out, logged.skipped),
                false => self.rows.cell(out, ""),
            }
        }
        end_row(out);
    }

    /// A record that could not be judged keeps its row, so that the rows still fit a class list.
    pub fn write_error(&mut self, out: &mut Vec<u8>, origin: Origin<'_>, names: PerSide<&str>) {
        self.begin(out, origin);
        let [first, second] = names.into_array().map(guard);
        for cell in [&first, &second, "", "", "", "error"] {
            self.rows.cell(out, cell);
        }
        out.extend_from_slice(&self.file.1);
        self.end(out, origin, false);
    }

    pub fn write(&mut self, out: &mut Vec<u8>, origin: Origin<'_>, outcome: &Outcome<'_>) {
        self.begin(out, origin);
        self.write_up_to_line(out, outcome);
        self.end(out, origin, true);
    }

    /// Writes a record of a hand game that has the same file and names as the one before it.
    #[inline(always)]
    pub fn write_like_last(
        &mut self,
        out: &mut Vec<u8>,
        line: u64,
        played: &Match<'_>,
        names: Option<PerSide<&str>>,
    ) {
        match self.known.get(played.score()) {
            Some(start) if !start.is_empty() => out.extend_from_slice(start),
            _ => self.learn(out, &Outcome::of_hand(played, names)),
        }
        self.rows.number(out, line);
        end_row(out);
    }

    #[inline(never)]
    fn learn(&mut self, out: &mut Vec<u8>, outcome: &Outcome<'_>) {
        let start = out.len();
        self.write_up_to_line(out, outcome);
        self.known.note(outcome.score, || out[start..].to_vec());
    }

    fn write_up_to_line(&self, out: &mut Vec<u8>, outcome: &Outcome<'_>) {
        let mut cells = PerSide::new(0..0, 0..0);
        for side in Side::BOTH {
            let start = out.len();
            self.rows.cell(out, &guard(outcome.name(side)));
            cells[side] = start..out.len();
        }
        Side::BOTH.into_iter().for_each(|side| self.rows.number(out, outcome.score[side]));
        match outcome.verdict.winner() {
            Some(side) => out.extend_from_within(cells[side].clone()),
            None => self.rows.cell(out, ""),
        }
        self.rows.cell(out, status(outcome.verdict));
        out.extend_from_slice(&self.file.1);
    }
}
