//! Judges letters one at a time, from tables that the rules fill.
//!
//! It takes the games that the kernel cannot: any number of moves, in any letters. Like the kernel,
//! it stops before anything unusual, and leaves that to the general path.

use unicode_normalization::char::compose;

use super::kernel::Run;
use super::notation::EMOJI_SELECTOR;
use super::wide_letters::WideLetters;
use super::{Round, Rules};
use crate::text::alphabet::{Buffered, Lines};
use crate::{PerSide, Score};

/// What a character is, if it is no move's letter. All are above every move's index.
const SPACE: u8 = Rules::MOVE_LIMIT as u8;
const COMMA: u8 = SPACE + 1;
const OTHER: u8 = SPACE + 2;

pub(super) struct ByteTable {
    kinds: [u8; 256],
    /// It takes the place of `kinds` in a game that has letters beyond ASCII.
    wide: Option<WideLetters>,
    /// For each pair of moves, the winner's number, or 0 for a draw.
    winners: Vec<[u8; Rules::MOVE_LIMIT]>,
}

impl ByteTable {
    /// `None` if the game has no letters, or two of them make a third when they stand together.
    pub fn new(rules: &Rules, strict: bool) -> Option<ByteTable> {
        let letters = Vec::from_iter(rules.letters.all());
        let is_wide = rules.letters.has_wide();
        let joins = |&(letter, _): &(char, u8)| {
            letter == EMOJI_SELECTOR
                || letters.iter().any(|&(next, _)| compose(letter, next).is_some())
        };
        if letters.is_empty() || (is_wide && letters.iter().any(joins)) {
            return None;
        }
        let mut winners = vec![[0; Rules::MOVE_LIMIT]; rules.throws().len()];
        for (first, row) in rules.throws().zip(&mut winners) {
            for (second, winner) in rules.throws().zip(row) {
                *winner = Round::new(first, second).winner().map_or(0, |side| side.number());
            }
        }
        let mut characters = letters;
        match strict {
            true => {
                characters.retain(|&(letter, index)| rules.throw(index).letter() == Some(letter))
            }
            false => characters.extend([(' ', SPACE), ('\t', SPACE), (',', COMMA)]),
        }
        let mut kinds = [OTHER; 256];
        for &(character, kind) in characters.iter().filter(|(character, _)| character.is_ascii()) {
            kinds[character as usize] = kind;
        }
        let wide = if is_wide { Some(WideLetters::new(&characters)?) } else { None };
        Some(ByteTable { kinds, wide, winners })
    }

    /// Judges the rounds that `input` starts with, until their throws' `indexes` are full.
    #[inline(never)]
    pub fn run(&self, input: &[u8], indexes: &mut [[u8; 2]]) -> Run {
        let Some(wide) = &self.wide else { return self.run_with(None, input, indexes) };
        let run = self.run_with(Some(wide), input, indexes);
        // What follows may be an accent on the last letter, or may not have arrived.
        if run.rounds == 0 || input.get(run.bytes).is_some_and(u8::is_ascii) {
            return run;
        }
        self.run_with(Some(wide), input, &mut indexes[..run.rounds - 1])
    }

    #[inline(always)]
    fn run_with(&self, wide: Option<&WideLetters>, input: &[u8], indexes: &mut [[u8; 2]]) -> Run {
        let (mut rounds, mut bytes, mut firsts, mut all) = (0, 0, 0, 0);
        let winners = &self.winners[..];
        for slot in indexes {
            let (first, second, next);
            if let Some(wide) = wide
                && let Some([one, other]) = wide.short_pair(input, bytes)
            {
                (first, second, next) = (one, other, bytes + 4);
            } else {
                let Some((one, at)) = self.throw(wide, input, bytes) else { break };
                let Some((other, at)) = self.throw(wide, input, at) else { break };
                (first, second, next) = (one, other, at);
            }
            *slot = [first, second];
            let winner = u64::from(winners[usize::from(first)][usize::from(second)]);
            (rounds, bytes, firsts, all) = (rounds + 1, next, firsts + winner % 2, all + winner);
        }
        Run { rounds, bytes, score: PerSide::new(firsts, (all - firsts) / 2) }
    }

    /// The first throw from `at` on, and where it ends. It stops at the second comma of an empty cell.
    #[inline(always)]
    fn throw(
        &self,
        wide: Option<&WideLetters>,
        input: &[u8],
        mut at: usize,
    ) -> Option<(u8, usize)> {
        let mut has_comma = false;
        loop {
            let (kind, length, is_selected) = match wide {
                Some(wide) => wide.get(input, at)?,
                None => (self.kinds[usize::from(*input.get(at)?)], 1, false),
            };
            at += length;
            match kind {
                ..SPACE => {
                    return Some((kind, at + usize::from(is_selected) * EMOJI_SELECTOR.len_utf8()));
                }
                SPACE => {}
                COMMA if !has_comma => has_comma = true,
                _ => return None,
            }
        }
    }

    /// Judges the lines that `input` starts with, each of at most as many rounds as `spare` holds,
    /// until `take` declines one. It gets the number of lines before that one, its score, and its
    /// throws' indexes.
    #[inline]
    pub fn lines(
        &self,
        input: Buffered<'_>,
        spare: &mut [[u8; 2]],
        mut take: impl FnMut(u64, Score, &[[u8; 2]]) -> bool,
    ) -> Lines {
        let mut passed = Lines::default();
        loop {
            let run = self.run(&input.bytes()[passed.bytes..], spare);
            match input.next_line_past_margin(passed.bytes + run.bytes) {
                Some(next)
                    if run.rounds == 0 || take(passed.count, run.score, &spare[..run.rounds]) =>
                {
                    passed.reach(next)
                }
                _ => return passed,
            }
        }
    }
}
