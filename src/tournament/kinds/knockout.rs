//! A knockout: the winner of each match goes on, and the top seeds get the byes.

use super::{Opening, StageRules};
use crate::event::draw::{self, BadDraw, Lawns};
use crate::tournament::{
    BlockId, Decision, EntrantId, Match, MatchId, Pairing, Refusal, Slot, StageId, Tournament,
};

pub(super) struct Knockout;

impl StageRules for Knockout {
    fn key(&self) -> &'static str {
        "knockout"
    }

    fn draw(&self, seeds: usize, _lawns: Option<Lawns>) -> Result<Opening, BadDraw> {
        Ok(Opening { blocks: Vec::new(), fixtures: draw::knockout(seeds)? })
    }

    /// A late entry meets the lowest seed whose bye has not yet led to anything.
    fn admit(
        &self,
        tournament: &Tournament,
        stage: StageId,
        entrant: EntrantId,
        block: Option<BlockId>,
    ) -> Result<Vec<Decision>, Refusal> {
        if block.is_some() {
            return Err(Refusal::UnknownBlock);
        }
        let byes = tournament.matches_in(Some(stage)).flat_map(unused_byes);
        let (seed, next) = byes.max_by_key(|&(seed, _)| seed).ok_or(Refusal::NoBye)?;
        let added = Pairing::new(Some(stage), None, 1, [seed, entrant].map(Slot::Entrant));
        let its_winner = Slot::WinnerOf(MatchId::at(tournament.matches().len()));
        Ok(vec![Decision::AddMatch(added), next.with_side(Slot::Entrant(seed), its_winner)])
    }

    fn deciding_match(&self, tournament: &Tournament, stage: StageId) -> Option<MatchId> {
        let last = tournament.matches_in(Some(stage)).max_by_key(|fixture| fixture.pairing.round);
        last.map(|fixture| fixture.id)
    }
}

/// The seeds who come to this match by a bye, if it has neither begun nor ended.
fn unused_byes(fixture: &Match) -> impl Iterator<Item = (EntrantId, &Match)> {
    let is_untouched = !fixture.has_begun() && fixture.entered().is_none();
    let seeds = fixture.pairing.slots.into_iter().filter_map(Slot::entrant);
    seeds
        .filter(move |_| fixture.pairing.round == 2 && is_untouched)
        .map(move |seed| (seed, fixture))
}
