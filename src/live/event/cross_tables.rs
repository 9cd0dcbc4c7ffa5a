//! An event's cross-tables, for a page to set.

use serde::Serialize;

use super::Event;
use crate::Language;
use crate::live::json::{Json, Translated};
use crate::report::document::Part;
use crate::report::event::cross_table::cross_table;
use crate::tournament::Table;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CrossTables {
    tables: Vec<CrossTable>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CrossTable {
    title: Translated,
    /// In the order of the standings.
    rows: Vec<CrossRow>,
    /// Why it has no rows, if it is too large.
    note: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CrossRow {
    name: String,
    /// What they did against each row, with a game to a line.
    cells: Vec<String>,
}

impl Event {
    pub fn cross_tables(&self, language: Language) -> Json {
        let tournament = &self.tournament;
        let tables = tournament.stages().flat_map(|stage| tournament.remembered_tables(stage));
        Json::of(&CrossTables { tables: tables.map(|own| self.crossed(own, language)).collect() })
    }

    fn crossed(&self, table: &Table, language: Language) -> CrossTable {
        let players = Vec::from_iter(table.standings.rows.iter().map(|row| row.player));
        // On paper, a row's number and its name come before its cells.
        let row = |mut own: Vec<String>| CrossRow { cells: own.split_off(2), name: own.remove(1) };
        let (rows, note) = match cross_table(&table.block, &players, language) {
            Part::Cross(cross) => (cross.rows.into_iter().map(row).collect(), None),
            Part::Sentences(sentences) => (Vec::new(), Some(sentences.join(" "))),
            _ => (Vec::new(), None),
        };
        CrossTable { title: self.table_title(table.stage, table.id), rows, note }
    }
}
