//! The rounds or hoops in strips under the chart, and the key that explains them.

use std::collections::{BTreeMap, BTreeSet};

use super::disc::Disc;
use super::{LEFT, Label, RIGHT, label, shorten, tenths};
use crate::Side;
use crate::hand::Throw;
use crate::report::card::{Card, Step};

const SIDE_COLOURS: [&str; 2] = ["#17457a", "#a8480a"];

/// How many steps go in one strip. A short record keeps their usual width.
pub fn columns(steps: usize) -> usize {
    if steps <= 24 { steps.max(7) } else { 20 }
}

pub struct Tile<'a> {
    pub centre: f32,
    pub number: u64,
    pub why: &'a str,
    pub discs: [Option<Disc<'a>>; 2],
    pub footer: Label,
}

pub struct Strip<'a> {
    pub top: f32,
    pub height: f32,
    /// Discs shrink when the tiles are narrow.
    pub scale: f32,
    pub footer_noun: String,
    pub tiles: Vec<Tile<'a>>,
}

impl<'a> Strip<'a> {
    pub fn all(card: &'a Card<'a>, top: f32) -> Vec<Strip<'a>> {
        const HEIGHT: f32 = 146.0;
        let columns = columns(card.steps.len());
        let width = (RIGHT - LEFT) / columns as f32;
        let tile = |(column, step): (usize, &'a Step<'a>)| {
            let disc = |side: Side| {
                let won = step.winner == Some(side);
                let hoops = || {
                    won.then(|| {
                        Disc::new(&step.score[side].to_string(), true, SIDE_COLOURS[side as usize])
                    })
                };
                step.throws.map(|throws| Disc::of_throw(throws[side], won)).or_else(hoops)
            };
            let running = || format!("{}:{}", step.score[Side::First], step.score[Side::Second]);
            Tile {
                centre: tenths(LEFT + width * (column as f32 + 0.5)),
                number: step.number,
                why: &step.why,
                discs: Side::BOTH.map(disc),
                footer: label(
                    &step.stroke.map_or_else(running, |stroke| stroke.to_string()),
                    width,
                    7,
                    14,
                ),
            }
        };
        let strip = |(row, steps): (usize, &'a [Step<'a>])| Strip {
            top: top + row as f32 * HEIGHT,
            height: HEIGHT,
            scale: tenths(width / 4.4).min(10.0) / 10.0,
            footer_noun: say!(
                card.language,
                if steps[0].stroke.is_some() { "card-stroke" } else { "card-score" }
            ),
            tiles: steps.iter().enumerate().map(tile).collect(),
        };
        card.steps.chunks(columns).enumerate().map(strip).collect()
    }
}

pub struct Reason<'a> {
    pub x: f32,
    pub y: f32,
    pub discs: [Disc<'a>; 2],
    pub why: Label,
}

/// Why each pair of throws in the match went as it did.
pub struct Key<'a> {
    pub top: f32,
    pub bottom: f32,
    pub caption: String,
    pub reasons: Vec<Reason<'a>>,
}

impl<'a> Key<'a> {
    pub fn new(card: &'a Card<'a>, top: f32) -> Option<Key<'a>> {
        let mut pairs = BTreeMap::new();
        for step in &card.steps {
            let throws = step.throws?;
            let in_order = throws.map(Throw::index).ahead().map_or(Side::First, Side::other);
            let side = step.winner.unwrap_or(in_order);
            let pair = [throws[side], throws[side.other()]];
            pairs.entry((step.winner.is_none(), pair.map(Throw::index))).or_insert((pair, step));
        }
        // A move against itself needs a line only if no other line names that move.
        let named: BTreeSet<usize> =
            pairs.keys().filter(|(_, [a, b])| a != b).flat_map(|&(_, pair)| pair).collect();
        pairs.retain(|(_, [a, b]), _| a != b || !named.contains(a));

        let has_long = pairs.values().any(|(_, step)| shorten(&step.why, 216.0, 13.0) != step.why);
        let (columns, width) = if has_long { (2, 444.0) } else { (3, 296.0) };
        let reason =
            |(index, ([first, second], step)): (usize, ([Throw<'a>; 2], &Step<'_>))| Reason {
                x: 36.0 + (index % columns) as f32 * width,
                y: top + 52.0 + (index / columns) as f32 * 36.0,
                discs: [
                    Disc::of_throw(first, step.winner.is_some()),
                    Disc::of_throw(second, false),
                ],
                why: label(&step.why, width - 80.0, 11, if has_long { 14 } else { 15 }),
            };
        let reasons: Vec<_> = pairs.into_values().enumerate().map(reason).collect();
        Some(Key {
            top,
            bottom: reasons.last()?.y + 20.0,
            caption: say!(card.language, "card-key"),
            reasons,
        })
    }
}
