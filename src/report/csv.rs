//! CSV that a spreadsheet opens safely and that `referee standings` reads.

use csv_core::{Writer, WriterBuilder};

use super::outcome::{Origin, Outcome, status};
use crate::Side;
use crate::cell::guard;

pub struct Rows {
    writer: Writer,
    /// What is still to be written before the first row.
    mark: &'static str,
}

impl Rows {
    pub fn new(separator: u8) -> Self {
        Rows { writer: WriterBuilder::new().delimiter(separator).build(), mark: "" }
    }

    /// Excel reads UTF-8 only after a byte-order mark.
    pub fn for_excel(separator: u8) -> Self {
        Rows { mark: "\u{feff}", ..Rows::new(separator) }
    }

    /// Writes one row. Text from users must have passed [`guard`].
    pub fn write(&mut self, out: &mut Vec<u8>, cells: &[impl AsRef<str>]) {
        out.extend_from_slice(std::mem::take(&mut self.mark).as_bytes());
        let mut end = out.len();
        // At worst every byte is a doubled quote, and each cell adds two quotes and a separator.
        let room = cells.iter().map(|cell| 2 * cell.as_ref().len() + 3).sum::<usize>() + 2;
        out.resize(end + room, 0);
        for (index, cell) in cells.iter().enumerate() {
            if index > 0 {
                end += self.writer.delimiter(&mut out[end..]).1;
            }
            end += self.writer.field(cell.as_ref().as_bytes(), &mut out[end..]).2;
        }
        end += self.writer.terminator(&mut out[end..]).1;
        out.truncate(end);
    }
}

/// A row for each judged record, under a header that comes with the first.
pub struct Verdicts {
    rows: Rows,
    begun: bool,
}

impl Verdicts {
    pub fn new(rows: Rows) -> Self {
        Verdicts { rows, begun: false }
    }

    pub fn write(&mut self, out: &mut Vec<u8>, origin: Origin<'_>, outcome: &Outcome<'_>) {
        if !std::mem::replace(&mut self.begun, true) {
            self.rows.write(
                out,
                &["player 1", "player 2", "score 1", "score 2", "winner", "status", "file", "line"],
            );
        }
        let [mut first, mut second, mut line] = [itoa::Buffer::new(); 3];
        let row = [
            guard(outcome.name(Side::First)),
            guard(outcome.name(Side::Second)),
            first.format(outcome.score[Side::First]).into(),
            second.format(outcome.score[Side::Second]).into(),
            guard(outcome.verdict.winner().map_or("", |side| outcome.name(side))),
            status(outcome.verdict).into(),
            guard(origin.file),
            line.format(origin.line).into(),
        ];
        self.rows.write(out, &row);
    }
}
