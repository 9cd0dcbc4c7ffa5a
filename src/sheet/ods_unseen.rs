//! Finds what calamine misses in an ods file: hidden rows, formulas with no saved value, and cells
//! with a shape anchored in them, whose text it takes for the cell's own.

use std::collections::HashMap;

use memchr::memmem;
use quick_xml::events::{BytesStart, Event};

use super::ods::{count, depth_of};
use super::problem::{Problem, damaged};
use super::row::UNSAVED;
use super::unseen::Unseen;
use super::xlsx::attribute;

#[derive(Default)]
struct OpenCell {
    repeats: u64,
    /// Whether its text is its paragraphs, and not a value in an attribute.
    is_text: bool,
    is_bare_formula: bool,
    has_shape: bool,
    paragraphs: Vec<String>,
    is_in_paragraph: bool,
}

/// `content` has passed `ods::check_extent`, so its tables are in order and of a size to be held.
pub fn find(content: &[u8]) -> Result<HashMap<String, Unseen>, Problem> {
    let mut sheets = HashMap::<String, Unseen>::new();
    let marks = ["table:visibility", "<draw:", "table:formula"];
    if !marks.iter().any(|mark| memmem::find(content, mark.as_bytes()).is_some()) {
        return Ok(sheets);
    }
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut name, mut rows, mut column, mut cell) = (String::new(), 0..0, 0, None::<OpenCell>);
    loop {
        match (reader.read_event().map_err(damaged)?, &mut cell) {
            (Event::Eof, _) => return Ok(sheets),
            (Event::Start(element), None) => match depth_of(element.name().as_ref()) {
                Some(0) => {
                    (name, rows) = (attribute(&element, "table:name").unwrap_or_default(), 0..0)
                }
                Some(1) => {
                    (rows, column) =
                        (rows.end..rows.end + count(&element, "table:number-rows-repeated"), 0);
                    if attribute(&element, "table:visibility").is_some_and(|own| own != "visible") {
                        sheets
                            .entry(name.clone())
                            .or_default()
                            .hidden
                            .push(rows.start + 1..=rows.end);
                    }
                }
                Some(_) => cell = Some(OpenCell::new(&element)),
                None => {}
            },
            (Event::Start(element), Some(open)) => {
                let tag = element.name();
                if tag.as_ref().starts_with("draw:") || tag.as_ref() == "office:annotation" {
                    open.has_shape = true;
                    reader.read_to_end(tag).map_err(damaged)?;
                } else {
                    open.enter(&element);
                }
            }
            (Event::End(element), Some(open)) if depth_of(element.name().as_ref()).is_some() => {
                let columns = column..column + open.repeats;
                column = columns.end;
                if let Some(text) = open.true_text() {
                    let cells = &mut sheets.entry(name.clone()).or_default().cells;
                    for row in rows.clone() {
                        cells.extend(
                            columns.clone().map(|own| ((row as u32, own as u32), text.clone())),
                        );
                    }
                }
                cell = None;
            }
            (Event::End(element), Some(open)) => {
                open.is_in_paragraph &= element.name().as_ref() != "text:p"
            }
            (Event::Text(text), Some(open)) => open.push(&text),
            (Event::GeneralRef(entity), Some(open)) => {
                open.push(
                    &quick_xml::escape::unescape(&format!("&{};", &*entity)).map_err(damaged)?,
                );
            }
            _ => {}
        }
    }
}

impl OpenCell {
    fn new(element: &BytesStart<'_>) -> OpenCell {
        let kind = attribute(element, "office:value-type");
        OpenCell {
            repeats: count(element, "table:number-columns-repeated"),
            is_text: kind.as_deref() == Some("string")
                && attribute(element, "office:string-value").is_none(),
            is_bare_formula: kind.is_none() && attribute(element, "table:formula").is_some(),
            ..OpenCell::default()
        }
    }

    fn enter(&mut self, element: &BytesStart<'_>) {
        match element.name().as_ref() {
            "text:p" => {
                self.paragraphs.push(String::new());
                self.is_in_paragraph = true;
            }
            "text:s" | "text:tab" | "text:line-break" => self.push(" "),
            _ => {}
        }
    }

    fn push(&mut self, text: &str) {
        if let Some(paragraph) = self.paragraphs.last_mut().filter(|_| self.is_in_paragraph) {
            paragraph.push_str(text);
        }
    }

    /// A formula whose saved value is empty text has an empty paragraph.
    fn true_text(&self) -> Option<String> {
        if self.is_bare_formula && self.paragraphs.is_empty() {
            return Some(UNSAVED.to_owned());
        }
        (self.has_shape && self.is_text).then(|| self.paragraphs.join("\n"))
    }
}
