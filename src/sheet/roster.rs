//! Everyone whom the sheets name, however each is spelled.

use std::collections::HashMap;

use super::fault::SheetFault;
use super::problem::{Problem, Spot};
use super::row::Row;
use super::vocabulary::{is_formula_error, split_seed};
use crate::event::player_key;
use crate::text::check_name;

/// A player's place in the roster.
pub type PlayerId = u32;

pub struct Player {
    /// As it was first spelled.
    pub name: String,
    pub key: String,
    pub first_seen: Spot,
    /// Whether Referee wrote the name, so that it is no slip.
    pub is_stated: bool,
}

#[derive(Default)]
pub struct Roster {
    pub players: Vec<Player>,
    by_key: HashMap<String, PlayerId>,
    /// Each exact spelling that has come up, since folding one costs more than the rest of its row.
    spellings: HashMap<String, PlayerId>,
}

impl Roster {
    pub fn spelled(&self, spelling: &str) -> Option<PlayerId> {
        self.spellings.get(spelling).copied()
    }

    pub fn find(&self, name: &str) -> Option<PlayerId> {
        self.by_key.get(&player_key(name)).copied()
    }

    pub fn enter(
        &mut self,
        spelling: &str,
        name: String,
        first_seen: Spot,
        is_stated: bool,
    ) -> PlayerId {
        const REMEMBERED: usize = 100_000;
        let (key, next) = (player_key(&name), self.players.len() as PlayerId);
        let id = *self.by_key.entry(key.clone()).or_insert(next);
        if id == next {
            self.players.push(Player { name, key, first_seen, is_stated });
        }
        if self.spellings.len() < REMEMBERED {
            self.spellings.insert(spelling.to_owned(), id);
        }
        id
    }
}

/// The name that a person typed in a cell, with any `partner`'s, and without a seed. Round brackets
/// after a name stay, since they may tell two people apart.
pub fn player_name(row: &Row, column: usize, partner: Option<usize>) -> Result<String, Problem> {
    let one = |column| {
        let name = row.name(column)?;
        match split_seed(&name) {
            _ if is_formula_error(&name) => Err(row.problem(column, SheetFault::FormulaError)),
            Some(("", _)) => Err(row.problem(column, SheetFault::NoPlayer)),
            Some((bare, _)) if name.starts_with('(') || !name.ends_with(')') => Ok(bare.to_owned()),
            _ => Ok(name),
        }
    };
    let name = match partner {
        Some(partner) => format!("{} & {}", one(column)?, one(partner)?),
        None => one(column)?,
    };
    check_name(&name)
        .map_err(|fault| row.problem(column, SheetFault::BadName { fault: fault.into() }))?;
    Ok(name)
}
