//! A draw as JSON, CSV or a document.

use serde::Serialize;

use super::bracket::{self, BoxLine, MatchBox, round_name};
use super::cross_table::cross_table;
use super::document::{Document, Part, Section, Table};
use super::standings::block_heading;
use crate::Language;
use crate::cell::guard;
use crate::event::Block;
use crate::event::draw::{Entrant, Fixture};
use crate::lettering::lettered;
use crate::report::csv::Rows;

/// One match with its players' names. It serialises as the match of the JSON output.
#[derive(Serialize)]
pub struct Pairing<'a> {
    pub id: usize,
    pub block: Option<String>,
    pub round: usize,
    pub lawn: Option<usize>,
    pub second_colours: bool,
    pub names: [Option<&'a str>; 2],
    /// In a knockout, the match whose winner fills each side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<[Option<usize>; 2]>,
}

#[derive(Serialize)]
pub struct Json<'a> {
    pub matches: &'a [Pairing<'a>],
}

impl<'a> Pairing<'a> {
    pub fn new(fixture: &Fixture, seeds: &[&'a str]) -> Self {
        let sides = fixture.sides.into_array();
        Pairing {
            id: fixture.id,
            block: fixture.block.map(lettered),
            round: fixture.round,
            lawn: fixture.lawn,
            second_colours: fixture.second_colours,
            names: sides
                .map(|side| if let Entrant::Seed(seed) = side { Some(seeds[seed]) } else { None }),
            from: fixture.block.is_none().then(|| {
                sides.map(|side| if let Entrant::WinnerOf(id) = side { Some(id) } else { None })
            }),
        }
    }

    fn source(&self, side: usize) -> Option<usize> {
        self.from.and_then(|from| from[side])
    }

    pub fn side(&self, side: usize, language: Language) -> String {
        self.names[side].map_or_else(
            || say!(language, "event-winner-of", id = self.source(side)),
            str::to_owned,
        )
    }

    pub fn match_box(&self) -> MatchBox {
        let line = |side: usize| BoxLine {
            name: self.names[side].unwrap_or_default().to_owned(),
            from: self.source(side),
            score: String::new(),
            won: false,
        };
        MatchBox { id: self.id, round: self.round, lines: [line(0), line(1)] }
    }
}

/// `blocks` holds each block's names in seed order, and is empty for a knockout.
pub fn document(
    pairings: &[Pairing<'_>],
    blocks: &[Vec<&str>],
    for_paper: bool,
    language: Language,
) -> Document {
    let mut sections = Vec::new();
    for (number, names) in blocks.iter().enumerate().filter(|_| for_paper || blocks.len() > 1) {
        let mut block = Block::default();
        let players: Vec<usize> = names.iter().map(|name| block.enter(name)).collect();
        // On paper each block gets an empty cross-table to fill in.
        let part = match cross_table(&block, &players, language) {
            cross @ Part::Cross(_) if for_paper => cross,
            _ => Part::Sentences(names.iter().map(|&name| name.to_owned()).collect()),
        };
        sections.push(Section {
            heading: Some(block_heading(&lettered(number), language)),
            parts: vec![part],
        });
    }
    if blocks.is_empty() && for_paper {
        let boxes: Vec<MatchBox> = pairings.iter().map(Pairing::match_box).collect();
        let parts = bracket::pieces(&boxes, language).into_iter().map(Part::Bracket).collect();
        sections.push(Section { heading: Some(say!(language, "event-bracket")), parts });
    }
    let mut parts = vec![Part::Table(order_of_play(pairings, blocks.len(), language))];
    if pairings.iter().any(|pairing| pairing.second_colours) {
        parts.push(Part::Sentences(vec![say!(language, "event-colours-note")]));
    }
    sections.push(Section { heading: Some(say!(language, "event-order-of-play")), parts });
    Document { language, title: say!(language, "event-draw"), sections }
}

fn order_of_play(pairings: &[Pairing<'_>], blocks: usize, language: Language) -> Table {
    let rounds = pairings.last().map_or(0, |last| last.round);
    let shown =
        [true, true, blocks > 1, pairings.iter().any(|pairing| pairing.lawn.is_some()), true, true];
    let pick = |cells: [String; 6]| {
        cells
            .into_iter()
            .zip(shown)
            .filter_map(|(cell, is_shown)| is_shown.then_some(cell))
            .collect()
    };
    let row = |pairing: &Pairing<'_>| {
        let lawn = pairing.lawn.unwrap_or_default();
        pick([
            pairing.id.to_string(),
            if blocks == 0 {
                round_name(pairing.round, rounds, language)
            } else {
                pairing.round.to_string()
            },
            pairing.block.clone().unwrap_or_default(),
            if pairing.second_colours {
                say!(language, "event-second-colours", lawn = lawn)
            } else {
                lawn.to_string()
            },
            pairing.side(0, language),
            pairing.side(1, language),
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
        rows: pairings.iter().map(row).collect(),
        numeric: if blocks == 0 { vec![0] } else { vec![0, 1] },
        blank: Some(say!(language, "card-score")),
    }
}

/// A list with empty scores, which `referee standings` reads once they are filled in.
pub fn write_csv(out: &mut Vec<u8>, rows: &mut Rows, pairings: &[Pairing<'_>]) {
    let is_knockout = pairings.iter().any(|pairing| pairing.from.is_some());
    let last = if is_knockout { "from 1,from 2" } else { "colours" };
    rows.write(
        out,
        &format!("id,block,round,lawn,player 1,player 2,score 1,score 2,{last}")
            .split(',')
            .collect::<Vec<_>>(),
    );
    let number =
        |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
    for pairing in pairings {
        let mut row = vec![
            pairing.id.to_string(),
            pairing.block.clone().unwrap_or_default(),
            pairing.round.to_string(),
            number(pairing.lawn),
        ];
        row.extend(pairing.names.map(|name| guard(name.unwrap_or_default()).into_owned()));
        row.extend([String::new(), String::new()]);
        match pairing.from {
            Some(from) => row.extend(from.map(number)),
            None => row.push(if pairing.second_colours { "second" } else { "" }.to_owned()),
        }
        rows.write(out, &row);
    }
}
