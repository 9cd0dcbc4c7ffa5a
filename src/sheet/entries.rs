//! The players and results that the sheets have given so far.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::problem::{Problem, quoted};
use super::row::Row;
use super::slip::one_slip_apart;
use crate::event::{Block, MatchResult, player_key};
use crate::text::fold;
use crate::{PerSide, Side};

const PLAYER_LIMIT: usize = 20_000;
/// A few players could otherwise fill a million blocks.
const LINE_LIMIT: usize = 100_000;
/// Every pair of names is compared, so slips are sought only among this many.
const SLIP_LIMIT: usize = 500;

pub struct NamedBlock {
    pub name: Option<String>,
    pub block: Block,
    /// Matches that are listed with no result.
    pub unplayed: Vec<PerSide<usize>>,
    /// Each exact spelling that has come up, since folding one costs more than the rest of its row.
    spellings: HashMap<String, usize>,
    met: HashSet<[usize; 2]>,
    /// The player to whom a ruling gave each place.
    ruled: BTreeMap<u32, usize>,
}

#[derive(Default)]
pub struct Entries {
    pub blocks: Vec<NamedBlock>,
    block_numbers: HashMap<Option<String>, usize>,
    /// Each player's key, and the name as first spelled.
    players: HashMap<String, String>,
    /// The lines of all the tables together.
    lines: usize,
    /// The first keys, and the warning for each pair of them that is one slip apart.
    early_keys: Vec<String>,
    pub slips: Vec<Problem>,
}

impl Entries {
    pub(super) fn block(&mut self, name: Option<&str>) -> usize {
        *self.block_numbers.entry(name.map(fold)).or_insert_with(|| {
            self.blocks.push(NamedBlock {
                name: name.map(str::to_owned),
                block: Block::default(),
                unplayed: Vec::new(),
                spellings: HashMap::new(),
                met: HashSet::new(),
                ruled: BTreeMap::new(),
            });
            self.blocks.len() - 1
        })
    }

    /// Refuses the cell that has brought too many players or blocks.
    pub(super) fn check_size(&self, row: &Row, column: usize) -> Result<(), Problem> {
        let limit = if self.players.len() > PLAYER_LIMIT {
            format!("{PLAYER_LIMIT} players")
        } else if self.lines.max(self.blocks.len()) > LINE_LIMIT {
            format!("{LINE_LIMIT} lines in all their blocks")
        } else {
            return Ok(());
        };
        Err(row.problem(column, format!("the standings have at most {limit}")))
    }

    /// Whether there are few enough players for [`Entries::slips`] to be whole.
    pub fn has_sought_slips(&self) -> bool {
        self.players.len() <= SLIP_LIMIT
    }

    /// The player of `block` who is named in a cell.
    pub(super) fn enter(
        &mut self,
        block: usize,
        row: &Row,
        column: usize,
    ) -> Result<usize, Problem> {
        if let Some(&player) = self.blocks[block].spellings.get(row.text(column)) {
            return Ok(player);
        }
        let name = &row.name(column)?;
        let key = player_key(name);
        if !self.players.contains_key(&key) && self.players.len() < SLIP_LIMIT {
            for other in self.early_keys.iter().filter(|other| one_slip_apart(other, &key)) {
                let (name, other) = (quoted(name), quoted(&self.players[other]));
                self.slips.push(row.problem(
                    column,
                    format!(
                        "{name} and {other} are one slip apart, and are counted as two players"
                    ),
                ));
            }
            self.early_keys.push(key.clone());
        }
        let first_spelling = self.players.entry(key).or_insert_with(|| name.to_owned());
        let named = &mut self.blocks[block];
        let before = named.block.players().len();
        let player = named.block.enter(first_spelling);
        self.lines += named.block.players().len() - before;
        named.spellings.insert(row.text(column).to_owned(), player);
        Ok(player)
    }

    /// Records a match between two different players, and says whether they have met before.
    pub(super) fn record(
        &mut self,
        block: usize,
        players: PerSide<usize>,
        result: MatchResult,
    ) -> bool {
        let (named, [first, second]) =
            (&mut self.blocks[block], Side::BOTH.map(|side| players[side]));
        named.block.record(players, result).is_ok()
            && !named.met.insert([first.min(second), first.max(second)])
    }

    pub(super) fn note_ruling(
        &mut self,
        block: usize,
        player: usize,
        place: u32,
        row: &Row,
        column: usize,
    ) -> Result<(), Problem> {
        let ruled = &mut self.blocks[block].ruled;
        if *ruled.entry(place).or_insert(player) == player {
            Ok(())
        } else {
            Err(row.about(column, "is a place that a ruling gave to another player"))
        }
    }

    /// Lets the rulings settle their ties, once every sheet is read.
    pub fn apply_rulings(&mut self) {
        for named in &mut self.blocks {
            named.block.add_ruling(&named.ruled.values().copied().collect::<Vec<_>>());
        }
    }

    /// Withdraws a player from every block, and says whether there is one of that name.
    pub fn withdraw(&mut self, name: &str) -> bool {
        for named in &mut self.blocks {
            if let Some(player) = named.block.find(name) {
                named.block.withdraw(player);
                named.unplayed.retain(|players| !players.into_array().contains(&player));
            }
        }
        self.players.contains_key(&player_key(name))
    }
}
