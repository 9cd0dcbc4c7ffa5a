//! The blocks as the library ranks them, and who qualifies from each.

use super::change::Stage;
use super::day::Day;
use super::results::Outcome;
use crate::PerSide;
use crate::event::{Block, Criterion, Standings, Totals};

/// One of the event's blocks.
pub(super) struct Group {
    pub block: Block,
    /// The event's number for each of the block's players.
    pub members: Vec<usize>,
    pub unplayed: Vec<PerSide<usize>>,
    pub standings: Standings,
}

/// Players whom no criterion separates.
pub(super) struct Level {
    pub block: usize,
    pub place: usize,
    pub players: Vec<usize>,
    pub is_ruled: bool,
    pub is_across_line: bool,
}

impl Day {
    pub(super) fn groups(&self) -> Vec<Group> {
        let count = self.plan.setup.blocks;
        let (mut blocks, mut members, mut unplayed) =
            (vec![Block::default(); count], vec![Vec::new(); count], vec![Vec::new(); count]);
        let mut own_number = vec![0; self.players.len()];
        for (number, player) in self.players.iter().enumerate() {
            let Some(block) = player.block else { continue };
            own_number[number] = blocks[block].enter(&player.name);
            members[block].push(number);
            if player.is_voided {
                blocks[block].withdraw(own_number[number]);
            }
        }
        for fixture in &self.matches {
            let Stage::Block(block) = fixture.stage else { continue };
            let resolved = self.resolved(fixture);
            let Some(players) = resolved
                .players()
                .map(|players| PerSide::from(players).map(|player| own_number[player]))
            else {
                continue;
            };
            match resolved.outcome {
                Outcome::Played(result) => blocks[block]
                    .record(players, result)
                    .expect("a block match is between two of its players"),
                Outcome::Open => unplayed[block].push(players),
                Outcome::Void => {}
            }
        }
        for order in &self.rulings {
            if let Some(block) = self.players[order[0]].block {
                blocks[block].add_ruling(
                    &order.iter().map(|&player| own_number[player]).collect::<Vec<_>>(),
                );
            }
        }
        let group = |((block, members), unplayed): ((Block, _), _)| Group {
            standings: block.standings(&self.plan.order),
            block,
            members,
            unplayed,
        };
        blocks.into_iter().zip(members).zip(unplayed).map(group).collect()
    }

    pub(super) fn levels(&self, groups: &[Group]) -> Vec<Level> {
        let line = self.plan.setup.qualify;
        let mut levels = Vec::new();
        for (block, group) in groups.iter().enumerate() {
            for tie in &group.standings.ties {
                let is_ruled = matches!(tie.broken_by, Some((Criterion::Ruling, _)));
                if is_ruled || tie.broken_by.is_none() {
                    let players: Vec<usize> =
                        tie.players.iter().map(|&player| group.members[player]).collect();
                    let is_across_line = tie.place <= line && tie.place + players.len() - 1 > line;
                    levels.push(Level {
                        block,
                        place: tie.place,
                        players,
                        is_ruled,
                        is_across_line,
                    });
                }
            }
        }
        levels
    }

    /// The players in the [open ties](Day::open_ties).
    pub(super) fn undecided(&self, groups: &[Group]) -> Vec<usize> {
        self.open_ties(groups).into_iter().flat_map(|tie| tie.players).collect()
    }

    /// The ties that must be ruled on before it is known who qualifies.
    pub(super) fn open_ties(&self, groups: &[Group]) -> Vec<Level> {
        self.levels(groups)
            .into_iter()
            .filter(|level| level.is_across_line && !level.is_ruled)
            .collect()
    }
}

impl Group {
    /// Its first `count` players, with their totals.
    pub fn leaders(&self, count: usize) -> Vec<(usize, Totals)> {
        let placed = self.standings.rows.iter().filter(|row| row.place.is_some());
        placed.take(count).map(|row| (self.members[row.player], row.totals)).collect()
    }
}
