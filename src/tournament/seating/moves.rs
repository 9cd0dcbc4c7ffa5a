//! Moving a match to a lawn, or within the queue.

use serde::Deserialize;

use super::playable;
use crate::tournament::proposal::Proposal;
use crate::tournament::{Decision, LawnId, Match, MatchId, Refusal, Seat, Tournament};

/// An end of the queue of waiting matches.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QueueEnd {
    /// Its front.
    Next,
    /// Its back.
    Last,
}

fn movable(tournament: &Tournament, id: MatchId) -> Result<&Match, Refusal> {
    let fixture = tournament.check_match(id)?;
    playable(tournament, fixture).map(|_| fixture).ok_or(Refusal::NotOpen(id))
}

/// Seats a match, and sends those that hold its seat or its players back to wait, unless one of them
/// has begun.
pub(super) fn take_seat(
    proposal: &mut Proposal<'_>,
    id: MatchId,
    seat: Seat,
) -> Result<(), Refusal> {
    let tournament = &proposal.now;
    let fixture = movable(tournament, id)?;
    if tournament.is_wanted_elsewhere(fixture, seat) {
        return Err(Refusal::Elsewhere);
    }
    let (players, mut in_the_way) = (Vec::from_iter(tournament.players_in(fixture)), Vec::new());
    for (its_seat, other) in tournament.seated().filter(|(_, other)| other.id != id) {
        if its_seat == seat || tournament.players_in(other).any(|own| players.contains(&own)) {
            if other.has_begun() {
                return Err(Refusal::HasBegun(other.id));
            }
            in_the_way.push(Decision::Unseat { id: other.id });
        }
    }
    proposal.decide_all(in_the_way);
    proposal.decide(seat.given_to(id));
    Ok(())
}

/// Of a lawn's two seats it takes the one that disturbs least. A match that is on a lawn changes places
/// with one that has begun on the other.
pub(in crate::tournament) fn move_to_lawn(
    proposal: &mut Proposal<'_>,
    id: MatchId,
    lawn: LawnId,
) -> Result<(), Refusal> {
    let tournament = proposal.before;
    let fixture = movable(tournament, id)?;
    tournament.allowance(fixture).map_err(Refusal::Lacks)?;
    let paused = tournament.paused_players();
    if !fixture.has_begun() && tournament.players_in(fixture).any(|own| paused.contains(own)) {
        return Err(Refusal::Paused(id));
    }
    let occupant = |seat| {
        tournament.seated().find(|&(own, other)| own == seat && other.id != id).map(|own| own.1)
    };
    let colours = fixture.last_seat.is_some_and(|seat| seat.second_colours);
    let seats = Seat::both(lawn).into_iter().filter(|&seat| tournament.has_seat(seat));
    let seat = seats.min_by_key(|&seat| {
        let disturbs = occupant(seat).map(Match::has_begun);
        (tournament.is_wanted_elsewhere(fixture, seat), disturbs, seat.second_colours != colours)
    });
    let seat = seat.ok_or(Refusal::UnknownLawn(lawn))?;
    let Some((other, own)) = occupant(seat).filter(|other| other.has_begun()).zip(fixture.seat)
    else {
        return take_seat(proposal, id, seat);
    };
    proposal.decide_all([own.given_to(other.id), seat.given_to(id)]);
    Ok(())
}

pub(in crate::tournament) fn move_in_queue(
    proposal: &mut Proposal<'_>,
    id: MatchId,
    end: QueueEnd,
) -> Result<(), Refusal> {
    let tournament = proposal.before;
    let fixture = movable(tournament, id)?;
    let turns = tournament.matches.iter().map(|fixture| fixture.turn);
    match end {
        QueueEnd::Next => {
            proposal.decide(Decision::Queue { id, turn: turns.fold(0, i64::min) - 1 })
        }
        QueueEnd::Last if fixture.has_begun() => return Err(Refusal::HasBegun(id)),
        QueueEnd::Last => {
            proposal.decide(Decision::Queue { id, turn: turns.fold(0, i64::max) + 1 });
            proposal.decide(Decision::Unseat { id });
        }
    }
    Ok(())
}

/// Spaces new matches evenly among those that wait, with the first at the front. At the back, a late
/// entry's would be played one after another while every other lawn stood idle.
pub(in crate::tournament) fn spread_through_queue(proposal: &mut Proposal<'_>, added: &[MatchId]) {
    if added.is_empty() {
        return;
    }
    let waiting = proposal.now.queue().into_iter().filter(|id| !added.contains(id));
    let mut turns = Vec::from_iter(waiting.map(|id| proposal.now[id].turn));
    turns.sort_unstable();
    for (index, &id) in added.iter().enumerate() {
        if let Some(next) = turns.get(index * turns.len() / added.len()) {
            proposal.decide(Decision::Queue { id, turn: next - 1 });
        }
    }
}
