//! The players that are built in.

use std::sync::OnceLock;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::hand::{Rules, Throw};
use crate::study::{self, Opponent};

#[derive(Clone, Copy)]
pub enum House {
    Random,
    Cycle,
    Solved,
    Learner,
}

impl House {
    pub const PREFIX: &str = "house:";
    pub const ALL: [(&str, House); 4] = [
        ("house:random", House::Random),
        ("house:cycle", House::Cycle),
        ("house:solved", House::Solved),
        ("house:learner", House::Learner),
    ];
}

/// What the house players know of a game.
pub(super) struct Players<'r> {
    rules: &'r Rules,
    equal_shares: Vec<(Throw<'r>, f64)>,
    solved: OnceLock<Vec<(Throw<'r>, f64)>>,
}

/// A house player in one match.
pub(super) enum Playing<'r> {
    Mix(&'r [(Throw<'r>, f64)], Box<ChaCha8Rng>),
    Cycle(&'r [(Throw<'r>, f64)]),
    Learner(Box<Opponent<'r>>),
}

impl<'r> Players<'r> {
    pub fn new(rules: &'r Rules) -> Players<'r> {
        Players {
            rules,
            equal_shares: rules.throws().map(|own| (own, 1.0)).collect(),
            solved: OnceLock::new(),
        }
    }

    fn solved(&self) -> &[(Throw<'r>, f64)] {
        self.solved.get_or_init(|| {
            study::solve(self.rules)
                .moves()
                .iter()
                .map(|own| (own.throw(), own.share().to_f64()))
                .collect()
        })
    }

    pub fn start(&self, house: House, seed: u64) -> Playing<'_> {
        let chance = Box::new(ChaCha8Rng::seed_from_u64(seed));
        match house {
            House::Random => Playing::Mix(&self.equal_shares, chance),
            House::Solved => Playing::Mix(self.solved(), chance),
            House::Cycle => Playing::Cycle(&self.equal_shares),
            House::Learner => Playing::Learner(Box::new(Opponent::new(self.rules, seed))),
        }
    }
}

impl<'r> Playing<'r> {
    pub fn throw(&mut self, round: u64) -> Throw<'r> {
        match self {
            Playing::Mix(mix, chance) => {
                mix.choose_weighted(chance, |own| own.1).expect("some move has a share").0
            }
            Playing::Cycle(throws) => throws[(round - 1) as usize % throws.len()].0,
            Playing::Learner(opponent) => opponent.choose().throw(),
        }
    }

    pub fn meet(&mut self, other: Throw<'r>) {
        if let Playing::Learner(opponent) = self {
            opponent.choose().meet(other).expect("both play one game");
        }
    }
}
