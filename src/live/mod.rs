//! Live scoring: an append-only log, the keys to it, and the API and pages over it.

#[macro_use]
mod refusal;

pub mod address;
mod api;
mod event;
pub mod game;
mod keeper;
mod keys;
mod pages;
mod patch;
pub mod store;
mod streams;

pub use api::Server;
pub use keeper::Keeper;
