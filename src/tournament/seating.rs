//! Puts matches on lawns. No lawn waits for a round, and nobody is on two. It knows no stage's rules.

use std::collections::{BTreeSet, HashSet};

use serde::Deserialize;

use super::proposal::Proposal;
use super::{Decision, EntrantId, LawnId, Match, MatchId, Outcome, Refusal, Tournament};

/// An end of the queue of waiting matches.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QueueEnd {
    /// Its front.
    Next,
    /// Its back.
    Last,
}

impl Tournament {
    /// The matches that wait for a lawn, in the order that lawns take them.
    pub fn queue(&self) -> Vec<MatchId> {
        let mut waiting: Vec<&Match> = (self.matches.iter())
            .filter(|fixture| fixture.lawn.is_none() && playable(self, fixture).is_some())
            .collect();
        waiting.sort_by_key(|fixture| (!fixture.has_begun(), fixture.turn));
        waiting.into_iter().map(|fixture| fixture.id).collect()
    }

    /// The matches that are on a lawn, each with its lawn.
    pub fn seated(&self) -> impl Iterator<Item = (LawnId, &Match)> {
        self.matches.iter().filter_map(|fixture| Some((fixture.lawn?, fixture)))
    }
}

/// A match's entrants, if it can be played and has not been.
fn playable(tournament: &Tournament, fixture: &Match) -> Option<[EntrantId; 2]> {
    (tournament.outcome(fixture) == Outcome::Open).then(|| tournament.pair(fixture))?
}

/// `held` matches may not start.
pub(super) fn fill_lawns(proposal: &mut Proposal<'_>, held: &HashSet<MatchId>) {
    clear_lawns(proposal, held);
    return_to_lawns(proposal);
    fill_free_lawns(proposal, held);
}

fn clear_lawns(proposal: &mut Proposal<'_>, held: &HashSet<MatchId>) {
    let tournament = &proposal.now;
    let leaving: Vec<Decision> = (tournament.seated())
        .filter(|&(lawn, fixture)| {
            !tournament.has_lawn(lawn)
                || playable(tournament, fixture).is_none()
                || held.contains(&fixture.id)
        })
        .map(|(_, fixture)| Decision::Unseat { id: fixture.id })
        .collect();
    proposal.decide_all(leaving);
}

/// A match that an undo has reopened is still at its lawn, unless play there has gone on.
fn return_to_lawns(proposal: &mut Proposal<'_>) {
    for id in proposal.now.queue() {
        let fixture = &proposal.now[id];
        if !fixture.has_begun() {
            break;
        }
        if let Some(lawn) = fixture.last_lawn.filter(|&lawn| proposal.now.has_lawn(lawn)) {
            // Refused, it simply waits its turn.
            let _ = take_lawn(proposal, id, lawn);
        }
    }
}

fn fill_free_lawns(proposal: &mut Proposal<'_>, held: &HashSet<MatchId>) {
    let mut free: BTreeSet<LawnId> = proposal.now.lawns().collect();
    let mut busy = HashSet::new();
    for (lawn, fixture) in proposal.now.seated() {
        free.remove(&lawn);
        busy.extend(proposal.now.pair(fixture).into_iter().flatten());
    }
    for id in proposal.now.queue() {
        let fixture = &proposal.now[id];
        // Its own lawn comes first, since a phone there may hold taps for it.
        let own = fixture.last_lawn.filter(|lawn| free.contains(lawn));
        let Some((lawn, pair)) = own.or(free.first().copied()).zip(proposal.now.pair(fixture))
        else {
            break;
        };
        if !held.contains(&id) && pair.iter().all(|entrant| !busy.contains(entrant)) {
            proposal.decide(Decision::Seat { id, lawn });
            free.remove(&lawn);
            busy.extend(pair);
        }
    }
}

/// Seats a match, and sends those that hold its lawn or its entrants back to wait, unless one of
/// them has begun.
fn take_lawn(proposal: &mut Proposal<'_>, id: MatchId, lawn: LawnId) -> Result<(), Refusal> {
    let tournament = &proposal.now;
    let pair = movable(tournament, id)?;
    let mut in_the_way = Vec::new();
    for (its_lawn, other) in tournament.seated().filter(|(_, other)| other.id != id) {
        let shares_an_entrant =
            tournament.pair(other).iter().flatten().any(|own| pair.contains(own));
        if its_lawn == lawn || shares_an_entrant {
            if other.has_begun() {
                return Err(Refusal::HasBegun(other.id));
            }
            in_the_way.push(Decision::Unseat { id: other.id });
        }
    }
    proposal.decide_all(in_the_way);
    proposal.decide(Decision::Seat { id, lawn });
    Ok(())
}

fn movable(tournament: &Tournament, id: MatchId) -> Result<[EntrantId; 2], Refusal> {
    let fixture = tournament.find_match(id).ok_or(Refusal::UnknownMatch(id))?;
    playable(tournament, fixture).ok_or(Refusal::NotOpen(id))
}

/// A match that is on a lawn changes places with one that has begun on the other.
pub(super) fn move_to_lawn(
    proposal: &mut Proposal<'_>,
    id: MatchId,
    lawn: LawnId,
) -> Result<(), Refusal> {
    let tournament = proposal.before;
    movable(tournament, id)?;
    if !tournament.has_lawn(lawn) {
        return Err(Refusal::UnknownLawn(lawn));
    }
    let there =
        tournament.seated().find(|&(its_lawn, other)| its_lawn == lawn && other.has_begun());
    let Some(((_, other), own)) = there.zip(tournament[id].lawn) else {
        return take_lawn(proposal, id, lawn);
    };
    proposal.decide(Decision::Seat { id: other.id, lawn: own });
    proposal.decide(Decision::Seat { id, lawn });
    Ok(())
}

pub(super) fn move_in_queue(
    proposal: &mut Proposal<'_>,
    id: MatchId,
    end: QueueEnd,
) -> Result<(), Refusal> {
    let tournament = proposal.before;
    movable(tournament, id)?;
    let turns = tournament.matches.iter().map(|fixture| fixture.turn);
    match end {
        QueueEnd::Next => {
            proposal.decide(Decision::Queue { id, turn: turns.fold(0, i64::min) - 1 })
        }
        QueueEnd::Last if tournament[id].has_begun() => return Err(Refusal::HasBegun(id)),
        QueueEnd::Last => {
            proposal.decide(Decision::Queue { id, turn: turns.fold(0, i64::max) + 1 });
            proposal.decide(Decision::Unseat { id });
        }
    }
    Ok(())
}
