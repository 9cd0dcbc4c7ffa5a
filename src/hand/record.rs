//! What a reader says about a record.

use super::{Match, Round, Rules};
use crate::Surplus;

/// One judged record.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Record<'r> {
    /// The line that it starts on, from 1.
    pub line: u64,
    /// The match after its last round.
    pub played: Match<'r>,
    /// The rounds after the one that reached the target.
    pub surplus: Option<Surplus>,
}

/// Some consecutive rounds of one record.
#[derive(Debug, Clone, Copy)]
pub struct Rounds<'a, 'r> {
    pub(super) rules: &'r Rules,
    pub(super) indexes: &'a [[u8; 2]],
    pub(super) line: u64,
}

impl<'a, 'r> Rounds<'a, 'r> {
    /// Each round, in order.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Round<'r>> {
        let throw = move |index| self.rules.throw(index);
        self.indexes.iter().map(move |&[first, second]| Round::new(throw(first), throw(second)))
    }

    /// Each round as the [index](super::Throw::index) of its two throws, for looking up in a table.
    pub fn indexes(self) -> &'a [[u8; 2]] {
        self.indexes
    }

    /// The rules that they were played by.
    pub fn rules(self) -> &'r Rules {
        self.rules
    }

    /// The line that the record starts on.
    pub fn line(self) -> u64 {
        self.line
    }
}
