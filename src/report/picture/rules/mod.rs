//! Who beats whom, for a slide or a worksheet.

mod grid;
mod ring;

use crate::Language;
use crate::hand::Rules;
use crate::study::{self, SolvedMove};

/// The arrows of a larger game could not be followed.
const LARGEST_RING: usize = 9;

pub fn draw(rules: &Rules, language: Language) -> String {
    let solution = study::solve(rules);
    let shares = if solution.is_unique() { "lesson-key-shares" } else { "lesson-key-some-shares" };
    let draw = if rules.throws().len() <= LARGEST_RING { ring::draw } else { grid::draw };
    draw(rules, solution.moves(), &say!(language, shares), language) + "\n"
}

/// The exact fraction, unless nobody could take it in.
fn share(solved: &SolvedMove<'_>, language: Language) -> String {
    let (exact, percent) = (solved.share().to_string(), 100.0 * solved.share().to_f64());
    if exact.len() <= 7 {
        return exact;
    }
    let number = if percent < 1.0 { "<1".to_owned() } else { format!("≈{percent:.0}") };
    say!(language, "habits-percent", number = number)
}
