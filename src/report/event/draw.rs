//! A draw as JSON, CSV or a document.

use serde::Serialize;

use super::bracket::{self, BoxLine, MatchBox, round_name};
use super::cross_table::cross_table;
use super::standings::block_heading;
use super::written_score;
use crate::cell::guard;
use crate::event::{Block, MatchResult};
use crate::report::csv::Rows;
use crate::report::document::{Part, Section, Table};
use crate::tournament::{BlockId, Match, StageId, Tournament};
use crate::{Language, Side};

/// One match with its entrants' names. It serialises as the match of the JSON output.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawLine<'a> {
    pub id: u32,
    pub block: Option<String>,
    pub round: u32,
    pub lawn: Option<u32>,
    pub second_colours: bool,
    pub names: [Option<&'a str>; 2],
    /// In a knockout, the match whose winner fills each side.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub from: Option<[Option<u32>; 2]>,
}

#[derive(Serialize)]
pub struct Json<'a> {
    pub matches: &'a [DrawLine<'a>],
}

impl<'a> DrawLine<'a> {
    pub fn new(tournament: &'a Tournament, fixture: &Match) -> Self {
        let (pairing, sides) = (fixture.pairing, tournament.sides(fixture).into_array());
        let is_in_bracket = pairing.stage.is_some() && pairing.block.is_none();
        DrawLine {
            id: fixture.id.0,
            block: pairing.block.map(|block| block.to_string()),
            round: pairing.round,
            lawn: pairing.planned.map(|planned| planned.lawn.0),
            second_colours: pairing.planned.is_some_and(|planned| planned.second_colours),
            names: sides.map(|side| side.entrant().map(|entrant| tournament.name(entrant))),
            from: is_in_bracket.then(|| pairing.slots.map(|slot| slot.source().map(|id| id.0))),
        }
    }

    fn source(&self, side: usize) -> Option<u32> {
        self.from.and_then(|from| from[side])
    }

    pub fn side(&self, side: usize, language: Language) -> String {
        self.names[side].map_or_else(
            || say!(language, "event-winner-of", id = self.source(side)),
            str::to_owned,
        )
    }
}

/// A stage's matches that count, in their order of play.
fn in_order(tournament: &Tournament, stage: StageId) -> Vec<&Match> {
    let mut matches = Vec::from_iter(tournament.matches_in(Some(stage)));
    matches.retain(|fixture| !tournament.is_voided(fixture));
    if tournament.deciding_match(stage).is_some() {
        // A late entry's knockout match has a late id and an early round.
        matches.sort_by_key(|fixture| fixture.pairing.round);
    }
    matches
}

pub fn lines(tournament: &Tournament, stage: StageId) -> Vec<DrawLine<'_>> {
    in_order(tournament, stage).into_iter().map(|own| DrawLine::new(tournament, own)).collect()
}

/// A knockout's matches as the boxes of its bracket.
pub fn match_boxes(
    tournament: &Tournament,
    stage: StageId,
    with_results: bool,
    language: Language,
) -> Vec<MatchBox> {
    let mut boxes = Vec::new();
    for fixture in in_order(tournament, stage) {
        let drawn = DrawLine::new(tournament, fixture);
        let result = tournament.outcome(fixture).result().filter(|_| with_results);
        let lines = Side::BOTH.map(|side| BoxLine {
            name: drawn.names[side as usize].unwrap_or_default().to_owned(),
            from: drawn.source(side as usize),
            score: result.map(|result| own_score(result, side, language)).unwrap_or_default(),
            won: result.is_some_and(|result| result.winner() == Some(side)),
        });
        boxes.push(MatchBox { id: drawn.id, round: drawn.round, lines });
    }
    boxes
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

/// A stage's draw. One that has not been drawn has no sections.
pub fn sections(
    tournament: &Tournament,
    stage: StageId,
    for_paper: bool,
    language: Language,
) -> Vec<Section> {
    let (lines, blocks) = (lines(tournament, stage), tournament.blocks(stage));
    let mut sections = Vec::new();
    if lines.is_empty() {
        return sections;
    }
    for (index, entrants) in blocks.iter().enumerate().filter(|_| for_paper || blocks.len() > 1) {
        let present = entrants.iter().filter(|&&entrant| !tournament[entrant].is_voided);
        let names: Vec<&str> = present.map(|&entrant| tournament.name(entrant)).collect();
        let heading = Some(block_heading(&BlockId::at(index).to_string(), language));
        sections.push(Section { heading, parts: vec![members(&names, for_paper, language)] });
    }
    if tournament.deciding_match(stage).is_some() && for_paper {
        let boxes = match_boxes(tournament, stage, false, language);
        let parts = bracket::pieces(&boxes, language).into_iter().map(Part::Bracket).collect();
        sections.push(Section { heading: Some(say!(language, "event-bracket")), parts });
    }
    let mut parts = vec![Part::Table(order_of_play(&lines, blocks.len(), language))];
    if lines.iter().any(|line| line.second_colours) {
        parts.push(Part::Sentences(vec![say!(language, "event-colours-note")]));
    }
    sections.push(Section { heading: Some(say!(language, "event-order-of-play")), parts });
    sections
}

/// On paper a block's members get an empty cross-table to fill in.
fn members(names: &[&str], for_paper: bool, language: Language) -> Part {
    let mut block = Block::default();
    let players: Vec<usize> = names.iter().map(|name| block.enter(name)).collect();
    match cross_table(&block, &players, language) {
        cross @ Part::Cross(_) if for_paper => cross,
        _ => Part::Sentences(names.iter().map(|&name| name.to_owned()).collect()),
    }
}

fn order_of_play(lines: &[DrawLine<'_>], blocks: usize, language: Language) -> Table {
    let rounds = lines.last().map_or(0, |last| last.round);
    let shown = [true, true, blocks > 1, lines.iter().any(|line| line.lawn.is_some()), true, true];
    let pick = |cells: [String; 6]| {
        cells
            .into_iter()
            .zip(shown)
            .filter_map(|(cell, is_shown)| is_shown.then_some(cell))
            .collect()
    };
    let row = |line: &DrawLine<'_>| {
        let lawn = line.lawn.unwrap_or_default();
        pick([
            line.id.to_string(),
            if blocks == 0 {
                round_name(line.round, rounds, language)
            } else {
                line.round.to_string()
            },
            line.block.clone().unwrap_or_default(),
            if line.second_colours {
                say!(language, "event-second-colours", lawn = lawn)
            } else {
                lawn.to_string()
            },
            line.side(0, language),
            line.side(1, language),
        ])
    };
    let header = [
        "event-match",
        "event-round",
        "event-block-column",
        "event-lawn",
        "event-first-side",
        "event-second-side",
    ];
    Table {
        caption: None,
        header: pick(header.map(|id| say!(language, id))),
        rows: lines.iter().map(row).collect(),
        numeric: if blocks == 0 { vec![0] } else { vec![0, 1] },
        blank: Some(say!(language, "card-score")),
    }
}

/// A list with empty scores, which `referee standings` reads once they are filled in.
pub fn write_csv(out: &mut Vec<u8>, rows: &mut Rows, lines: &[DrawLine<'_>]) {
    let is_knockout = lines.iter().any(|line| line.from.is_some());
    let last = if is_knockout { "from 1,from 2" } else { "colours" };
    rows.write(
        out,
        &format!("id,block,round,lawn,player 1,player 2,score 1,score 2,{last}")
            .split(',')
            .collect::<Vec<_>>(),
    );
    let number = |number: Option<u32>| number.map(|number| number.to_string()).unwrap_or_default();
    for line in lines {
        let mut row = vec![
            line.id.to_string(),
            line.block.clone().unwrap_or_default(),
            line.round.to_string(),
            number(line.lawn),
        ];
        row.extend(line.names.map(|name| guard(name.unwrap_or_default()).into_owned()));
        row.extend([String::new(), String::new()]);
        match line.from {
            Some(from) => row.extend(from.map(number)),
            None => row.push(if line.second_colours { "second" } else { "" }.to_owned()),
        }
        rows.write(out, &row);
    }
}
