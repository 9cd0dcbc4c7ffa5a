//! A plain sentence for each tie, with the numbers in it.

use super::written_score;
use crate::Language;
use crate::event::{Block, Criterion, Figure, Tie};

pub fn criterion_name(criterion: Criterion, language: Language) -> String {
    say!(language, &format!("event-{}", criterion.key()))
}

pub fn signed(number: i64) -> String {
    if number == 0 { "0".to_owned() } else { format!("{number:+}") }
}

fn halves(count: i64) -> String {
    match (count / 2, count % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

pub fn figure(criterion: Criterion, figure: Figure, language: Language) -> String {
    let (numerator, denominator) = figure.fraction();
    match criterion {
        Criterion::Wins | Criterion::HeadToHead => halves(numerator),
        Criterion::Share => {
            say!(language, "event-out-of", wins = halves(numerator), played = denominator / 2)
        }
        Criterion::NetGames | Criterion::NetPoints => signed(numerator),
        _ => numerator.to_string(),
    }
}

/// "Ada, Bea and Cyr"
pub fn listed(items: &[String], language: Language) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            say!(language, "event-and", most = most.join(", "), last = last)
        }
        _ => items.concat(),
    }
}

pub fn explain(block: &Block, tie: &Tie, language: Language) -> String {
    let names: Vec<String> =
        tie.players.iter().map(|&player| block.name(player).to_owned()).collect();
    let deciding = tie.broken_by.as_ref().map(|(criterion, _)| *criterion);
    // Where head-to-head is applied again, its figure in the larger group would only confuse.
    let level = |&(criterion, common): &(Criterion, Option<Figure>)| {
        let common = common.filter(|_| Some(criterion) != deciding || tie.level_on.len() == 1)?;
        Some(format!(
            "{} ({})",
            criterion_name(criterion, language),
            figure(criterion, common, language)
        ))
    };
    let level: Vec<String> = tie.level_on.iter().filter_map(level).collect();

    let mut sentences = Vec::new();
    if !level.is_empty() {
        sentences.push(say!(
            language,
            "event-level",
            names = listed(&names, language),
            figures = listed(&level, language)
        ));
    }
    if tie.level_on.iter().any(|(_, common)| common.is_none()) {
        sentences.push(say!(language, "event-passed-over"));
    }
    sentences.push(match &tie.broken_by {
        Some((Criterion::Ruling, _)) => say!(language, "event-decides-ruling"),
        Some((criterion, figures)) => only_match(block, tie, language).unwrap_or_else(|| {
            let each = names
                .iter()
                .zip(figures)
                .map(|(name, &own)| format!("{name} {}", figure(*criterion, own, language)));
            let id = if *criterion == Criterion::HeadToHead {
                "event-decides-among"
            } else {
                "event-decides"
            };
            say!(
                language,
                id,
                criterion = criterion_name(*criterion, language),
                figures = each.collect::<Vec<_>>().join(", ")
            )
        }),
        None => {
            let id = if level.is_empty() { "event-shared" } else { "event-shared-level" };
            say!(language, id, names = listed(&names, language), place = tie.place)
        }
    });
    sentences.join(" ")
}

/// Between two players who met once, head-to-head is simply who beat whom.
fn only_match(block: &Block, tie: &Tie, language: Language) -> Option<String> {
    let (&[winner, loser], Some((Criterion::HeadToHead, _))) = (&tie.players[..], &tie.broken_by)
    else {
        return None;
    };
    let mut meetings = block.matches_of(winner).filter(|&(opponent, ..)| opponent == loser);
    let (_, side, result) = meetings.next().filter(|_| meetings.next().is_none())?;
    let result = result.seen_by(side);
    let id =
        if result.score().is_some() { "event-decides-match" } else { "event-decides-unscored" };
    let score = result.score().map(|score| written_score(score, language)).unwrap_or_default();
    Some(say!(language, id, winner = block.name(winner), loser = block.name(loser), score = score))
}
