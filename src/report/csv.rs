//! CSV that a spreadsheet opens safely and that `referee standings` reads.

use std::cell::RefCell;
use std::io::{self, Write};

use csv::{Writer, WriterBuilder};

use super::outcome::{Origin, Outcome, status};
use crate::cell::guard;
use crate::event::{MatchFormat, MatchResult};
use crate::{PerSide, Side};

pub struct Rows(Writer<Written>);

/// What the writer has given so far. It lends this out only to be read, hence the cell.
struct Written(RefCell<Vec<u8>>);

impl Write for Written {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.get_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Rows {
    pub fn new(separator: u8) -> Self {
        Rows::after("", separator)
    }

    /// Excel reads UTF-8 only after a byte-order mark.
    pub fn for_excel(separator: u8) -> Self {
        Rows::after("\u{feff}", separator)
    }

    fn after(mark: &str, separator: u8) -> Self {
        let written = Written(RefCell::new(mark.into()));
        Rows(WriterBuilder::new().delimiter(separator).flexible(true).from_writer(written))
    }

    /// Writes one row. Text from users must have passed [`guard`].
    pub fn write(&mut self, out: &mut Vec<u8>, cells: &[impl AsRef<str>]) {
        const IN_MEMORY: &str = "writing to memory cannot fail";
        self.0.write_record(cells.iter().map(|cell| cell.as_ref().as_bytes())).expect(IN_MEMORY);
        self.0.flush().expect(IN_MEMORY);
        out.append(&mut self.0.get_ref().0.borrow_mut());
    }
}

/// With an en dash, no spreadsheet takes a score for a date.
pub fn en_dashed(score: &str) -> String {
    guard(&score.replace('-', "–")).into_owned()
}

/// The cells from which `referee standings` reads a result back with no flag.
#[derive(Default)]
pub struct ResultCells {
    /// Each side's points, in a match of one game.
    pub points: [String; 2],
    /// The whole score, unless the points say all of it.
    pub score: String,
    pub winner: String,
    /// Each side's games, where it takes the match's format to tell them from the score.
    pub games_won: [String; 2],
    pub conceded_by: String,
}

impl ResultCells {
    pub fn new(result: Option<&MatchResult>, names: PerSide<&str>) -> ResultCells {
        let Some(result) = result else { return ResultCells::default() };
        let [winner, conceded_by] = [result.winner(), result.conceded_by()]
            .map(|side| guard(side.map_or("", |side| names[side])).into_owned());
        let mut cells = ResultCells { winner, conceded_by, ..ResultCells::default() };
        let Some(score) = result.score() else { return cells };
        let only_game = score.games().first().filter(|_| score.games().len() == 1);
        let points = only_game.and_then(|game| game.points());
        if let Some(points) = points {
            cells.points = points.into_array().map(|points| points.to_string());
        }
        if points.is_none() || score.concession().is_some() || score.games()[0].is_timed() {
            cells.score = en_dashed(&score.to_string());
        }
        if MatchFormat::default().stored_result(Some(score.clone()), result.winner()) != *result {
            cells.games_won = result.games_won().into_array().map(|games| games.to_string());
        }
        cells
    }
}

pub const VERDICT_HEADER: [&str; 8] =
    ["player 1", "player 2", "score 1", "score 2", "winner", "status", "file", "line"];

/// A row for each judged record, under a header that comes with the first.
pub struct Verdicts {
    rows: Rows,
    begun: bool,
}

impl Verdicts {
    pub fn new(rows: Rows) -> Self {
        Verdicts { rows, begun: false }
    }

    fn begin(&mut self, out: &mut Vec<u8>) {
        if !std::mem::replace(&mut self.begun, true) {
            self.rows.write(out, &VERDICT_HEADER);
        }
    }

    /// A record that could not be judged keeps its row, so that the rows still fit a class list.
    pub fn write_error(&mut self, out: &mut Vec<u8>, origin: Origin<'_>, names: PerSide<&str>) {
        self.begin(out);
        let [first, second] = names.into_array().map(guard);
        let (file, line) = (guard(origin.file), origin.line.to_string());
        self.rows.write(out, &[&*first, &second, "", "", "", "error", &file, &line]);
    }

    pub fn write(&mut self, out: &mut Vec<u8>, origin: Origin<'_>, outcome: &Outcome<'_>) {
        self.begin(out);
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
