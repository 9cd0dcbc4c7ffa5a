//! A block's table, and the rulings that hold in it.

use std::collections::HashSet;

use super::{BlockId, Decision, EntrantId, Grounds, Outcome, StageId, Tournament};
use crate::PerSide;
use crate::event::{Block, Criterion, Standings, Tie, Totals};

/// One block of a stage, ranked.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Table {
    /// Its stage.
    pub stage: StageId,
    /// Which of the stage's blocks it is.
    pub id: BlockId,
    /// Its entrants and results. The block's own numbers for its players index `entrants`.
    pub block: Block,
    /// Its entrants, in the order that they joined.
    pub entrants: Vec<EntrantId>,
    /// The pairs that have still to play.
    pub unplayed: Vec<PerSide<usize>>,
    /// Its ranking.
    pub standings: Standings,
}

impl Tournament {
    /// The table of each of a stage's blocks. A stage that has no blocks has none.
    pub fn tables(&self, stage: StageId) -> Vec<Table> {
        let mut own_number = vec![0; self.entrants.len()];
        let mut tables = Vec::new();
        for (index, entrants) in self.blocks(stage).iter().enumerate() {
            let mut block = Block::default();
            block.count_walkovers_as(self[stage].walkover.clone());
            for &entrant in entrants {
                own_number[entrant.index()] = block.enter_another(self.name(entrant));
                if self[entrant].is_voided {
                    block.withdraw(own_number[entrant.index()]);
                }
            }
            let (id, entrants) = (BlockId::at(index), entrants.clone());
            let (unplayed, standings) = Default::default();
            tables.push(Table { stage, id, block, entrants, unplayed, standings });
        }
        for fixture in self.matches_in(Some(stage)) {
            let Some((block, pair)) = fixture.pairing.block.zip(self.pair(fixture)) else {
                continue;
            };
            let players = PerSide::from(pair).map(|entrant| own_number[entrant.index()]);
            let table = &mut tables[block.index()];
            match self.outcome(fixture) {
                Outcome::Played(result) => table
                    .block
                    .record(players, result.clone())
                    .expect("a block's match is between two of its entrants"),
                Outcome::Open => table.unplayed.push(players),
                Outcome::Void => {}
            }
        }
        for (entrant, result) in &self.courses[stage.index()].byes {
            if let Some(block) = self.block_of(*entrant, stage) {
                tables[block.index()].block.record_bye(own_number[entrant.index()], result.clone());
            }
        }
        for table in &mut tables {
            table.rank(self, &own_number);
        }
        tables
    }
}

impl Table {
    fn rank(&mut self, tournament: &Tournament, own_number: &[usize]) {
        let order = &tournament[self.stage].order;
        self.standings = self.block.standings(order);
        let mut is_ruled = false;
        for (ruled, grounds) in &tournament.courses[self.stage.index()].rulings {
            let is_here = |&entrant| tournament.block_of(entrant, self.stage) == Some(self.id);
            // A sheet's ruling has no grounds, since a sheet states it of the results beside it.
            if ruled.iter().all(is_here) && (grounds.is_none() || *grounds == self.grounds(ruled)) {
                let players = ruled.iter().map(|entrant| own_number[entrant.index()]);
                self.block.add_ruling(&players.collect::<Vec<_>>());
                is_ruled = true;
            }
        }
        if is_ruled {
            self.standings = self.block.standings(order);
        }
    }

    /// The ties that no criterion breaks, whether or not a ruling does.
    pub(super) fn unbroken_ties(&self) -> impl Iterator<Item = &Tie> {
        let ties = self.standings.ties.iter();
        ties.filter(|tie| matches!(tie.broken_by, None | Some((Criterion::Ruling, _))))
    }

    pub(super) fn entrants_of(&self, tie: &Tie) -> Vec<EntrantId> {
        tie.players.iter().map(|&player| self.entrants[player]).collect()
    }

    /// Those who have a place, best first, with it and their totals.
    pub(super) fn placed(&self) -> impl Iterator<Item = (EntrantId, usize, Totals)> {
        let rows = self.standings.rows.iter();
        rows.filter_map(|row| Some((self.entrants[row.player], row.place?, row.totals)))
    }

    /// What the tie between exactly these entrants stands on, if they are tied.
    fn grounds(&self, entrants: &[EntrantId]) -> Option<Grounds> {
        let named = HashSet::<_>::from_iter(entrants.iter().copied());
        let tie = self.unbroken_ties().find(|tie| {
            tie.players.len() == entrants.len()
                && HashSet::<_>::from_iter(self.entrants_of(tie)) == named
        })?;
        let tied = self.placed().filter(|(entrant, ..)| named.contains(entrant));
        let figures = tie.level_on.iter().map(|(_, figure)| figure.map(|known| known.fraction()));
        let played = tied.map(|(.., totals)| totals.played).sum();
        Some(Grounds { played, figures: figures.collect() })
    }
}

/// A ruling that holds for the tie that these entrants are in now, if they are all of one.
pub(crate) fn ruling(tournament: &Tournament, order: Vec<EntrantId>) -> Option<Decision> {
    let mut tables = tournament.stages().rev().flat_map(|stage| tournament.tables(stage));
    let (stage, grounds) = tables.find_map(|table| Some((table.stage, table.grounds(&order)?)))?;
    Some(Decision::Ruling { stage, order, grounds: Some(grounds) })
}
