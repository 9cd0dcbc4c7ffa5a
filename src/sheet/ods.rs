//! Measures an ods file before it is read.
//!
//! The format repeats a cell or a row by count, and calamine expands every sheet up to its furthest
//! cell, allowing 100 million cells. So a file of a few kilobytes could take gigabytes.

use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};

use super::SIZE_LIMIT;
use super::problem::Problem;
use super::workbook::{damaged, too_large};

const CELL_LIMIT: u64 = 2_000_000;

/// A count that is no plain number is taken at its worst.
fn count(element: &BytesStart<'_>, attribute: &str) -> u64 {
    let value = element.try_get_attribute(attribute).ok().flatten();
    value.map_or(1, |found| found.value.parse().unwrap_or(u32::MAX)).into()
}

pub fn check_extent(content: impl BufRead) -> Result<(), Problem> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(content), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    // In earlier sheets, and in this one up to its furthest filled cell.
    let (mut earlier_cells, mut width, mut height, mut bytes) = (0, 0, 0, 0u64);
    let (mut rows, mut row_repeats, mut columns, mut cell_repeats) = (0, 1, 0, 1);
    let mut is_in_value = false;
    loop {
        buffer.clear();
        let filled = match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Text(text) if is_in_value => text.len() as u64,
            Event::CData(text) if is_in_value => text.len() as u64,
            Event::GeneralRef(text) if is_in_value => text.len() as u64,
            Event::End(element) => {
                is_in_value &= !element.name().as_ref().ends_with("table-cell");
                0
            }
            Event::Start(element) => match element.name().as_ref() {
                "table:table" => {
                    (earlier_cells, width, height, rows) =
                        (earlier_cells + width * height, 0, 0, 0);
                    0
                }
                "table:table-row" => {
                    row_repeats = count(&element, "table:number-rows-repeated");
                    (rows, columns) = (rows + row_repeats, 0);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_repeats = count(&element, "table:number-columns-repeated");
                    columns += cell_repeats;
                    let is_value = |key: &str| key.starts_with("office:") || key == "table:formula";
                    let values =
                        element.attributes().flatten().filter(|found| is_value(found.key.as_ref()));
                    let size = values.map(|found| 1 + found.value.len() as u64).sum();
                    is_in_value = size > 0;
                    size
                }
                "text:s" => count(&element, "text:c"),
                _ => is_in_value.into(),
            },
            _ => 0,
        };
        if filled > 0 {
            (width, height) = (width.max(columns), rows);
            bytes = bytes.saturating_add(filled.saturating_mul(cell_repeats * row_repeats));
            if bytes > SIZE_LIMIT as u64 {
                return Err(too_large());
            }
            if width.saturating_mul(height).saturating_add(earlier_cells) > CELL_LIMIT {
                let problem =
                    Problem::new(format!("an ods workbook spans at most {CELL_LIMIT} cells"));
                return Err(
                    problem.help("clear any stray cell far from the results, or save them as CSV")
                );
            }
        }
    }
}
