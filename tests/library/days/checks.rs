//! What must hold after every step of a day.

use std::collections::BTreeSet;

use referee::event::draw::Lawns;
use referee::event::{Ending, MatchResult};
use referee::tournament::{
    Command, Entered, EntrantId, MatchId, Outcome, Refusal, StageId, Tournament, TypedResult,
};

use super::model::{Score, is_knockout};
use super::steps::Act;
use super::{Day, tables};

pub fn after_each_step(day: &Day) {
    results_are_the_models(day);
    tables_are_the_models(day);
    let in_question = the_right_entrants_went_on(day);
    lawns_are_sound(&day.tournament, &in_question);
    crate::prospects::are_true(&day.tournament);
    replaying_gives_the_same(day);
    can_be_finished(day.tournament.clone());
}

fn score_of(result: &MatchResult) -> Score {
    match result.ending() {
        Ending::Walkover => Score::Walkover(result.winner().unwrap() as usize),
        _ => Score::Hoops(
            result.score().unwrap().games()[0].points().unwrap().into_array().map(|own| own as i64),
        ),
    }
}

fn results_are_the_models(Day { tournament, model, .. }: &Day) {
    for fixture in tournament.matches() {
        let outcome = tournament.outcome(fixture);
        // A new draw with fewer entrants leaves some of the old one's matches over.
        if fixture.is_cancelled {
            assert_eq!(outcome, Outcome::Void);
            continue;
        }
        let ended = (outcome != Outcome::Open).then(|| outcome.result().map(score_of));
        let entrants = tournament.sides(fixture).into_array().map(|who| who.entrant());
        let expected =
            (model.ended(fixture), model.sides(tournament, fixture).map(Option::flatten));
        assert_eq!((ended, entrants), expected, "{fixture:?}");
    }
}

fn tables_are_the_models(Day { tournament, model, .. }: &Day) {
    let expected = tables::places(model, tournament);
    for (table, places) in tournament.tables(StageId(0)).iter().zip(expected) {
        let placed = Vec::from_iter(table.standings.rows.iter().filter(|row| row.place.is_some()));
        let shared = placed.chunk_by(|a, b| a.place == b.place);
        let shared =
            shared.map(|rows| Vec::from_iter(rows.iter().map(|row| table.entrants[row.player])));
        assert_eq!(Vec::from_iter(shared), places);
        for row in placed {
            let results = tables::results(model, tournament, table.entrants[row.player]);
            let net_points: i64 = results.iter().map(|(_, [own, other])| own - other).sum();
            assert_eq!(
                (row.totals.played as usize, row.totals.net_points),
                (results.len(), net_points)
            );
        }
    }
}

/// Gives those in the knockout whose places wait for a ruling.
fn the_right_entrants_went_on(Day { tournament, model, .. }: &Day) -> BTreeSet<EntrantId> {
    assert_eq!(tournament.notices(), []);
    let (drawn, mut in_question) = (tables::in_knockout(tournament), BTreeSet::new());
    if drawn.is_empty() {
        return in_question;
    }
    for (block, claims) in
        tournament.blocks(StageId(0)).iter().zip(tables::claims(model, tournament))
    {
        let from_block =
            BTreeSet::from_iter(block.iter().copied().filter(|own| drawn.contains(own)));
        if claims.tied.is_empty() {
            assert_eq!(from_block, claims.sure);
        }
        in_question.extend(from_block.difference(&claims.sure));
    }
    in_question
}

fn lawns_are_sound(tournament: &Tournament, in_question: &BTreeSet<EntrantId>) {
    let (mut free, mut busy) = (BTreeSet::from_iter(tournament.seats()), BTreeSet::new());
    for (lawn, fixture) in tournament.seated() {
        assert_eq!(tournament.outcome(fixture), Outcome::Open);
        assert!(free.remove(&lawn), "{lawn:?} is used twice, or is none");
        assert!(
            tournament.pair(fixture).unwrap().iter().all(|&own| busy.insert(own)),
            "on two lawns"
        );
    }
    for fixture in
        tournament.matches().iter().filter(|own| tournament.outcome(own) == Outcome::Open)
    {
        let Some(pair) = tournament.pair(fixture) else { continue };
        let must_wait = is_knockout(fixture)
            && !fixture.has_begun()
            && pair.iter().any(|own| in_question.contains(own));
        assert!(!must_wait || fixture.seat.is_none(), "{fixture:?} has started before the ruling");
        let could_start = !must_wait && pair.iter().all(|own| !busy.contains(own));
        assert!(free.is_empty() || !could_start, "a lawn is idle while {fixture:?} could start");
    }
}

fn replaying_gives_the_same(day: &Day) {
    let mut replayed = Tournament::new(day.shape.stages());
    day.log.iter().for_each(|decision| replayed.apply(decision).unwrap());
    day.taps.iter().for_each(|(&id, taps)| replayed.note_taps(id, taps.clone()).unwrap());
    assert_eq!(replayed, day.tournament);
}

fn can_be_finished(mut tournament: Tournament) {
    let mut command = Command::Lawns(Lawns::new(1));
    for _ in 0..500 {
        match tournament.decide(command, true) {
            Ok(decisions) => decisions.iter().for_each(|own| tournament.apply(own).unwrap()),
            Err(Refusal::Ties(ties)) => {
                command = Command::Ruling(None, ties[0].entrants.clone());
                continue;
            }
            Err(refusal) => panic!("it cannot be finished: {refusal:?}"),
        }
        let Some(stage) = tournament.current_stage() else { return };
        // Rain ends the blocks, and the knockout is then played out.
        let open = tournament
            .unplayed(stage)
            .find(|own| is_knockout(own) && tournament.pair(own).is_some());
        let result = TypedResult::of_score("4-2".parse().unwrap());
        command =
            open.map_or(Command::Advance(None), |fixture| Command::Result(fixture.id, result));
    }
    panic!("it goes on for ever");
}

/// A result that was played changes only if the act names its match, if the manager was told of
/// that match and confirmed, or if the manager chose to void an entrant's results.
pub fn played_results_stand(
    before: &Tournament,
    after: &Tournament,
    act: &Act,
    told_of: &[MatchId],
) {
    for was in before.matches().iter().filter(|own| own.entered() != Some(Entered::ByAbsence)) {
        let (Some(result), now) = (before.outcome(was).result(), &after[was.id]) else { continue };
        let is_meant = match *act {
            Act::Undo(id, _) | Act::Type(id, _) | Act::Void(id) | Act::Reopen(id) => id == was.id,
            Act::Withdraw(entrant, _) => {
                after[entrant].is_voided_in(StageId(0)) && after.is_voided(now)
            }
            _ => false,
        };
        if !is_meant && !told_of.contains(&was.id) {
            assert_eq!(
                (after.outcome(now).result(), after.pair(now)),
                (Some(result), before.pair(was))
            );
        }
    }
}
