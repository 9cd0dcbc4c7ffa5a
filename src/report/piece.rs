//! Short text that is written millions of times.

use crate::Score;

/// Copying a fixed size and cutting it back needs no call and no branch on the length.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Piece {
    padded: [u8; Piece::SIZE],
    length: u8,
}

impl Piece {
    const SIZE: usize = 48;

    /// `None` if `text` is too long.
    pub fn new(text: &[u8]) -> Option<Piece> {
        let mut padded = [0; Piece::SIZE];
        padded.get_mut(..text.len())?.copy_from_slice(text);
        Some(Piece { padded, length: text.len() as u8 })
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    #[inline(always)]
    pub fn push(&self, out: &mut Vec<u8>) {
        let end = out.len() + usize::from(self.length);
        out.extend_from_slice(&self.padded);
        out.truncate(end);
    }
}

impl Default for Piece {
    fn default() -> Self {
        Piece { padded: [0; Piece::SIZE], length: 0 }
    }
}

/// What was written for each small score that has come up. In one run a score has only one verdict.
#[derive(Default)]
pub struct ByScore<T>(Vec<T>);

impl<T: Clone + Default> ByScore<T> {
    #[inline(always)]
    fn slot(score: Score) -> Option<usize> {
        const SMALL: u64 = 32;
        let [first, second] = score.into_array();
        (first | second < SMALL).then(|| (first * SMALL + second) as usize)
    }

    /// A score that has not come up may have the default.
    #[inline(always)]
    pub fn get(&self, score: Score) -> Option<&T> {
        self.0.get(Self::slot(score)?)
    }

    pub fn note(&mut self, score: Score, written: impl FnOnce() -> T) {
        if let Some(slot) = Self::slot(score) {
            self.0.resize(self.0.len().max(slot + 1), T::default());
            self.0[slot] = written();
        }
    }
}

#[inline(always)]
pub fn push_number(out: &mut Vec<u8>, number: u64) {
    match u8::try_from(number) {
        Ok(digit @ 0..10) => out.push(b'0' + digit),
        _ => out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
    }
}
