//! A draw as JSON or a document.

use serde::Serialize;

use super::bracket::{self, round_name};
use super::cross_table::cross_table;
use super::standings::table_heading;
use super::written_score;
use crate::event::{Block, PlayKind};
use crate::report::document::{Part, Section, Table};
use crate::report::handicap::allowance::{self, AllowanceFields, Named};
use crate::tournament::{BlockId, Kind, Match, Outcome, Slot, StageId, Tournament};
use crate::{Language, PerSide};

/// One match with its entrants' names. It serialises as the match of the JSON output.
#[derive(Clone, Default, Serialize)]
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
    /// The match whose loser fills each side, where either has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub loser_of: Option<[Option<u32>; 2]>,
    /// Its kind of play, unless that is level.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub play: Option<PlayKind>,
    #[serde(flatten)]
    pub allowance: AllowanceFields,
}

impl<'a> DrawLine<'a> {
    pub fn new(tournament: &'a Tournament, fixture: &Match) -> Self {
        let (pairing, sides) = (fixture.pairing, tournament.sides(fixture).into_array());
        let kind = pairing.stage.map(|stage| &tournament[stage].kind);
        let [from, loser_of] = [Slot::WinnerOf, Slot::LoserOf].map(|way| {
            pairing.slots.map(|slot| slot.source().filter(|&id| way(id) == slot).map(|id| id.0))
        });
        DrawLine {
            id: fixture.id.0,
            block: pairing
                .block
                .filter(|_| kind.is_some_and(Kind::has_lettered_blocks))
                .map(|own| own.to_string()),
            round: pairing.round,
            lawn: pairing.planned.map(|planned| planned.lawn.0),
            second_colours: pairing.planned.is_some_and(|planned| planned.second_colours),
            names: sides.map(|side| side.entrant().map(|entrant| tournament.name(entrant))),
            from: kind.is_some_and(|kind| !kind.has_tables()).then_some(from),
            loser_of: (loser_of != [None; 2]).then_some(loser_of),
            play: Some(tournament.usual_format(fixture).play())
                .filter(|&own| own != PlayKind::Level),
            allowance: tournament
                .allowance(fixture)
                .ok()
                .flatten()
                .map(Into::into)
                .unwrap_or_default(),
        }
    }

    /// What to call its sides and their players, if it has an allowance to tell of.
    pub fn allowed(&self) -> Option<PerSide<Named>> {
        self.play?;
        Some(PerSide::new(self.names[0]?, self.names[1]?).map(Named::of))
    }

    pub fn side(&self, side: usize, language: Language) -> String {
        let source = |sources: Option<[Option<u32>; 2]>| sources.and_then(|own| own[side]);
        match (self.names[side], source(self.loser_of)) {
            (Some(name), _) => name.to_owned(),
            (None, Some(id)) => say!(language, "event-loser-of", id = id),
            (None, None) => say!(language, "event-winner-of", id = source(self.from)),
        }
    }
}

/// A stage's matches that count, in their order of play.
pub fn in_order(tournament: &Tournament, stage: StageId) -> Vec<&Match> {
    let mut matches = tournament.matches_as_counted(stage);
    matches.retain(|fixture| !tournament.is_voided(fixture));
    if !tournament[stage].kind.has_tables() {
        // A late entry's match has a late id and an early round, and the final ends the day.
        matches.sort_by_key(|fixture| {
            (fixture.pairing.round, !tournament.is_for_third_place(fixture))
        });
    }
    matches
}

/// How a stage's draw is to be set.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub language: Language,
    pub is_for_paper: bool,
    pub has_results: bool,
    /// The stage's name, if that is to head each section.
    pub stage: Option<&'a str>,
}

impl Look<'_> {
    fn section(self, subject: &str, parts: Vec<Part>) -> Section {
        let subject = say!(self.language, subject);
        Section {
            heading: Some(self.stage.map_or(subject.clone(), |own| format!("{own}: {subject}"))),
            parts,
        }
    }
}

/// A stage's draw. One that has no match has no sections.
pub fn sections(tournament: &Tournament, stage: StageId, look: Look<'_>) -> Vec<Section> {
    let (kind, blocks, language) =
        (&tournament[stage].kind, tournament.blocks(stage), look.language);
    let mut sections = Vec::new();
    if in_order(tournament, stage).is_empty() {
        return sections;
    }
    let has_members = kind.has_lettered_blocks() && (look.is_for_paper || blocks.len() > 1);
    for (index, entrants) in blocks.iter().enumerate().filter(|_| has_members) {
        let present = entrants.iter().filter(|&&entrant| !tournament[entrant].is_voided_in(stage));
        let names: Vec<&str> = present.map(|&entrant| tournament.name(entrant)).collect();
        let heading = table_heading(look.stage, Some(&BlockId::at(index).to_string()), language);
        sections.push(Section { heading, parts: vec![members(&names, look)] });
    }
    if !kind.has_tables() && look.is_for_paper {
        sections.push(look.section(
            "event-bracket",
            bracket::parts(tournament, stage, look.has_results, language),
        ));
    }
    sections.push(look.section("event-order-of-play", matches_of(tournament, stage, look)));
    sections
}

/// A stage's matches, and its byes.
pub fn matches_of(tournament: &Tournament, stage: StageId, look: Look<'_>) -> Vec<Part> {
    let rows =
        in_order(tournament, stage).into_iter().map(|own| OrderRow::new(tournament, own, look));
    let has_blocks = tournament.blocks(stage).len() > 1;
    let mut parts = order_of_play(&Vec::from_iter(rows), has_blocks, look.language);
    let byes = tournament.byes(stage).iter();
    let byes = Vec::from_iter(
        byes.map(|bye| bye_sentence(bye.round, tournament.name(bye.entrant), look.language)),
    );
    parts.extend((!byes.is_empty()).then_some(Part::Sentences(byes)));
    parts
}

pub fn bye_sentence(round: u32, name: &str, language: Language) -> String {
    say!(language, "event-has-bye", round = round, name = name)
}

/// On paper a block's members get an empty cross-table to fill in.
fn members(names: &[&str], look: Look<'_>) -> Part {
    let mut block = Block::default();
    let players: Vec<usize> = names.iter().map(|name| block.enter(name)).collect();
    match cross_table(&block, &players, look.language) {
        cross @ Part::Cross(_) if look.is_for_paper => cross,
        _ => Part::Sentences(names.iter().map(|&name| name.to_owned()).collect()),
    }
}

/// One match in an order of play.
#[derive(Default)]
pub struct OrderRow<'a> {
    pub line: DrawLine<'a>,
    /// Its round's name in a knockout, or its date. Otherwise its round's number is shown.
    pub when: Option<String>,
    pub is_dated: bool,
    pub is_at_desk: bool,
    /// Its score and its winner, if it has ended and results are shown.
    pub result: Option<[String; 2]>,
}

impl<'a> OrderRow<'a> {
    pub fn new(tournament: &'a Tournament, fixture: &Match, look: Look<'_>) -> Self {
        let (line, language) = (DrawLine::new(tournament, fixture), look.language);
        let score = match tournament.outcome(fixture) {
            Outcome::Open => None,
            Outcome::Void => Some(say!(language, "event-void")),
            Outcome::Played(result) => {
                Some(result.score().map(|own| written_score(own, language)).unwrap_or_default())
            }
        };
        let winner = tournament.winner(fixture).entrant().map_or("", |own| tournament.name(own));
        let round = line.from.and_then(|_| round_name(tournament, fixture, language));
        OrderRow {
            line,
            is_dated: round.is_none() && fixture.day.is_some(),
            is_at_desk: tournament
                .usual_format(fixture)
                .rulebook()
                .is_some_and(|own| own.hand_rules().is_some()),
            when: round.or(fixture.day.map(|day| day.to_string())),
            result: score.filter(|_| look.has_results).map(|score| [score, winner.to_owned()]),
        }
    }

    fn cells(&self, is_by_date: bool, language: Language) -> [String; 9] {
        let (line, [score, winner]) = (&self.line, self.result.clone().unwrap_or_default());
        let lawn = line.lawn.unwrap_or_default();
        [
            line.id.to_string(),
            self.when.clone().or((!is_by_date).then(|| line.round.to_string())).unwrap_or_default(),
            line.block.clone().unwrap_or_default(),
            if line.second_colours {
                say!(language, "event-second-colours", lawn = lawn)
            } else {
                lawn.to_string()
            },
            line.side(0, language),
            line.side(1, language),
            line.allowed().map(|names| line.allowance.brief(&names, language)).unwrap_or_default(),
            score,
            winner,
        ]
    }
}

pub fn order_of_play(rows: &[OrderRow<'_>], has_blocks: bool, language: Language) -> Vec<Part> {
    let any = |holds: fn(&OrderRow<'_>) -> bool| rows.iter().any(holds);
    let (has_results, is_by_date) = (any(|row| row.result.is_some()), any(|row| row.is_dated));
    let shown = [
        true,
        true,
        has_blocks,
        any(|row| row.line.lawn.is_some()),
        true,
        true,
        any(|row| row.line.play.is_some()),
        has_results,
        has_results,
    ];
    let pick = |cells: [String; 9]| {
        cells.into_iter().zip(shown).filter(|own| own.1).map(|own| own.0).collect()
    };
    let header = [
        "event-match",
        if is_by_date { "event-date" } else { "event-round" },
        "event-block-column",
        if any(|row| row.is_at_desk) { "event-desk" } else { "event-lawn" },
        "event-first-side",
        "event-second-side",
        match [
            any(|row| row.line.play == Some(PlayKind::Handicap)),
            any(|row| row.line.play == Some(PlayKind::Advantage)),
        ] {
            [true, false] => "event-strokes",
            [false, true] => "event-targets",
            _ => "event-allowance",
        },
        "card-score",
        "card-won-by",
    ];
    let mut numeric =
        if any(|row| row.when.is_some() && !row.is_dated) { vec![0] } else { vec![0, 1] };
    // Beside the allowances there is so little room that a score would be broken over two lines.
    if has_results && any(|row| row.line.play.is_some()) {
        numeric.push(shown.iter().filter(|&&own| own).count() - 2);
    }
    let mut parts = vec![Part::Table(Table {
        caption: None,
        header: pick(header.map(|id| say!(language, id))),
        rows: rows.iter().map(|row| pick(row.cells(is_by_date, language))).collect(),
        numeric,
        blank: (!has_results).then(|| say!(language, "card-score")),
    })];
    if any(|row| row.line.second_colours) {
        parts.push(Part::Sentences(vec![say!(language, "event-colours-note")]));
    }
    let legend = allowance::legend(rows.iter().map(|row| &row.line.allowance), language);
    parts.extend((!legend.is_empty()).then_some(Part::Sentences(legend)));
    parts
}
