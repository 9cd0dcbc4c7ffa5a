//! A knockout as a tree, cut into pieces that each fit a page.

use serde::Serialize;

use crate::Language;

/// A piece of five rounds has sixteen matches in its first column.
const ROUNDS_TO_A_PIECE: u32 = 5;

#[derive(Serialize)]
pub struct Bracket {
    pub columns: Vec<Column>,
}

#[derive(Serialize)]
pub struct Column {
    pub title: String,
    /// From the top down, with a gap where a bye is.
    pub boxes: Vec<Option<MatchBox>>,
}

#[derive(Clone, Serialize)]
pub struct MatchBox {
    pub id: u32,
    pub round: u32,
    pub lines: [BoxLine; 2],
}

#[derive(Clone, Serialize)]
pub struct BoxLine {
    /// Empty until the side is known.
    pub name: String,
    /// The match whose winner this is.
    pub from: Option<u32>,
    pub score: String,
    pub won: bool,
}

pub fn round_name(round: u32, rounds: u32, language: Language) -> String {
    match rounds.saturating_sub(round) {
        0 => say!(language, "event-final"),
        1 => say!(language, "event-semi-finals"),
        2 => say!(language, "event-quarter-finals"),
        left => say!(language, "event-last", count = 2usize << left),
    }
}

/// `matches` are in order of play, so the last is the final.
pub fn pieces(matches: &[MatchBox], language: Language) -> Vec<Bracket> {
    let find = |id: Option<u32>| matches.iter().find(|found| Some(found.id) == id);
    let Some(last) = matches.last() else { return Vec::new() };
    let (mut pieces, mut roots) = (Vec::new(), vec![last]);
    while let Some(root) = roots.pop() {
        // The earliest rounds make whole pieces, and the last piece takes what is left.
        let depth = (root.round - 1) % ROUNDS_TO_A_PIECE + 1;
        let (mut columns, mut boxes) = (Vec::new(), vec![Some(root)]);
        for round in (root.round + 1 - depth..=root.round).rev() {
            columns.push(Column {
                title: round_name(round, last.round, language),
                boxes: boxes.iter().map(|found| found.cloned()).collect(),
            });
            boxes = boxes
                .iter()
                .flat_map(|found| {
                    [0, 1].map(|line| find(found.and_then(|found| found.lines[line].from)))
                })
                .collect();
        }
        roots.extend(boxes.into_iter().flatten());
        columns.reverse();
        pieces.push(Bracket { columns });
    }
    pieces.reverse();
    pieces
}
