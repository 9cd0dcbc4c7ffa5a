//! Random clubs, and what a manager does about their handicaps.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use referee::event::{PlayKind, partner_names};
use referee::handicap::{Aid, Counting, Member, Members, Scheme, TargetRow, TargetTable};
use referee::tournament::{Club, Command, Indexing, Match, Stage, Tournament};

use crate::handicaps::naive::trigger;

/// Who enters. A player against a pair has no strokes but the manager's.
#[derive(Debug, Clone, Copy)]
pub enum Entries {
    Singles,
    Doubles,
    Mixed,
}

pub fn choose_play(stage: &mut Stage, chance: &mut ChaCha8Rng) {
    let kinds = [PlayKind::Level, PlayKind::Handicap, PlayKind::Advantage];
    for format in stage.by_round.iter_mut().map(|own| &mut own.1).chain([&mut stage.format]) {
        *format = format.clone().in_play(kinds[chance.random_range(1..6) / 2]);
    }
}

/// Most are a game from another handicap, so that one which is not held changes during the day.
fn member(name: String, chance: &mut ChaCha8Rng) -> Member {
    let handicap = chance.random_range(7..11);
    let index = [-45, 45].choose(chance).map(|off| trigger(handicap) + off);
    let index = index.filter(|_| chance.random_bool(0.8));
    Member { name, team: None, handicap: Some(handicap as i8), index }
}

/// No target is below four, so every score of a 7-point game fits. At times a row is missing.
fn table(chance: &mut ChaCha8Rng) -> TargetTable {
    let mut table = TargetTable::default();
    for lower in 6..12 {
        for higher in lower..12 {
            let most = chance.random_range(4..7);
            let targets = [most, if lower == higher { most } else { 4 }];
            if chance.random_bool(0.97) {
                table.add(TargetRow { handicaps: [lower, higher], targets }).unwrap();
            }
        }
    }
    table
}

/// Only some of the names that an entrant may be given later are in its list.
pub fn club(entries: Entries, chance: &mut ChaCha8Rng) -> Club {
    let letters = if matches!(entries, Entries::Doubles) { "PQ" } else { "P" };
    let names = letters.chars().flat_map(|letter| (0..18).map(move |own| format!("{letter}{own}")));
    let names = names.chain((0..30).map(|own| format!("Renamed {own}")));
    let members = Members::from_iter(names.map(|name| member(name, chance)));
    let counting = Counting { holds: chance.random(), counts_doubles: chance.random() };
    let index = Indexing { scheme: Scheme::built_in().into(), counting, day: None };
    Club {
        members: members.into(),
        targets: chance.random_bool(0.7).then(|| table(chance).into()),
        index: chance.random_bool(0.8).then_some(index),
    }
}

/// Strokes or targets that suit a match, unless it is level or lacks a side.
pub fn aid(
    tournament: &Tournament,
    fixture: &Match,
    mut figure: impl FnMut() -> u32,
) -> Option<Aid> {
    let players = tournament.pair(fixture)?.map(|own| partner_names(tournament.name(own)));
    match tournament.usual_format(fixture).play() {
        PlayKind::Level => None,
        PlayKind::Handicap => {
            Some(Aid::Strokes(players.map(|own| own.iter().map(|_| figure()).collect())))
        }
        PlayKind::Advantage => Some(Aid::Targets([figure(), figure()])),
    }
}

pub fn command(tournament: &Tournament, chance: &mut ChaCha8Rng) -> Option<Command> {
    let fixture = match chance.random_range(0..10) {
        0..3 => {
            let names = partner_names(&tournament.entrants().choose(chance)?.1.name);
            return Some(Command::Handicaps(
                names.into_iter().map(|own| member(own, chance)).collect(),
            ));
        }
        3 => return Some(Command::Targets(table(chance))),
        4..6 => &tournament[tournament.lacking_allowances().choose(chance)?.0],
        6 => tournament.seated().choose(chance)?.1,
        7 => return Some(Command::Reopen(tournament.matches().choose(chance)?.id)),
        _ => tournament.matches().choose(chance)?,
    };
    let aid = aid(tournament, fixture, || chance.random_range(4..7));
    Some(Command::Allow(fixture.id, aid.filter(|_| chance.random_bool(0.85))))
}
