//! Judges ASCII letters one at a time, from tables that the rules fill.
//!
//! It takes what the kernel cannot: any number of moves, any nibbles, and separators. Like the
//! kernel, it stops before anything else, and leaves that to the general path.

use super::kernel::Run;
use super::{Round, Rules};
use crate::text::alphabet::{Buffered, Lines};
use crate::text::is_separator;
use crate::{PerSide, Score};

/// What a byte is, if it is no move's letter. All are above every move's index.
const SPACE: u8 = Rules::MOVE_LIMIT as u8;
const COMMA: u8 = SPACE + 1;
const OTHER: u8 = SPACE + 2;

pub(super) struct ByteTable {
    kinds: [u8; 256],
    /// For each pair of moves, the winner's number, or 0 for a draw.
    winners: Vec<[u8; Rules::MOVE_LIMIT]>,
}

impl ByteTable {
    /// `None` unless the game's letters are ASCII.
    pub fn new(rules: &Rules, strict: bool) -> Option<ByteTable> {
        if !rules.has_letters() || rules.letters.has_wide() {
            return None;
        }
        let mut kinds = [OTHER; 256];
        for (character, kind) in ('\0'..='\x7f').zip(&mut kinds) {
            match rules.by_letter(character) {
                Some(throw) if !strict || throw.letter() == Some(character) => *kind = throw.index,
                None if !strict && is_separator(character) && !matches!(character, '\n' | '\r') => {
                    *kind = if character == ',' { COMMA } else { SPACE }
                }
                _ => {}
            }
        }
        let mut winners = vec![[0; Rules::MOVE_LIMIT]; rules.throws().len()];
        for (first, row) in rules.throws().zip(&mut winners) {
            for (second, winner) in rules.throws().zip(row) {
                *winner = Round::new(first, second).winner().map_or(0, |side| side.number());
            }
        }
        Some(ByteTable { kinds, winners })
    }

    #[inline]
    pub fn is_separator(&self, byte: u8) -> bool {
        matches!(self.kinds[usize::from(byte)], SPACE | COMMA)
    }

    /// Judges the rounds that `input` starts with, until their throws' `indexes` are full.
    #[inline(never)]
    pub fn run(&self, input: &[u8], indexes: &mut [[u8; 2]]) -> Run {
        let (mut rounds, mut bytes, mut firsts, mut all) = (0, 0, 0, 0);
        for slot in indexes {
            let Some((first, next)) = self.throw(input, bytes) else { break };
            let Some((second, next)) = self.throw(input, next) else { break };
            *slot = [first, second];
            let winner = u64::from(self.winners[usize::from(first)][usize::from(second)]);
            (rounds, bytes, firsts, all) = (rounds + 1, next, firsts + winner % 2, all + winner);
        }
        Run { rounds, bytes, score: PerSide::new(firsts, (all - firsts) / 2) }
    }

    /// The first throw from `at` on, and where it ends. It stops at the second comma of an empty cell.
    #[inline(always)]
    fn throw(&self, input: &[u8], mut at: usize) -> Option<(u8, usize)> {
        let mut has_comma = false;
        loop {
            let kind = self.kinds[usize::from(*input.get(at)?)];
            at += 1;
            match kind {
                ..SPACE => return Some((kind, at)),
                SPACE => {}
                COMMA if !has_comma => has_comma = true,
                _ => return None,
            }
        }
    }

    /// Judges the lines that `input` starts with, each of at most as many rounds as `spare` holds.
    /// `each` gets the number of lines before one, its score, and its throws' indexes.
    ///
    /// With `spaced_only` it stops before a line of letters alone, which a kernel judges faster.
    #[inline]
    pub fn lines(
        &self,
        input: Buffered<'_>,
        spaced_only: bool,
        spare: &mut [[u8; 2]],
        mut each: impl FnMut(u64, Score, &[[u8; 2]]),
    ) -> Lines {
        let mut passed = Lines::default();
        loop {
            let line = &input.bytes()[passed.bytes..];
            let run = self.run(line, spare);
            let margin = line[run.bytes..].iter().take_while(|&&byte| self.is_separator(byte));
            let length = run.bytes + margin.count();
            let Some(next) = input.next_line(passed.bytes + length) else { return passed };
            if run.rounds > 0 {
                if spaced_only && length == 2 * run.rounds {
                    return passed;
                }
                each(passed.count, run.score, &spare[..run.rounds]);
            }
            passed.reach(next);
        }
    }
}
