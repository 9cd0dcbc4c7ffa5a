//! The flag that makes chance repeatable.

use super::fault::CommandFault;
use super::messages::Failure;

#[derive(clap::Args, Clone, Copy)]
pub struct Seed {
    /// Any whole number from 0; the same one gives the same result again [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    pub fn or_new(self) -> Result<u64, Failure> {
        // A new one is kept short enough to copy by hand.
        self.seed
            .map_or_else(|| getrandom::u32().map(u64::from), Ok)
            .map_err(|error| Failure::usage(CommandFault::NoChance { reason: error.to_string() }))
    }
}
