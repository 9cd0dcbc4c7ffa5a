//! A scorecard as a table for the terminal.

use super::card::{Card, Step};
use super::document::Table;
use super::terminal::{paragraph, shorten};
use crate::{Score, Side};

/// The most rounds or hoops in one table.
pub const LIMIT: u64 = 10_000;

pub fn write(card: &Card<'_>) -> String {
    let sides = Side::BOTH.map(|side| match &card.balls {
        Some(balls) => format!("{} ({})", card.names[side], balls[side]),
        None => card.names[side].clone(),
    });
    let mut text = paragraph(&format!("{}, {}", card.title, card.subtitle));
    text += &paragraph(&sides.join(" – "));
    text.extend(card.partners.iter().flat_map(|own| Side::BOTH.map(|side| paragraph(&own[side]))));
    if !card.steps.is_empty() {
        text = text + "\n" + &steps(card).for_terminal();
    }
    let verdict = card.verdict(card.names.each_ref().map(String::as_str));
    text.push('\n');
    text.extend(card.remarks.iter().map(|remark| paragraph(remark)));
    text += &paragraph(&(card.score().map(|score| score + ". ").unwrap_or_default() + &verdict));
    text + &card.next.as_deref().map(paragraph).unwrap_or_default()
}

fn score(score: Score) -> String {
    format!("{} : {}", score[Side::First], score[Side::Second])
}

pub fn steps(card: &Card<'_>) -> Table {
    let language = card.language;
    let has_throws = card.balls.is_none();
    // A hand game shows a name in three columns, and croquet in one.
    let names = card.short_names(|name| shorten(name, if has_throws { 11 } else { 22 }));
    let mut header = vec![card.step_noun.clone()];
    if has_throws {
        header.extend(names.clone().into_array());
    }
    header.extend(["card-won-by", "card-why", "card-score"].map(|id| say!(language, id)));

    let draw = say!(language, "card-draw");
    let row = |step: &Step<'_>| {
        let throws = step.throws.into_iter().flat_map(|throws| throws.into_array());
        let mut row = vec![step.number.to_string()];
        row.extend(throws.map(|throw| shorten(throw.name_in(language), 11)));
        row.extend([
            step.winner.map_or(&draw, |side| &names[side]).clone(),
            step.why.clone(),
            score(step.score),
        ]);
        row
    };
    let numeric = vec![0, header.len() - 1];
    Table {
        caption: None,
        header,
        rows: card.steps.iter().map(row).collect(),
        numeric,
        blank: None,
    }
}
