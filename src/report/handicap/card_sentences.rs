//! Why a card's figures are what they are.

use std::collections::BTreeSet;

use super::figure;
use crate::Language;
use crate::handicap::{Cards, Exchange};

/// Where the figures come from, and that they are nobody's official ones.
pub fn source(cards: &Cards, language: Language) -> String {
    let source =
        crate::text::printable(cards.scheme().source(language).trim().trim_end_matches('.'))
            .to_string();
    say!(language, "handicap-source", source = source)
}

/// Each change of a member's handicap, or why there is none.
pub fn outcome(cards: &Cards, member: usize, language: Language) -> Vec<String> {
    let (name, moves) = (cards.members().list()[member].name.as_str(), cards.moves(member));
    let Some(end) = cards.end(member) else {
        return vec![say!(language, "handicap-has-none", name = name)];
    };
    let mut sentences = Vec::from_iter(moves.iter().map(|own| {
        say!(
            language,
            "handicap-goes-to",
            name = name,
            handicap = figure(own.handicap),
            trigger = figure(own.trigger)
        )
    }));
    if moves.is_empty() {
        sentences.push(say!(
            language,
            "handicap-stays-on",
            name = name,
            handicap = figure(end.handicap)
        ));
    }
    let next = cards.scheme().neighbours(end.handicap).into_iter().flatten();
    let next = Vec::from_iter(next.map(|(handicap, trigger)| {
        say!(language, "handicap-at", handicap = figure(handicap), trigger = figure(trigger))
    }));
    sentences.extend(
        (!next.is_empty()).then(|| say!(language, "handicap-next", triggers = next.join(", "))),
    );
    sentences
}

/// What each kind of game on a member's card was worth.
pub fn reasons(cards: &Cards, member: usize, language: Language) -> Vec<String> {
    let card = cards.card(member);
    let exchanges = BTreeSet::from_iter(card.lines.iter().map(|line| line.exchange));
    let mut sentences = Vec::from_iter(exchanges.into_iter().map(|own| exchange(own, language)));
    if card.uncounted_doubles > 0 {
        sentences.push(say!(language, "handicap-uncounted", count = card.uncounted_doubles));
    }
    if cards.counting().holds && !card.lines.is_empty() {
        sentences.push(say!(language, "handicap-held"));
    }
    sentences
}

fn exchange(exchange: Exchange, language: Language) -> String {
    let points = exchange.points();
    let between = |id, [winner, loser]: [String; 2], [own, other]: [String; 2]| {
        say!(
            language,
            id,
            winner = winner,
            loser = loser,
            own = own,
            other = other,
            points = points
        )
    };
    match exchange {
        Exchange::Singles { .. } => say!(language, "handicap-worth-singles", points = points),
        Exchange::Doubles { .. } => say!(language, "handicap-worth-doubles", points = points),
        Exchange::LevelSingles { handicaps, triggers, .. } => {
            between("handicap-worth-level", handicaps.map(figure), triggers.map(figure))
        }
        Exchange::Exception { handicaps, .. } => {
            between("handicap-worth-exception", handicaps.map(figure), Default::default())
        }
        Exchange::LevelDoubles { sums, .. } => {
            between("handicap-worth-level-doubles", sums.map(figure), Default::default())
        }
    }
}
