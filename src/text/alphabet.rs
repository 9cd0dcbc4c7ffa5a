//! Recognises a game's letters 64 bytes at a time, by looking each up under its low four bits.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

/// The bytes that a kernel takes at a time: one for each bit of a `u64`.
pub(crate) const BLOCK: usize = 64;

/// A value for each low nibble.
pub(crate) type Table = [u8; 16];

/// The input that a scanner holds, for a kernel to run over.
#[derive(Clone, Copy)]
pub(crate) struct Buffered<'a> {
    /// The input, then at least [`BLOCK`] bytes of no meaning, so that every block is whole.
    pub padded: &'a [u8],
    pub length: usize,
}

impl<'a> Buffered<'a> {
    #[inline]
    pub fn bytes(self) -> &'a [u8] {
        &self.padded[..self.length]
    }

    #[inline]
    pub fn at_most(self, length: u64) -> Self {
        Buffered { length: (self.length as u64).min(length) as usize, ..self }
    }

    #[inline(always)]
    pub fn after(self, passed: usize) -> Self {
        Buffered { padded: &self.padded[passed..], length: self.length - passed }
    }

    /// The block that starts at `at`, which may go past the input's end.
    #[inline(always)]
    pub fn block_at(self, at: usize) -> Option<&'a [u8; BLOCK]> {
        self.padded.get(at..at + BLOCK)?.try_into().ok()
    }

    /// Where the next line starts, if LF or CRLF is at `at`.
    #[inline(always)]
    pub fn next_line(self, at: usize) -> Option<usize> {
        match self.bytes().get(at)? {
            b'\n' => Some(at + 1),
            b'\r' if self.bytes().get(at + 1) == Some(&b'\n') => Some(at + 2),
            _ => None,
        }
    }

    /// The same, if only spaces, tabs and commas lie between `at` and that line end.
    #[inline(always)]
    pub fn next_line_past_margin(self, mut at: usize) -> Option<usize> {
        while matches!(self.bytes().get(at)?, b' ' | b'\t' | b',') {
            at += 1;
        }
        self.next_line(at)
    }

    /// Blocks that cover the input, and go past its end.
    #[inline(always)]
    pub fn blocks(self) -> &'a [[u8; BLOCK]] {
        self.padded[..self.length + BLOCK].as_chunks().0
    }
}

/// Whole lines that a kernel has passed.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Lines {
    pub count: u64,
    pub bytes: usize,
}

impl Lines {
    /// Passes one more, to the line that starts at `next`.
    #[inline(always)]
    pub fn reach(&mut self, next: usize) {
        self.count += 1;
        self.bytes = next;
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Alphabet {
    /// The case bit, if either case is accepted.
    fold: u8,
    /// The letter, with that bit set.
    letters: Table,
}

impl Alphabet {
    /// `None` unless the letters are ASCII, no two share a low nibble, and all or none have a case.
    pub fn new(letters: impl IntoIterator<Item = char>, either_case: bool) -> Option<Alphabet> {
        // An unused slot holds a byte of another nibble, which nothing looked up there can equal.
        let unused = |nibble: usize| !(nibble as u8);
        let (mut table, mut fold): (Table, _) = (std::array::from_fn(unused), None);
        for letter in letters {
            let slot = nibble(letter);
            let own = if either_case && letter.is_ascii_alphabetic() { b'a' - b'A' } else { 0 };
            if !letter.is_ascii() || table[slot] != unused(slot) || *fold.get_or_insert(own) != own
            {
                return None;
            }
            table[slot] = letter as u8 | own;
        }
        Some(Alphabet { fold: fold?, letters: table })
    }

    #[inline(always)]
    pub fn has(&self, byte: u8) -> bool {
        byte | self.fold == self.letters[nibble(byte.into())]
    }

    /// The block's nibbles, and a bit for each of its bytes that is a letter.
    #[inline(always)]
    pub fn read<S: Simd>(&self, simd: S, block: &[u8; BLOCK]) -> (u8x64<S>, u64) {
        let (nibbles, difference) = self.compare(simd, block);
        (nibbles, difference.simd_eq(0).to_bitmask())
    }

    /// The block's nibbles, and zero for each of its bytes that is a letter.
    #[inline(always)]
    pub fn compare<S: Simd>(&self, simd: S, block: &[u8; BLOCK]) -> (u8x64<S>, u8x64<S>) {
        let bytes = u8x64::load_array_ref(simd, block);
        let nibbles = bytes & 15;
        (nibbles, (bytes | self.fold) ^ look_up(simd, &self.letters, nibbles))
    }
}

#[inline(always)]
pub(crate) fn nibble(letter: char) -> usize {
    letter as usize & 15
}

#[inline(always)]
pub(crate) fn look_up<S: Simd>(simd: S, table: &Table, nibbles: u8x64<S>) -> u8x64<S> {
    u8x64::block_splat(u8x16::load_array_ref(simd, table)).swizzle_dyn_within_blocks(nibbles)
}

/// A bit for each of a block's first `count` bytes.
#[inline(always)]
pub(crate) fn first_bytes(count: usize) -> u64 {
    if count < BLOCK { (1 << count) - 1 } else { u64::MAX }
}

/// A bit for every other byte of a block, from the first (`parity` 0) or the second (1).
#[inline(always)]
pub(crate) fn alternate_bytes(parity: usize) -> u64 {
    0x5555_5555_5555_5555 << parity
}
