//! Learning a game, playing the computer and judging records, for the pages. Each answer is worked out
//! from its request alone, by the code that the commands use, and nothing is stored.

mod fault;
mod games;
mod judge;
mod learn;
pub mod limits;
mod play;
mod records;
mod task;
mod verdicts;

#[cfg(test)]
pub use self::{
    games::{Catalogue, CheckedRules},
    judge::{JudgedRecords, Scorecard},
    learn::Lesson,
    play::PlayedMatch,
};
pub use games::{catalogue, check_rules};
pub use judge::{judge, scorecard};
pub use learn::learn;
pub use play::play;
pub use task::Task;
pub use verdicts::verdicts;
