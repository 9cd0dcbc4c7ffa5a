//! A large game as a table, with a row and a column for each move.

use std::fmt::Write;

use askama::Template;

use super::share;
use crate::Language;
use crate::hand::Rules;
use crate::report::picture::{Label, label, shorten};
use crate::study::SolvedMove;

/// The room for a move's name, beside its row and above its column.
const NAMES: usize = 130;

#[derive(Template)]
#[template(path = "rules-grid.svg")]
struct Grid<'a> {
    language: &'a str,
    width: usize,
    height: usize,
    title: Label,
    description: String,
    corner: [usize; 2],
    /// The side of all the cells together.
    side: usize,
    font: f32,
    /// For each move, the middle of its row and its column, its name and its share.
    moves: Vec<(usize, String, String)>,
    /// Path data.
    lines: String,
    wins: String,
    losses: String,
    keys: [String; 2],
}

pub fn draw(rules: &Rules, solved: &[SolvedMove<'_>], shares: &str, language: Language) -> String {
    let count = solved.len();
    let cell = (300 / count).clamp(18, 30) & !1;
    let (side, font) = (cell * count, (cell as f32 * 0.7).min(16.0).round());
    let width = (side + 2 * (NAMES + 30)).max(960);
    let corner = [(width - side) / 2, 60 + NAMES];
    let (mut lines, mut wins, mut losses) = (String::new(), String::new(), String::new());
    for own in rules.throws() {
        let top = own.index() * cell;
        let _ = write!(lines, "M0 {top}h{side}M{top} 0v{side}");
        for other in rules.throws() {
            let (left, inner) = (other.index() * cell, cell - 4);
            if own.beats(other) {
                let _ = write!(wins, "M{} {}h{inner}v{inner}h-{inner}z", left + 2, top + 2);
            } else if other.beats(own) {
                let _ = write!(losses, "M{} {}h6", left + cell / 2 - 3, top + cell / 2);
            }
        }
    }
    let named = |solved: &SolvedMove<'_>| {
        let name = shorten(solved.throw().name_in(language), NAMES as f32, font * 0.85);
        (solved.throw().index() * cell + cell / 2, name, share(solved, language))
    };
    let key = say!(language, "lesson-key-grid");
    let grid = Grid {
        language: language.code(),
        width,
        height: corner[1] + side + 66,
        title: label(rules.name_in(language), 888.0, 16, 28),
        description: key.clone(),
        corner,
        side,
        font,
        moves: solved.iter().map(named).collect(),
        lines,
        wins,
        losses,
        keys: [key, shares.to_owned()],
    };
    grid.to_string()
}
