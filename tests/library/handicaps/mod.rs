//! Extra strokes, Advantage play and the index.

mod advantage;
mod allowances;
mod club;
mod event_cards;
mod index;
pub mod naive;
mod schemes;
mod seasons;
mod strokes;
mod targets;
