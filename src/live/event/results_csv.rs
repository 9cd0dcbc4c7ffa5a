//! An event as a list, of which `referee standings` makes the event's own tables with no flag.

use std::collections::{HashMap, HashSet};

use super::Event;
use crate::cell::guard;
use crate::event::Criterion;
use crate::report::csv::{ResultCells, Rows, en_dashed};
use crate::tournament::{EntrantId, Match, Table};
use crate::{PerSide, Side};

const HEADER: &str = "id,stage,block,round,player 1,player 2,score 1,score 2,score,status,winner,\
    ruling 1,ruling 2,games won 1,games won 2,conceded by,entry order 1,entry order 2,ranked by,\
    walkover counts as";

struct List<'e> {
    event: &'e Event,
    rows: Rows,
    out: Vec<u8>,
    /// The place of each entrant whom a ruling gave one.
    ruled: HashMap<EntrantId, usize>,
}

/// What one row says, less the cells that follow from its entrants.
struct Line<'e> {
    fixture: Option<&'e Match>,
    table: Option<&'e Table>,
    entrants: [Option<EntrantId>; 2],
    status: &'static str,
}

impl Event {
    pub fn results_csv(&self, separator: u8) -> Vec<u8> {
        let tournament = &self.tournament;
        let tables: Vec<Table> =
            tournament.stages().flat_map(|stage| tournament.tables(stage)).collect();
        let ruled = tables.iter().flat_map(|table| {
            let rows =
                table.standings.rows.iter().filter(|row| row.decided_by == Some(Criterion::Ruling));
            rows.filter_map(|row| Some((table.entrants[row.player], row.place?)))
        });
        let mut list = List {
            event: self,
            rows: Rows::for_excel(separator),
            out: Vec::new(),
            ruled: ruled.collect(),
        };
        list.rows.write(&mut list.out, &HEADER.split(',').collect::<Vec<_>>());
        // `standings` lists the blocks as a sheet first names them, and passes over what follows.
        for table in &tables {
            list.write_block(table);
        }
        for fixture in tournament.matches().iter().filter(|fixture| fixture.pairing.block.is_none())
        {
            list.write_match(fixture, None);
        }
        list.out
    }
}

impl<'e> List<'e> {
    fn write_block(&mut self, table: &'e Table) {
        let tournament = &self.event.tournament;
        let mut listed = HashSet::new();
        for fixture in tournament.matches_in(Some(table.stage)) {
            if fixture.pairing.block == Some(table.id) && !tournament.is_voided(fixture) {
                listed.extend(tournament.pair(fixture).into_iter().flatten());
                self.write_match(fixture, Some(table));
            }
        }
        // Whoever has a place but no match, as when all their opponents have withdrawn, gets a row.
        for &entrant in &table.entrants {
            if !listed.contains(&entrant) && !tournament[entrant].is_voided {
                let entrants = [Some(entrant), None];
                self.write(&Line { fixture: None, table: Some(table), entrants, status: "" });
            }
        }
    }

    fn write_match(&mut self, fixture: &'e Match, table: Option<&'e Table>) {
        let Some(pair) = self.event.tournament.pair(fixture) else { return };
        let status = Some(self.event.status(fixture)).filter(|&status| status != "waiting");
        let (entrants, status) = (pair.map(Some), status.unwrap_or_default());
        self.write(&Line { fixture: Some(fixture), table, entrants, status });
    }

    fn write(&mut self, line: &Line<'_>) {
        let tournament = &self.event.tournament;
        let names =
            PerSide::from(line.entrants).map(|own| own.map_or("", |own| tournament.name(own)));
        let result = line.fixture.and_then(|fixture| tournament.outcome(fixture).result());
        let cells = ResultCells::new(result, names);
        let ranked = line.entrants.map(|entrant| entrant.filter(|_| line.table.is_some()));
        let stage = line.table.map(|table| &tournament[table.stage]);

        let mut row = vec![
            text(line.fixture.map(|fixture| fixture.id.0)),
            line.fixture.map_or("block", |fixture| self.event.stage_of(fixture)).to_owned(),
            text(line.table.map(|table| table.id)),
            text(line.fixture.map(|fixture| fixture.pairing.round)),
        ];
        row.extend(Side::BOTH.map(|side| guard(names[side]).into_owned()));
        row.extend(cells.points);
        row.extend([cells.score, line.status.to_owned(), cells.winner]);
        row.extend(ranked.map(|entrant| text(entrant.and_then(|own| self.ruled.get(&own)))));
        row.extend(cells.games_won);
        row.push(cells.conceded_by);
        row.extend(ranked.map(|entrant| text(entrant.map(|own| own.index() + 1))));
        row.push(text(stage.map(|stage| {
            let keys: Vec<&str> = stage.order.iter().map(|criterion| criterion.key()).collect();
            keys.join(", ").replace('-', " ")
        })));
        row.push(text(stage.map(|stage| en_dashed(&stage.walkover.to_string()))));
        self.rows.write(&mut self.out, &row);
    }
}

fn text(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
