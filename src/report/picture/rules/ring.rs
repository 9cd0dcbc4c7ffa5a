//! A small game's moves in a ring, with an arrow for each win.

use std::f32::consts::TAU;

use askama::Template;

use super::share;
use crate::Language;
use crate::hand::{Rules, Throw};
use crate::report::picture::disc::Disc;
use crate::report::picture::{Label, label, tenths};
use crate::report::why;
use crate::study::SolvedMove;

const RADIUS: f32 = 152.0;
const MIDDLE: f32 = 278.0;
/// As many sentences as fit beside the ring.
const MOST_SENTENCES: usize = 21;

#[derive(Template)]
#[template(path = "rules-ring.svg")]
struct Ring<'a> {
    language: &'a str,
    title: Label,
    description: String,
    /// The discs' size, as a multiple of their size on a scorecard.
    scale: f32,
    moves: Vec<Move<'a>>,
    arrows: Vec<Arrow<'a>>,
    sentences: Vec<Sentence<'a>>,
    keys: [Label; 2],
}

struct Move<'a> {
    at: [f32; 2],
    disc: Disc<'a>,
    /// Where its name goes, with the share under it.
    name_at: [f32; 2],
    anchor: &'static str,
    name: Label,
    share: String,
}

/// It is drawn along the x axis, and turned.
struct Arrow<'a> {
    from: [f32; 2],
    degrees: f32,
    span: [f32; 2],
    colour: &'a str,
    why: String,
}

struct Sentence<'a> {
    y: f32,
    colour: &'a str,
    text: Label,
}

fn wins(rules: &Rules) -> Vec<(Throw<'_>, Throw<'_>)> {
    let pairs = rules.throws().flat_map(|winner| rules.throws().map(move |loser| (winner, loser)));
    pairs.filter(|&(winner, loser)| winner.beats(loser)).collect()
}

pub fn has_sentences(rules: &Rules) -> bool {
    (1..=MOST_SENTENCES).contains(&wins(rules).len())
}

pub fn draw(rules: &Rules, solved: &[SolvedMove<'_>], shares: &str, language: Language) -> String {
    let (wins, has_sentences) = (wins(rules), has_sentences(rules));
    let radius = (210.0 / solved.len() as f32).clamp(25.0, 42.0).round();
    let centre = if has_sentences { 325.0 } else { 480.0 };
    let place = |solved_move| place(solved_move, solved.len(), centre, radius, language);
    let moves = Vec::from_iter(solved.iter().map(place));
    let arrows = Vec::from_iter(wins.iter().map(|&(winner, loser)| {
        let (from, to) = (&moves[winner.index()], moves[loser.index()].at);
        let (across, down) = (to[0] - from.at[0], to[1] - from.at[1]);
        Arrow {
            from: from.at,
            degrees: tenths(down.atan2(across).to_degrees()),
            span: [radius, tenths(across.hypot(down) - radius - 4.0)],
            colour: from.disc.colour,
            why: why::beats(winner, loser, language) + ".",
        }
    }));
    let description = Vec::from_iter(arrows.iter().map(|arrow| arrow.why.as_str())).join(" ");
    let ring = Ring {
        language: language.code(),
        title: label(rules.name_in(language), 888.0, 16, 28),
        description,
        scale: tenths(radius / 19.0),
        sentences: if has_sentences { sentences(&arrows) } else { Vec::new() },
        keys: [&say!(language, "lesson-key-arrows"), shares].map(|key| label(key, 1040.0, 15, 15)),
        moves,
        arrows,
    };
    ring.to_string()
}

fn place<'a>(
    solved: &SolvedMove<'a>,
    count: usize,
    centre: f32,
    radius: f32,
    language: Language,
) -> Move<'a> {
    let throw = solved.throw();
    // With an even count the top is a side of the ring, which leaves every name room beside its move.
    let turn = throw.index() as f32 - if count.is_multiple_of(2) { 0.5 } else { 0.0 };
    let (across, up) = (TAU * turn / count as f32).sin_cos();
    let lowered = if count == 3 { 30.0 } else { 0.0 };
    let at = [centre + RADIUS * across, MIDDLE + lowered - RADIUS * up].map(tenths);
    let (anchor, x) = match across < -0.01 {
        true => ("end", at[0] - radius - 10.0),
        false => ("start", at[0] + radius + 10.0),
    };
    let room = centre - 5.0 - (x - centre).abs();
    let outward = if count > 5 {
        -16.0 * up
    } else if across.abs() < 0.01 {
        -14.0
    } else {
        0.0
    };
    Move {
        at,
        disc: Disc::coloured(throw, throw.index()),
        name_at: [x, at[1] - 2.0 + outward].map(tenths),
        anchor,
        name: label(throw.name_in(language), room, 13, 22),
        share: share(solved, language),
    }
}

/// All are set at one size, which is the largest that suits the longest.
fn sentences<'a>(arrows: &[Arrow<'a>]) -> Vec<Sentence<'a>> {
    const ROOM: f32 = 320.0;
    let step = (410.0 / arrows.len() as f32).min(42.0);
    let largest = (step * 0.78).min(22.0) as u8;
    let sizes = arrows.iter().map(|arrow| label(&arrow.why, ROOM, 13, largest).size as u8);
    let size = sizes.min().unwrap_or(largest);
    let top = MIDDLE - step * (arrows.len() - 1) as f32 / 2.0;
    let sentence = |(line, arrow): (usize, &Arrow<'a>)| Sentence {
        y: tenths(top + step * line as f32),
        colour: arrow.colour,
        text: label(&arrow.why, ROOM, size, size),
    };
    arrows.iter().enumerate().map(sentence).collect()
}
