//! Measures an xlsx file's styles before it is read.
//!
//! calamine builds every style whole, each with its own copy of its font and number format. So a
//! file of a few kilobytes could take gigabytes.

use std::io::BufRead;

use quick_xml::events::Event;

use super::limits::SIZE_LIMIT;
use super::problem::{Problem, damaged, too_large};

/// About what calamine holds for a style, without its text.
const STYLE_SIZE: usize = 256;

pub fn check_styles(styles: impl BufRead) -> Result<(), Problem> {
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
