//! Short text that is written millions of times.

use crate::Score;

/// Copying a fixed size and cutting it back needs no call and no branch on the length.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Piece<const SIZE: usize> {
    padded: [u8; SIZE],
    length: u8,
}

impl<const SIZE: usize> Piece<SIZE> {
    /// `None` if `text` is too long.
    pub fn new(text: &[u8]) -> Option<Self> {
        let mut padded = [0; SIZE];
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

    #[inline(always)]
    pub fn put(&self, line: &mut Line<'_>) {
        line.put(&self.padded, self.length.into());
    }
}

/// Gathers short lines on their way to the output. Its size is fixed, so adding to it needs no call.
pub struct Tray {
    bytes: Box<[u8; Tray::FULL + Line::ROOM]>,
    end: usize,
}

/// The room for one more line of at most 255 bytes.
pub struct Line<'t> {
    bytes: &'t mut [u8; Line::ROOM],
    length: u8,
}

impl Line<'_> {
    const ROOM: usize = 256 + 64;

    /// Adds the first `length` bytes of `padded`.
    #[inline(always)]
    pub fn put<const SIZE: usize>(&mut self, padded: &[u8; SIZE], length: usize) {
        *self.bytes[usize::from(self.length)..].first_chunk_mut().expect("there is room") = *padded;
        self.length += length as u8;
    }
}

impl Tray {
    const FULL: usize = 8 << 10;

    pub fn new() -> Self {
        Tray { bytes: Box::new([0; _]), end: 0 }
    }

    /// Adds a line, and says whether it must now be emptied.
    #[inline(always)]
    pub fn add(&mut self, write: impl FnOnce(&mut Line<'_>)) -> bool {
        let bytes = self.bytes[self.end..].first_chunk_mut().expect("a full tray is emptied");
        let mut line = Line { bytes, length: 0 };
        write(&mut line);
        self.end += usize::from(line.length);
        self.end >= Tray::FULL
    }

    pub fn empty_into(&mut self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.bytes[..std::mem::take(&mut self.end)]);
    }
}

impl<const SIZE: usize> Default for Piece<SIZE> {
    fn default() -> Self {
        Piece { padded: [0; SIZE], length: 0 }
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
