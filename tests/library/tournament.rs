//! Nobody qualifies by accident.

use referee::Side;
use referee::event::MatchResult;
use referee::tournament::{
    Command, Damaged, Decision, EntrantId, MatchId, Outcome, PlayedResults, Refusal, StageId, Taps,
};

use crate::lettered::Day;

#[test]
fn a_later_withdrawal_undoes_nothing_that_was_played() {
    let mut day = Day::start("ABCDEFGH", 0, 0);
    day.withdraw('H', PlayedResults::Void);
    day.play("DE BG CF AD");
    day.withdraw('A', PlayedResults::Void);
    assert_eq!(day.knockout(), "AH DE BG CF AD BC A?");
    day.play("BC");
    assert_eq!(day.0.champion(), Some("B"));
}

#[test]
fn the_results_of_someone_who_has_finished_stand_while_another_block_plays() {
    let mut day = Day::start("ABCDEFGH", 2, 1);
    day.play("AD AH EA DE HD HE");
    let before = day.table();
    day.withdraw('H', PlayedResults::Void);
    assert_eq!(day.table(), before);
}

#[test]
fn someone_with_matches_left_has_all_void_or_the_rest_as_walkovers() {
    for (results, table) in [
        (PlayedResults::Void, "A0+0 B0+0 C0+0 D0+0"),
        (PlayedResults::Keep, "B1+7 C1+7 D3-10 A1-4"),
    ] {
        let mut day = Day::start("ABCD", 1, 2);
        day.play("DA");
        day.withdraw('D', results);
        assert_eq!(day.table(), table);
        day.run(Command::Reinstate(day.id('D')));
        assert_eq!(day.table(), "D1+4 B0+0 C0+0 A1-4");
    }
}

/// A and then D lead the first block, and B and then C the second. A has gone home.
fn drawn_without_its_winner() -> Day {
    let mut day = Day::start("ABCDEF", 2, 2);
    day.play("AD AE DE BC BF CF");
    day.withdraw('A', PlayedResults::Void);
    day.run(Command::Advance(None));
    assert_eq!(day.knockout(), "BE DC ??");
    day
}

#[test]
fn the_next_in_line_goes_on_until_the_winner_is_reinstated() {
    let mut day = drawn_without_its_winner();
    let question = day.confirm(Command::Reinstate(day.id('A')));
    assert_eq!(
        (question.exchanges[0].going_out.clone(), question.exchanges[0].coming_in.clone()),
        (vec![day.id('E')], vec![day.id('A')])
    );
    assert_eq!(day.knockout(), "AC BD ??");
}

#[test]
fn once_the_knockout_has_begun_it_is_too_late_to_come_back_to_it() {
    let mut day = drawn_without_its_winner();
    day.play("BE");
    day.run(Command::Reinstate(day.id('A')));
    assert_eq!((day.knockout(), day.0.notices()), ("BE DC B?".to_owned(), vec![]));
}

#[test]
fn a_reinstated_winner_joins_a_knockout_in_which_nobody_took_their_place() {
    let mut day = Day::start("ABCD", 2, 2);
    day.play("AD BC");
    day.withdraw('A', PlayedResults::Void);
    day.run(Command::Advance(None));
    let question = day.confirm(Command::Reinstate(day.id('A')));
    assert_eq!(
        (question.exchanges[0].going_out.clone(), question.exchanges[0].coming_in.clone()),
        (vec![], vec![day.id('A')])
    );
    assert_eq!(day.knockout(), "AC BD ??");
}

#[test]
fn a_ruling_holds_only_for_the_tie_that_it_was_made_on() {
    for (entrants, results) in [("ABC", "AB BC CA"), ("ABCD", "AB BC CA AD BD CD")] {
        let mut day = Day::start(entrants, 1, 2);
        day.run(Command::Ruling(
            None,
            entrants.chars().rev().map(|letter| day.id(letter)).collect(),
        ));
        day.play(results);
        assert!(matches!(day.0.decide(Command::Advance(None), true), Err(Refusal::Ties(_))));
        day.run(Command::Ruling(None, "BCA".chars().map(|letter| day.id(letter)).collect()));
        // Typing a result again leaves the tie as it was.
        day.play("AB");
        day.run(Command::Advance(None));
        assert_eq!(day.knockout(), "BC");
    }
}

#[test]
fn a_walkover_stands_once_play_has_gone_on_from_it() {
    let mut day = Day::start("ABCD", 0, 0);
    day.withdraw('A', PlayedResults::Void);
    day.play("BC DB");
    day.run(Command::Reinstate(day.id('A')));
    let walkover = day.0.outcome(&day.0[MatchId(1)]).result().unwrap();
    assert_eq!((walkover.winner(), day.0.champion()), (Some(Side::Second), Some("D")));
    assert_eq!(day.confirm(Command::Reopen(MatchId(1))).affected, [MatchId(3)]);
    assert_eq!(day.0.outcome(&day.0[MatchId(1)]), Outcome::Open);
}

#[test]
fn an_event_with_too_few_left_can_still_be_ended() {
    let mut day = Day::start("AB", 1, 2);
    day.withdraw('B', PlayedResults::Keep);
    assert!(day.confirm(Command::Advance(None)).too_few == [StageId(1)]);
    assert_eq!(day.0.current_stage(), None);
}

#[test]
fn a_decision_about_what_the_tournament_lacks_changes_nothing() {
    let Day(mut tournament) = Day::start("AB", 0, 0);
    let before = tournament.clone();
    let lacking =
        [Decision::Void { id: MatchId(0) }, Decision::Reinstate { entrant: EntrantId(2) }];
    for decision in lacking {
        assert_eq!(tournament.apply(&decision), Err(Damaged));
    }
    assert_eq!(tournament, before);
}

#[test]
fn the_one_who_comes_back_is_champion_and_the_two_who_do_play() {
    let mut day = Day::start("AB", 0, 0);
    day.withdraw('A', PlayedResults::Void);
    day.withdraw('B', PlayedResults::Void);
    day.run(Command::Reinstate(day.id('A')));
    assert_eq!(day.0.champion(), Some("A"));
    day.run(Command::Reinstate(day.id('B')));
    assert_eq!(day.0.outcome(&day.0.matches()[0]), Outcome::Open);
}

#[test]
fn a_knockout_that_is_drawn_again_leaves_out_whoever_has_left_it() {
    let mut day = Day::start("ABC", 1, 2);
    day.play("AB AC BC");
    day.withdraw('A', PlayedResults::Void);
    day.run(Command::Advance(None));
    day.withdraw('B', PlayedResults::Void);
    day.confirm(Command::Reinstate(day.id('A')));
    assert_eq!((day.knockout().as_str(), day.0.champion()), ("AC", None));
}

#[test]
fn a_tapped_draw_is_refused_in_a_knockout() {
    let day = Day::start("ABCD", 0, 0);
    let result = Some(MatchResult::unscored(None));
    let tap = Command::Tap(day.0.matches()[0].id, Taps { actions: 2, score: None, result });
    assert_eq!(day.0.decide(tap, true), Err(Refusal::NeedsWinner));
}
