//! Who is in the event: the first entries, late ones, withdrawals and their taking back.

use std::collections::HashSet;

use serde::Deserialize;

use super::proposal::Proposal;
use super::{
    BlockId, Decision, EntrantId, Intake, Pairing, Refusal, Slot, StageId, Tournament, kinds,
    qualifying, walkovers,
};
use crate::event::draw::Lawns;
use crate::event::player_key;
use crate::text::check_name;

/// What becomes of the results of an entrant who leaves with block matches still to play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayedResults {
    /// None of their block matches counts.
    #[default]
    Void,
    /// They stand, and the rest of their matches are walkovers.
    Keep,
}

impl Tournament {
    /// How many block matches each entrant has still to play, in order of entry. Only for those who
    /// have any does a withdrawal [choose](PlayedResults) what becomes of their results.
    pub fn block_matches_left(&self) -> Vec<usize> {
        let mut left = vec![0; self.entrants.len()];
        let unplayed = self.stages().flat_map(|stage| self.unplayed(stage));
        for fixture in unplayed.filter(|fixture| fixture.pairing.block.is_some()) {
            for entrant in fixture.pairing.slots.into_iter().filter_map(Slot::entrant) {
                left[entrant.index()] += 1;
            }
        }
        left
    }
}

fn opening_stages(tournament: &Tournament) -> impl Iterator<Item = StageId> {
    tournament.stages().filter(|&stage| tournament[stage].intake == Intake::Everyone)
}

/// `lawns` are those that the order of play is fitted to.
pub(super) fn start(
    proposal: &mut Proposal<'_>,
    names: &[String],
    lawns: Option<Lawns>,
) -> Result<(), Refusal> {
    if !proposal.before.entrants.is_empty() {
        return Err(Refusal::Started);
    }
    let mut keys = HashSet::new();
    for name in names {
        let name = check_name(name)?.to_owned();
        if !keys.insert(player_key(&name)) {
            return Err(Refusal::RepeatedName(name));
        }
        proposal.decide(Decision::Enter { name });
    }
    let seeds: Vec<EntrantId> = (0..names.len()).map(EntrantId::at).collect();
    for stage in opening_stages(proposal.before) {
        kinds::draw(proposal, stage, &seeds, lawns)?;
    }
    qualifying::check_intakes(&proposal.now)
}

pub(super) fn enter_late(
    proposal: &mut Proposal<'_>,
    name: &str,
    block: Option<BlockId>,
) -> Result<(), Refusal> {
    let entrant = EntrantId::at(proposal.before.entrants.len());
    proposal.decide(Decision::Enter { name: unused_name(proposal.before, name, entrant)? });
    for stage in opening_stages(proposal.before) {
        if proposal.before.has_ended(stage) {
            return Err(Refusal::StageEnded);
        }
        let rules = kinds::rules(proposal.before, stage);
        proposal.decide_all(rules.admit(&proposal.now, stage, entrant, block)?);
    }
    Ok(())
}

pub(super) fn rename(
    proposal: &mut Proposal<'_>,
    entrant: EntrantId,
    name: &str,
) -> Result<(), Refusal> {
    check_known(proposal.before, entrant)?;
    proposal
        .decide(Decision::Rename { entrant, name: unused_name(proposal.before, name, entrant)? });
    Ok(())
}

/// The results of an entrant who has played all their block matches always stand.
pub(super) fn withdraw(
    proposal: &mut Proposal<'_>,
    entrant: EntrantId,
    results: PlayedResults,
) -> Result<(), Refusal> {
    check_known(proposal.before, entrant)?;
    if proposal.before[entrant].has_withdrawn {
        return Err(Refusal::AlreadyWithdrawn(entrant));
    }
    let has_matches_left = proposal.before.block_matches_left()[entrant.index()] > 0;
    let voids = has_matches_left && results == PlayedResults::Void;
    proposal.decide(Decision::Withdraw { entrant, voids });
    Ok(())
}

pub(super) fn reinstate(proposal: &mut Proposal<'_>, entrant: EntrantId) -> Result<(), Refusal> {
    let before = proposal.before;
    check_known(before, entrant)?;
    if !before[entrant].has_withdrawn {
        return Err(Refusal::NotWithdrawn(entrant));
    }
    proposal.decide(Decision::Reinstate { entrant });
    walkovers::take_back(proposal, entrant);
    for stage in before.stages().filter(|&stage| before.has_ended(stage)) {
        qualifying::void_unplayed(proposal, stage);
    }
    qualifying::readmit(proposal, entrant)
}

pub(super) fn add_match(proposal: &mut Proposal<'_>, pair: [EntrantId; 2]) -> Result<(), Refusal> {
    let tournament = proposal.before;
    pair.into_iter().try_for_each(|entrant| check_known(tournament, entrant))?;
    if pair[0] == pair[1] {
        return Err(Refusal::AgainstSelf);
    }
    if pair.iter().any(|&entrant| tournament[entrant].has_withdrawn) {
        return Err(Refusal::Withdrawn);
    }
    let mut running = tournament.stages().filter(|&stage| !tournament.has_ended(stage));
    let (stage, block) = running.find_map(|stage| shared_block(tournament, stage, pair)).unzip();
    let round = kinds::last_round(tournament, stage, block) + 1;
    proposal.decide(Decision::AddMatch(Pairing::new(stage, block, round, pair.map(Slot::Entrant))));
    Ok(())
}

fn shared_block(
    tournament: &Tournament,
    stage: StageId,
    pair: [EntrantId; 2],
) -> Option<(StageId, BlockId)> {
    let [first, second] = pair.map(|entrant| tournament.block_of(entrant, stage));
    first.filter(|_| first == second).map(|block| (stage, block))
}

fn check_known(tournament: &Tournament, entrant: EntrantId) -> Result<(), Refusal> {
    (entrant.index() < tournament.entrants.len()).then_some(()).ok_or(Refusal::UnknownEntrant)
}

/// A name that nobody but its `owner` has.
fn unused_name(tournament: &Tournament, name: &str, owner: EntrantId) -> Result<String, Refusal> {
    let name = check_name(name)?.to_owned();
    match tournament.find_entrant(&name) {
        Some(other) if other != owner => Err(Refusal::RepeatedName(name)),
        _ => Ok(name),
    }
}
