//! The players and results that the sheets have given so far.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::problem::{Problem, quoted};
use super::row::Row;
use super::slip::one_slip_apart;
use crate::PerSide;
use crate::event::{MatchFormat, MatchResult, player_key};
use crate::text::fold;
use crate::tournament::{
    BlockId, Decision, EntrantId, Kind, Pairing, Slot, Stage, StageId, Tournament,
};

const PLAYER_LIMIT: usize = 20_000;
/// A few players could otherwise fill a million blocks.
const LINE_LIMIT: usize = 100_000;
/// Every pair of names is compared, so slips are sought only among this many.
const SLIP_LIMIT: usize = 500;

/// The one stage that sheets fill.
pub const STAGE: StageId = StageId(0);
const FITS: &str = "a sheet's decisions name only the entrants that it has entered";

/// A player who is in several blocks is another entrant in each.
#[derive(Default)]
struct NamedBlock {
    name: Option<String>,
    by_key: HashMap<String, EntrantId>,
    /// Each exact spelling that has come up, since folding one costs more than the rest of its row.
    spellings: HashMap<String, EntrantId>,
    /// The entrant to whom a ruling gave each place.
    ruled: BTreeMap<u32, EntrantId>,
}

pub struct Entries {
    tournament: Tournament,
    blocks: Vec<NamedBlock>,
    block_ids: HashMap<Option<String>, BlockId>,
    /// Each player's key, and the name as first spelled.
    players: HashMap<String, String>,
    met: HashSet<[EntrantId; 2]>,
    /// Where a sheet gives the order of entry, each entrant's place in it.
    entry_order: HashMap<EntrantId, u32>,
    /// The first keys, and the warning for each pair of them that is one slip apart.
    early_keys: Vec<String>,
    pub slips: Vec<Problem>,
}

impl Entries {
    pub(super) fn new(format: MatchFormat) -> Entries {
        Entries {
            // The sheets say who is in which block, so none is dealt.
            tournament: Tournament::new(vec![Stage::new(Kind::Blocks(0), format)]),
            blocks: Vec::new(),
            block_ids: HashMap::new(),
            players: HashMap::new(),
            met: HashSet::new(),
            entry_order: HashMap::new(),
            early_keys: Vec::new(),
            slips: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    fn decide(&mut self, decision: &Decision) {
        self.tournament.apply(decision).expect(FITS);
    }

    pub(super) fn block(&mut self, name: Option<&str>) -> BlockId {
        *self.block_ids.entry(name.map(fold)).or_insert_with(|| {
            self.blocks.push(NamedBlock { name: name.map(str::to_owned), ..NamedBlock::default() });
            BlockId::at(self.blocks.len() - 1)
        })
    }

    /// Refuses the cell that has brought too many players or blocks.
    pub(super) fn check_size(&self, row: &Row, column: usize) -> Result<(), Problem> {
        let limit = if self.players.len() > PLAYER_LIMIT {
            format!("{PLAYER_LIMIT} players")
        } else if self.tournament.entrants().len().max(self.blocks.len()) > LINE_LIMIT {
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

    /// The entrant of `block` who is named in a cell.
    pub(super) fn enter(
        &mut self,
        block: BlockId,
        row: &Row,
        column: usize,
    ) -> Result<EntrantId, Problem> {
        if let Some(&player) = self.blocks[block.index()].spellings.get(row.text(column)) {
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
        let name = self.players.entry(key.clone()).or_insert_with(|| name.to_owned()).clone();
        let (next, named) =
            (EntrantId::at(self.tournament.entrants().len()), &mut self.blocks[block.index()]);
        let entrant = *named.by_key.entry(key).or_insert(next);
        named.spellings.insert(row.text(column).to_owned(), entrant);
        if entrant == next {
            self.decide(&Decision::Enter { name });
            self.decide(&Decision::Join { entrant, stage: STAGE, block });
        }
        Ok(entrant)
    }

    /// Lists a match between two different entrants, with its result if it has been played. Says
    /// whether that is the second result between them.
    pub(super) fn list(
        &mut self,
        block: BlockId,
        pair: PerSide<EntrantId>,
        result: Option<MatchResult>,
    ) -> bool {
        let [first, second] = pair.into_array();
        let is_repeat =
            result.is_some() && !self.met.insert([first.min(second), first.max(second)]);
        let pairing = Pairing::new(Some(STAGE), Some(block), 1, [first, second].map(Slot::Entrant));
        self.tournament.list_match(pairing, result).expect(FITS);
        is_repeat
    }

    pub(super) fn note_entry_order(&mut self, entrant: EntrantId, number: u32) {
        self.entry_order.entry(entrant).or_insert(number);
    }

    /// Says whether the place is free for this entrant.
    pub(super) fn note_ruling(&mut self, block: BlockId, entrant: EntrantId, place: u32) -> bool {
        *self.blocks[block.index()].ruled.entry(place).or_insert(entrant) == entrant
    }

    /// Withdraws a player from every block, and says whether there is one of that name.
    pub fn withdraw(&mut self, name: &str) -> bool {
        let key = player_key(name);
        for &entrant in self.blocks.iter().filter_map(|named| named.by_key.get(&key)) {
            self.tournament.apply(&Decision::Withdraw { entrant, voids: true }).expect(FITS);
        }
        self.players.contains_key(&key)
    }

    /// The event, once every sheet is read, and the name of each of its blocks.
    pub(super) fn finish(mut self) -> (Tournament, Vec<Option<String>>) {
        let mut names = Vec::new();
        for NamedBlock { name, ruled, .. } in std::mem::take(&mut self.blocks) {
            names.push(name);
            if !ruled.is_empty() {
                let order = ruled.into_values().collect();
                self.decide(&Decision::Ruling { stage: STAGE, order, grounds: None });
            }
        }
        let order = self.entry_order;
        self.tournament
            .sort_blocks_by_key(STAGE, |own| order.get(&own).copied().unwrap_or(u32::MAX));
        (self.tournament, names)
    }
}
