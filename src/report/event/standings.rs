//! A block's standings as JSON, CSV or part of a document.

use serde::Serialize;

use super::cross_table::cross_table;
use super::ties::{self, criterion_name, signed};
use crate::cell::guard;
use crate::event::{Block, Criterion, Figure, Row, Walkover};
use crate::report::csv::Rows;
use crate::report::document::{Document, Part, Section, Table};
use crate::tournament;
use crate::{Language, PerSide};

/// More matches than this that are still to play are counted, and not listed.
const UNPLAYED_SHOWN: usize = 200;

/// One block, ranked and explained. It serialises as the block of the JSON output.
#[derive(Serialize)]
pub struct Ranked<'a> {
    pub name: Option<String>,
    pub rows: Vec<Line<'a>>,
    pub ties: Vec<String>,
    #[serde(skip)]
    block: &'a Block,
    #[serde(skip)]
    unplayed: &'a [PerSide<usize>],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Standing"))]
pub struct Line<'a> {
    pub place: Option<usize>,
    pub name: &'a str,
    played: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    net_games: i64,
    net_points: i64,
    points_for: Option<u64>,
    decided_by: Option<&'static str>,
    #[serde(skip)]
    player: usize,
    #[serde(skip)]
    share: Figure,
}

#[derive(Serialize)]
pub struct Json<'a> {
    pub order: Vec<&'static str>,
    pub walkover: String,
    pub blocks: &'a [Ranked<'a>],
}

/// A sentence for each tie.
pub fn explain_ties(table: &tournament::Table, language: Language) -> Vec<String> {
    let tournament::Table { block, standings, .. } = table;
    // Before anyone has played, everyone is level, and that needs no explaining.
    let has_begun = standings.rows.iter().any(|row| row.totals.played > 0);
    let ties = standings.ties.iter().filter(|_| has_begun);
    ties.map(|tie| ties::explain(block, tie, language)).collect()
}

impl<'a> Ranked<'a> {
    pub fn new(name: Option<String>, table: &'a tournament::Table, language: Language) -> Self {
        let tournament::Table { block, standings, unplayed, .. } = table;
        let line = |&Row { player, place, totals, decided_by, .. }: &Row| Line {
            place,
            name: block.name(player),
            played: totals.played,
            wins: totals.wins,
            draws: totals.draws,
            losses: totals.losses,
            net_games: totals.net_games,
            net_points: totals.net_points,
            points_for: totals.points_for,
            decided_by: decided_by.map(Criterion::key),
            player,
            share: totals.share(),
        };
        let ties = explain_ties(table, language);
        Ranked { name, rows: standings.rows.iter().map(line).collect(), ties, block, unplayed }
    }

    pub fn ranking(&self, order: &[Criterion], language: Language) -> Table {
        let has_share = order.contains(&Criterion::Share);
        let counts = [
            "event-place",
            "event-player",
            "event-played",
            "event-won",
            "event-drawn",
            "event-lost",
        ];
        let figures = [
            "event-column-share",
            "event-column-net-games",
            "event-column-net-points",
            "event-column-points",
        ];
        let ids = counts.iter().chain(&figures[usize::from(!has_share)..]);
        let header: Vec<String> = ids.map(|id| say!(language, id)).collect();
        let row = |(index, line): (usize, &Line<'_>)| {
            let neighbours = [index.wrapping_sub(1), index + 1]
                .map(|at| self.rows.get(at).and_then(|other| other.place));
            let mut row = match line.place {
                Some(place) => vec![
                    format!("{}{place}", if neighbours.contains(&line.place) { "=" } else { "" }),
                    line.name.to_owned(),
                ],
                None => vec!["–".to_owned(), say!(language, "event-withdrawn", name = line.name)],
            };
            row.extend(
                [line.played, line.wins, line.draws, line.losses].map(|count| count.to_string()),
            );
            row.extend(has_share.then(|| ties::figure(Criterion::Share, line.share, language)));
            row.extend([
                signed(line.net_games),
                signed(line.net_points),
                line.points_for.map_or("?".to_owned(), |sum| sum.to_string()),
            ]);
            row
        };
        let numeric = (0..header.len()).filter(|&column| column != 1).collect();
        Table {
            caption: None,
            header,
            rows: self.rows.iter().enumerate().map(row).collect(),
            numeric,
            blank: None,
        }
    }

    pub fn section(&self, order: &[Criterion], language: Language) -> Section {
        let criteria: Vec<String> =
            order.iter().map(|&criterion| criterion_name(criterion, language)).collect();
        let mut sentences = vec![say!(language, "event-order", criteria = criteria.join(", "))];
        sentences.extend(self.block.walkover().map(|rule| explain_walkover(rule, language)));
        sentences.extend(self.ties.iter().cloned());
        let placed: Vec<usize> =
            self.rows.iter().filter(|line| line.place.is_some()).map(|line| line.player).collect();
        let mut parts = vec![
            Part::Table(self.ranking(order, language)),
            Part::Sentences(sentences),
            cross_table(self.block, &placed, language),
        ];

        let caption = say!(language, "event-unplayed", count = self.unplayed.len());
        let pair = |players: &PerSide<usize>| {
            players.map(|player| self.block.name(player).to_owned()).into_array().into()
        };
        match self.unplayed.len() {
            0 => {}
            1..=UNPLAYED_SHOWN => parts.push(Part::Table(Table {
                caption: Some(caption),
                header: vec![
                    say!(language, "event-first-side"),
                    say!(language, "event-second-side"),
                ],
                rows: self.unplayed.iter().map(pair).collect(),
                numeric: Vec::new(),
                blank: Some(say!(language, "card-score")),
            })),
            _ => parts.push(Part::Sentences(vec![caption])),
        }
        Section { heading: self.name.as_ref().map(|name| block_heading(name, language)), parts }
    }
}

fn explain_walkover(walkover: &Walkover, language: Language) -> String {
    match walkover {
        Walkover::Score(score) => say!(language, "event-walkover", score = score.to_string()),
        Walkover::Greatest(Some(game)) => {
            say!(language, "event-walkover-games", score = game.to_string())
        }
        Walkover::Greatest(None) => say!(language, "event-walkover-greatest"),
        Walkover::Nothing => say!(language, "event-walkover-none"),
    }
}

/// A short name such as A is a label for the word "Block"; a longer one stands by itself.
pub fn block_heading(name: &str, language: Language) -> String {
    if name.chars().count() <= 3 {
        say!(language, "event-block", name = name)
    } else {
        name.to_owned()
    }
}

pub fn document(blocks: &[Ranked<'_>], order: &[Criterion], language: Language) -> Document {
    let sections = blocks.iter().map(|ranked| ranked.section(order, language)).collect();
    Document { language, title: say!(language, "event-standings"), sections }
}

pub fn write_csv(out: &mut Vec<u8>, rows: &mut Rows, blocks: &[Ranked<'_>], order: &[Criterion]) {
    let header = "block,place,name,played,wins,draws,losses,net games,net points,points for,decided by,order";
    rows.write(out, &header.split(',').collect::<Vec<_>>());
    let order = order.iter().map(|criterion| criterion.key()).collect::<Vec<_>>().join(" ");
    for ranked in blocks {
        for line in &ranked.rows {
            let mut row = vec![guard(ranked.name.as_deref().unwrap_or_default()).into_owned()];
            row.extend([
                line.place.map(|place| place.to_string()).unwrap_or_default(),
                guard(line.name).into_owned(),
            ]);
            row.extend(
                [line.played, line.wins, line.draws, line.losses].map(|count| count.to_string()),
            );
            row.extend([line.net_games, line.net_points].map(|net| net.to_string()));
            row.push(line.points_for.map(|sum| sum.to_string()).unwrap_or_default());
            row.extend([line.decided_by.unwrap_or_default().to_owned(), order.clone()]);
            rows.write(out, &row);
        }
    }
}
