//! Looks over the parts of an xlsx file before it is read, for its size and its hidden rows.

use std::collections::HashMap;
use std::io::BufRead;

use memchr::memmem;
use quick_xml::events::{BytesStart, Event};

use super::limits::SIZE_LIMIT;
use super::problem::{Problem, damaged, too_large};
use super::unseen::Unseen;

/// About what calamine holds for a style, without its text.
const STYLE_SIZE: usize = 256;

#[derive(Default)]
pub struct Parts {
    /// Each sheet's name, and the id of its relationship.
    sheets: Vec<(String, String)>,
    /// The file name of the part that each relationship leads to.
    targets: HashMap<String, String>,
    /// By a part's file name.
    unseen: HashMap<String, Unseen>,
}

impl Parts {
    /// `path` is in lower case.
    pub fn take(&mut self, path: &str, content: &[u8]) -> Result<(), Problem> {
        if path.ends_with("styles.xml") {
            check_styles(content)
        } else if path.ends_with("workbook.xml") {
            each_element(content, "sheet", &mut |sheet| {
                let id =
                    sheet.attributes().flatten().find(|own| own.key.local_name().as_ref() == "id");
                self.sheets
                    .extend(attribute(sheet, "name").zip(id.map(|id| id.value.into_owned())));
            })
        } else if path.ends_with("workbook.xml.rels") {
            each_element(content, "Relationship", &mut |link| {
                let target =
                    attribute(link, "Target").map(|target| file_name(&target.to_ascii_lowercase()));
                self.targets.extend(attribute(link, "Id").zip(target));
            })
        } else if path.contains("worksheets/") && may_hide_rows(content) {
            let (hidden, mut number) =
                (&mut self.unseen.entry(file_name(path)).or_default().hidden, 0u64);
            each_element(content, "row", &mut |row| {
                number = attribute(row, "r")
                    .and_then(|own| own.parse().ok())
                    .unwrap_or(number.saturating_add(1));
                let is_hidden =
                    attribute(row, "hidden").is_some_and(|own| own == "1" || own == "true");
                hidden.extend(is_hidden.then_some(number..=number));
            })
        } else {
            Ok(())
        }
    }

    /// By each sheet's name.
    pub fn unseen(mut self) -> impl Iterator<Item = (String, Unseen)> {
        self.sheets
            .into_iter()
            .filter_map(move |(name, id)| Some((name, self.unseen.remove(self.targets.get(&id)?)?)))
    }
}

/// LibreOffice says `hidden="false"` of every row, and a search is far quicker than a second reading.
fn may_hide_rows(sheet: &[u8]) -> bool {
    memmem::find_iter(sheet, "hidden=").any(|at| matches!(sheet.get(at + 8), Some(b'1' | b't')))
}

fn file_name(path: &str) -> String {
    path.rsplit('/').next().unwrap_or(path).to_owned()
}

pub fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let value = element.try_get_attribute(name).ok()??.value;
    Some(quick_xml::escape::unescape(&value).ok()?.into_owned())
}

fn each_element(
    content: &[u8],
    name: &str,
    each: &mut dyn FnMut(&BytesStart<'_>),
) -> Result<(), Problem> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().check_end_names = false;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(own) | Event::Empty(own) if own.local_name().as_ref() == name => {
                each(&own)
            }
            _ => {}
        }
    }
}

/// calamine builds every style whole, each with its own copy of its font and number format. So a
/// file of a few kilobytes could take gigabytes.
fn check_styles(styles: impl BufRead) -> Result<(), Problem> {
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(styles), Vec::new());
    reader.config_mut().check_end_names = false;
    let (mut size, mut longest) = (0, 0);
    while size <= SIZE_LIMIT {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::Start(element) | Event::Empty(element) => match element.local_name().as_ref() {
                "xf" => size += STYLE_SIZE + 2 * longest,
                "font" | "fill" | "border" => size += STYLE_SIZE,
                // Its long list of namespaces is never copied.
                "styleSheet" => {}
                _ => longest = longest.max(element.len()),
            },
            _ => {}
        }
    }
    Err(too_large())
}
