//! The rows of a CSV or TSV file.

use std::io::Read;

use super::problem::Problem;
use super::row::{ENCODING_HELP, Row, until_problem};

/// A longer line could be millions of cells, which the CSV reader would hold all at once.
const LINE_LIMIT: usize = 1 << 20;
/// A last row of our own. The CSV reader lets an open quote swallow the rest of a file in silence,
/// and then this never comes as a row.
const END: &str = "\n\u{1}";

/// Refuses too many lines, or too long a one, before any is read as a row.
pub fn check_size(text: &str) -> Result<(), Problem> {
    let bytes = text.trim_end_matches(['\r', '\n']).as_bytes();
    let (mut number, mut start) = (1, 0);
    for end in memchr::memchr2_iter(b'\r', b'\n', bytes).chain([bytes.len()]) {
        let row = Row { number, ..Row::default() };
        row.check_size(0)?;
        if end - start > LINE_LIMIT {
            return Err(row.problem(0, "a line of a sheet is at most 1 MiB"));
        }
        number += u64::from(!bytes[end..].starts_with(b"\r\n"));
        start = end + 1;
    }
    Ok(())
}

pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Result<Row, Problem>> {
    let input = text.as_bytes().chain(END.as_bytes());
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(input);
    let (mut record, mut counted, mut line) = (csv::StringRecord::new(), 0, 1);
    let rows = std::iter::from_fn(move || {
        loop {
            let after_last = (reader.position().byte() as usize).min(text.len());
            reader.read_record(&mut record).ok().filter(|&more| more)?;
            // The reader's own line numbers leave out blank lines and miscount CRLF.
            let start = text.len() - text[after_last..].trim_start_matches(['\r', '\n']).len();
            if start == text.len() {
                return None;
            }
            line += line_ends(&text[counted..start]);
            counted = start;
            let is_open = reader.position().byte() as usize > text.len() + 1;
            match to_row(&record, line, is_open, separator) {
                Ok(row) if row.cells.is_empty() => {}
                row => return Some(row),
            }
        }
    });
    until_problem(rows)
}

fn line_ends(text: &str) -> u64 {
    (text.matches(['\r', '\n']).count() - text.matches("\r\n").count()) as u64
}

fn to_row(
    record: &csv::StringRecord,
    number: u64,
    is_open: bool,
    separator: u8,
) -> Result<Row, Problem> {
    let mut row = Row { number, cells: Vec::new(), width: Some(record.len()) };
    row.check_size(record.len())?;
    for (column, cell) in record.iter().enumerate() {
        if cell.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            return Err(row.problem(column, "these bytes are not UTF-8").help(ENCODING_HELP));
        }
        // Two stray quotes swallow the rows between them into one cell.
        let is_like_a_row =
            |line: &str| line.matches(char::from(separator)).count() + 1 >= record.len().max(3);
        if (is_open && column + 1 == record.len())
            || cell.split(['\r', '\n']).skip(1).any(is_like_a_row)
        {
            let help = "close the quote, or remove it";
            return Err(row
                .problem(column, "a quote opens here and takes in the rows below")
                .help(help));
        }
        row.push(column, cell);
    }
    Ok(row)
}
