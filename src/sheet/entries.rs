//! The players and results that the sheets have given so far.

use std::collections::{HashMap, HashSet};

use super::fault::SheetFault;
use super::limits::{GAME_LIMIT, LINE_LIMIT, MATCH_LIMIT, NAMES_LIMIT, PLAYER_LIMIT};
use super::problem::{Problem, Spot};
use super::roster::{PlayerId, Roster};
use super::row::Row;
use super::sections::{SectionId, Sections};
use super::vocabulary::is_formula_error;
use crate::PerSide;
use crate::event::MatchResult;

/// A match between two players, with its result if it has been played.
pub struct Entry {
    pub section: SectionId,
    pub players: PerSide<PlayerId>,
    pub result: Option<MatchResult>,
    pub spot: Spot,
    /// The same number for matches of the same round, date and time.
    pub occasion: u32,
}

#[derive(Default)]
pub struct Entries {
    pub roster: Roster,
    pub sections: Sections,
    pub matches: Vec<Entry>,
    /// Each section's players, in the order that they came.
    pub members: Vec<(SectionId, PlayerId)>,
    /// Results against nobody, each with its player as the first side.
    pub byes: Vec<(SectionId, PlayerId, MatchResult)>,
    /// The row of each bye that was typed, by its section, player and [occasion](Entry::occasion).
    pub bye_rows: HashMap<(SectionId, PlayerId, u32), Spot>,
    /// Where a sheet gives the order of entry, each player's place in it in each section.
    pub entry_order: HashMap<(SectionId, PlayerId), u32>,
    /// The team that an event's download says each player plays for.
    pub teams: HashMap<PlayerId, String>,
    /// The player to whom a ruling gave each place of a block.
    pub ruled: HashMap<(SectionId, u32), PlayerId>,
    /// The sheet that is being read.
    pub source: usize,
    is_member: HashSet<(SectionId, PlayerId)>,
    /// Each player's latest section, which is nearly always their next.
    last_section: Vec<Option<SectionId>>,
    block_spellings: HashMap<String, SectionId>,
    games: usize,
    lines: usize,
    name_bytes: usize,
}

impl Entries {
    /// The block of this `name`, which is all or part of a cell.
    pub fn block(&mut self, name: &str, row: &Row, column: usize) -> Result<SectionId, Problem> {
        if let Some(&section) = self.block_spellings.get(name) {
            return Ok(section);
        }
        let whole = row.name(column)?;
        if is_formula_error(&whole) {
            return Err(row.problem(column, SheetFault::FormulaError));
        }
        let checked = if name == row.text(column) { &whole } else { name };
        let section = self.sections.named(checked, row.spot(self.source, column));
        self.block_spellings.insert(name.to_owned(), section);
        Ok(section)
    }

    pub fn join(&mut self, section: SectionId, player: PlayerId) {
        self.last_section.resize(self.roster.players.len(), None);
        let last = self.last_section[player as usize].replace(section);
        if last == Some(section) || !self.is_member.insert((section, player)) {
            return;
        }
        self.members.push((section, player));
        // Sections with no name that share a player make one table, with one line for that player.
        let block = self.sections.name(section).or(self.sections.stage(section));
        if block.is_some() || last.is_none() {
            self.lines += 1;
            self.name_bytes +=
                self.roster.players[player as usize].name.len() + block.map_or(0, str::len);
        }
    }

    /// Whether a player has been in another block, and never in this one.
    pub fn is_only_elsewhere(&self, player: PlayerId, section: SectionId) -> bool {
        let last = self.last_section.get(player as usize).copied().flatten();
        last.is_some_and(|last| self.sections.name(last).is_some())
            && !self.is_member.contains(&(section, player))
    }

    pub fn list(&mut self, entry: Entry) {
        self.count_games(entry.result.as_ref());
        self.matches.push(entry);
    }

    pub fn list_bye(&mut self, section: SectionId, player: PlayerId, result: MatchResult) {
        self.count_games(Some(&result));
        self.byes.push((section, player, result));
    }

    fn count_games(&mut self, result: Option<&MatchResult>) {
        self.games += result.and_then(MatchResult::score).map_or(0, |score| score.games().len());
    }

    /// The limit that the sheets have passed, if they have.
    pub fn excess(&self) -> Option<SheetFault> {
        if self.roster.players.len() > PLAYER_LIMIT {
            Some(SheetFault::TooManyPlayers { limit: PLAYER_LIMIT })
        } else if self.lines.max(self.block_spellings.len()) > LINE_LIMIT {
            Some(SheetFault::TooManyLines { limit: LINE_LIMIT })
        } else if self.matches.len() + self.byes.len() > MATCH_LIMIT || self.games > GAME_LIMIT {
            Some(SheetFault::TooManyMatches { matches: MATCH_LIMIT, games: GAME_LIMIT })
        } else {
            (self.name_bytes > NAMES_LIMIT)
                .then_some(SheetFault::TooLongNames { mebibytes: NAMES_LIMIT >> 20 })
        }
    }

    /// Refuses the cell that has taken the sheets past a limit.
    pub fn check_size(&self, row: &Row, column: usize) -> Result<(), Problem> {
        self.excess().map_or(Ok(()), |fault| Err(row.problem(column, fault)))
    }
}
