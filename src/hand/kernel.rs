//! Judges a run of plain letters 32 rounds at a time, from tables that the rules fill.
//!
//! It stops before any byte that is no letter. The general path takes that byte, so spacing and
//! faults are handled in one place.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u16x32};

use super::Rules;
use crate::text::alphabet::{
    Alphabet, BLOCK, Buffered, Lines, Table, alternate_bytes, first_bytes, look_up, nibble,
};
use crate::{PerSide, Score};

/// How many blocks are counted in byte lanes, which hold at most 255, before those are added up.
pub(super) const STRETCH: usize = 64;

#[derive(Debug, Clone)]
pub(super) struct Kernel {
    pub level: Level,
    alphabet: Alphabet,
    indexes: Table,
    /// One bit for the move itself, and one for each move that it beats.
    own_bit: Table,
    beaten_bits: Table,
}

/// Some whole rounds.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Run {
    pub rounds: usize,
    pub bytes: usize,
    pub score: Score,
}

impl Kernel {
    /// `None` if the game has more moves than a byte has bits, or its letters or the
    /// machine do not suit.
    pub fn new(rules: &Rules, either_case: bool) -> Option<Kernel> {
        let letters = rules.throws().map(|throw| throw.letter()).collect::<Option<Vec<char>>>()?;
        if letters.len() > u8::BITS as usize || cfg!(target_endian = "big") {
            return None;
        }
        let alphabet = Alphabet::new(letters.iter().copied(), either_case)?;
        let mut kernel = Kernel {
            level: Level::new(),
            alphabet,
            indexes: [0; 16],
            own_bit: [0; 16],
            beaten_bits: [0; 16],
        };
        for (throw, letter) in rules.throws().zip(letters) {
            let beaten = rules.throws().filter(|&other| throw.beats(other));
            kernel.indexes[nibble(letter)] = throw.index;
            kernel.own_bit[nibble(letter)] = 1 << throw.index;
            kernel.beaten_bits[nibble(letter)] = beaten.map(|other| 1 << other.index).sum();
        }
        Some(kernel)
    }

    /// Judges the rounds that `input` starts with.
    ///
    /// Their throws' indexes go to `indexes`, which needs room for the input and one block more.
    pub fn run(&self, input: Buffered<'_>, indexes: Option<&mut [[u8; 2]]>) -> Run {
        // In a local copy the tables can stay in registers.
        match indexes {
            None => dispatch!(self.level, simd => self.clone().run_with(simd, input, None)),
            Some(indexes) => {
                dispatch!(self.level, simd => self.clone().run_with(simd, input, Some(indexes)))
            }
        }
    }

    /// Judges the lines of nothing but letters that `input` starts with, each of at most `longest`
    /// rounds. `each` gets the number of lines before one, its score, and its throws' indexes.
    #[inline]
    pub fn lines(
        &self,
        input: Buffered<'_>,
        longest: u64,
        spare: &mut [[u8; 2]],
        mut each: impl FnMut(u64, Score, &[[u8; 2]]),
    ) -> Lines {
        dispatch!(self.level, simd => {
            let (kernel, mut passed) = (self.clone(), Lines::default());
            while let Some(block) = input.block_at(passed.bytes) {
                let (nibbles, letters) = kernel.alphabet.read(simd, block);
                let length = letters.trailing_ones() as usize & !1;
                if length < BLOCK {
                    let Some(next) = input.next_line(passed.bytes + length) else { break };
                    if length as u64 > 2 * longest {
                        break;
                    }
                    if length > 0 {
                        let score = count(kernel.winners(simd, nibbles) & first_bytes(length));
                        let indexes = look_up(simd, &kernel.indexes, nibbles).to_array();
                        each(passed.count, score, indexes[..length].as_chunks().0);
                    }
                    passed.reach(next);
                } else {
                    let run = self.run(input.after(passed.bytes).at_most(2 * longest), Some(spare));
                    let Some(next) = input.next_line(passed.bytes + run.bytes) else { break };
                    each(passed.count, run.score, &spare[..run.rounds]);
                    passed.reach(next);
                }
            }
            passed
        })
    }

    #[inline(always)]
    fn run_with<S: Simd>(
        &self,
        simd: S,
        input: Buffered<'_>,
        indexes: Option<&mut [[u8; 2]]>,
    ) -> Run {
        let mut indexes =
            indexes.map(|indexes| indexes.as_flattened_mut().as_chunks_mut::<BLOCK>().0);
        let (blocks, mut done, mut run) = (input.blocks(), 0, Run::default());
        let mut may_stretch = true;
        loop {
            let (nibbles, letters) = self.alphabet.read(simd, &blocks[done]);
            if let Some(indexes) = &mut indexes {
                look_up(simd, &self.indexes, nibbles).store_array(&mut indexes[done]);
            }
            let length = (letters.trailing_ones() as usize).min(input.length - done * BLOCK) & !1;
            run.add(length / 2, count(self.winners(simd, nibbles) & first_bytes(length)));
            if length < BLOCK {
                return run;
            }
            done += 1;
            while may_stretch && (done + STRETCH) * BLOCK <= input.length {
                let indexes = indexes.as_mut().map(|indexes| &mut indexes[done..][..STRETCH]);
                match self.stretch(simd, &blocks[done..][..STRETCH], indexes) {
                    Some(score) => {
                        run.add(STRETCH * BLOCK / 2, score);
                        done += STRETCH;
                    }
                    None => may_stretch = false,
                }
            }
        }
    }

    /// The score of `blocks` if they are all letters. It asks that only once, and counts in the
    /// vector's own lanes, which takes about half the work of going block by block.
    #[inline(always)]
    fn stretch<S: Simd>(
        &self,
        simd: S,
        blocks: &[[u8; BLOCK]],
        mut indexes: Option<&mut [[u8; BLOCK]]>,
    ) -> Option<Score> {
        let (mut foreign, mut wins) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
        for (number, block) in blocks.iter().enumerate() {
            let (nibbles, difference) = self.alphabet.compare(simd, block);
            foreign |= difference;
            wins += self.beaten(simd, nibbles).min(1);
            if let Some(indexes) = &mut indexes {
                look_up(simd, &self.indexes, nibbles).store_array(&mut indexes[number]);
            }
        }
        // Each pair of lanes is one little-endian number, with the first side's count below.
        let pairs: u16x32<S> = wins.bitcast();
        let score =
            PerSide::new((pairs & 0xff).reduce_sum().into(), (pairs >> 8).reduce_sum().into());
        foreign.simd_eq(0).all_true().then_some(score)
    }

    /// Not zero for each throw that beats its opponent.
    #[inline(always)]
    fn beaten<S: Simd>(&self, simd: S, nibbles: u8x64<S>) -> u8x64<S> {
        // Swapping the bytes of each pair puts every throw's opponent in its place.
        let own: u16x32<S> = look_up(simd, &self.own_bit, nibbles).bitcast();
        look_up(simd, &self.beaten_bits, nibbles) & own.swap_bytes().bitcast::<u8x64<S>>()
    }

    /// A bit for each throw that beats its opponent.
    #[inline(always)]
    fn winners<S: Simd>(&self, simd: S, nibbles: u8x64<S>) -> u64 {
        !self.beaten(simd, nibbles).simd_eq(0).to_bitmask()
    }
}

#[inline(always)]
fn count(winners: u64) -> Score {
    PerSide::from_fn(|side| (winners & alternate_bytes(side as usize)).count_ones().into())
}

impl Run {
    #[inline(always)]
    fn add(&mut self, rounds: usize, won: Score) {
        self.rounds += rounds;
        self.bytes += 2 * rounds;
        self.score = self.score.plus(won);
    }
}
