//! The recent rounds, and what they suggest that each side will throw next.

use std::collections::VecDeque;

use super::lens::{Lens, Likeness, shares, single};
use super::tallies::Tallies;
use super::throws::{OTHER, OWN, Throws};

/// Older rounds are forgotten, so that a round's cost stops growing.
const ROUNDS_KEPT: usize = 1000;

pub(super) struct Memory {
    moves: usize,
    /// The latest first.
    rounds: VecDeque<Throws>,
    lenses: [Lens; 8],
}

impl Memory {
    pub fn new(moves: usize) -> Self {
        // Depth 0 ignores likeness, so it is needed only once for each anchor.
        let lenses = [
            Lens::new(Likeness::Throw(OWN), None, (0, 5)),
            Lens::new(Likeness::Throw(OTHER), None, (1, 5)),
            Lens::new(Likeness::BothThrows, None, (1, 3)),
            Lens::new(Likeness::Step(OTHER, OTHER), Some(OTHER), (0, 3)),
            Lens::new(Likeness::Step(OWN, OWN), Some(OWN), (0, 3)),
            Lens::new(Likeness::Step(OTHER, OWN), Some(OWN), (1, 3)),
            Lens::new(Likeness::Result, Some(OTHER), (1, 3)),
            Lens::new(Likeness::ResultAndStep, Some(OTHER), (1, 3)),
        ];
        Memory { moves, rounds: VecDeque::new(), lenses }
    }

    pub fn learn(&mut self, throws: Throws, payoff: f32) {
        self.rounds.truncate(ROUNDS_KEPT - 1);
        self.rounds.push_front(throws);
        for lens in &mut self.lenses {
            lens.learn(&self.rounds, payoff, self.moves);
        }
    }

    pub fn rounds(&self) -> &VecDeque<Throws> {
        &self.rounds
    }

    /// For each side, the same forecasts in the same order every round.
    pub fn forecasts(&self) -> [Tallies; 2] {
        let mut forecasts = [OTHER, OWN].map(|side| {
            let mut forecasts = Tallies::new(self.moves, 0);
            for age in 0..3 {
                single(self.rounds.get(age).map(|round| round[side]), forecasts.push());
            }
            for span in [5, 20] {
                let mut counts = vec![0.0; self.moves];
                self.rounds.iter().take(span).for_each(|round| counts[round[side]] += 1.0);
                shares(&counts, forecasts.push());
            }
            forecasts
        });
        for lens in &self.lenses {
            lens.forecast(&mut forecasts);
        }
        forecasts
    }
}
