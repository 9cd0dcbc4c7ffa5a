//! The strokes and targets that an event gives its matches.

use referee::Side;
use referee::event::draw::Lawns;
use referee::event::{BadScore, PlayKind};
use referee::handicap::{Aid, Lack};
use referee::tournament::{
    AddedMatch, Club, Command, Kind, LawnId, MatchId, Newcomer, Notice, Open, Placement, Refusal,
    Swiss, Teams, Tournament, TypedResult,
};

use super::club::{club, in_play, member, table, typed};
use crate::lettered::{Day, start};

const FIRST: MatchId = MatchId(1);

fn handicap_block(entrants: &str) -> Day {
    Day::in_one_block(entrants, PlayKind::Handicap, club(None))
}

fn advantage_block() -> Day {
    let targets = table(&[([4, 6], [8, 6]), ([4, 8], [9, 5]), ([6, 8], [7, 6])]);
    Day::in_one_block(
        "ABC",
        PlayKind::Advantage,
        Club { targets: Some(targets.into()), ..club(None) },
    )
}

fn entering(names: [&str; 2]) -> Command {
    Command::Start { entrants: names.map(Into::into).into(), lawns: Lawns::new(1) }
}

fn doubles() -> Day {
    let mut day = Day::unstarted(PlayKind::Handicap, club(None));
    day.run(entering(["E & A", "B & C"]));
    day
}

fn strokes(first: &[u32], second: &[u32]) -> Option<Aid> {
    Some(Aid::Strokes([first.to_vec(), second.to_vec()]))
}

#[test]
fn strokes_go_to_the_higher_handicap_on_either_side_in_every_kind_of_stage() {
    for kind in [
        Kind::blocks(1),
        Kind::KNOCKOUT,
        Kind::Swiss(Swiss { rounds: Some(2) }),
        Kind::Open(Open { is_manual: false, games: Some(2) }),
        Kind::Teams(Teams::default()),
    ] {
        let stages = vec![in_play(kind, PlayKind::Handicap)];
        let mut day = Day(Tournament::new(stages).with_club(club(None)));
        let entrants = [("C", "North"), ("A", "South"), ("D", "South"), ("B", "North")];
        let entrants =
            entrants.map(|(name, team)| Newcomer { name: name.into(), team: Some(team.into()) });
        day.run(Command::Start { entrants: entrants.into(), lawns: Lawns::new(2) });
        day.play_out();
        assert!(day.0.matches().len() >= 3);
        for fixture in day.0.matches() {
            let &[first, second] = day.letters(fixture).as_bytes() else { panic!() };
            let gets = |own: u8, other| [2 * u32::from(own.saturating_sub(other))];
            assert_eq!(day.aid(fixture.id), strokes(&gets(first, second), &gets(second, first)));
        }
    }
}

#[test]
fn a_pair_has_its_strokes_in_the_order_of_its_name() {
    assert_eq!(doubles().aid(FIRST), strokes(&[3, 0], &[0, 2]));
}

#[test]
fn a_level_event_asks_for_no_handicap_and_takes_no_strokes() {
    let day = Day::in_one_block("XY", PlayKind::Level, Club::default());
    assert_eq!(day.aid(FIRST), None);
    assert_eq!(
        day.refusal(Command::Allow(FIRST, strokes(&[1], &[0]))),
        Refusal::BadAid(PlayKind::Level)
    );
}

#[test]
fn everyone_who_lacks_a_handicap_is_named_and_may_enter_once_they_have_one() {
    let refusal = Day::unstarted(PlayKind::Handicap, club(None)).refusal(start("AXBY"));
    assert!(matches!(refusal, Refusal::NoHandicaps(names, _) if names == ["X", "Y"]));
    let mut day = handicap_block("AB");
    let late = || Command::Enter("X".into(), Placement::default());
    assert!(matches!(day.refusal(late()), Refusal::NoHandicaps(..)));
    for (name, handicap) in [("X", 21), ("X & Y", 3)] {
        let refusal = day.refusal(Command::Handicaps(vec![member(name, handicap, None)]));
        assert_eq!(refusal, Refusal::BadHandicap(name.into()));
    }
    day.run(Command::Handicaps(vec![member("X", -2, None)]));
    day.run(late());
    assert_eq!(day.figures("AX"), [6, 0]);
}

#[test]
fn a_player_against_a_pair_is_refused() {
    let refusal = Day::unstarted(PlayKind::Handicap, club(None)).refusal(entering(["A", "B & C"]));
    assert!(matches!(refusal, Refusal::Lacks(Lack::UnevenSides { .. })));
}

#[test]
fn a_new_handicap_changes_only_the_matches_that_have_not_begun() {
    let mut day = handicap_block("ABCD");
    day.play("AB");
    day.begin(day.match_of("AC"));
    day.run(Command::Handicaps(vec![member("A", 12, None)]));
    assert_eq!(["AB", "AC", "AD"].map(|pair| day.figures(pair)), [[0, 2], [0, 4], [2, 0]]);
    day.play("BA");
    assert_eq!(day.figures("AB"), [0, 2]);
}

#[test]
fn so_does_a_new_table_which_must_have_every_match_that_is_left() {
    let mut day = advantage_block();
    day.run(typed(day.match_of("AB"), "4-2t"));
    day.begin(day.match_of("AC"));
    let refusal = day.refusal(Command::Targets(table(&[([4, 6], [7, 7])])));
    assert!(matches!(refusal, Refusal::Lacks(Lack::NotInTable { handicaps: [6, 8] | [8, 6], .. })));
    day.run(Command::Targets(table(&[([4, 6], [7, 7]), ([6, 8], [9, 4])])));
    assert_eq!(["AB", "AC", "BC"].map(|pair| day.figures(pair)), [[8, 6], [9, 5], [9, 4]]);
}

#[test]
fn a_result_that_is_taken_away_leaves_a_match_with_no_taps_following_the_handicaps() {
    let mut day = handicap_block("ABCD");
    day.begin(day.match_of("AC"));
    day.run(Command::Allow(day.match_of("AD"), strokes(&[1], &[1])));
    day.play("AB AC AD");
    day.run(Command::Handicaps(vec![member("A", 12, None)]));
    let figures = ["AB", "AC", "AD"].map(|pair| {
        day.run(Command::Reopen(day.match_of(pair)));
        day.figures(pair)
    });
    assert_eq!(figures, [[6, 0], [0, 4], [1, 1]]);
}

#[test]
fn a_typed_score_is_judged_by_the_targets_of_its_match() {
    let mut day = advantage_block();
    let id = day.match_of("AB");
    day.run(typed(id, if day.letters(&day.0[id]) == "AB" { "7-6" } else { "6-7" }));
    assert_eq!(day.table(), "B1-1 C0+0 A1+1");
}

#[test]
fn the_managers_strokes_stand_until_they_are_taken_back() {
    let mut day = handicap_block("AB");
    day.run(Command::Allow(FIRST, strokes(&[5], &[0])));
    day.run(Command::Handicaps(vec![member("B", 7, None)]));
    assert_eq!(day.figures("AB"), [5, 0]);
    day.run(Command::Allow(FIRST, None));
    assert_eq!(day.figures("AB"), [0, 3]);
    for aid in [strokes(&[1, 1], &[0]), strokes(&[100], &[0]), Some(Aid::Targets([8, 6]))] {
        assert_eq!(day.refusal(Command::Allow(FIRST, aid)), Refusal::BadAid(PlayKind::Handicap));
    }
}

#[test]
fn after_a_tap_the_manager_can_only_add_strokes_that_leave_every_tap_standing() {
    let mut day = doubles();
    day.begin(FIRST);
    for aid in [None, strokes(&[2, 0], &[0, 2]), strokes(&[3, 1], &[0, 2])] {
        assert_eq!(day.refusal(Command::Allow(FIRST, aid)), Refusal::AidInUse(FIRST));
    }
    day.run(Command::Allow(FIRST, strokes(&[4, 0], &[0, 2])));
    assert_eq!(day.aid(FIRST), strokes(&[4, 0], &[0, 2]));
    day.run(typed(FIRST, "7-3"));
    assert_eq!(
        day.refusal(Command::Allow(FIRST, strokes(&[5, 0], &[0, 2]))),
        Refusal::AidInUse(FIRST)
    );
}

#[test]
fn the_managers_strokes_do_not_pass_to_whoever_a_correction_puts_in_the_match() {
    let stages = vec![in_play(Kind::KNOCKOUT, PlayKind::Handicap)];
    let mut day = Day(Tournament::new(stages).with_club(club(None)));
    day.run(start("ABCD"));
    day.play("AD BC");
    day.run(Command::Allow(day.match_of("AB"), strokes(&[9], &[0])));
    day.carry_out(day.result("DA"), true);
    assert_eq!(day.figures("DB"), [4, 0]);
}

#[test]
fn a_match_with_no_targets_waits_off_the_lawns_until_the_manager_gives_them() {
    let mut day = Day::in_one_block("AB", PlayKind::Advantage, Club::default());
    let lack = Lack::NoTable { names: ["A".into(), "B".into()] };
    assert_eq!(day.0.notices(), [Notice::NoAllowance(FIRST, 1, lack.clone())]);
    assert_eq!(day.0.seated().count(), 0);
    assert_eq!(day.refusal(Command::MoveToLawn(FIRST, LawnId::at(0))), Refusal::Lacks(lack));
    assert!(matches!(day.refusal(typed(FIRST, "7-6")), Refusal::BadScore(_, BadScore::NoTargets)));
    let none = Command::Allow(FIRST, Some(Aid::Targets([0, 6])));
    assert_eq!(day.refusal(none), Refusal::BadAid(PlayKind::Advantage));
    day.run(Command::Allow(FIRST, Some(Aid::Targets([8, 6]))));
    assert_eq!((day.0.seated().count(), day.0.notices()), (1, vec![]));
}

#[test]
fn a_match_that_was_given_to_its_winner_takes_no_targets_from_a_later_table() {
    let mut day = Day::in_one_block("AB", PlayKind::Advantage, club(None));
    let stated =
        TypedResult { winner: Some(Side::Second), ..TypedResult::of_score("9-8".parse().unwrap()) };
    day.run(Command::Result(FIRST, stated));
    day.run(Command::Targets(table(&[([4, 6], [9, 9])])));
    assert_eq!((day.aid(FIRST), day.table().as_str()), (None, "B1-1 A1+1"));
}

#[test]
fn an_added_match_is_judged_by_the_targets_that_come_with_it() {
    let mut day = Day::in_one_block("AB", PlayKind::Advantage, Club::default());
    let (aid, result) = (Aid::Targets([8, 6]), TypedResult::of_score("7-6".parse().unwrap()));
    let added =
        AddedMatch { aid: Some(aid), result: Some(result), ..[day.id('A'), day.id('B')].into() };
    day.carry_out(Command::AddMatch(added), true);
    assert_eq!(day.0.outcome(&day.0.matches()[1]).result().unwrap().winner(), Some(Side::Second));
}

#[test]
fn a_better_spelling_keeps_its_handicap_and_another_player_needs_their_own() {
    let mut day = handicap_block("AB");
    let second = day.id('B');
    day.run(Command::Rename(second, "B Novak".into()));
    assert_eq!((day.aid(FIRST), day.0.club().members.find("B")), (strokes(&[0], &[2]), None));
    let refusal = day.refusal(Command::Rename(second, "Zuzana".into()));
    assert!(matches!(refusal, Refusal::NoHandicaps(names, _) if names == ["Zuzana"]));
    day.run(Command::Rename(second, "E".into()));
    assert_eq!(day.figures("AE"), [0, 8]);
}

#[test]
fn partners_can_change_places_in_their_name_only_until_they_have_had_strokes() {
    let mut day = doubles();
    let pair = day.0.find_entrant("E & A").unwrap();
    day.run(Command::Rename(pair, "A & E".into()));
    assert_eq!(day.aid(FIRST), strokes(&[0, 3], &[0, 2]));
    day.begin(FIRST);
    assert_eq!(day.refusal(Command::Rename(pair, "E & A".into())), Refusal::PartnersMoved(pair));
}
