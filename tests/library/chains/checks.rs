//! What must be so of any event, after every step.

use std::collections::BTreeSet;

use referee::Side;
use referee::event::player_keys;
use referee::tournament::{
    Command, Entered, EntrantId, Flaw, Intake, Kind, MatchId, Outcome, Refusal, StageId, Step,
    Tournament, TypedResult,
};

use super::{Day, club, club_checks};

pub(super) fn after_each_step(day: &Day) {
    crate::prospects::are_true(&day.tournament);
    let tournament = &day.tournament;
    // A tie across a line, or a notice, is the manager's to settle. Until then the entrants may be wrong.
    let ties =
        tournament.stages().flat_map(|own| tournament.shared_places(&tournament.tables(own)));
    let is_settled =
        tournament.notices().is_empty() && !{ ties }.any(|tie| tie.is_across_line && !tie.is_ruled);
    lawns_are_sound(tournament, is_settled);
    for stage in tournament.stages() {
        tables_add_up(tournament, stage);
        if !day.may_have_repeats {
            nobody_meets_twice(tournament, stage);
        }
        if is_settled {
            the_right_entrants_went_on(day, stage);
        }
    }
    let placings = tournament.placings();
    let first = Vec::from_iter(placings.iter().filter(|own| own.place == 1).map(|own| own.name));
    // Before a ruling, first place may be shared with someone who is not yet named.
    if is_settled || tournament.champion().is_some() {
        let alone = first.first().copied().filter(|_| first.len() == 1);
        assert_eq!(tournament.champion(), alone, "{placings:?}");
    }
    assert!(placings.is_sorted_by_key(|own| own.place));
    club_checks::allowances_are_sound(tournament);
    replaying_gives_the_same(day);
}

fn lawns_are_sound(tournament: &Tournament, is_settled: bool) {
    let players = |pair: [EntrantId; 2]| {
        BTreeSet::from_iter(pair.iter().flat_map(|&own| player_keys(tournament.name(own))))
    };
    let paused = tournament.entrants().filter(|own| own.1.is_paused);
    let paused = BTreeSet::from_iter(paused.flat_map(|own| player_keys(&own.1.name)));
    let (mut free, mut busy) = (BTreeSet::from_iter(tournament.seats()), BTreeSet::new());
    for (seat, fixture) in tournament.seated() {
        let own = players(tournament.pair(fixture).unwrap());
        assert_eq!(tournament.outcome(fixture), Outcome::Open);
        assert!(free.remove(&seat), "{seat:?} is used twice, or is none");
        assert!(own.is_disjoint(&busy), "someone of {own:?} is on two lawns");
        assert!(
            own.is_disjoint(&paused) || fixture.taps().is_some(),
            "someone of {own:?} is paused"
        );
        busy.extend(own);
    }
    busy.extend(paused);
    for id in tournament.queue().into_iter().filter(|_| is_settled && !free.is_empty()) {
        assert!(
            !players(tournament.pair(&tournament[id]).unwrap()).is_disjoint(&busy),
            "{id:?} could start"
        );
    }
}

fn tables_add_up(tournament: &Tournament, stage: StageId) {
    for table in tournament.tables(stage) {
        for row in table.standings.rows.iter().filter(|row| row.place.is_some()) {
            let is_theirs =
                |entrant| tournament.name_in(stage, entrant) == table.block.name(row.player);
            let byes =
                tournament.byes(stage).iter().filter(|bye| is_theirs(bye.entrant)).count() as u64;
            let (mut played, mut wins) = (byes, byes);
            for fixture in tournament.matches_in(Some(stage)) {
                let (pair, result) =
                    (tournament.pair(fixture).unwrap(), tournament.outcome(fixture).result());
                for (side, _) in Side::BOTH.into_iter().zip(pair).filter(|own| is_theirs(own.1)) {
                    played += u64::from(result.is_some());
                    wins += u64::from(result.and_then(|own| own.winner()) == Some(side));
                }
            }
            assert_eq!((row.totals.played, row.totals.wins), (played, wins));
        }
    }
}

fn nobody_meets_twice(tournament: &Tournament, stage: StageId) {
    let is_swiss = matches!(tournament[stage].kind, Kind::Swiss(_));
    let mut in_round =
        BTreeSet::from_iter(tournament.byes(stage).iter().map(|bye| (bye.round, bye.entrant)));
    let mut pairs = BTreeSet::new();
    for fixture in
        tournament.matches_in(Some(stage)).filter(|&own| tournament.outcome(own) != Outcome::Void)
    {
        let Some(pair) = tournament.pair(fixture) else { continue };
        let is_twice = matches!(&tournament[stage].kind, Kind::Blocks(blocks) if blocks.is_twice);
        assert!(pairs.insert(BTreeSet::from(pair)) || is_twice, "{fixture:?} is a repeat");
        assert!(pair[0] != pair[1]);
        assert!(!is_swiss || pair.iter().all(|&own| in_round.insert((fixture.pairing.round, own))));
    }
}

/// Withdrawals move the lines, and `days` has a model of that. With none, the places speak for themselves.
fn the_right_entrants_went_on(Day { tournament, guests, told_in_two, .. }: &Day, stage: StageId) {
    let Some(source) = tournament[stage].intake.source().filter(|_| tournament.is_drawn(stage))
    else {
        return;
    };
    let members = BTreeSet::from_iter(tournament.members(stage));
    for sibling in tournament.fed_from(source).into_iter().filter(|&own| own != stage) {
        let mut in_both = tournament.members(sibling);
        in_both.retain(|own| members.contains(own) && !told_in_two.contains(own));
        assert!(in_both.is_empty() || !tournament[source].kind.has_tables(), "{in_both:?}");
    }
    let Intake::Places { first, last, .. } = tournament[stage].intake else { return };
    if tournament.entrants().any(|(id, _)| tournament.has_given_way(id, source)) {
        return;
    }
    let has_claim = |&own: &EntrantId| {
        tournament.block_of(own, source).is_some() || guests.contains(&(own, stage))
    };
    assert!(members.iter().all(has_claim), "{stage:?} has someone who is not in {source:?}");
    // A table that has grown since may have a place for which a stage no longer has room.
    let is_closed = tournament.has_ended(stage) || !tournament[stage].kind.has_tables();
    let is_closed = is_closed
        && members.iter().filter(|&&own| tournament.block_of(own, source).is_some()).count()
            < tournament
                .blocks(source)
                .iter()
                .map(|own| own.len().min(last).saturating_sub(first - 1))
                .sum();
    for table in tournament.tables(source) {
        for (row, line) in table.standings.rows.iter().zip(1..) {
            let (has_gone_on, should) =
                (members.contains(&table.entrants[row.player]), (first..=last).contains(&line));
            assert!(
                has_gone_on == should || (should && is_closed),
                "line {line} of {source:?}, for {stage:?}"
            );
        }
    }
}

fn replaying_gives_the_same(day: &Day) {
    let mut replayed = Tournament::new(day.first_stages.clone()).with_club(day.first_club.clone());
    for setup in &day.later_setups {
        replayed.add_setup(setup.clone());
    }
    day.log.iter().for_each(|decision| replayed.apply(decision).unwrap());
    day.taps.iter().for_each(|(&id, taps)| replayed.note_taps(id, taps.clone()).unwrap());
    assert!(replayed == day.tournament);
    // Only the day's own tournament has tables that it remembers from earlier steps.
    assert_eq!(replayed.placings(), day.tournament.placings());
    assert_eq!(replayed.notices(), day.tournament.notices());
    club_checks::cards_agree(&replayed, &day.tournament);
}

/// It plays what can be played, and otherwise does only what the manager's page offers.
pub(super) fn can_be_finished(mut tournament: Tournament) {
    for _ in 0..2000 {
        let Some(current) = tournament.current_stage() else { return };
        let open = tournament
            .matches()
            .iter()
            .find(|own| tournament.outcome(own) == Outcome::Open && tournament.pair(own).is_some());
        let paused = tournament.entrants().find(|own| own.1.is_paused);
        let due = tournament.stages().find(|&own| tournament.is_step_due(own));
        let mut command = match (open, paused, due) {
            (Some(fixture), ..) if tournament.allowance(fixture).is_err() => {
                Command::Allow(fixture.id, club::aid(&tournament, fixture, || 4))
            }
            (Some(fixture), ..) => {
                Command::Result(fixture.id, TypedResult::of_score("4-2".parse().unwrap()))
            }
            (_, Some((entrant, _)), _) => Command::Resume(entrant),
            (.., Some(stage)) => Command::Advance(Some(stage)),
            _ => {
                let is_endless = |own: &StageId| {
                    tournament.has_more_to_draw(*own)
                        && tournament.next_step(*own) == Some(Step::End)
                };
                Command::End(
                    tournament
                        .stages()
                        .find(is_endless)
                        .unwrap_or_else(|| panic!("{current:?} is stuck")),
                )
            }
        };
        command = match tournament.decide(command.clone(), true) {
            Err(Refusal::Ties(ties)) => {
                Command::Ruling(Some(ties[0].stage), ties[0].entrants.clone())
            }
            // Withdrawals can leave a match between teams, which was added later, with nobody to meet.
            Err(Refusal::Unworkable(stage, Flaw::NoTeamMatches | Flaw::NotTwoTeams(_))) => {
                Command::End(stage)
            }
            Err(Refusal::Changed(id, seen)) => {
                let typed = TypedResult::of_score("4-2".parse().unwrap());
                Command::Result(id, TypedResult { seen: Some(seen), ..typed })
            }
            _ => command,
        };
        for decision in tournament.decide(command, true).unwrap() {
            tournament.apply(&decision).unwrap();
        }
    }
    panic!("it goes on for ever");
}

/// A result that was played changes only if the command names its match, if the manager was told of that
/// match and confirmed, or if the manager chose to void an entrant's results.
pub(super) fn played_results_stand(
    before: &Tournament,
    after: &Tournament,
    command: &Command,
    told_of: &[MatchId],
) {
    for was in before.matches().iter().filter(|own| own.entered() != Some(Entered::ByAbsence)) {
        let (Some(result), now) = (before.outcome(was).result(), &after[was.id]) else { continue };
        let is_meant = match *command {
            Command::Tap(id, _)
            | Command::Result(id, _)
            | Command::Void(id, _)
            | Command::Reopen(id) => id == was.id,
            Command::Withdraw(..) => after.is_voided(now),
            _ => false,
        };
        if !is_meant && !told_of.contains(&was.id) {
            assert_eq!(
                (after.outcome(now).result(), after.pair(now)),
                (Some(result), before.pair(was)),
                "{command:?}"
            );
            assert_eq!(
                after.usual_format(now).walkover(),
                before.usual_format(was).walkover(),
                "{command:?}"
            );
        }
    }
}
