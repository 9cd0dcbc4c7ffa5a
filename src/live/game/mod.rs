//! One live game: its set-up, its log, and all that is derived from those. Nothing here is stored.

mod action;
pub mod ahead;
pub mod guide;
pub mod log_file;
mod replay;
mod setup;
mod state;

pub use action::{Action, side};
pub use replay::{Entry, Game, Replay, Sheet};
pub use setup::{CROQUET, Format, Setup, Terms};
pub use state::joined;
