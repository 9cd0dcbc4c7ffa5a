//! What a fault suggests about how its records were meant to be read.

use crate::Unreadable;
use crate::hand::Rules;

/// Whether a move's name stands near the fault, as it does where each line is a round.
pub fn names_a_move(fault: &Unreadable, rules: &Rules) -> bool {
    let mut words = fault.excerpt().0.split([' ', ',']).flat_map(|words| words.split("\\t"));
    words.any(|word| word.chars().count() > 1 && rules.find(word).is_some())
}
