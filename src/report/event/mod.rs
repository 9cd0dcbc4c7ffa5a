//! Standings and draws, for people and for programs.

pub mod bracket;
pub mod cross_table;
pub mod draw;
pub mod draw_sheet;
pub mod standings;
pub mod terms;
mod ties;

pub use ties::signed;

use crate::Language;
use crate::event::Scoreline;

/// A score for people, with a walkover or a concession in their language.
pub fn written_score(score: &Scoreline, language: Language) -> String {
    let games = match score.games() {
        [] => say!(language, "event-no-games"),
        _ => score.conceded(None).to_string(),
    };
    match score.concession() {
        Some(_) => format!("{games}, {}", say!(language, "event-conceded")),
        None => games,
    }
}
