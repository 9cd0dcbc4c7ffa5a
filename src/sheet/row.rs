//! A row of cells, wherever it came from.

use super::limits::{COLUMN_LIMIT, ROW_LIMIT};
use super::problem::{Problem, quoted};
use crate::cell::unguard;
use crate::text::{BadName, check_name};

/// The rows that have something in them. A problem ends them.
pub type Rows<'a> = &'a mut dyn Iterator<Item = Result<Row, Problem>>;

pub fn until_problem(
    mut rows: impl Iterator<Item = Result<Row, Problem>>,
) -> impl Iterator<Item = Result<Row, Problem>> {
    let mut failed = false;
    std::iter::from_fn(
        move || if failed { None } else { rows.next().inspect(|row| failed = row.is_err()) },
    )
}

/// What a workbook's date or time reads as. No score looks like it.
pub const DATE: &str = "\u{1}date";

#[derive(Debug, Clone, Default)]
pub struct Row {
    /// From 1.
    pub number: u64,
    /// The cells that have something in them, with their columns from 0, in order.
    pub cells: Vec<(usize, String)>,
    /// In a text file, how many cells the line has, empty ones too.
    pub width: Option<usize>,
}

impl Row {
    pub fn push(&mut self, column: usize, text: &str) {
        if !trim(text).is_empty() {
            self.cells.push((column, text.to_owned()));
        }
    }

    /// Refuses a row that is too far down, or has too many `cells`.
    pub fn check_size(&self, cells: usize) -> Result<(), Problem> {
        if self.number > ROW_LIMIT || cells > COLUMN_LIMIT {
            let limit = format!("a sheet has at most {ROW_LIMIT} rows and {COLUMN_LIMIT} columns");
            return Err(self.problem(0, limit));
        }
        Ok(())
    }

    /// Refuses a cell past the `width` of a text file's header, as an unquoted comma leaves.
    pub fn check_width(&self, width: Option<usize>) -> Result<(), Problem> {
        match self.filled().find(|&(column, _)| width.is_some_and(|width| column >= width)) {
            Some((column, _)) => Err(self.about(column, "is past the header's last column")),
            None => Ok(()),
        }
    }

    fn untrimmed(&self, column: usize) -> &str {
        self.cells
            .binary_search_by_key(&column, |cell| cell.0)
            .map_or("", |index| &self.cells[index].1)
    }

    pub fn text(&self, column: usize) -> &str {
        trim(self.untrimmed(column))
    }

    /// `column`, if this row has something in it.
    pub fn if_filled(&self, column: Option<usize>) -> Option<usize> {
        column.filter(|&column| !self.text(column).is_empty())
    }

    /// Whether a cell starts with a space and the one before does not, as where a comma in some
    /// text was taken for a separator.
    pub fn starts_mid_text(&self, column: usize) -> bool {
        self.untrimmed(column).starts_with(' ') && !self.untrimmed(column - 1).starts_with(' ')
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|(column, text)| (*column, trim(text)))
    }

    pub fn problem(&self, column: usize, message: impl Into<String>) -> Problem {
        Problem { cell: Some((self.number, column)), ..Problem::new(message) }
    }

    /// A problem that starts with the cell's own text.
    pub fn about(&self, column: usize, predicate: impl std::fmt::Display) -> Problem {
        let subject = if self.text(column) == DATE {
            "this cell".to_owned()
        } else {
            quoted(self.text(column))
        };
        self.problem(column, format!("{subject} {predicate}"))
    }

    /// The whole number in a cell. Some programs write every number in a column with gaps as 7.0.
    pub fn count(&self, column: usize, otherwise: &str) -> Result<u32, Problem> {
        let text = self.text(column);
        let whole = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(text);
        whole.parse().map_err(|_| self.about(column, otherwise))
    }

    pub fn name(&self, column: usize) -> Result<String, Problem> {
        if self.text(column) == DATE {
            return Err(self
                .problem(column, "this name is a date")
                .help("format the column as Text, and type it again"));
        }
        check_name(&unguard(self.text(column))).map(str::to_owned).map_err(|fault| {
            let problem = self.problem(column, fault.to_string());
            if fault == BadName::Damaged { problem.help(ENCODING_HELP) } else { problem }
        })
    }
}

pub const ENCODING_HELP: &str =
    "save the file as CSV UTF-8, or name its encoding, as in --encoding windows-1250";

/// Files joined end to end have a byte-order mark wherever one of them began.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}
