//! Who is in the event: the first entries, late ones, pauses, withdrawals and their taking back.

use std::collections::HashSet;

use serde::Deserialize;

use super::proposal::Proposal;
use super::{
    BlockId, Decision, EntrantId, Intake, Newcomer, Refusal, Slot, StageId, Tournament, club,
    progress, qualifying, walkovers,
};
use crate::event::draw::{self, Lawns};
use crate::event::player_key;
use crate::text::check_name;

/// What becomes of the results of an entrant who leaves a table with matches still to play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayedResults {
    /// They are void in blocks, where everyone must have had the same opponents. Elsewhere they stand.
    #[default]
    Usual,
    /// None of their matches in that table counts.
    Void,
    /// They stand, and the rest of their matches are walkovers.
    Keep,
}

/// Where a late entry is to go.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Placement {
    /// One stage that is being played. The default is each that takes everyone.
    pub stage: Option<StageId>,
    /// A block there. The default is the smallest.
    pub block: Option<BlockId>,
}

impl Tournament {
    /// How many matches each entrant has still to play in a stage's tables, in order of entry. One
    /// stands for all that are not yet drawn. Only for those who have any does a withdrawal
    /// [choose](PlayedResults) what becomes of their results.
    pub fn matches_left(&self, stage: StageId) -> Vec<usize> {
        let mut left = vec![0; self.entrants.len()];
        if !self.is_running(stage) || !self[stage].kind.has_tables() {
            return left;
        }
        let slots = self.unplayed(stage).flat_map(|fixture| fixture.pairing.slots);
        slots.filter_map(Slot::entrant).for_each(|entrant| left[entrant.index()] += 1);
        if self.has_more_to_draw(stage) {
            for entrant in self.members(stage) {
                left[entrant.index()] = left[entrant.index()].max(1);
            }
        }
        left
    }

    pub(super) fn check_entrant(&self, entrant: EntrantId) -> Result<(), Refusal> {
        (entrant.index() < self.entrants.len()).then_some(()).ok_or(Refusal::UnknownEntrant)
    }

    /// Refuses two who cannot be given a match.
    pub(super) fn check_pair(&self, pair: [EntrantId; 2]) -> Result<(), Refusal> {
        pair.into_iter().try_for_each(|entrant| self.check_entrant(entrant))?;
        if pair[0] == pair[1] {
            return Err(Refusal::AgainstSelf);
        }
        if pair.iter().any(|&own| self[own].has_withdrawn) {
            Err(Refusal::Withdrawn)
        } else {
            Ok(())
        }
    }
}

fn opening_stages(tournament: &Tournament) -> impl Iterator<Item = StageId> {
    tournament.stages().filter(|&stage| tournament[stage].intake == Intake::Everyone)
}

fn enter(
    proposal: &mut Proposal<'_>,
    name: String,
    team: Option<&str>,
) -> Result<EntrantId, Refusal> {
    let entrant = EntrantId::at(proposal.now.entrants.len());
    proposal.decide(Decision::Enter { name });
    let team = team.map(check_name).transpose()?;
    proposal.decide_all(team.map(|team| Decision::Team { entrant, team: team.to_owned() }));
    Ok(entrant)
}

/// `lawns` are those that the order of play is fitted to.
pub(super) fn start(
    proposal: &mut Proposal<'_>,
    entrants: &[Newcomer],
    lawns: Option<Lawns>,
) -> Result<(), Refusal> {
    if !proposal.before.entrants.is_empty() {
        return Err(Refusal::Started);
    }
    let mut keys = HashSet::new();
    for Newcomer { name, team } in entrants {
        let name = check_name(name)?.to_owned();
        if !keys.insert(player_key(&name)) {
            return Err(Refusal::RepeatedName(name));
        }
        enter(proposal, name, team.as_deref())?;
    }
    draw::check_players(entrants.len())?;
    proposal.now.check_stages(&|_| true)?;
    opening_stages(proposal.before).try_for_each(|stage| progress::start(proposal, stage, lawns))
}

/// A stage that is still waiting takes them when it is drawn.
pub(super) fn enter_late(
    proposal: &mut Proposal<'_>,
    newcomer: &Newcomer,
    placement: Placement,
) -> Result<(), Refusal> {
    let before = proposal.before;
    let name = unused_name(before, &newcomer.name, EntrantId::at(before.entrants.len()))?;
    let entrant = enter(proposal, name, newcomer.team.as_deref())?;
    let mut stages = match placement.stage {
        Some(stage) => vec![before.check_stage(stage)?],
        None => opening_stages(before).collect(),
    };
    stages.retain(|&stage| !before.has_ended(stage));
    if stages.is_empty() {
        return Err(Refusal::StageEnded);
    }
    if placement.block.is_some()
        && !stages.iter().any(|&own| before[own].kind.has_lettered_blocks())
    {
        return Err(Refusal::UnknownBlock);
    }
    for stage in stages {
        if let Some(source) = before[stage].intake.source() {
            if before.is_waiting(stage) && before[stage].is_drawn_with_its_source() {
                return Err(Refusal::WaitsFor { stage, awaited: source });
            }
            proposal.decide(Decision::Guest { entrant, stage });
        }
        if before.is_drawn(stage) {
            before[stage].kind.rules().admit(proposal, stage, entrant, placement.block)?;
        }
    }
    Ok(())
}

pub(super) fn rename(
    proposal: &mut Proposal<'_>,
    entrant: EntrantId,
    name: &str,
) -> Result<(), Refusal> {
    proposal.before.check_entrant(entrant)?;
    proposal
        .decide(Decision::Rename { entrant, name: unused_name(proposal.before, name, entrant)? });
    club::follow_rename(proposal, entrant)
}

pub(super) fn pause(
    proposal: &mut Proposal<'_>,
    entrant: EntrantId,
    is_paused: bool,
) -> Result<(), Refusal> {
    proposal.before.check_entrant(entrant)?;
    if proposal.before[entrant].has_withdrawn {
        return Err(Refusal::AlreadyWithdrawn(entrant));
    }
    proposal.decide(Decision::Pause { entrant, is_paused });
    Ok(())
}

/// The results of an entrant who has played all their matches in a table always stand there.
pub(super) fn withdraw(
    proposal: &mut Proposal<'_>,
    entrant: EntrantId,
    results: PlayedResults,
) -> Result<(), Refusal> {
    let before = proposal.before;
    before.check_entrant(entrant)?;
    if before[entrant].has_withdrawn {
        return Err(Refusal::AlreadyWithdrawn(entrant));
    }
    let voided = Vec::from_iter(before.stages().filter(|&stage| {
        let is_usual = results == PlayedResults::Usual && before[stage].kind.has_lettered_blocks();
        (is_usual || results == PlayedResults::Void)
            && before.matches_left(stage)[entrant.index()] > 0
    }));
    if voided.is_empty() {
        proposal.decide(Decision::Withdraw { entrant, voids: false, stage: StageId::FIRST });
    }
    proposal.decide_all(voided.into_iter().map(|stage| Decision::Withdraw {
        entrant,
        voids: true,
        stage,
    }));
    Ok(())
}

pub(super) fn reinstate(proposal: &mut Proposal<'_>, entrant: EntrantId) -> Result<(), Refusal> {
    let before = proposal.before;
    before.check_entrant(entrant)?;
    if !before[entrant].has_withdrawn {
        return Err(Refusal::NotWithdrawn(entrant));
    }
    proposal.decide(Decision::Reinstate { entrant });
    walkovers::take_back(proposal, entrant);
    for stage in before.stages().filter(|&stage| before.has_ended(stage)) {
        progress::void_unplayed(proposal, stage);
    }
    qualifying::readmit(proposal, entrant)?;
    // A table that was drawn while they were away takes them as a late entry.
    for stage in opening_stages(before)
        .filter(|&own| before.is_running(own) && before[own].kind.has_tables())
    {
        if before.block_of(entrant, stage).is_none() && before[entrant].guest_in.is_none() {
            before[stage].kind.rules().admit(proposal, stage, entrant, None)?;
        }
    }
    Ok(())
}

/// A name that nobody but its `owner` has.
fn unused_name(tournament: &Tournament, name: &str, owner: EntrantId) -> Result<String, Refusal> {
    let name = check_name(name)?.to_owned();
    match tournament.find_entrant(&name) {
        Some(other) if other != owner => Err(Refusal::RepeatedName(name)),
        _ => Ok(name),
    }
}
