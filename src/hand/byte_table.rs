//! Judges letters a byte at a time, from tables that the rules fill.
//!
//! It takes the games that the kernel cannot: any number of moves, in any letters. Like the kernel,
//! it stops before anything unusual, and leaves that to the general path.

use unicode_normalization::char::compose;

use super::kernel::Run;
use super::notation::EMOJI_SELECTOR;
use super::{Round, Rules};
use crate::text::alphabet::{Buffered, Lines};
use crate::{PerSide, Score};

/// What a byte is, if it ends no move's letter. All are above every move's index.
const SPACE: u16 = Rules::MOVE_LIMIT as u16;
const COMMA: u16 = SPACE + 1;
const OTHER: u16 = SPACE + 2;
/// A byte that begins a longer letter has this, plus the number of the table for the next byte.
const DEEPER: u16 = SPACE + 3;

type Kinds = [u16; 256];

pub(super) struct ByteTable {
    kinds: Kinds,
    deeper: Vec<Kinds>,
    /// For a game with letters beyond ASCII: under each letter of two bytes, as those of most alphabets
    /// are, one more than its move's index.
    two_bytes: Option<Box<[u8; 1 << 16]>>,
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
        let two_bytes = is_wide.then(|| vec![0; 1 << 16].try_into().ok()).flatten();
        let mut table = ByteTable { kinds: [OTHER; 256], deeper: Vec::new(), two_bytes, winners };
        if !strict {
            for (separator, kind) in [(' ', SPACE), ('\t', SPACE), (',', COMMA)] {
                table.insert(separator, kind);
            }
        }
        for (letter, index) in letters {
            if !strict || rules.throw(index).letter() == Some(letter) {
                table.insert(letter, index.into());
            }
        }
        Some(table)
    }

    fn insert(&mut self, character: char, kind: u16) {
        let mut buffer = [0; 4];
        let bytes = character.encode_utf8(&mut buffer).as_bytes();
        if let (Some(two_bytes), &[first, second]) = (&mut self.two_bytes, bytes) {
            two_bytes[usize::from(u16::from_le_bytes([first, second]))] = kind as u8 + 1;
        }
        let mut depth: Option<usize> = None;
        for (at, &byte) in bytes.iter().enumerate() {
            let fresh = DEEPER + self.deeper.len() as u16;
            let kinds = depth.map_or(&mut self.kinds, |depth| &mut self.deeper[depth]);
            let slot = &mut kinds[usize::from(byte)];
            if at + 1 == bytes.len() {
                return *slot = kind;
            }
            if *slot == OTHER {
                *slot = fresh;
            }
            depth = Some(usize::from(*slot - DEEPER));
            if *slot == fresh {
                self.deeper.push([OTHER; 256]);
            }
        }
    }

    /// Judges the rounds that `input` starts with, until their throws' `indexes` are full.
    #[inline(never)]
    pub fn run(&self, input: &[u8], indexes: &mut [[u8; 2]]) -> Run {
        if self.two_bytes.is_none() {
            return self.run_with::<false>(input, indexes);
        }
        let run = self.run_with::<true>(input, indexes);
        // What follows may be an accent on the last letter, or may not have arrived.
        if run.rounds == 0 || input.get(run.bytes).is_some_and(u8::is_ascii) {
            return run;
        }
        self.run_with::<true>(input, &mut indexes[..run.rounds - 1])
    }

    #[inline(always)]
    fn run_with<const WIDE: bool>(&self, input: &[u8], indexes: &mut [[u8; 2]]) -> Run {
        let (mut rounds, mut bytes, mut firsts, mut all) = (0, 0, 0, 0);
        let (winners, two_bytes) = (&self.winners[..], self.two_bytes.as_deref().filter(|_| WIDE));
        for slot in indexes {
            let (first, second, next);
            if let (Some(letters), Some(&[a, b, c, d])) = (two_bytes, input.get(bytes..bytes + 4))
                && let one @ 1.. = letters[usize::from(u16::from_le_bytes([a, b]))]
                && let other @ 1.. = letters[usize::from(u16::from_le_bytes([c, d]))]
            {
                (first, second, next) = (one - 1, other - 1, bytes + 4);
            } else {
                let Some((one, at)) = self.throw::<WIDE>(input, bytes) else { break };
                let Some((other, at)) = self.throw::<WIDE>(input, at) else { break };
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
    fn throw<const WIDE: bool>(&self, input: &[u8], mut at: usize) -> Option<(u8, usize)> {
        const SELECTOR: [u8; 3] = [0xef, 0xb8, 0x8f];
        let mut has_comma = false;
        loop {
            let mut kind = self.kinds[usize::from(*input.get(at)?)];
            at += 1;
            while WIDE && let Some(kinds) = self.deeper.get(usize::from(kind.wrapping_sub(DEEPER)))
            {
                kind = kinds[usize::from(*input.get(at)?)];
                at += 1;
            }
            match kind {
                ..SPACE => {
                    if WIDE && input.get(at) == Some(&SELECTOR[0]) {
                        at += 3 * usize::from(input[at..].starts_with(&SELECTOR));
                    }
                    return Some((kind as u8, at));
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
