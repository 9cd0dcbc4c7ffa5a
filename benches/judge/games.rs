//! The hand games that are measured, known apart from the product.

use std::io::Write;

use tempfile::TempPath;

use crate::support::generate;

#[derive(Clone, Copy)]
pub struct HandGame {
    pub key: &'static str,
    pub letters: &'static str,
}

pub const PRVOK: HandGame = HandGame { key: "prvok", letters: "PVOK" };
/// Suits the kernel.
pub const FIVE: HandGame = HandGame { key: "five", letters: "ABCDE" };
/// Has too many moves for the kernel, so it takes the byte table.
pub const FIFTEEN: HandGame = HandGame { key: "fifteen", letters: "ABCDEFGHIJKLMNO" };
/// These are not ASCII, so they take the byte table too.
pub const GREEK: HandGame = HandGame { key: "greek", letters: "ΑΒΓΔΕ" };
pub const EMOJI: HandGame = HandGame { key: "emoji", letters: "👊✋🖖" };

impl HandGame {
    pub fn find(key: &str) -> HandGame {
        [PRVOK, FIVE, FIFTEEN, GREEK, EMOJI]
            .into_iter()
            .find(|game| game.key == key)
            .expect("no such game")
    }

    /// For each move, whether it beats each other one.
    pub fn table(self) -> Vec<Vec<bool>> {
        let letters = Vec::from_iter(self.letters.chars());
        let moves = letters.len();
        let beats = |own: usize, other: usize| match self.key {
            "prvok" => "PV VO VK OK OP KP".contains(&format!("{}{}", letters[own], letters[other])),
            // Each move beats the half of the circle that follows it.
            _ => (1..=moves / 2).contains(&((moves + other - own) % moves)),
        };
        (0..moves).map(|own| (0..moves).map(|other| beats(own, other)).collect()).collect()
    }

    pub fn rules_file(self) -> TempPath {
        generate(|out| {
            writeln!(out, "name = '{}'", self.key)?;
            for (own, (letter, row)) in self.letters.chars().zip(self.table()).enumerate() {
                let losers = (0..row.len()).filter(|&other| row[other]);
                let losers = Vec::from_iter(losers.map(|loser| format!("move {loser}")));
                writeln!(out, "[[moves]]\nname = 'move {own}'\nletter = '{letter}'")?;
                writeln!(out, "beats = {losers:?}")?;
            }
            Ok(())
        })
    }
}
