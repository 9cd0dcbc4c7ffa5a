//! Standings and draws, for people and for programs.

pub mod bracket;
pub mod cross_table;
pub mod document;
pub mod draw;
pub mod standings;
mod ties;
