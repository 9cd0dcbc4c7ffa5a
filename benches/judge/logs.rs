//! Logs whose matches are all interleaved, at two sizes.

use std::io::Write;

use tempfile::TempPath;

use crate::support::{Dice, Job, generate, print_row};
use crate::{MILLION, beside_scorer};

/// Each beats the one before it.
pub const MOVES: [&str; 3] = ["rock", "paper", "scissors"];
const ROUNDS: usize = 16;
const COLUMNS: &str = "--moves move1,move2 --who player1,player2 --match game";

/// Every match has its first round before any has its second. A player has about eight matches.
fn log(rows: usize) -> TempPath {
    let (matches, mut dice) = (rows / ROUNDS, Dice(3));
    generate(|out| {
        writeln!(out, "game,round,player1,player2,move1,move2")?;
        for (round, game) in (0..rows).map(|row| (row / matches, row % matches)) {
            let [first, second] = [(); 2].map(|()| MOVES[dice.below(3)]);
            let players = format!("a{},b{}", game / 8, game % (matches / 8));
            writeln!(out, "g{game},{round},{players},{first},{second}")?;
        }
        Ok(())
    })
}

pub fn measure() {
    for (work, rows) in [("A log of 1M rows", MILLION), ("A log of 10M rows", 10 * MILLION)] {
        let (file, ours) = (log(rows), Job::referee(&format!("judge rps --summary {COLUMNS}")));
        let judged = beside_scorer(work, [ours, Job::baseline("log summary")], &file);
        let habits = Job::referee(&format!("habits rps --format json {COLUMNS}")).on(&file);
        print_row("  its players' habits", &habits, "its verdicts", &judged);
    }
}
