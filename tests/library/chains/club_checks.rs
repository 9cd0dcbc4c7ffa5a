//! What must be so of any event's allowances and cards.

use referee::event::{Ending, PlayKind, partner_names};
use referee::handicap::{Aid, Allowance, side_handicap};
use referee::tournament::{Command, Match, Notice, Outcome, Tournament};

use crate::handicaps::naive;

fn allowance(tournament: &Tournament, fixture: &Match) -> Option<Allowance> {
    tournament.allowance(fixture).ok().flatten()
}

fn is_tapped(fixture: &Match) -> bool {
    fixture.taps().is_some_and(|taps| taps.actions > 0)
}

pub fn allowances_are_sound(tournament: &Tournament) {
    for (_, fixture) in tournament.seated() {
        let play = allowance(tournament, fixture).map_or(PlayKind::Level, |own| own.aid.play());
        assert_eq!(play, tournament.usual_format(fixture).play(), "{fixture:?}");
    }
    let open = tournament.matches().iter().filter(|own| tournament.outcome(own) == Outcome::Open);
    let is_told = tournament.notices().iter().any(|own| matches!(own, Notice::NoAllowance(..)));
    assert_eq!(is_told, open.clone().any(|own| tournament.allowance(own).is_err()));
    open.for_each(|fixture| suits_its_players(tournament, fixture));
}

fn suits_its_players(tournament: &Tournament, fixture: &Match) {
    let Some(Allowance { aid, handicaps, .. }) = allowance(tournament, fixture) else { return };
    let pair = tournament.pair(fixture).unwrap();
    if let Aid::Strokes(strokes) = &aid {
        let players = pair.map(|own| partner_names(tournament.name(own)).len());
        assert_eq!(strokes.each_ref().map(Vec::len), players, "{fixture:?}");
    }
    let Some(handicaps) = handicaps else { return };
    if !is_tapped(fixture) {
        assert_eq!(handicaps, pair.map(|own| tournament.handicaps(own).unwrap()), "{fixture:?}");
    }
    match aid {
        Aid::Strokes(strokes) => {
            let [first, second] =
                handicaps.map(|own| Vec::from_iter(own.into_iter().map(i32::from)));
            let length = tournament.usual_format(fixture).length().points() as u32;
            assert_eq!(strokes, naive::strokes([&first, &second], length), "{fixture:?}");
        }
        Aid::Targets(_) if is_tapped(fixture) => {}
        Aid::Targets(targets) => {
            let table = tournament.club().targets.as_ref().unwrap();
            assert_eq!(Some(targets), table.find(handicaps.map(|own| side_handicap(&own))));
        }
    }
}

/// Only the manager's own strokes change a match that has begun, and then nobody has fewer. A match that
/// has other entrants keeps nothing that the manager gave those before them.
pub fn begun_matches_keep_their_allowances(
    before: &Tournament,
    after: &Tournament,
    command: &Command,
) {
    let has_begun = |tournament: &Tournament, own: &Match| {
        let result = tournament.as_played(own);
        is_tapped(own) || result.is_some_and(|result| result.ending() != Ending::Walkover)
    };
    for (was, now) in before.matches().iter().zip(after.matches()).filter(|own| !own.1.is_cancelled)
    {
        let (had, has) = (allowance(before, was), allowance(after, now));
        if before.pair(was) != after.pair(now) {
            assert!(has.is_none_or(|own| own.handicaps.is_some()), "{now:?}");
        } else if matches!(command, Command::Allow(id, _) if *id == was.id)
            && has_begun(before, was)
        {
            let [had, has] = [had, has].map(|own| own.unwrap().aid.strokes().unwrap().concat());
            assert!(had.iter().zip(has).all(|(&had, has)| had <= has), "{command:?}");
        } else if has_begun(after, now) {
            assert_eq!(had, has, "{command:?} changed {was:?}");
        }
    }
}

/// Only the day's own tournament has cards that it remembers from earlier steps.
pub fn cards_agree(replayed: &Tournament, tournament: &Tournament) {
    assert_eq!(tournament.cards().is_some(), tournament.club().index.is_some());
    let Some((afresh, cards)) = replayed.cards().zip(tournament.cards()) else { return };
    let members = 0..cards.members().list().len();
    members.clone().for_each(|at| assert_eq!(cards.card(at), afresh.card(at)));
    assert_eq!(members.map(|at| cards.change(at)).sum::<i32>(), 0);
}

/// What the checks above would say nothing about, if no day had it.
pub fn sights(tournament: &Tournament) -> impl Iterator<Item = &'static str> {
    let has_begun_with = |play| {
        let mut begun = tournament.seated().filter(|own| own.1.has_begun());
        begun.any(|own| allowance(tournament, own.1).is_some_and(|own| own.aid.play() == play))
    };
    let has_moved = |holds| {
        let cards = tournament.cards().filter(|cards| cards.counting().holds == holds);
        cards.is_some_and(|cards| (0..12).any(|at| !cards.moves(at).is_empty()))
    };
    let sights = [
        ("begun with strokes", has_begun_with(PlayKind::Handicap)),
        ("begun with targets", has_begun_with(PlayKind::Advantage)),
        ("a match waits", tournament.lacking_allowances().next().is_some()),
        ("a held handicap will move", has_moved(true)),
        ("a handicap has moved", has_moved(false)),
    ];
    sights.into_iter().filter_map(|(sight, is_seen)| is_seen.then_some(sight))
}
