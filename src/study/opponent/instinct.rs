//! A forecast that suits people from their second throw on, before any adviser has a record.
//!
//! Someone who tries to be random repeats too seldom, and goes round the moves too evenly. Their own
//! habits are added as they show. The weights speak of no move in particular. All but `REACTION` were
//! fitted by least squares to half of the games that `docs/study.md` names.

use std::collections::VecDeque;

use super::second_guess::Table;
use super::throws::{OTHER, OWN, Throws};

/// How much less likely a move is for having been thrown one, two, three and four rounds ago.
const SHUNNED: [f32; 4] = [0.145, 0.14, 0.05, 0.02];
/// A move that was just thrown twice is shunned less than those two rounds add up to.
const REPEATED: f32 = 0.175;
/// After going back to a move, people seldom go back to the one between as well.
const SEESAW: f32 = -0.09;
/// The weight of what followed the same last 0, 1, 2 and 3 throws.
const AFTER_THROWS: [f32; 4] = [0.2, 0.285, 0.135, 0.155];
/// The weight of the step, along the rules' order, that followed the same last step.
const AFTER_STEP: f32 = 0.215;
/// The weight of how they have answered the computer's last throw, and the last result. Recorded
/// people never saw the computer, so this could not be fitted, and is set like the others.
const REACTION: f32 = 0.2;
/// Counts are taken as if this many more had shown nothing.
const DOUBT: f32 = 4.0;
/// By then the council knows the player better, and a round's cost need not grow.
const ROUNDS_READ: usize = 200;

/// What each move is expected to earn against someone who would throw `mix` if they had no habits.
/// The latest of `rounds` is first.
pub(super) fn votes(rounds: &VecDeque<Throws>, mix: &[f32], table: &Table) -> Vec<f32> {
    let rounds = Vec::from_iter(rounds.iter().take(ROUNDS_READ).copied());
    let thrown = Vec::from_iter(rounds.iter().map(|round| round[OTHER]));
    let mut forecast = Forecast(vec![0.0; mix.len()]);
    forecast.as_people_do(&thrown);
    forecast.as_this_one_has(&thrown);
    forecast.as_this_one_reacts(&rounds, table);
    let mut votes = vec![0.0; mix.len()];
    // The mix earns nothing but rounding errors, which must not settle the first throw.
    if !rounds.is_empty() {
        table.earn(forecast.0.iter().zip(mix).map(|(change, share)| share + change), &mut votes);
    }
    votes
}

/// How much more likely than by chance each move is to come next.
struct Forecast(Vec<f32>);

impl Forecast {
    fn as_people_do(&mut self, thrown: &[usize]) {
        // The weights are for three moves. Among more, each has less of a chance to lose.
        let scale = 3.0 / self.0.len() as f32;
        for (&throw, shunned) in thrown.iter().zip(SHUNNED) {
            self.0[throw] -= scale * shunned;
        }
        match *thrown {
            [last, before, ..] if last == before => self.0[last] += scale * REPEATED,
            [last, between, first, ..] if last == first => self.0[between] += scale * SEESAW,
            _ => {}
        }
    }

    fn as_this_one_has(&mut self, thrown: &[usize]) {
        for (depth, weight) in AFTER_THROWS.into_iter().enumerate() {
            self.add_counts(weight, followers(thrown, depth));
        }
        let moves = self.0.len();
        let steps = Vec::from_iter(thrown.windows(2).map(|two| (moves + two[0] - two[1]) % moves));
        self.add_counts(AFTER_STEP, followers(&steps, 1).map(|step| (thrown[0] + step) % moves));
    }

    fn as_this_one_reacts(&mut self, rounds: &[Throws], table: &Table) {
        let moves = self.0.len();
        // The throw that is the same step from a side's latest as this one was from its then last.
        let again = |two: &[Throws], side: usize| {
            (rounds[0][side] + moves + two[0][OTHER] - two[1][side]) % moves
        };
        self.add_counts(REACTION, rounds.windows(2).map(|two| again(two, OWN)));
        let result = |round: Throws| table.against(round[OTHER])[round[OWN]];
        let alike = rounds.windows(2).filter(|two| result(two[1]) == result(rounds[0]));
        self.add_counts(REACTION, alike.map(|two| again(two, OTHER)));
    }

    fn add_counts(&mut self, weight: f32, throws: impl Iterator<Item = usize> + Clone) {
        let each = weight / (throws.clone().count() as f32 + DOUBT);
        throws.for_each(|throw| self.0[throw] += each);
    }
}

/// What came next each time that `list`, whose latest is first, had its present last `depth`.
fn followers(list: &[usize], depth: usize) -> impl Iterator<Item = usize> + Clone {
    let is_alike = move |then: &&[usize]| then[1..].iter().zip(list).all(|(then, now)| then == now);
    list.windows(depth + 1).filter(is_alike).map(|then| then[0])
}
