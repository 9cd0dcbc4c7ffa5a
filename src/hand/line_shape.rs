//! Where a short line's letters are. In a file of like matches each line has the shape of the last,
//! and seeing that takes less than finding its letters and its end afresh.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64};

use crate::text::alphabet::{BLOCK, Buffered, first_bytes};

pub(super) struct LineShape<S: Simd> {
    /// Its bytes, with the line end.
    pub length: usize,
    pub throws: usize,
    /// A bit for each letter, and one for each other byte.
    letters: u64,
    others: u64,
    block: u8x64<S>,
    /// If there are separators among the letters, the place of each letter in turn.
    places: Option<u8x64<S>>,
}

impl<S: Simd> LineShape<S> {
    /// The shape of the line at `at`, whose `block` has these `letters`, if it is letters and
    /// separators and ends within the block.
    #[inline(always)]
    pub fn of(input: Buffered<'_>, at: usize, block: u8x64<S>, letters: u64) -> Option<Self> {
        let plain = letters.trailing_ones() as usize;
        let (end, next) = match input.next_line(at + plain) {
            Some(next) => (plain, next),
            None => {
                let end = spaced_length(block, letters);
                (end, input.next_line(at + end)?)
            }
        };
        let (length, letters) = (next - at, letters & first_bytes(end));
        let throws = letters.count_ones() as usize;
        let places = (throws > plain).then(
            #[inline(always)]
            || {
                const PLACES: [u8; BLOCK] = {
                    let (mut places, mut place) = ([0; BLOCK], 0);
                    while place < BLOCK {
                        places[place] = place as u8;
                        place += 1;
                    }
                    places
                };
                let simd = block.simd;
                u8x64::load_array_ref(simd, &PLACES).compress(mask8x64::from_bitmask(simd, letters))
            },
        );
        let others = first_bytes(length) & !letters;
        (length <= BLOCK).then_some(LineShape { length, throws, letters, others, block, places })
    }

    /// Whether a `block` with these `letters` starts with a line of this shape.
    #[inline(always)]
    pub fn fits(&self, block: u8x64<S>, letters: u64) -> bool {
        let same = block.simd_eq(self.block).to_bitmask();
        (self.letters & !letters) | (self.others & !same) == 0
    }

    /// What `bytes` has in the places of the letters, with no gaps.
    #[inline(always)]
    pub fn gather(&self, bytes: u8x64<S>) -> u8x64<S> {
        match self.places {
            Some(places) => bytes.swizzle_dyn(places),
            None => bytes,
        }
    }
}

/// How many of a block's first bytes are `letters` or separators. It stops at the second comma of
/// an empty cell.
#[inline(always)]
pub(super) fn spaced_length<S: Simd>(block: u8x64<S>, letters: u64) -> usize {
    let commas = block.simd_eq(b',').to_bitmask();
    let spaces = (block.simd_eq(b' ') | block.simd_eq(b'\t')).to_bitmask();
    // Adding carries each comma's bit across the spaces that follow it.
    let second_commas = (commas << 1).wrapping_add(spaces) & commas;
    ((letters | spaces | commas) & !second_commas).trailing_ones() as usize
}
