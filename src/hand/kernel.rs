//! Judges letters 64 bytes at a time, from tables that the rules fill.
//!
//! It stops before any byte that is neither a letter nor a plain separator. The general path takes
//! that byte, so faults are handled in one place.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64, u16x32};

use super::Rules;
use super::line_shape::{LineShape, spaced_length};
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
    /// Whether spaces, tabs and commas may stand between the letters.
    is_lenient: bool,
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
    pub fn new(rules: &Rules, is_lenient: bool) -> Option<Kernel> {
        let letters = rules.throws().map(|throw| throw.letter()).collect::<Option<Vec<char>>>()?;
        if letters.len() > u8::BITS as usize || cfg!(target_endian = "big") {
            return None;
        }
        let alphabet = Alphabet::new(letters.iter().copied(), is_lenient)?;
        let mut kernel = Kernel {
            level: Level::new(),
            alphabet,
            is_lenient,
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

    /// Judges the lines that `input` starts with, each of at most `longest` rounds, until `take`
    /// declines one. It gets the number of lines before that one, its score, and its throws' indexes.
    #[inline]
    pub fn lines(
        &self,
        input: Buffered<'_>,
        longest: usize,
        spare: &mut [[u8; 2]],
        mut take: impl FnMut(u64, Score, &[[u8; 2]]) -> bool,
    ) -> Lines {
        dispatch!(self.level, simd => {
            let (kernel, mut passed) = (self.clone(), Lines::default());
            while let Some(block) = input.block_at(passed.bytes) {
                let (mut nibbles, letters) = kernel.alphabet.read(simd, block);
                let block = u8x64::load_array_ref(simd, block);
                let Some(shape) = LineShape::of(input, passed.bytes, block, letters) else {
                    let line = input.after(passed.bytes);
                    let Some((run, next)) = self.long_line(line, longest, spare) else { break };
                    if run.rounds > 0 && !take(passed.count, run.score, &spare[..run.rounds]) {
                        break;
                    }
                    passed.reach(passed.bytes + next);
                    continue;
                };
                if shape.throws % 2 == 1 || shape.throws > 2 * longest {
                    break;
                }
                if shape.throws == 0 {
                    passed.reach(passed.bytes + shape.length);
                    continue;
                }
                loop {
                    let throws = shape.gather(nibbles);
                    let score = count(kernel.winners(simd, throws) & first_bytes(shape.throws));
                    let indexes = look_up(simd, &kernel.indexes, throws).to_array();
                    if !take(passed.count, score, indexes[..shape.throws].as_chunks().0) {
                        return passed;
                    }
                    passed.reach(passed.bytes + shape.length);
                    let has_room = passed.bytes + shape.length <= input.length;
                    let Some(block) = input.block_at(passed.bytes).filter(|_| has_room) else { break };
                    let letters;
                    (nibbles, letters) = kernel.alphabet.read(simd, block);
                    if !shape.fits(u8x64::load_array_ref(simd, block), letters) {
                        break;
                    }
                }
            }
            passed
        })
    }

    /// The rounds of a line that one block does not settle, and where the next line starts.
    #[inline(never)]
    fn long_line(
        &self,
        input: Buffered<'_>,
        longest: usize,
        spare: &mut [[u8; 2]],
    ) -> Option<(Run, usize)> {
        let run = self.run(input.at_most(2 * longest as u64), Some(spare));
        Some((run, input.next_line_past_margin(run.bytes)?))
    }

    #[inline(always)]
    fn run_with<S: Simd>(
        &self,
        simd: S,
        input: Buffered<'_>,
        mut indexes: Option<&mut [[u8; 2]]>,
    ) -> Run {
        let mut run = self.letters_alone(simd, input, indexes.as_deref_mut());
        // Each block starts just after a round, so nothing is carried from one to the next.
        while self.is_lenient
            && let Some(block) = input.block_at(run.bytes)
        {
            let (nibbles, letters) = self.alphabet.read(simd, block);
            let length = spaced_length(u8x64::load_array_ref(simd, block), letters)
                .min(input.length - run.bytes);
            let mut throws = letters & first_bytes(length);
            let rounds = throws.count_ones() as usize / 2;
            if rounds == 0 {
                break;
            }
            throws ^= u64::from(throws.count_ones() % 2) << throws.ilog2();
            let nibbles = nibbles.compress(mask8x64::from_bitmask(simd, throws));
            if let Some(indexes) = &mut indexes {
                let room = indexes[run.rounds..].as_flattened_mut().as_chunks_mut::<BLOCK>().0;
                look_up(simd, &self.indexes, nibbles).store_array(&mut room[0]);
            }
            let won = count(self.winners(simd, nibbles) & first_bytes(2 * rounds));
            run.add(rounds, throws.ilog2() as usize + 1, won);
        }
        run
    }

    #[inline(always)]
    fn letters_alone<S: Simd>(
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
            run.add(length / 2, length, count(self.winners(simd, nibbles) & first_bytes(length)));
            if length < BLOCK {
                return run;
            }
            done += 1;
            while may_stretch && (done + STRETCH) * BLOCK <= input.length {
                let indexes = indexes.as_mut().map(|indexes| &mut indexes[done..][..STRETCH]);
                match self.stretch(simd, &blocks[done..][..STRETCH], indexes) {
                    Some(score) => {
                        run.add(STRETCH * BLOCK / 2, STRETCH * BLOCK, score);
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
    fn add(&mut self, rounds: usize, bytes: usize, won: Score) {
        self.rounds += rounds;
        self.bytes += bytes;
        self.score = self.score.plus(won);
    }
}
