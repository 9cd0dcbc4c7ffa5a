//! Reads whole games that are written plainly, with no call or copy for any of their lines.
//!
//! It gives up on a game at the first thing that is unusual. The general path then reads that
//! game from its start, so every fault and warning has one source.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::kernel::Kernel;
use super::{Game, Record, Settings, Stroke};
use crate::text::alphabet::{BLOCK, Buffered, Lines};
use crate::text::check_name;
use crate::{PerSide, Side};

impl Kernel {
    /// Shows `each` the plain games that `input` starts with, and says how much they took.
    #[inline]
    pub fn games(
        &self,
        input: Buffered<'_>,
        settings: Settings,
        line: u64,
        each: &mut impl FnMut(Record<'_>),
    ) -> Lines {
        let text = match simdutf8::compat::from_utf8(input.bytes()) {
            Ok(text) => text,
            Err(error) => simdutf8::basic::from_utf8(&input.bytes()[..error.valid_up_to()])
                .unwrap_or_default(),
        };
        let input = input.at_most(text.len() as u64);
        dispatch!(self.level, simd => {
            let (kernel, mut passed) = (self.clone(), Lines::default());
            loop {
                let mut cursor = Cursor { input, text, passed };
                while cursor.end_line(0).is_some() {}
                let line = line + cursor.passed.count;
                let Some((names, game)) = cursor.game(simd, &kernel, settings) else { break passed };
                (*each)(Record { line, names, game, surplus: None, points: &[] });
                passed = cursor.passed;
            }
        })
    }
}

struct Cursor<'a> {
    input: Buffered<'a>,
    /// The same input, known to be UTF-8.
    text: &'a str,
    passed: Lines,
}

impl<'a> Cursor<'a> {
    /// Passes a line of `length` bytes, if it ends there.
    #[inline(always)]
    fn end_line(&mut self, length: usize) -> Option<()> {
        self.passed.reach(self.input.next_line(self.passed.bytes + length)?);
        Some(())
    }

    #[inline(always)]
    fn game<S: Simd>(
        &mut self,
        simd: S,
        kernel: &Kernel,
        settings: Settings,
    ) -> Option<(PerSide<&'a str>, Game)> {
        let names = PerSide::new(self.name(simd)?, self.name(simd)?);
        let count = self.count()?;
        let (rest, mut game) = (self.input.after(self.passed.bytes), Game::new(settings));
        let (&last, others) = rest.bytes().get(..count)?.split_last()?;
        if let Some(stroke) = Stroke::from_letter(last.into()) {
            // Only the last stroke of a plain game can end it.
            let hoops = kernel.hoops(
                simd,
                rest.at_most(others.len() as u64),
                settings.first_ball().side(),
            )?;
            game.play_many(others.len() as u64, hoops).then_some(())?;
            game.play(stroke).ok()?;
        } else {
            for digit in others.iter().chain([&last]) {
                game.award(Side::from_number(digit.wrapping_sub(b'0'))?).ok()?;
            }
        }
        self.end_line(count).map(|()| (names, game))
    }

    #[inline(always)]
    fn name<S: Simd>(&mut self, simd: S) -> Option<&'a str> {
        let start = self.passed.bytes;
        let block = self.input.block_at(start)?;
        let length = unusual_bytes(simd, block).trailing_zeros() as usize;
        let is_bare = block[0].is_ascii_graphic() && block[length.wrapping_sub(1) % BLOCK] != b' ';
        if is_bare && self.end_line(length).is_some() {
            return self.text.get(start..start + length);
        }
        let (name, length) = checked_name(self.text.get(start..)?)?;
        self.end_line(length).map(|()| name)
    }

    #[inline(always)]
    fn count(&mut self) -> Option<usize> {
        // Counts have two digits or three about equally often, so a loop would be mispredicted.
        let digits = u32::from_le_bytes(*self.input.block_at(self.passed.bytes)?.first_chunk()?)
            ^ 0x3030_3030;
        let above_nine = (digits | digits.wrapping_add(0x7676_7676)) & 0x8080_8080;
        let length = above_nine.trailing_zeros() / 8;
        let digits = digits.checked_shl(32 - 8 * length)?.to_le_bytes();
        let count = digits.into_iter().fold(0, |count, digit| 10 * count + usize::from(digit));
        self.end_line(length as usize).map(|()| count)
    }
}

/// The good name on the first line of `text`, and that line's length.
#[inline(never)]
fn checked_name(text: &str) -> Option<(&str, usize)> {
    let length = memchr::memchr2(b'\n', b'\r', text.as_bytes())?;
    // A byte-order mark is for the general path to drop.
    let name = check_name(&text[..length]).ok().filter(|name| !name.starts_with('\u{feff}'))?;
    Some((name, length))
}

/// A bit for each byte that starts a character outside U+0020..U+007E and U+00C0..U+0FFF.
/// None of those is forbidden in a name, and only the first is white space.
#[inline(always)]
fn unusual_bytes<S: Simd>(simd: S, block: &[u8; BLOCK]) -> u64 {
    let bytes = u8x64::load_array_ref(simd, block);
    // Adding 31 wraps 0xE1..=0xFF round to just below the control codes.
    ((bytes + 31).simd_lt(0x20 + 31) | bytes.simd_eq(0x7f) | bytes.simd_eq(0xc2)).to_bitmask()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::forbidden_in_name;

    #[test]
    fn a_character_with_no_unusual_byte_needs_no_check() {
        let mut usual = 0;
        for character in ('\0'..'\u{1100}').chain(('\u{1100}'..=char::MAX).step_by(97)) {
            let mut block = [b'a'; BLOCK];
            character.encode_utf8(&mut block);
            if dispatch!(fearless_simd::Level::new(), simd => unusual_bytes(simd, &block)) == 0 {
                usual += 1;
                assert!(
                    forbidden_in_name(character).is_none()
                        && (character == ' ' || !character.is_whitespace())
                );
            }
        }
        assert_eq!(usual, (0x20..0x7f).len() + (0xc0..0x1000).len());
    }
}
