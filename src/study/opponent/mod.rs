//! An opponent that learns within a match, from the rules table and the throws alone.
//!
//! `instinct` plays as suits most people. Beside it, `memory` forecasts each side's next throw in many
//! ways, `second_guess` turns every forecast into three pieces of advice, and the `council` follows the
//! advice that has lately been good. `precedence` says which of the two chooses, unless `caution` finds
//! that it is being outguessed.

mod blend;
mod caution;
mod council;
mod instinct;
mod lens;
mod memory;
mod panel;
mod precedence;
mod second_guess;
mod tallies;
#[cfg(test)]
mod tests;
mod throws;

use std::fmt;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::solve;
use crate::IllegalMove;
use crate::hand::{Rules, Throw};
use caution::Caution;
use council::Council;
use memory::Memory;
use precedence::{Guesses, Precedence};
use second_guess::Table;
use tallies::{dot, leaders};

/// A computer player of any hand game. The same seed and throws give the same match.
///
/// It is told the other side's throw only through the [`Choice`] that already holds its own.
///
/// ```
/// use referee::{hand::Rules, study::Opponent};
///
/// let rps = Rules::built_in("rps").unwrap();
/// let rock = rps.find("rock").unwrap();
/// let mut opponent = Opponent::new(&rps, 7);
/// for _ in 0..5 {
///     opponent.choose().meet(rock)?;
/// }
/// assert!(opponent.choose().throw().beats(rock));
/// # Ok::<(), referee::IllegalMove>(())
/// ```
pub struct Opponent<'r> {
    throws: Vec<Throw<'r>>,
    /// The moves that no other dominates.
    sound: Vec<usize>,
    mix: Vec<f32>,
    table: Table,
    memory: Memory,
    council: Council,
    precedence: Precedence,
    caution: Caution,
    chance: ChaCha8Rng,
    /// What it throws in the coming round. It is settled as soon as the last round ends.
    next: Plan,
}

#[derive(Clone, Copy, Default)]
struct Plan {
    guesses: Guesses,
    /// The one that has precedence, if it has a move.
    guess: Option<usize>,
    follows_guess: bool,
    throw: usize,
}

impl<'r> Opponent<'r> {
    /// An opponent that has seen no throw.
    pub fn new(rules: &'r Rules, seed: u64) -> Self {
        let solution = solve(rules);
        let moves = solution.moves();
        let sound = moves.iter().filter(|solved| solved.dominated_by().is_empty());
        let mut opponent = Opponent {
            throws: rules.throws().collect(),
            sound: sound.map(|solved| solved.throw().index()).collect(),
            mix: moves.iter().map(|solved| solved.share().to_f64() as f32).collect(),
            table: Table::new(rules),
            memory: Memory::new(moves.len()),
            council: Council::new(),
            precedence: Precedence::default(),
            caution: Caution::default(),
            chance: ChaCha8Rng::seed_from_u64(seed),
            next: Plan::default(),
        };
        opponent.plan();
        opponent
    }

    /// Its throw for the coming round. Asking again before that round is played changes nothing.
    pub fn choose(&mut self) -> Choice<'_, 'r> {
        Choice(self)
    }

    fn plan(&mut self) {
        let instinct = instinct::votes(self.memory.rounds(), &self.mix, &self.table);
        let council = self.council.vote(&self.memory.forecasts(), &self.table);
        let guesses = Guesses { instinct: self.best(&instinct), council: self.best(&council) };
        let guess = self.precedence.choose(guesses);
        let followed = guess.filter(|_| !self.caution.is_outguessed());
        let throw = followed.unwrap_or_else(|| self.draw_from_mix());
        self.next = Plan { guesses, guess, follows_guess: followed.is_some(), throw };
    }

    /// The sound move with the most votes, if any has some.
    fn best(&mut self, votes: &[f32]) -> Option<usize> {
        let sound_votes = Vec::from_iter(self.sound.iter().map(|&index| votes[index]));
        let best = Vec::from_iter(leaders(&sound_votes).map(|place| self.sound[place]));
        best.choose(&mut self.chance).copied()
    }

    fn draw_from_mix(&mut self) -> usize {
        let share = |throw: &Throw<'_>| self.mix[throw.index()];
        let drawn = self.throws.choose_weighted(&mut self.chance, share);
        drawn.expect("the shares add up to one").index()
    }

    fn learn(&mut self, other: usize) {
        // A guess is worth only what it earns beyond the mix, which needs no guessing.
        let payoffs = self.table.against(other);
        let safe = dot(&self.mix, payoffs);
        let gains = Vec::from_iter(payoffs.iter().map(|payoff| payoff - safe));
        let Plan { guesses, guess, follows_guess, throw } = self.next;
        let gain = |guess: Option<usize>| guess.map_or(0.0, |guess| gains[guess]);
        self.precedence.learn(guesses, gain);
        self.council.learn(&gains);
        self.caution.learn(gain(guess), follows_guess);
        self.memory.learn([other, throw], payoffs[throw]);
        self.plan();
    }
}

impl fmt::Debug for Opponent<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Opponent").finish_non_exhaustive()
    }
}

/// A throw that an [`Opponent`] has chosen without seeing the other side's.
#[derive(Debug)]
pub struct Choice<'o, 'r>(&'o mut Opponent<'r>);

impl<'r> Choice<'_, 'r> {
    /// The throw.
    pub fn throw(&self) -> Throw<'r> {
        self.0.throws[self.0.next.throw]
    }

    /// Ends the round by showing the opponent what the other side threw.
    pub fn meet(self, other: Throw<'r>) -> Result<(), IllegalMove> {
        if self.0.throws.get(other.index()) != Some(&other) {
            return Err(IllegalMove::ForeignThrow);
        }
        self.0.learn(other.index());
        Ok(())
    }
}
