//! Plays a run of plain strokes 64 at a time, by counting the hoops that [`Stroke::scores`] gives.
//!
//! It stops before any byte that is no stroke, and before any stroke that could end the game.
//! The general path takes those, so faults and endings are handled in one place.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::{Game, Stroke};
use crate::text::alphabet::{Alphabet, BLOCK, Buffered, alternate_bytes, first_bytes, nibble};
use crate::{Score, Side};

const STROKES: usize = Stroke::ALL.len();

#[derive(Debug, Clone)]
pub(super) struct Kernel {
    pub level: Level,
    alphabet: Alphabet,
}

impl Kernel {
    pub fn new() -> Option<Kernel> {
        let alphabet = Alphabet::new(Stroke::ALL.iter().map(|stroke| stroke.letter()), true)?;
        Some(Kernel { level: Level::new(), alphabet })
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

    /// The hoops that all of `input` scores when `striker` starts, if it is all strokes.
    #[inline(always)]
    pub fn hoops<S: Simd>(&self, simd: S, input: Buffered<'_>, striker: Side) -> Option<Score> {
        let (mut score, mut foreign, mut left) = (Score::new(0, 0), 0, input.length);
        for block in input.blocks() {
            let ((letters, places), played) = (self.read(simd, block), first_bytes(left));
            foreign |= !letters & played;
            score = score.plus(hoops(places, played));
            left = left.wrapping_sub(BLOCK);
        }
        (foreign == 0).then_some(started_by(striker, score))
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
