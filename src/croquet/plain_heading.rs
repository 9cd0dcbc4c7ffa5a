//! The first three lines of a plainly written game. One block holds them in most games, and then
//! they are found and checked all at once.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::PerSide;
use crate::text::alphabet::{BLOCK, Buffered, first_bytes};
use crate::text::check_name;

/// A good name, where it lies in the input.
#[derive(Clone, Copy)]
pub(crate) struct Name<'a> {
    /// The name, and whatever follows it.
    pub padded: &'a [u8],
    pub length: usize,
}

impl<'a> Name<'a> {
    #[inline]
    pub fn text(self) -> &'a str {
        str::from_utf8(&self.padded[..self.length]).expect("a name is checked as it is read")
    }
}

pub(super) struct Heading<'a> {
    pub names: PerSide<Name<'a>>,
    pub count: usize,
    /// Its bytes, with the last line end.
    pub length: usize,
}

impl<'a> Heading<'a> {
    #[inline(always)]
    pub fn read<S: Simd>(simd: S, input: Buffered<'a>) -> Option<Self> {
        let (names, start) = match short_names(simd, input) {
            Some(found) => found,
            None => {
                let (first, next) = any_name(input, 0)?;
                let (second, next) = any_name(input, next)?;
                (PerSide::new(first, second), next)
            }
        };
        let (count, digits) = count(*input.padded.get(start..)?.first_chunk()?)?;
        Some(Heading { names, count, length: input.next_line(start + digits)? })
    }
}

/// The number that `text` starts with, and how many digits it has.
#[inline(always)]
fn count(text: [u8; 4]) -> Option<(usize, usize)> {
    // Counts have two digits or three about equally often, so a loop would be mispredicted.
    let digits = u32::from_le_bytes(text) ^ 0x3030_3030;
    let above_nine = (digits | digits.wrapping_add(0x7676_7676)) & 0x8080_8080;
    let length = above_nine.trailing_zeros() / 8;
    let digits = digits.checked_shl(32 - 8 * length)?;
    // Each step makes one number of two neighbours: first of two digits, and then of two such pairs.
    let pairs = (digits.wrapping_mul(10) + (digits >> 8)) & 0x00ff_00ff;
    Some(((pairs.wrapping_mul(100 << 16 | 1) >> 16) as usize, length as usize))
}

/// Both names and where the next line starts, if they are in one block and have only usual letters.
#[inline(always)]
fn short_names<S: Simd>(simd: S, input: Buffered<'_>) -> Option<(PerSide<Name<'_>>, usize)> {
    let block = input.block_at(0)?;
    let bytes = u8x64::load_array_ref(simd, block);
    let (usual, broken) = usual_bytes(bytes);
    let first_end = usual.trailing_ones() as usize;
    let second_start = input.next_line(first_end).filter(|&start| start < BLOCK)?;
    let second_end = second_start + (usual >> second_start).trailing_ones() as usize;
    if first_end == 0 || second_end == second_start || second_end == BLOCK {
        return None;
    }
    let edges = 1 | 1 << (first_end - 1) | 1 << second_start | 1 << (second_end - 1);
    let margins = bytes.simd_eq(b' ').to_bitmask() & edges;
    if margins | (broken & first_bytes(second_end + 1)) != 0 {
        return None;
    }
    let second = Name { padded: &input.padded[second_start..], length: second_end - second_start };
    let first = Name { padded: input.padded, length: first_end };
    Some((PerSide::new(first, second), input.next_line(second_end)?))
}

/// A bit for each byte of printable ASCII or of a Latin, Greek or Cyrillic letter, and a bit wherever
/// such a letter's two bytes are not together. All those can be seen, but for the space.
#[inline(always)]
fn usual_bytes<S: Simd>(bytes: u8x64<S>) -> (u64, u64) {
    let starts = (among(bytes, 0xc3, 0xc9) | among(bytes, 0xce, 0xd1)).to_bitmask();
    let (ascii, ends) =
        (among(bytes, b' ', b'~').to_bitmask(), among(bytes, 0x80, 0xbf).to_bitmask());
    (ascii | starts | ends, starts << 1 ^ ends)
}

#[inline(always)]
fn among<S: Simd>(bytes: u8x64<S>, least: u8, most: u8) -> <u8x64<S> as SimdBase<S>>::Mask {
    (bytes - least).simd_le(most - least)
}

/// The good name on the line at `start`, and where the next line starts.
#[inline(never)]
fn any_name(input: Buffered<'_>, start: usize) -> Option<(Name<'_>, usize)> {
    let end = start + memchr::memchr2(b'\n', b'\r', input.bytes().get(start..)?)?;
    let line = str::from_utf8(&input.bytes()[start..end]).ok()?;
    // A byte-order mark is for the general path to drop.
    let name = check_name(line).ok().filter(|name| !name.starts_with('\u{feff}'))?;
    let padded = &input.padded[end - line.trim_start().len()..];
    Some((Name { padded, length: name.len() }, input.next_line(end)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_bytes_that_pass_for_a_name_are_one() {
        let (level, mut passed) = (fearless_simd::Level::new(), 0);
        for name in (0..=u16::MAX).map(u16::to_le_bytes) {
            let mut padded = [b'\n'; 2 * BLOCK];
            padded[..4].copy_from_slice(&[b'A', b'\n', name[0], name[1]]);
            let input = Buffered { padded: &padded, length: 5 };
            if let Some((names, 5)) =
                fearless_simd::dispatch!(level, simd => short_names(simd, input))
            {
                let name = names[crate::Side::Second].text();
                assert_eq!(check_name(name), Ok(name));
                passed += 1;
            }
        }
        // Two printable characters, one before a CR, and each letter of two bytes.
        assert_eq!(passed, 94 * 94 + 94 + 11 * 64);
    }
}
