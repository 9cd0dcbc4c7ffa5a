//! "You know that I know": what each move earns if the other side thinks some steps ahead.

use super::tallies::{Tallies, centre};
use crate::hand::Rules;
use crate::study::payoffs::Payoffs;

/// At `[steps][thrown]`, what each move earns against the answer to the answer… to `thrown`.
pub(super) struct Table([Tallies; 6]);

impl Table {
    pub fn new(rules: &Rules) -> Self {
        let payoffs = Payoffs::new(rules);
        let moves = payoffs.moves();
        let mut plain = Tallies::new(moves, moves);
        for (thrown, own) in (0..moves).flat_map(|thrown| (0..moves).map(move |own| (thrown, own)))
        {
            plain.get_mut(thrown)[own] = payoffs.get(own, thrown).into();
        }
        // A move that nothing beats has no answer, and the reasoning stops there.
        let answers = plain.picks();
        let mut earnings = plain;
        Table(std::array::from_fn(|_| {
            let mut further = Tallies::new(moves, 0);
            for answer in answers.iter() {
                earnings.add_to(further.push(), answer.iter().copied());
            }
            std::mem::replace(&mut earnings, further)
        }))
    }

    /// Each move's payoff against `thrown`.
    pub fn against(&self, thrown: usize) -> &[f32] {
        self.0[0].get(thrown)
    }

    /// Adds to `earnings` what each move earns against these `shares` of the moves.
    pub fn earn(&self, shares: impl Iterator<Item = f32>, earnings: &mut [f32]) {
        self.0[0].add_to(earnings, shares);
    }

    /// Adds to `advice` how much more than the average move each earns, if the other side is
    /// `steps` ahead of each forecast. An even number suits forecasts of its own throw, and an odd
    /// number forecasts of the opponent's.
    pub fn advise(&self, forecasts: &Tallies, steps: usize, advice: &mut Tallies) {
        for forecast in forecasts.iter() {
            let earnings = advice.push();
            self.0[steps].add_to(earnings, forecast.iter().copied());
            centre(earnings);
        }
    }
}
