//! What is wrong in a sheet, and where.

use super::limits::SIZE_LIMIT;
use crate::lettering::lettered;

/// More than a command shows; the rest are only counted.
const KEPT: usize = 20;

#[derive(Debug, Clone)]
pub struct Problem {
    /// The row from 1 and the column from 0.
    pub cell: Option<(u64, usize)>,
    pub message: String,
    pub help: Option<&'static str>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Problem { cell: None, message: message.into(), help: None }
    }

    pub fn help(self, help: &'static str) -> Self {
        Problem { help: Some(help), ..self }
    }

    /// The problem in `file`, with its cell as both an editor and a spreadsheet would name it.
    pub fn describe(&self, file: &str) -> String {
        match self.cell {
            Some((row, column)) => {
                format!("{file}:{row}:{}: {}: {}", column + 1, cell_name(row, column), self.message)
            }
            None => format!("{file}: {}", self.message),
        }
    }
}

pub(super) fn damaged(error: impl std::fmt::Display) -> Problem {
    Problem::new(format!("this is not a workbook that can be read: {error}"))
        .help("save it again as xlsx, ods or CSV, with no password")
}

pub(super) fn too_large() -> Problem {
    let problem = Problem::new(format!("a workbook unpacks to at most {} MiB", SIZE_LIMIT >> 20));
    problem.help("save the sheet of results alone, or as CSV")
}

pub fn cell_name(row: u64, column: usize) -> String {
    format!("row {row}, column {}", lettered(column))
}

/// A cell's text in quotes, cut short if it is long.
pub fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let more = if text.chars().nth(SHOWN).is_some() { "..." } else { "" };
    format!("'{}{more}'", text.chars().take(SHOWN).collect::<String>())
}

#[derive(Default)]
pub struct Tally {
    pub kept: Vec<Problem>,
    pub count: u64,
}

impl Tally {
    fn add(&mut self, problem: impl FnOnce() -> Problem) {
        self.count += 1;
        if self.kept.len() < KEPT {
            self.kept.push(problem());
        }
    }
}

#[derive(Default)]
pub struct Problems {
    pub errors: Tally,
    pub warnings: Tally,
}

impl Problems {
    pub fn error(&mut self, problem: Problem) {
        self.errors.add(|| problem);
    }

    pub fn warn(&mut self, problem: impl FnOnce() -> Problem) {
        self.warnings.add(problem);
    }
}
