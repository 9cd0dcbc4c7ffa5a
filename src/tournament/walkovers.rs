//! What a result or an absence does to the matches that follow it.
//!
//! A walkover is a decision about one match. Once made it stands like any result, so a later
//! withdrawal undoes nothing.

use std::collections::BTreeSet;

use super::proposal::Proposal;
use super::{Decision, Entered, EntrantId, Match, MatchId, Outcome, Tournament, Who};
use crate::PerSide;

/// Starts afresh each match that has lost an entrant, and ends each that cannot be played.
pub(super) fn follow_results(proposal: &mut Proposal<'_>) {
    let mut in_order: Vec<_> =
        proposal.now.matches.iter().map(|fixture| (fixture.pairing.round, fixture.id)).collect();
    // Either step changes the match that this one feeds, so earlier rounds go first.
    in_order.sort();
    for (_, id) in in_order {
        if has_lost_a_side(proposal, id) {
            proposal.question.affected.push(id);
            proposal.decide(Decision::SetAside { id });
        }
        if let Some(walkover) = walkover(&proposal.now, &proposal.now[id]) {
            proposal.decide(walkover);
        }
    }
    if !proposal.question.affected.is_empty() {
        proposal.question.affected.sort_unstable();
        name_those_affected(proposal);
    }
}

fn has_lost_a_side(proposal: &Proposal<'_>, id: MatchId) -> bool {
    let Some(before) = proposal.before.find_match(id) else { return false };
    let was = proposal.before.sides(before).into_array();
    let is = proposal.now.sides(&proposal.now[id]).into_array();
    was.into_iter().zip(is).any(|(was, is)| {
        was != is && (was.entrant().is_some() || (was == Who::Nobody && before.entered.is_some()))
    })
}

/// The walkover that an open match must end in, if one side or neither can play it.
fn walkover(tournament: &Tournament, fixture: &Match) -> Option<Decision> {
    let sides = tournament.sides(fixture);
    if tournament.outcome(fixture) != Outcome::Open || sides.into_array().contains(&Who::Unknown) {
        return None;
    }
    let present = presence(tournament, fixture);
    (present != PerSide::new(true, true))
        .then(|| Decision::Walkover { id: fixture.id, winner: present.ahead() })
}

fn presence(tournament: &Tournament, fixture: &Match) -> PerSide<bool> {
    let sides = tournament.sides(fixture);
    sides.map(|who| who.entrant().is_some_and(|entrant| !tournament[entrant].has_withdrawn))
}

/// Whoever only moves to another match neither goes out nor comes in.
fn name_those_affected(proposal: &mut Proposal<'_>) {
    let (mut before, mut now) = (BTreeSet::new(), BTreeSet::new());
    for fixture in proposal.now.matches() {
        let was = proposal.before.find_match(fixture.id).map(|was| proposal.before.sides(was));
        let is = proposal.now.sides(fixture);
        if was != Some(is) {
            before.extend(was.into_iter().flat_map(PerSide::into_array).filter_map(Who::entrant));
            now.extend(is.into_array().into_iter().filter_map(Who::entrant));
        }
    }
    proposal.question.going_out = before.difference(&now).copied().collect();
    proposal.question.coming_in = now.difference(&before).copied().collect();
}

/// Reopens the matches that a reinstated entrant lost by being away, unless play has gone on from
/// them. A block's match also stays with a winner who has since left, until both are back.
pub(super) fn take_back(proposal: &mut Proposal<'_>, entrant: EntrantId) {
    let tournament = &proposal.now;
    let reopened: Vec<Decision> = tournament
        .matches
        .iter()
        .filter(|fixture| was_missed_by(tournament, fixture, entrant))
        .filter(|fixture| !tournament.is_in_ended_stage(fixture))
        .filter(|fixture| !has_led_to_play(tournament, fixture))
        .map(|fixture| Decision::Reopen { id: fixture.id })
        .collect();
    proposal.decide_all(reopened);
}

fn was_missed_by(tournament: &Tournament, fixture: &Match, entrant: EntrantId) -> bool {
    if fixture.entered() != Some(Entered::ByAbsence)
        || !tournament.sides(fixture).into_array().contains(&Who::Entrant(entrant))
    {
        return false;
    }
    match tournament.winner(fixture) {
        Who::Entrant(winner) if winner == entrant => {
            presence(tournament, fixture) == PerSide::new(true, true)
        }
        Who::Entrant(winner) => {
            fixture.pairing.block.is_none() || !tournament[winner].has_withdrawn
        }
        _ => true,
    }
}

/// Whether any match that this one leads to has been played, through any further walkovers.
fn has_led_to_play(tournament: &Tournament, fixture: &Match) -> bool {
    let mut fed = tournament.fed_by(fixture);
    fed.any(|later| later.has_seen_play() || has_led_to_play(tournament, later))
}
