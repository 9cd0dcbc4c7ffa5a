//! Standard input, a line at a time.

use std::io::{self, BufRead, Read};

use super::fault::CommandFault;
use super::input::{Decoding, Input};
use super::messages::Failure;

/// Far more than anyone types, in bytes.
const LINE_LIMIT: usize = 1 << 20;

/// The next line without the space around it, or nothing at the end of the input.
pub fn line(decoding: Decoding) -> Result<Option<String>, Failure> {
    let mut line = Vec::new();
    // A decoding reader would wait for a third byte, and a round may have only two.
    let read = io::stdin().lock().take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut line);
    match read.map_err(|error| Input::Standard.cannot_read(&error))? {
        0 => Ok(None),
        1..=LINE_LIMIT => Ok(Some(decoding.text(&line).trim().to_owned())),
        _ => Err(Failure::input(CommandFault::LongMoves)),
    }
}
