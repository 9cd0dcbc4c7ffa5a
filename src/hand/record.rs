//! What a reader says about a record.

use super::{Match, Round, Rules, Throw};
use crate::{Place, Surplus};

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
    /// The rounds that count for nobody, because a [throw was missed](super::Spellings).
    pub skipped: u64,
}

impl<'r> Record<'r> {
    #[inline(always)]
    pub(crate) fn new(line: u64, played: Match<'r>) -> Self {
        Record { line, played, surplus: None, skipped: 0 }
    }

    /// Plays the round that is written at `place`, and gives its throws' indexes if it counts.
    #[inline]
    pub(crate) fn play(&mut self, throws: [Option<Throw<'r>>; 2], place: Place) -> Option<[u8; 2]> {
        if let [Some(first), Some(second)] = throws
            && self.played.play(first, second).is_ok()
        {
            return Some([first.index, second.index]);
        }
        match self.played.is_over() {
            true => Surplus::add(&mut self.surplus, 1, place),
            false => self.skipped += 1,
        }
        None
    }
}

/// Some consecutive rounds of one record.
#[derive(Debug, Clone, Copy)]
pub struct Rounds<'a, 'r> {
    pub(crate) rules: &'r Rules,
    pub(crate) indexes: &'a [[u8; 2]],
    pub(crate) line: u64,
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
