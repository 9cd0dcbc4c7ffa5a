//! The round sign of a move, which `templates/disc.svg` draws.

use super::{Label, label};
use crate::hand::Throw;

/// A throw, or a side's count of hoops.
pub struct Disc<'a> {
    pub won: bool,
    pub colour: &'a str,
    pub icon: Option<&'a str>,
    pub label: Label,
}

impl<'a> Disc<'a> {
    pub fn new(text: &str, won: bool, colour: &'a str) -> Self {
        Disc { won, colour, icon: None, label: label(text, 30.0, 9, 20) }
    }

    /// A move with neither an icon nor a letter goes by its number, which the key explains.
    pub fn of_throw(throw: Throw<'a>, won: bool) -> Self {
        let text = throw.letter().map_or_else(|| (throw.index() + 1).to_string(), String::from);
        Disc { icon: throw.icon(), ..Disc::new(&text, won, throw.colour().unwrap_or("#263238")) }
    }

    /// For a picture whose arrows or bars are told apart by colour too, so that a move with no
    /// colour of its own gets the `nth` of these.
    pub fn coloured(throw: Throw<'a>, nth: usize) -> Self {
        const COLOURS: [&str; 9] = [
            "#17457a", "#a8480a", "#2e7031", "#a31f52", "#6a4c93", "#1b6b78", "#8a6a00", "#5d4e45",
            "#263238",
        ];
        let colour = throw.colour().unwrap_or(COLOURS[nth % COLOURS.len()]);
        Disc { colour, ..Disc::of_throw(throw, true) }
    }
}
