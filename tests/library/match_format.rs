//! What a score gives under each format.

use referee::Side::{First, Second};
use referee::contest::{Action, Rulebook};
use referee::croquet::Settings;
use referee::event::{BadScore, Doubt, Ending, MatchFormat, MatchResult};
use referee::hand::Rules;
use referee::{PerSide, Side, Verdict};

use crate::random::targets;

fn croquet(first_to: [u64; 2]) -> MatchFormat {
    MatchFormat::new(Rulebook::Croquet(Settings::default().first_to(targets(first_to))))
}

fn rps(first_to: Option<[u64; 2]>, rounds: Option<u64>) -> MatchFormat {
    let (key, rules) = ("rps".to_owned(), Rules::built_in("rps").unwrap().into());
    MatchFormat::new(Rulebook::Hand { key, rules, targets: first_to.map(targets), rounds })
}

fn result(
    format: &MatchFormat,
    score: &str,
    winner: Option<Side>,
) -> Result<MatchResult, BadScore> {
    format.result(score.parse().unwrap(), winner.map(Verdict::Won))
}

#[track_caller]
fn gives(format: &MatchFormat, score: &str, stated: Option<Side>) -> (Option<Side>, [u64; 2]) {
    let result = result(format, score, stated).unwrap();
    (result.winner(), result.games_won().into_array())
}

#[test]
fn each_sides_own_target_decides_each_game() {
    assert_eq!(gives(&croquet([6, 8]).best_of(3), "6-7, 6-7", None), (Some(First), [2, 0]));
    assert_eq!(gives(&rps(Some([2, 5]), None), "2-4", None), (Some(First), [1, 0]));
    assert_eq!(gives(&croquet([6, 8]), "3-4t", None), (None, [0, 0]));
}

#[test]
fn a_score_past_the_end_of_the_game_cannot_happen() {
    let (to_three, sixteen) = (rps(Some([3, 3]), None), rps(None, Some(16)));
    for (format, score) in
        [(&to_three, "9-8"), (&to_three, "3-3"), (&to_three, "+4"), (&sixteen, "17-0")]
    {
        assert_eq!(result(format, score, None), Err(BadScore::Impossible), "{score}");
    }
}

#[test]
fn the_game_that_a_concession_leaves_unfinished_is_the_other_sides() {
    let format = croquet([7, 7]).best_of(3);
    let mut contest = format.contest().unwrap();
    let [won, leading] = [[7, 2], [3, 1]].map(|score| Action::Join(score.into(), None));
    for action in [won, Action::Next(None), leading, Action::Concede(First)] {
        assert_eq!(format.tapped(&contest), None);
        contest.apply(action).unwrap();
    }
    let tapped = format.tapped(&contest).unwrap();
    assert_eq!((tapped.games_won(), tapped.conceded_by()), (PerSide::new(1, 1), Some(First)));
    assert_eq!(result(&format, "7-2, 3-1 ret.", Some(Second)), Ok(tapped));
    assert_eq!(gives(&format, "7-2, 3-1", Some(Second)), (Some(Second), [1, 1]));
    assert_eq!(gives(&format, "7-2, conceded", Some(Second)), (Some(Second), [1, 0]));
    assert_eq!(result(&format, "7-2, 3-1 conceded", None), Err(BadScore::NoWinner));
}

#[test]
fn conceding_before_any_score_is_a_walkover() {
    let format = croquet([7, 7]);
    let mut contest = format.contest().unwrap();
    contest.apply(Action::Concede(First)).unwrap();
    let result = format.tapped(&contest).unwrap();
    assert_eq!((result.ending(), result.winner()), (Ending::Walkover, Some(Second)));
}

#[test]
fn a_best_of_two_ends_after_two_games_and_can_end_level() {
    let format = croquet([1, 1]).best_of(2).allow_draw(false);
    for (second_game, score, winner) in
        [(First, "1-0, 1-0", Some(First)), (Second, "1-0, 0-1", None)]
    {
        let mut contest = format.contest().unwrap();
        for action in [Action::Point(First), Action::Next(None), Action::Point(second_game)] {
            contest.apply(action).unwrap();
        }
        assert_eq!(contest.verdict(), Verdict::ended(winner));
        assert_eq!(format.tapped(&contest), result(&format, score, None).ok());
        assert_eq!(format.doubt(&score.parse().unwrap(), None), None);
    }
    for score in ["1-0", "1-0, 0-1, 1-0"] {
        assert_eq!(format.doubt(&score.parse().unwrap(), None), Some(Doubt::NumberOfGames));
    }
    assert_eq!(format.walkover().to_string(), "1-0, 1-0");
}

#[test]
fn a_winner_who_only_repeats_the_score_changes_no_game() {
    let format = croquet([7, 7]).best_of(3);
    for (score, games) in [("7-3, 2-4", [1, 1]), ("7-3, 2-2", [1, 0])] {
        let alone = result(&format, score, None).unwrap();
        assert_eq!(alone.games_won().into_array(), games);
        let stated = Some(Verdict::ended(alone.winner()));
        assert_eq!(format.result(score.parse().unwrap(), stated), Ok(alone));
    }
}
