//! Matches that the manager adds.

use super::proposal::Proposal;
use super::{
    BlockId, Day, Decision, EntrantId, Pairing, Refusal, Slot, StageId, Tournament, TypedResult,
    allowances, kinds, results,
};
use crate::handicap::Aid;

/// A match that no draw has made.
#[derive(Debug, Clone)]
pub struct AddedMatch {
    /// Its first side and its second.
    pub pair: [EntrantId; 2],
    /// The stage that it is to count in. The default is the first that it can count in, if any.
    pub stage: Option<StageId>,
    /// Its date.
    pub day: Option<Day>,
    /// Its strokes or its targets, in place of those that the handicaps give.
    pub aid: Option<Aid>,
    /// Its result, if it has been played.
    pub result: Option<TypedResult>,
}

impl From<[EntrantId; 2]> for AddedMatch {
    fn from(pair: [EntrantId; 2]) -> Self {
        AddedMatch { pair, stage: None, day: None, aid: None, result: None }
    }
}

pub(super) fn add_match(proposal: &mut Proposal<'_>, added: AddedMatch) -> Result<(), Refusal> {
    let (tournament, pair) = (proposal.before, added.pair);
    tournament.check_pair(pair)?;
    let counted = match added.stage {
        Some(stage) => {
            let place = place_in(tournament, tournament.check_stage(stage)?, pair);
            Some(place.ok_or(Refusal::CannotCount(stage))?)
        }
        None => tournament.stages().find_map(|stage| place_in(tournament, stage, pair)),
    };
    let slots = pair.map(Slot::Entrant);
    let id = proposal.add_match(match counted {
        Some((stage, block, round)) => Pairing::new(Some(stage), Some(block), round, slots),
        None => Pairing::new(None, None, kinds::last_round(tournament, None, None) + 1, slots),
    });
    proposal.decide_all(added.day.map(|day| Decision::Date { id, day }));
    added.aid.map_or(Ok(()), |aid| allowances::overrule(proposal, id, Some(aid)))?;
    added.result.map_or(Ok(()), |typed| results::type_result(proposal, id, typed))
}

/// The block and the round that a match would have in a stage, if it can count there.
fn place_in(
    tournament: &Tournament,
    stage: StageId,
    pair: [EntrantId; 2],
) -> Option<(StageId, BlockId, u32)> {
    let [first, second] = pair.map(|entrant| tournament.block_of(entrant, stage));
    let block = first.filter(|_| first == second && !tournament.has_ended(stage))?;
    Some((stage, block, tournament[stage].kind.rules().round_of_added(tournament, stage, pair)?))
}
