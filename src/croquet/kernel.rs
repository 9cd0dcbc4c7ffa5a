//! Plays a run of plain strokes 64 at a time, by counting the hoops that [`Stroke::scores`] gives.
//!
//! It stops before any byte that is no stroke, and before any stroke that could end the game.
//! The general path takes those, so faults and endings are handled in one place.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u16x32};

use super::{Game, Stroke};
use crate::text::alphabet::{
    Alphabet, BLOCK, Buffered, Table, alternate_bytes, first_bytes, look_up, nibble,
};
use crate::{Score, Side};

const STROKES: usize = Stroke::ALL.len();

#[derive(Debug, Clone)]
pub(super) struct Kernel {
    pub level: Level,
    alphabet: Alphabet,
    /// What each stroke scores: for its own side in the low four bits, and for the other above them.
    gains: Table,
}

impl Kernel {
    pub fn new() -> Option<Kernel> {
        let alphabet = Alphabet::new(Stroke::ALL.iter().map(|stroke| stroke.letter()), true)?;
        let mut gains = [0; 16];
        for stroke in Stroke::ALL {
            let (side, hoops) = stroke.scores(Side::First);
            gains[nibble(stroke.letter())] = hoops << (4 * side as u8);
        }
        Some(Kernel { level: Level::new(), alphabet, gains })
    }

    /// Plays the strokes that `input` starts with, and says how many. In a finished game it only
    /// counts them. With `each_hoop` it leaves every scoring stroke to the general path.
    #[inline]
    pub fn run(&self, input: Buffered<'_>, game: &mut Game, each_hoop: bool) -> usize {
        dispatch!(self.level, simd => self.run_with(simd, input, game, each_hoop))
    }

    #[inline(always)]
    fn run_with<S: Simd>(
        &self,
        simd: S,
        input: Buffered<'_>,
        game: &mut Game,
        each_hoop: bool,
    ) -> usize {
        // A block is an even number of strokes, so the same side starts every one.
        let striker = game.next_ball().map(|ball| ball.side());
        let mut length = 0;
        for block in input.blocks() {
            let (letters, places) = self.read(simd, block);
            let mut count = (letters.trailing_ones() as usize).min(input.length - length);
            if let Some(striker) = striker {
                let scoring = places.into_iter().fold(0, |all, places| all | places);
                if each_hoop {
                    count = count.min(scoring.trailing_zeros() as usize);
                }
                // Give back scoring strokes, from the last, until the rest cannot end the game.
                while !game
                    .play_many(count as u64, started_by(striker, hoops(places, first_bytes(count))))
                {
                    count = (scoring & first_bytes(count)).ilog2() as usize;
                }
            }
            length += count;
            if count < BLOCK {
                break;
            }
        }
        length
    }

    /// Plays all of `input` from the start of a `game`, if it is all strokes and only its last can end
    /// the game. Which side scores is a toss-up, so nothing branches on that.
    #[inline(always)]
    pub fn whole_game<S: Simd>(&self, simd: S, input: Buffered<'_>, game: &mut Game) -> Option<()> {
        let (&last, others) = input.bytes().split_last()?;
        let striker = game.settings().first_ball().side();
        let before = self.hoops(simd, input.at_most(others.len() as u64))?;
        game.play_many(others.len() as u64, started_by(striker, before)).then_some(())?;
        let gain = self.gains[nibble(last.into())];
        if gain & 0xee != 0 || !self.alphabet.has(last) {
            return game.play(Stroke::from_letter(last.into())?).ok();
        }
        let gain = u64::from(gain.rotate_left(4 * (others.len() as u32 % 2)));
        game.play_single(started_by(striker, Score::new(gain & 15, gain >> 4)));
        Some(())
    }

    /// The hoops that all of `input` scores if the first side starts and it is all strokes. It takes two
    /// blocks at a time, which hold most games, so that the loop's end is seldom a surprise.
    #[inline(always)]
    fn hoops<S: Simd>(&self, simd: S, input: Buffered<'_>) -> Option<Score> {
        /// Any two blocks of this keep so many first bytes, and clear the rest.
        const KEPT: [u8; 4 * BLOCK] = {
            let mut kept = [0; 4 * BLOCK];
            let mut at = 0;
            while at < 2 * BLOCK {
                kept[at] = u8::MAX;
                at += 1;
            }
            kept
        };
        let (mut score, mut foreign, mut at) = (Score::new(0, 0), u8x64::splat(simd, 0), 0);
        loop {
            let cleared = (2 * BLOCK).saturating_sub(input.length - at);
            let mut gains = u8x64::splat(simd, 0);
            for half in [0, BLOCK] {
                let kept = u8x64::load_array_ref(simd, KEPT[cleared + half..].first_chunk()?);
                let (nibbles, difference) = self.alphabet.compare(simd, input.block_at(at + half)?);
                foreign |= difference & kept;
                gains += look_up(simd, &self.gains, nibbles) & kept;
            }
            // A pair of lanes is one number, with the first striker's count below. Neither passes 192.
            let pairs: u16x32<S> = gains.bitcast();
            let both = ((pairs & 0x0f0f) + ((pairs >> 4) & 0x0f0f).swap_bytes()).reduce_sum();
            score = score.plus(Score::new((both & 0xff).into(), (both >> 8).into()));
            at += 2 * BLOCK;
            if at >= input.length {
                return foreign.simd_eq(0).all_true().then_some(score);
            }
        }
    }

    /// A bit for each letter, and for each kind of stroke that scores, a bit wherever it is.
    #[inline(always)]
    fn read<S: Simd>(&self, simd: S, block: &[u8; BLOCK]) -> (u64, [u64; STROKES]) {
        let ((nibbles, letters), mut places) = (self.alphabet.read(simd, block), [0; STROKES]);
        for (index, stroke) in Stroke::ALL.iter().enumerate() {
            if stroke.scores(Side::First).1 > 0 {
                places[index] = nibbles.simd_eq(nibble(stroke.letter()) as u8).to_bitmask();
            }
        }
        (letters, places)
    }
}

#[inline(always)]
fn started_by(striker: Side, score: Score) -> Score {
    if striker == Side::First { score } else { score.swapped() }
}

/// The hoops that the strokes in `played` score, if the first side strikes first.
#[inline(always)]
fn hoops(places: [u64; STROKES], played: u64) -> Score {
    let mut score = Score::new(0, 0);
    for (index, stroke) in Stroke::ALL.iter().enumerate() {
        for (parity, side) in Side::BOTH.into_iter().enumerate() {
            let (scorer, hoops) = stroke.scores(side);
            score[scorer] += u64::from(hoops)
                * u64::from((places[index] & played & alternate_bytes(parity)).count_ones());
        }
    }
    score
}
