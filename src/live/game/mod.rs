//! One live game: its set-up, its log, and all that is derived from those. Nothing here is stored.

mod account;
mod action;
pub mod ahead;
pub mod guide;
pub mod log_file;
mod replay;
mod setup;
mod state;

pub use account::last_points;
pub use action::{Action, side};
pub use replay::{Entry, GameLog, OverruledBy, Overruling, Replay, game_outcome};
pub use setup::{Conditions, Setup, Terms};
pub use state::{joined, result_status};
