//! Where a reader of either game has got to among the records of its input.

use std::io::Read;

use super::RecordFault;
use super::fault::{ReadError, Unreadable};
use super::scanner::Scanner;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bookmark {
    /// No record yet, good or bad.
    Fresh,
    BetweenRecords,
    /// The rest of a bad record is skipped by the next read, so that its fault is told at once.
    InBadRecord,
    Done,
}

impl Bookmark {
    #[inline]
    pub fn after<T>(self, result: &Result<Option<T>, ReadError>, strict: bool) -> Bookmark {
        match result {
            _ if strict || self == Bookmark::Done => Bookmark::Done,
            Ok(Some(_)) => Bookmark::BetweenRecords,
            Err(ReadError::Unreadable(_)) => Bookmark::InBadRecord,
            Ok(None) | Err(ReadError::Io(_)) => Bookmark::Done,
        }
    }
}

impl<R: Read> Scanner<R> {
    /// Checks, at the end of the input, that there was a record.
    pub fn end_input(&mut self, bookmark: Bookmark) -> Result<(), ReadError> {
        match bookmark {
            Bookmark::Fresh => Err(self.fault(RecordFault::NoRecord)),
            _ => Ok(()),
        }
    }
}

/// The one record that `read` finds in `text`. `read` gives each record with its line.
pub(crate) fn only_record<T>(
    text: &str,
    mut read: impl FnMut() -> Result<Option<(u64, T)>, ReadError>,
) -> Result<T, Unreadable> {
    let unreadable = |error| match error {
        ReadError::Unreadable(fault) => fault,
        ReadError::Io(error) => unreachable!("reading from memory failed: {error}"),
    };
    let (_, record) = read().map_err(unreadable)?.expect("a reader refuses input with no record");
    let Some((line, _)) = read().map_err(unreadable)? else { return Ok(record) };
    // Only a scanner counts lines as the reader did: a bare CR ends one too.
    let mut scanner = Scanner::new(text.as_bytes(), text.len());
    for _ in 1..line {
        scanner.skip_line(u64::MAX).map_err(|error| unreadable(error.into()))?;
    }
    Err(unreadable(scanner.fault(RecordFault::SecondRecord)))
}
