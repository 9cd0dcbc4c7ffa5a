//! Reads whole games that are written plainly, with no call or copy for any of their lines.
//!
//! It gives up on a game at the first thing that is unusual. The general path then reads that
//! game from its start, so every fault and warning has one source.

use fearless_simd::dispatch;

use super::kernel::Kernel;
use super::plain_heading::{Heading, Name};
use super::{Game, Record, Settings};
use crate::text::alphabet::{Buffered, Lines};
use crate::{PerSide, Side};

/// A game that had nothing unusual about it.
pub(crate) struct PlainGame<'a> {
    line: u64,
    pub names: PerSide<Name<'a>>,
    pub game: Game,
}

impl<'a> PlainGame<'a> {
    #[inline(always)]
    pub fn record(&self) -> Record<'a> {
        let names = PerSide::from_fn(|side| self.names[side].text());
        Record { line: self.line, names, game: self.game, surplus: None, points: &[] }
    }
}

impl Kernel {
    /// Shows `each` the plain games that `input` starts with, and says how much they took.
    #[inline]
    pub(super) fn games(
        &self,
        input: Buffered<'_>,
        settings: Settings,
        line: u64,
        mut each: impl FnMut(PlainGame<'_>),
    ) -> Lines {
        dispatch!(self.level, simd => {
            let (kernel, mut passed) = (self.clone(), Lines::default());
            loop {
                let mut start = passed;
                while let Some(next) = input.next_line(start.bytes) {
                    start.reach(next);
                }
                let rest = input.after(start.bytes);
                let Some(Heading { names, count, length }) = Heading::read(simd, rest) else { break };
                let Some(next) = rest.next_line(length + count) else { break };
                let (play, mut game) = (rest.after(length).at_most(count as u64), Game::new(settings));
                let played = match play.bytes() {
                    digits @ [b'0'..=b'9', ..] => by_hoops(digits, game).map(|played| game = played),
                    _ => kernel.whole_game(simd, play, &mut game),
                };
                if played.is_none() {
                    break;
                }
                each(PlainGame { line: line + start.count, names, game });
                passed = Lines { count: start.count + 4, bytes: start.bytes + next };
            }
            passed
        })
    }
}

#[inline(always)]
fn by_hoops(digits: &[u8], mut game: Game) -> Option<Game> {
    for digit in digits {
        game.award(Side::from_number(digit.wrapping_sub(b'0'))?).ok()?;
    }
    Some(game)
}
