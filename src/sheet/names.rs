//! The entrants of a draw: one to a line, or a column of a sheet.

use std::collections::HashMap;

use super::header::plain;
use super::limits::TITLE_LIMIT;
use super::problem::{Problem, Problems};
use super::row::{Row, Rows};
use super::{Workbook, text};
use crate::cell::guard;
use crate::event::player_key;
use crate::text::check_name;

const HEADERS: [&str; 10] =
    ["name", "names", "fullname", "player", "players", "team", "entrant", "meno", "hráč", "tím"];
const NOBODY: [&str; 3] = ["bye", "total", "spolu"];
const HEAD_IT: &str = "head the column of names 'name', or give the names alone, one to a line";

/// The rows that hold a name, and its column.
pub struct Names {
    rows: Vec<Row>,
    column: usize,
    pub header: Option<String>,
}

impl Names {
    /// Like [`Names::in_workbook`], it stops after `most` rows.
    pub fn in_text(text: &str, most: usize, problems: &mut Problems) -> Result<Names, Problem> {
        text::check_size(text)?;
        // A tab comes last, and reads a single column with its commas left alone.
        for separator in [b';', b',', b'\t'] {
            let top = Vec::from_iter(text::rows(text, separator).take(TITLE_LIMIT).flatten());
            if find_header(&top)
                .is_some_and(|(at, _)| top[at].width > Some(1) || separator == b'\t')
            {
                return Names::in_rows(&mut text::rows(text, separator), most, problems);
            }
        }
        let text = text.replace("\r\n", "\n");
        let rows = (1..).zip(text.split(['\r', '\n'])).map(|(number, line)| {
            let mut row = Row { number, ..Row::default() };
            // A typed list has no guards, so an apostrophe is the name's own.
            row.push(0, &guard(&unquoted(line.trim())));
            row
        });
        let rows = Vec::from_iter(rows.filter(|row| !row.cells.is_empty()).take(most));
        match rows.first() {
            Some(first) if rows.iter().all(|row| has_columns(row.text(0))) => {
                Err(first.about(0, "seems to be several columns, as is every line").help(HEAD_IT))
            }
            _ => Ok(Names { rows, column: 0, header: None }),
        }
    }

    pub fn in_workbook(
        workbook: &mut Workbook<'_>,
        sheet: &str,
        most: usize,
        problems: &mut Problems,
    ) -> Result<Names, Problem> {
        workbook.with_rows(sheet, |rows| Names::in_rows(rows, most, problems))?
    }

    /// The names that are sound.
    pub fn checked(&self, problems: &mut Problems) -> Vec<String> {
        let (mut names, mut first_rows) = (Vec::new(), HashMap::new());
        for row in &self.rows {
            let name = row.name(self.column).and_then(|name| {
                let first = *first_rows.entry(player_key(&name)).or_insert(row.number);
                if first == row.number {
                    return Ok(name);
                }
                let again = row.about(self.column, format!("is also on line {first}"));
                Err(again.help("add an initial to tell two players apart"))
            });
            match name {
                Ok(name) if NOBODY.contains(&plain(&name).as_str()) => {
                    let help = "leave it out; a draw needs no totals, and gives byes by itself";
                    problems.error(row.about(self.column, "is no player").help(help));
                }
                Ok(name) => names.push(name),
                Err(problem) => problems.error(problem),
            }
        }
        names
    }

    fn in_rows(rows: Rows<'_>, most: usize, problems: &mut Problems) -> Result<Names, Problem> {
        let mut rows = rows.take(TITLE_LIMIT + most).collect::<Result<Vec<_>, _>>()?;
        let Some((at, column)) = find_header(&rows) else {
            let column = rows.first().map_or(0, |row| row.cells[0].0);
            return match rows.iter().find(|row| row.filled().any(|(at, _)| at != column)) {
                Some(row) => {
                    Err(row.problem(column, "this sheet has several columns").help(HEAD_IT))
                }
                None => Ok(Names { rows, column, header: None }),
            };
        };
        let header = rows.drain(..=at).next_back().unwrap_or_default();
        for row in &rows {
            if let Err(problem) = row.check_width(header.width) {
                problems.error(problem.help("put quotes around a name with a comma"));
            } else if row.text(column).is_empty() {
                problems.error(row.problem(column, "this row has no name"));
            }
        }
        rows.retain(|row| !row.text(column).is_empty());
        Ok(Names { rows, column, header: Some(header.text(column).to_owned()) })
    }
}

/// Its row and column. Further down than the first row, a lone "Team" is somebody's name.
fn find_header(rows: &[Row]) -> Option<(usize, usize)> {
    let may_head = |&(at, row): &(usize, &Row)| at == 0 || row.cells.len() > 1;
    let (at, row) =
        rows.iter().take(TITLE_LIMIT).enumerate().filter(may_head).find(|(_, row)| {
            row.filled().any(|(_, text)| HEADERS.contains(&plain(text).as_str()))
        })?;
    let column = |header: &&str| row.filled().find(|(_, text)| plain(text) == *header);
    HEADERS.iter().find_map(column).map(|(column, _)| (at, column))
}

/// A spreadsheet puts quotes around `Novák, Ján`.
fn unquoted(line: &str) -> String {
    let inner = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let is_one_cell = |inner: &&str| !inner.replace("\"\"", "").contains('"');
    let needs_them = |inner: &&str| inner.contains([',', ';', '"']) && check_name(inner).is_ok();
    inner
        .filter(is_one_cell)
        .filter(needs_them)
        .map_or(line.to_owned(), |inner| inner.replace("\"\"", "\""))
}

/// In a name, a space follows a comma.
fn has_columns(line: &str) -> bool {
    line.contains([';', '\t']) || line.replace(", ", "").contains(',')
}
