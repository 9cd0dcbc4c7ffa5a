//! A knockout as a tree, cut into pieces that each fit a page.

use serde::Serialize;

use super::draw::DrawLine;
use super::written_score;
use crate::event::MatchResult;
use crate::report::document::Part;
use crate::tournament::{Match, StageId, Tournament};
use crate::{Language, Side};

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

fn round_title(round: u32, rounds: u32, language: Language) -> String {
    match rounds.saturating_sub(round) {
        0 => say!(language, "event-final"),
        1 => say!(language, "event-semi-finals"),
        2 => say!(language, "event-quarter-finals"),
        left => say!(language, "event-last", count = 2usize << left.min(32)),
    }
}

/// What a match's round is called, in a stage whose rounds have names.
pub fn round_name(tournament: &Tournament, fixture: &Match, language: Language) -> Option<String> {
    let (stage, round) = (fixture.pairing.stage?, fixture.pairing.round);
    if tournament[stage].kind.has_tables() {
        tournament
            .planned_rounds(stage)
            .map(|_| say!(language, "event-round-numbered", round = round))
    } else if tournament.is_for_third_place(fixture) {
        Some(say!(language, "event-third-place"))
    } else {
        Some(round_title(round, tournament.last_round(stage), language))
    }
}

/// A knockout's bracket, and then any match for third place.
pub fn parts(
    tournament: &Tournament,
    stage: StageId,
    with_results: bool,
    language: Language,
) -> Vec<Part> {
    let as_box = |fixture| match_box(tournament, fixture, with_results, language);
    let mut matches = Vec::from_iter(tournament.matches_in(Some(stage)));
    matches.retain(|fixture| !tournament.is_for_third_place(fixture));
    // A late entry's match has a late id and an early round.
    matches.sort_by_key(|fixture| fixture.pairing.round);
    let mut pieces = pieces(&Vec::from_iter(matches.into_iter().map(as_box)), language);
    pieces.extend(tournament.third_place_of(stage).map(|third| {
        let (title, boxes) = (say!(language, "event-third-place"), vec![Some(as_box(third))]);
        Bracket { columns: vec![Column { title, boxes }] }
    }));
    pieces.into_iter().map(Part::Bracket).collect()
}

fn match_box(
    tournament: &Tournament,
    fixture: &Match,
    with_results: bool,
    language: Language,
) -> MatchBox {
    let drawn = DrawLine::new(tournament, fixture);
    let result = tournament.outcome(fixture).result().filter(|_| with_results);
    let lines = Side::BOTH.map(|side| {
        let from = drawn.from.and_then(|from| from[side as usize]);
        // The tree itself shows where a winner comes from.
        let is_blank = from.is_some() && drawn.names[side as usize].is_none();
        BoxLine {
            name: if is_blank { String::new() } else { drawn.side(side as usize, language) },
            from,
            score: result.map(|result| own_score(result, side, language)).unwrap_or_default(),
            won: result.is_some_and(|result| result.winner() == Some(side)),
        }
    });
    MatchBox { id: drawn.id, round: drawn.round, lines }
}

/// A side's points in each game. A score that has no points is written whole, beside the winner.
fn own_score(result: &MatchResult, side: Side, language: Language) -> String {
    let own_view = result.seen_by(side);
    let Some(score) = own_view.score() else { return String::new() };
    let points = score.games().iter().map(|game| {
        Some(format!("{}{}", game.points()?[Side::First], if game.is_timed() { "t" } else { "" }))
    });
    match points.collect::<Option<Vec<String>>>().filter(|points| !points.is_empty()) {
        Some(points) if result.conceded_by() == Some(side) => {
            format!("{} {}", points.join(" "), say!(language, "event-conceded"))
        }
        Some(points) => points.join(" "),
        None if result.winner() == Some(side) => written_score(score, language),
        None => String::new(),
    }
}

/// `matches` are in order of play, so the last is the final.
fn pieces(matches: &[MatchBox], language: Language) -> Vec<Bracket> {
    let find = |id: Option<u32>| matches.iter().find(|found| Some(found.id) == id);
    let Some(last) = matches.last() else { return Vec::new() };
    let (mut pieces, mut roots) = (Vec::new(), vec![last]);
    while let Some(root) = roots.pop() {
        // The earliest rounds make whole pieces, and the last piece takes what is left.
        let depth = (root.round - 1) % ROUNDS_TO_A_PIECE + 1;
        let (mut columns, mut boxes) = (Vec::new(), vec![Some(root)]);
        for round in (root.round + 1 - depth..=root.round).rev() {
            columns.push(Column {
                title: round_title(round, last.round, language),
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
