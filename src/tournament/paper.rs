//! An event on paper: it has no queue, and a sheet says what has been played.

use std::sync::Arc;

use super::proposal::Proposal;
use super::{
    Damaged, Decision, Entered, EntrantId, Pairing, Refusal, Stage, StageId, Tournament, entries,
};
use crate::event::MatchResult;
use crate::event::draw::Lawns;

impl Tournament {
    /// The first draw of an event, with each match given one of `lawns` beforehand.
    pub fn drawn_on_paper(
        stages: Vec<Stage>,
        names: &[String],
        lawns: Option<Lawns>,
    ) -> Result<Tournament, Refusal> {
        let empty = Tournament::new(stages);
        let mut proposal = Proposal::new(&empty, false);
        entries::start(&mut proposal, names, lawns)?;
        Ok(proposal.now)
    }

    /// Adds a match that a sheet lists, with its result if it has been played.
    pub fn list_match(
        &mut self,
        pairing: Pairing,
        result: Option<MatchResult>,
    ) -> Result<(), Damaged> {
        self.apply(&Decision::AddMatch(pairing))?;
        if let Some(listed) = self.matches.last_mut() {
            listed.entered = result.map(|result| (Entered::ByManager, Some(result)));
        }
        Ok(())
    }

    /// Adds a result that a sheet gives an entrant of a block against nobody, as the first side.
    pub fn list_bye(&mut self, stage: StageId, entrant: EntrantId, result: MatchResult) {
        self.courses[stage.index()].byes.push((entrant, result));
    }

    /// Makes room for exactly this many more matches, where doubling it would take too much.
    pub fn reserve_matches(&mut self, count: usize) {
        self.matches.reserve_exact(count);
    }

    /// A stage's set-up, to change how it is ranked. A sheet may state that in any of its rows.
    pub fn stage_mut(&mut self, stage: StageId) -> &mut Stage {
        &mut Arc::make_mut(&mut self.stages)[stage.index()]
    }

    /// Puts the entrants of each of a stage's blocks in another order of entry, which is the order
    /// of those who share a place.
    pub fn sort_blocks_by_key<K: Ord>(
        &mut self,
        stage: StageId,
        mut key: impl FnMut(EntrantId) -> K,
    ) {
        for block in &mut self.courses[stage.index()].blocks {
            block.sort_by_key(|&entrant| key(entrant));
        }
    }
}
