//! Makes one event of all that the sheets have given.

use std::collections::HashMap;

use super::entries::Entries;
use super::fault::SheetFault;
use super::meetings::Meetings;
use super::problem::Problems;
use super::roster::{PlayerId, Roster};
use super::sections::{Blocks, SectionId};
use super::{Reading, slip};
use crate::tournament::{
    BlockId, Decision, EntrantId, Kind, Pairing, Slot, Stage, StageId, Tournament,
};

/// The one stage that sheets fill.
pub const STAGE: StageId = StageId(0);
const FITS: &str = "a sheet's decisions name only the entrants that it has entered";

pub struct Event {
    pub tournament: Tournament,
    pub block_names: Vec<Option<String>>,
    pub summary: Summary,
    roster: Roster,
    lines: Lines,
}

/// What was read, so that a person can see that it was all of it.
#[derive(Default)]
pub struct Summary {
    pub played: usize,
    pub to_play: usize,
    /// The matches of a knockout, which no block ranks.
    pub left_out: usize,
    pub players: usize,
    /// The headings of the columns that were read. A grid has none.
    pub headings: Vec<String>,
}

/// Who is on each line of the tables. A player who is in several blocks is another entrant in each.
pub(super) struct Lines {
    pub blocks: Blocks,
    /// Each entrant's block and player.
    pub entrants: Vec<(usize, PlayerId)>,
    /// Each player's entrants.
    pub of_player: Vec<Vec<EntrantId>>,
    by_block: HashMap<(usize, PlayerId), EntrantId>,
}

impl Lines {
    fn new(entries: &Entries, problems: &mut Problems) -> Lines {
        let mut sizes = vec![0; entries.sections.all.len()];
        entries.matches.iter().for_each(|entry| sizes[entry.section as usize] += 1);
        let blocks = entries.sections.blocks(&entries.members, &sizes, problems);
        let (mut entrants, mut by_block) = (Vec::new(), HashMap::new());
        let mut of_player = vec![Vec::new(); entries.roster.players.len()];
        for &(section, player) in &entries.members {
            let Some(block) = blocks.of_section[section as usize] else { continue };
            by_block.entry((block, player)).or_insert_with(|| {
                let entrant = EntrantId::at(entrants.len());
                entrants.push((block, player));
                of_player[player as usize].push(entrant);
                entrant
            });
        }
        Lines { blocks, entrants, of_player, by_block }
    }

    pub fn in_block(&self, block: usize, player: PlayerId) -> Option<EntrantId> {
        match self.of_player[player as usize][..] {
            [only] => (self.entrants[only.index()].0 == block).then_some(only),
            _ => self.by_block.get(&(block, player)).copied(),
        }
    }

    /// A player's entrant in a section, unless that counts in no block.
    pub fn entrant(&self, section: SectionId, player: PlayerId) -> Option<EntrantId> {
        self.in_block(self.blocks.of_section[section as usize]?, player)
    }
}

impl Reading {
    /// The event that the sheets tell of, unless they have a problem.
    pub fn finish(mut self) -> Result<Event, Problems> {
        let (entries, problems) = (&self.entries, &mut self.problems);
        if entries.excess().is_some() {
            return Err(self.problems);
        }
        let lines = Lines::new(entries, problems);
        if !problems.is_as_written() {
            let meetings = Meetings::new(entries, &lines);
            if !self.options.is_twice {
                meetings.suspect_repeats(problems);
            }
            slip::suspect_like_names(&entries.roster, &lines, &meetings, problems);
            slip::suspect_like_blocks(entries, &lines, problems);
        }
        if problems.count == 0 && lines.entrants.is_empty() {
            problems.error(SheetFault::NoMatches);
        }
        if problems.count > 0 { Err(self.problems) } else { Ok(self.into_event(lines)) }
    }

    fn into_event(self, mut lines: Lines) -> Event {
        let Entries { roster, matches, byes, entry_order, ruled, .. } = self.entries;
        // The sheets say who is in which block, so none is dealt.
        let mut stage = Stage::new(Kind::Blocks(0), self.format);
        self.ranking.apply(&mut stage);
        let mut tournament = Tournament::new(vec![stage]);
        for (index, &(block, player)) in lines.entrants.iter().enumerate() {
            let (entrant, name) =
                (EntrantId::at(index), roster.players[player as usize].name.clone());
            tournament.apply(&Decision::Enter { name }).expect(FITS);
            tournament
                .apply(&Decision::Join { entrant, stage: STAGE, block: BlockId::at(block) })
                .expect(FITS);
        }
        let players = lines.of_player.iter().filter(|entrants| !entrants.is_empty()).count();
        let mut summary = Summary { players, headings: self.headings, ..Summary::default() };
        tournament.reserve_matches(matches.len());
        for entry in matches {
            let [Some(first), Some(second)] =
                entry.players.map(|own| lines.entrant(entry.section, own)).into_array()
            else {
                summary.left_out += 1;
                continue;
            };
            *(if entry.result.is_some() { &mut summary.played } else { &mut summary.to_play }) += 1;
            let block = BlockId::at(lines.entrants[first.index()].0);
            let pairing =
                Pairing::new(Some(STAGE), Some(block), 1, [first, second].map(Slot::Entrant));
            tournament.list_match(pairing, entry.result).expect(FITS);
        }
        for (section, player, result) in byes {
            if let Some(entrant) = lines.entrant(section, player) {
                tournament.list_bye(STAGE, entrant, result);
                summary.played += 1;
            }
        }
        for order in rulings(ruled, &lines) {
            tournament.apply(&Decision::Ruling { stage: STAGE, order, grounds: None }).expect(FITS);
        }
        tournament.sort_blocks_by_key(STAGE, |own| {
            entry_order.get(&lines.entrants[own.index()].1).copied().unwrap_or(u32::MAX)
        });
        let block_names = std::mem::take(&mut lines.blocks.names);
        Event { tournament, block_names, summary, roster, lines }
    }
}

/// For each block that has any, the entrants whom a ruling placed, the best first.
fn rulings(ruled: HashMap<(SectionId, u32), PlayerId>, lines: &Lines) -> Vec<Vec<EntrantId>> {
    let placed = ruled.into_iter().filter_map(|((section, place), player)| {
        let entrant = lines.entrant(section, player)?;
        Some((lines.entrants[entrant.index()].0, place, entrant))
    });
    let mut placed = Vec::from_iter(placed);
    placed.sort_unstable();
    placed
        .chunk_by(|a, b| a.0 == b.0)
        .map(|block| block.iter().map(|own| own.2).collect())
        .collect()
}

impl Event {
    /// Withdraws a player from every block, and says whether there is one of that name.
    pub fn withdraw(&mut self, name: &str) -> bool {
        let Some(player) = self.roster.find(name) else { return false };
        for &entrant in &self.lines.of_player[player as usize] {
            self.tournament.apply(&Decision::Withdraw { entrant, voids: true }).expect(FITS);
        }
        true
    }
}
