//! The sheets of an xlsx or ods file.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::limits::SIZE_LIMIT;
use super::problem::{Problem, damaged, too_large};
use super::row::{DATE, Row, Rows, until_problem};
use super::{ods, xlsx};

pub struct Workbook<'a>(Kind<'a>);

enum Kind<'a> {
    Xlsx(Box<Xlsx<Cursor<&'a [u8]>>>),
    Ods(Box<Ods<Cursor<&'a [u8]>>>),
}

const ZIP: &[u8] = b"PK\x03\x04";
/// What both the old xls format and a workbook with a password start with.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// A file's name is often wrong, so its first bytes decide.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Problem> {
        if bytes.starts_with(COMPOUND_FILE) {
            let problem = Problem::new("this is an old xls workbook, or one with a password");
            return Err(problem.help("save it as xlsx, ods or CSV, with no password"));
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        check_unpacked_size(&mut archive)?;
        let Some(content) = archive.index_for_name("content.xml") else {
            for index in 0..archive.len() {
                let part = archive.by_index(index).map_err(damaged)?;
                // calamine finds this part in any folder and any case.
                if part.name_raw().to_ascii_lowercase().ends_with(b"styles.xml") {
                    xlsx::check_styles(io::BufReader::new(part))?;
                }
            }
            return Ok(Workbook(Kind::Xlsx(Box::new(
                Xlsx::new(Cursor::new(bytes)).map_err(damaged)?,
            ))));
        };
        ods::check_extent(io::BufReader::new(archive.by_index(content).map_err(damaged)?))?;
        Ok(Workbook(Kind::Ods(Box::new(Ods::new(Cursor::new(bytes)).map_err(damaged)?))))
    }

    /// Each sheet's name, and whether it is visible.
    pub fn sheets(&self) -> Vec<(String, bool)> {
        let sheets = match &self.0 {
            Kind::Xlsx(book) => book.sheets_metadata(),
            Kind::Ods(book) => book.sheets_metadata(),
        };
        sheets
            .iter()
            .map(|sheet| (sheet.name.clone(), sheet.visible == SheetVisible::Visible))
            .collect()
    }

    pub(super) fn with_rows<T>(
        &mut self,
        name: &str,
        read: impl FnOnce(Rows<'_>) -> T,
    ) -> Result<T, Problem> {
        match &mut self.0 {
            Kind::Xlsx(book) => {
                // Cell by cell, since a range would hold every empty cell up to the furthest one.
                let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
                let cells = std::iter::from_fn(|| reader.next_cell().map_err(damaged).transpose())
                    .map(|cell| {
                        cell.map(|cell| {
                            (cell.get_position(), text(&cell.get_value().clone().into()))
                        })
                    });
                Ok(read(&mut into_rows(cells)))
            }
            Kind::Ods(book) => {
                let range = book.worksheet_range(name).map_err(damaged)?;
                let (top, left) = range.start().unwrap_or_default();
                let cells = range.used_cells().map(|(row, column, cell)| {
                    Ok(((top + row as u32, left + column as u32), text(cell)))
                });
                Ok(read(&mut into_rows(cells)))
            }
        }
    }
}

/// An archive's stated sizes may lie, so the bytes are counted as they unpack.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Problem> {
    let mut room = SIZE_LIMIT as u64;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        let size = match file.size() {
            stated if stated > room => stated,
            _ => io::copy(&mut file.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn text(cell: &Data) -> String {
    match cell {
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => DATE.to_owned(),
        other => other.to_string(),
    }
}

/// A cell's row and column, both from 0, and its text.
type Cell = ((u32, u32), String);

fn into_rows(
    cells: impl Iterator<Item = Result<Cell, Problem>>,
) -> impl Iterator<Item = Result<Row, Problem>> {
    let (mut cells, mut size) = (cells.peekable(), 0);
    let mut next_row = move || {
        let mut row = Row::default();
        while let Some(cell) = cells.next_if(|cell| match cell {
            Ok(((line, _), _)) => row.cells.is_empty() || u64::from(*line) + 1 == row.number,
            Err(_) => true,
        }) {
            let ((line, column), text) = cell?;
            // One long shared string can be used by a million cells.
            size += text.len();
            if size > SIZE_LIMIT {
                return Err(too_large());
            }
            row.number = u64::from(line) + 1;
            row.push(column as usize, &text);
            row.check_size(row.cells.len())?;
        }
        row.cells.sort_by_key(|cell| cell.0);
        Ok((!row.cells.is_empty()).then_some(row))
    };
    until_problem(std::iter::from_fn(move || next_row().transpose()))
}
