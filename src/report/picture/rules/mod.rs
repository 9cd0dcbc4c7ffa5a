//! Who beats whom, for a slide or a worksheet.

mod grid;
mod ring;

use crate::Language;
use crate::hand::Rules;
use crate::study::{Solution, SolvedMove};

/// The arrows of a larger game could not be followed.
const LARGEST_RING: usize = 9;

pub fn draw(rules: &Rules, solution: &Solution<'_>, language: Language) -> String {
    let draw = if is_ring(rules) { ring::draw } else { grid::draw };
    draw(rules, solution.moves(), &shares_key(solution, language), language) + "\n"
}

/// Whether it is a ring on the left with its wins in words on the right, which a phone can leave out.
pub fn is_ring_beside_words(rules: &Rules) -> bool {
    is_ring(rules) && ring::has_sentences(rules)
}

fn is_ring(rules: &Rules) -> bool {
    rules.throws().len() <= LARGEST_RING
}

/// What the numbers beside the moves mean.
pub fn shares_key(solution: &Solution<'_>, language: Language) -> String {
    let id = if solution.is_unique() { "lesson-key-shares" } else { "lesson-key-some-shares" };
    say!(language, id)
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
