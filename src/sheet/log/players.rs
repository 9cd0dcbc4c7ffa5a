//! The players of a log. Spellings that differ only in case or spacing are one player.

use std::collections::HashMap;
use std::num::NonZeroU32;

use crate::sheet::fault::SheetFault;
use crate::sheet::problem::Problem;
use crate::sheet::row::Row;
use crate::sheet::vocabulary::is_formula_error;
use crate::text::fold;

#[derive(Clone, Copy, PartialEq)]
pub struct Player(NonZeroU32);

#[derive(Default)]
pub struct Players {
    /// Each as it was first spelled.
    names: Vec<String>,
    by_spelling: HashMap<Box<str>, Player>,
    by_folded: HashMap<Box<str>, Player>,
}

impl Players {
    pub fn count(&self) -> usize {
        self.names.len()
    }

    pub fn name(&self, player: Player) -> &str {
        &self.names[player.0.get() as usize - 1]
    }

    /// The player whom a cell names.
    pub fn enter(&mut self, row: &Row, column: usize) -> Result<Player, Problem> {
        let spelling = row.text(column);
        if let Some(&player) = self.by_spelling.get(spelling) {
            return Ok(player);
        }
        if spelling.is_empty() || is_formula_error(spelling) {
            return Err(row.problem(column, SheetFault::NoThrower));
        }
        let name = row.name(column)?;
        let player = *self.by_folded.entry(fold(&name).into()).or_insert_with(|| {
            let player = Player(NonZeroU32::MIN.saturating_add(self.names.len() as u32));
            self.names.push(name);
            player
        });
        self.by_spelling.insert(spelling.into(), player);
        Ok(player)
    }
}
