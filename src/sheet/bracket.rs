//! Fills a bracket in from the rows of a sheet, in whatever order they are.

use std::collections::{HashMap, HashSet};

use super::Reading;
use super::fault::SheetFault;
use super::problem::{Problem, Problems, Spot, brief};
use crate::event::{MatchResult, player_key};
use crate::tournament::{EntrantId, MatchId, Tournament};
use crate::{PerSide, Side};

/// The results that may be a knockout's.
pub struct BracketRows {
    rows: Vec<Played>,
    sources: Vec<String>,
    /// The keys of those who played in the blocks that lead to it, if any do.
    in_blocks: HashSet<String>,
}

struct Played {
    names: PerSide<String>,
    result: MatchResult,
    spot: Spot,
}

impl Reading {
    /// For a knockout that `is_after_blocks`, the results that the sheets put after them. For any other,
    /// all those that are in no named block.
    pub fn bracket_rows(&self, is_after_blocks: bool) -> BracketRows {
        let (entries, sections) = (&self.entries, &self.entries.sections);
        let wanted = entries.matches.iter().filter(|entry| {
            let is_in_table =
                sections.name(entry.section).or(sections.stage(entry.section)).is_some();
            sections.is_knockout(entry.section) || !(is_after_blocks || is_in_table)
        });
        let rows = wanted.filter_map(|entry| {
            let names = entry.players.map(|own| entries.roster.players[own as usize].name.clone());
            Some(Played { names, result: entry.result.clone()?, spot: entry.spot })
        });
        let in_blocks = (entries.members.iter())
            .filter(|&&(section, _)| is_after_blocks && !sections.is_knockout(section))
            .map(|&(_, own)| player_key(&entries.roster.players[own as usize].name));
        BracketRows {
            rows: rows.collect(),
            sources: self.problems.sources.clone(),
            in_blocks: in_blocks.collect(),
        }
    }
}

impl BracketRows {
    /// Gives each match of a knockout its result. Any result that is left over is a problem.
    pub fn fill(self, knockout: &mut Tournament) -> Problems {
        let entrants = knockout.entrants().map(|(id, entrant)| (player_key(&entrant.name), id));
        let entrants: HashMap<String, EntrantId> = entrants.collect();
        let (mut by_pair, mut left) = (HashMap::new(), Vec::new());
        for row in self.rows {
            let keys = Side::BOTH.map(|side| player_key(&row.names[side]));
            match keys.each_ref().map(|key| entrants.get(key).copied()) {
                [Some(first), Some(second)] => left.extend(by_pair.insert([first, second], row)),
                // The same blocks may lead to a cup and to a plate.
                [None, None] if keys.iter().all(|key| self.in_blocks.contains(key)) => {}
                _ => left.push(row),
            }
        }
        let mut problems = Problems::default();
        problems.sources = self.sources;
        // A match is drawn after those that feed it.
        for id in (0..knockout.matches().len()).map(MatchId::at) {
            let Some([first, second]) = knockout.pair(&knockout[id]) else { continue };
            let as_drawn = by_pair.remove(&[first, second]).map(|row| (row, Side::First));
            match as_drawn.or_else(|| Some((by_pair.remove(&[second, first])?, Side::Second))) {
                Some((row, _)) if row.result.winner().is_none() => {
                    problems.error(
                        row.problem(|first, second| SheetFault::DrawInBracket { first, second }),
                    );
                }
                Some((row, side)) => {
                    knockout.list_result(id, row.result.seen_by(side)).expect("it is its own match")
                }
                None => {}
            }
        }
        left.extend(by_pair.into_values());
        left.sort_by_key(|row| (row.spot.source, row.spot.row));
        for row in left {
            problems.error(row.problem(|first, second| SheetFault::NotInBracket { first, second }));
        }
        problems
    }
}

impl Played {
    fn problem(&self, fault: fn(String, String) -> SheetFault) -> Problem {
        self.spot
            .problem("", fault(brief(&self.names[Side::First]), brief(&self.names[Side::Second])))
    }
}
