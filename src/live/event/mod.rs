//! An event as the server has it: the library's tournament, with the games that score its matches,
//! and all that is written from the two. The engine has the rules of play. What a request may ask
//! for is here.

mod action;
mod games;
mod log;
mod pasted;
mod plan;
mod printouts;
mod refusals;
mod results_csv;
mod state;

pub use action::Request as ActionRequest;
#[cfg(test)]
pub use games::LawnState;
pub use log::{Entry, Event, Opened};
pub use plan::{Plan, Request, Setup};
#[cfg(test)]
pub use refusals::{Asked, Tied};
#[cfg(test)]
pub use state::EventState;
