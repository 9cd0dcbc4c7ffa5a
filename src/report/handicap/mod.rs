//! Allowances and cards, each figure with the reason for it.

pub mod allowance;
pub mod card_sentences;
pub mod cards;

/// A handicap or a change, with a minus sign that is not lost beside a dash.
fn figure(number: impl ToString) -> String {
    number.to_string().replace('-', "−")
}

/// A player's handicap, or both of a pair's.
fn figures(handicaps: impl IntoIterator<Item = i8>) -> String {
    Vec::from_iter(handicaps.into_iter().map(figure)).join(" & ")
}
