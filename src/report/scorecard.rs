//! A scorecard as a table.

use super::card::{Card, Step};
use super::document::Table;
use super::passage::{Passage, for_terminal};
use super::terminal::shorten;
use crate::{Score, Side};

/// The most rounds or hoops in one table.
pub const LIMIT: u64 = 10_000;

pub fn write(card: &Card<'_>) -> String {
    for_terminal(passages(card))
}

pub fn passages(card: &Card<'_>) -> Vec<Passage> {
    let sides = Side::BOTH.map(|side| match &card.balls {
        Some(balls) => format!("{} ({})", card.names[side], balls[side]),
        None => card.names[side].clone(),
    });
    let mut opening = vec![format!("{}, {}", card.title, card.subtitle), sides.join(" – ")];
    opening.extend(card.partners.clone().into_iter().flat_map(|own| own.into_array()));
    let mut passages = vec![Passage::Lines { lines: opening }];
    if !card.steps.is_empty() {
        let Table { header, rows, numeric, .. } = steps(card);
        passages.push(Passage::Table { header, rows, numeric });
    }
    let verdict = card.verdict(card.names.each_ref().map(String::as_str));
    let mut closing = card.remarks.clone();
    closing.push(card.score().map(|score| score + ". ").unwrap_or_default() + &verdict);
    closing.extend(card.next.clone());
    passages.push(Passage::Lines { lines: closing });
    passages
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
