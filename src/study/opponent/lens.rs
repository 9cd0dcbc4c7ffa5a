//! One way of seeing which earlier rounds were like the present.

use std::collections::VecDeque;

use memchr::{memchr, memrchr};

use super::tallies::Tallies;
use super::throws::{OTHER, OWN, Throws};

/// Likeness is counted up to this many rounds; only the longest match looks further.
const DEEPEST: usize = 5;
/// The weight that a recent count keeps from one round to the next, and for how long.
const RECENT: (f32, usize) = (0.93, 64);

/// What must be the same for two rounds to be alike.
#[derive(Clone, Copy)]
pub(super) enum Likeness {
    Throw(usize),
    BothThrows,
    /// How far along the rules' order the first side's throw is from the second side's last.
    Step(usize, usize),
    Result,
    ResultAndStep,
}

pub(super) struct Lens {
    likeness: Likeness,
    /// With an anchor, what followed is remembered as a step from that side's last throw. So a
    /// habit such as "stay after a win" is learnt once and not once for each move.
    anchor: Option<usize>,
    /// The fewest and most rounds of likeness that get a forecast of their own.
    depths: (usize, usize),
    /// What each round looked like. These lists all have the latest round first.
    looks: Vec<u16>,
    /// Each side's throws, as steps from the anchor.
    steps: [Vec<u8>; 2],
    /// For how long the rounds before each one match the latest rounds.
    runs: Vec<u8>,
    /// The move that the next round's steps are counted from.
    origin: usize,
}

impl Lens {
    pub fn new(likeness: Likeness, anchor: Option<usize>, depths: (usize, usize)) -> Self {
        let (looks, steps, runs) = Default::default();
        Lens { likeness, anchor, depths, looks, steps, runs, origin: 0 }
    }

    /// Takes in the latest of `rounds`, which has this payoff.
    pub fn learn(&mut self, rounds: &VecDeque<Throws>, payoff: f32, moves: usize) {
        let (now, before) = (rounds[0], *rounds.get(1).unwrap_or(&rounds[0]));
        let step = |side: usize, from: usize| (moves + now[side] - before[from]) % moves;
        let result = (payoff + 1.0) as usize;
        let look = match self.likeness {
            Likeness::Throw(side) => now[side],
            Likeness::BothThrows => now[OWN] * moves + now[OTHER],
            Likeness::Step(side, from) => step(side, from),
            Likeness::Result => result,
            Likeness::ResultAndStep => result * moves + step(OTHER, OTHER),
        } as u16;
        self.looks.truncate(rounds.len() - 1);
        self.runs.resize(self.looks.len(), 0);
        for (run, &earlier) in self.runs.iter_mut().zip(&self.looks) {
            *run = run.saturating_add(1) * u8::from(earlier == look);
        }
        self.looks.insert(0, look);
        for (steps, throw) in self.steps.iter_mut().zip(now) {
            steps.truncate(self.runs.len());
            steps.insert(0, ((moves + throw - self.origin) % moves) as u8);
        }
        self.origin = self.anchor.map_or(0, |side| now[side]);
    }

    /// Adds its forecasts of each side's next throw to that side's list.
    pub fn forecast(&self, forecasts: &mut [Tallies; 2]) {
        let moves = forecasts[0].moves();
        for (side, forecasts) in forecasts.iter_mut().enumerate() {
            let seen = self.recall(&self.steps[side], moves);
            let (fewest, most) = self.depths;
            for depth in fewest..=most {
                shares(seen.ever.get(depth), forecasts.push());
                if depth <= 2 {
                    shares(seen.lately.get(depth), forecasts.push());
                }
            }
            for throw in [seen.last[0], seen.last[1], seen.longest[0], seen.longest[1]] {
                single(throw, forecasts.push());
            }
            // Each deeper match corrects the shallower ones, by as much as it has been seen.
            let blended = forecasts.push();
            for counts in seen.ever.iter() {
                let total = counts.iter().sum::<f32>() + 3.0;
                for (share, count) in blended.iter_mut().zip(counts) {
                    *share = (count + 3.0 * *share) / total;
                }
            }
        }
    }

    fn recall(&self, steps: &[u8], moves: usize) -> Seen {
        let throw = |step: usize| (self.origin + step) % moves;
        let slot =
            |(&run, &step): (&u8, &u8)| usize::from(run).min(DEEPEST) * moves + usize::from(step);
        let slots = self.runs.iter().zip(steps).map(slot);
        let (mut ever, mut lately) =
            (vec![0u16; (DEEPEST + 1) * moves], vec![0.0; (DEEPEST + 1) * moves]);
        slots.clone().for_each(|slot| ever[slot] += 1);
        let mut weight = 1.0;
        for slot in slots.take(RECENT.1) {
            weight *= RECENT.0;
            lately[slot] += weight;
        }
        let at_least = |count: &dyn Fn(usize) -> f32| {
            let mut counts = Tallies::new(moves, DEEPEST + 1);
            for step in 0..moves {
                let (throw, mut total) = (throw(step), 0.0);
                for depth in (0..=DEEPEST).rev() {
                    total += count(depth * moves + step);
                    counts.get_mut(depth)[throw] = total;
                }
            }
            counts
        };

        let longest = self.runs.iter().fold(1, |longest, &run| run.max(longest));
        let latest = |least: u8| self.runs.iter().position(|&run| run >= least);
        let ends = [memchr(longest, &self.runs), memrchr(longest, &self.runs)];
        let followed = |age: Option<usize>| age.map(|age| throw(steps[age].into()));
        Seen {
            ever: at_least(&|slot| ever[slot].into()),
            lately: at_least(&|slot| lately[slot]),
            last: [latest(1), latest(2)].map(followed),
            longest: ends.map(followed),
        }
    }
}

/// What one side threw after rounds like the latest.
struct Seen {
    /// How often it threw each move, after a likeness of at least 0, 1, 2… rounds.
    ever: Tallies,
    lately: Tallies,
    /// After the latest likeness of one round, and of two.
    last: [Option<usize>; 2],
    /// After the latest of the longest likenesses, and after the earliest.
    longest: [Option<usize>; 2],
}

/// Counts as shares that add up to less than one: the fewer the counts, the weaker the forecast.
pub(super) fn shares(counts: &[f32], forecast: &mut [f32]) {
    let total = counts.iter().sum::<f32>() + 1.0;
    for (share, count) in forecast.iter_mut().zip(counts) {
        *share = count / total;
    }
}

/// The forecast from a single count.
pub(super) fn single(throw: Option<usize>, forecast: &mut [f32]) {
    if let Some(throw) = throw {
        forecast[throw] = 0.5;
    }
}
