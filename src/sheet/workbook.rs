//! The sheets of an xlsx or ods file.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Sheets};
use zip::ZipArchive;

use super::fault::SheetFault;
use super::limits::{ROW_LIMIT, SIZE_LIMIT};
use super::problem::{Problem, damaged, too_large};
use super::row::{DATE, Row, Rows, UNSAVED, top, until_problem};
use super::unseen::{Cell, Unseen};
use super::{ods, ods_unseen, xlsx};

pub struct Workbook<'a> {
    book: Sheets<Cursor<&'a [u8]>>,
    /// What calamine does not tell of each sheet, by its name.
    unseen: HashMap<String, Unseen>,
    /// Its bytes, unpacked.
    pub size: usize,
}

const ZIP: &[u8] = b"PK\x03\x04";
/// What both the old xls format and a workbook with a password start with.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// A file's name is often wrong, so its first bytes tell a workbook from text.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

impl<'a> Workbook<'a> {
    /// calamine tells the kind. It is given only what has been measured, which an xls file cannot be.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Problem> {
        if bytes.starts_with(COMPOUND_FILE) {
            return Err(SheetFault::OldWorkbook.into());
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let (mut size, mut unseen, mut parts) = (0, HashMap::new(), xlsx::Parts::default());
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(damaged)?;
            // calamine finds a part in any case.
            let path =
                String::from_utf8_lossy(part.name_raw()).replace('\\', "/").to_ascii_lowercase();
            let content = unpack(part.size(), part, SIZE_LIMIT - size)?;
            size += content.len();
            if path == "content.xml" {
                ods::check_extent(&content[..])?;
                unseen = ods_unseen::find(&content)?;
            }
            parts.take(&path, &content)?;
        }
        unseen.extend(parts.unseen());
        let book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
        Ok(Workbook { book, unseen, size })
    }

    /// The name of each sheet, and whether it is a visible sheet of cells, as a chart is not.
    pub fn sheets(&self) -> Vec<(String, bool)> {
        let is_shown = |own: &calamine::Sheet| {
            own.visible == SheetVisible::Visible && own.typ == SheetType::WorkSheet
        };
        self.book
            .sheets_metadata()
            .iter()
            .map(|sheet| (sheet.name.clone(), is_shown(sheet)))
            .collect()
    }

    /// The rows of a sheet among which a header is looked for.
    pub(super) fn top(&mut self, name: &str) -> Result<Vec<Row>, Problem> {
        let mut found = Vec::new();
        self.with_rows(name, &mut |rows| found = top(rows)).map(|()| found)
    }

    pub(super) fn with_rows(
        &mut self,
        name: &str,
        read: &mut dyn FnMut(Rows<'_>),
    ) -> Result<(), Problem> {
        let nothing = Unseen::default();
        let unseen = self.unseen.get(name).unwrap_or(&nothing);
        match &mut self.book {
            Sheets::Xlsx(book) => {
                // Cell by cell, since a range would hold every empty cell up to the furthest one.
                let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
                let mut cells = std::iter::from_fn(|| {
                    let cell =
                        reader.next_cell_with_formula_metadata().map_err(damaged).transpose()?;
                    Some(cell.map(|cell| match cell.value {
                        DataRef::Empty if cell.formula.is_some() => (cell.pos, UNSAVED.to_owned()),
                        value => (cell.pos, text(&value.into())),
                    }))
                });
                read(&mut into_rows(&mut cells, unseen));
            }
            Sheets::Ods(book) => {
                let range = book.worksheet_range(name).map_err(damaged)?;
                let (top, left) = range.start().unwrap_or_default();
                let cells = range.used_cells().map(|(row, column, cell)| {
                    ((top + row as u32, left + column as u32), text(cell))
                });
                read(&mut into_rows(&mut unseen.mend(cells).map(Ok), unseen));
            }
            _ => return Err(SheetFault::OldWorkbook.into()),
        }
        Ok(())
    }
}

/// An archive's `stated` sizes may lie, so the bytes are counted as they unpack.
fn unpack(stated: u64, part: impl Read, room: usize) -> Result<Vec<u8>, Problem> {
    if stated > room as u64 {
        return Err(too_large());
    }
    let mut content = Vec::with_capacity(stated as usize);
    io::copy(&mut part.take(room as u64 + 1), &mut content).map_err(damaged)?;
    if content.len() > room { Err(too_large()) } else { Ok(content) }
}

fn text(cell: &Data) -> String {
    /// The end of the year 9999, which is as far as a spreadsheet's dates go.
    const LAST_DAY: f64 = 2_958_466.0;
    match cell {
        Data::DateTime(moment)
            if moment.is_datetime() && (0.0..LAST_DAY).contains(&moment.as_f64()) =>
        {
            let (year, month, day, hour, minute, second, part) = moment.to_ymd_hms_milli();
            format!("{DATE}{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}.{part:03}")
        }
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => format!("{DATE}{cell}"),
        other => other.to_string(),
    }
}

fn into_rows(
    cells: &mut dyn Iterator<Item = Result<Cell, Problem>>,
    unseen: &Unseen,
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
            row.check_number(ROW_LIMIT)?;
            row.check_cell_count(row.cells.len())?;
        }
        row.is_hidden = unseen.is_hidden(row.number);
        row.cells.sort_by_key(|cell| cell.0);
        Ok((!row.cells.is_empty()).then_some(row))
    };
    until_problem(std::iter::from_fn(move || next_row().transpose()))
}
