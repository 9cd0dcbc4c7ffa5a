//! Who wins in Advantage play, and the shares that rank a block.

use referee::contest::{Action, Rulebook};
use referee::croquet::Settings;
use referee::event::{BadScore, Block, Criterion, MatchFormat, MatchResult, PlayKind};
use referee::{Score, Side, Targets, Verdict};

use super::club::score;

fn without_targets() -> MatchFormat {
    MatchFormat::new(Rulebook::Croquet(Settings::default())).in_play(PlayKind::Advantage)
}

fn to([first, second]: [u32; 2]) -> MatchFormat {
    without_targets().with_targets(Targets::new(first, second).unwrap())
}

fn result(targets: [u32; 2], text: &str) -> MatchResult {
    to(targets).result(score(text), None).unwrap()
}

fn block(results: Vec<([&str; 2], MatchResult)>) -> Block {
    let mut block = Block::default();
    block.count_walkovers_as(without_targets().best_of(3).walkover());
    for (names, result) in results {
        let players = names.map(|name| block.enter(name));
        block.record(players.into(), result).unwrap();
    }
    block
}

/// As in "1A+25 2B-25", with no figure for someone whose share is not known.
fn by_net_share(block: &Block) -> String {
    let rows = block.standings(&[Criterion::Wins, Criterion::NetShare]).rows;
    let rows = rows.iter().map(|row| {
        let share = row.totals.net_share.map(|net| format!("{net:+}")).unwrap_or_default();
        format!("{}{}{share}", row.place.unwrap(), block.name(row.player))
    });
    Vec::from_iter(rows).join(" ")
}

#[test]
fn the_side_that_reaches_its_target_wins_on_the_lower_score_too() {
    assert_eq!(result([8, 6], "7-6").winner(), Some(Side::Second));
    assert_eq!(result([8, 6], "7-6, 8-5, 7-6").games_won().into_array(), [1, 2]);
}

#[test]
fn on_time_shares_are_compared_in_whole_percents_with_halves_up() {
    for (targets, [first, second], winner) in [
        ([5, 8], [4, 5], Some(Side::First)),
        ([6, 8], [3, 4], None),
        ([8, 13], [5, 8], Some(Side::First)),
        // These are 37.5 and 38.46 percent.
        ([8, 13], [3, 5], None),
    ] {
        let typed = result(targets, &format!("{first}-{second}t"));
        assert_eq!(typed.winner(), winner, "{first}-{second}");
        let format = to(targets);
        let mut contest = format.contest().unwrap();
        contest.apply(Action::Join(Score::new(first, second), None)).unwrap();
        contest.apply(Action::Time).unwrap();
        assert_eq!(format.tapped(&contest), Some(typed));
    }
}

#[test]
fn a_score_that_no_targets_can_judge_needs_a_stated_winner() {
    for (format, text, fault) in [
        (without_targets(), "7-6", BadScore::NoTargets),
        (to([8, 6]), "5-7", BadScore::NotByTargets),
        (to([8, 6]), "8-6", BadScore::NotByTargets),
        (to([8, 6]), "+2", BadScore::NotByTargets),
    ] {
        assert_eq!(format.result(score(text), None), Err(fault));
        for side in Side::BOTH {
            let stated = format.result(score(text), Some(Verdict::Won(side))).unwrap();
            assert_eq!((stated.winner(), stated.games_won()[side]), (Some(side), 1), "{text}");
        }
    }
    assert_eq!(
        without_targets().result(score("w/o"), None),
        Ok(MatchResult::walkover(Side::First))
    );
}

#[test]
fn a_stated_winner_does_not_say_who_won_each_of_several_games() {
    assert_eq!(without_targets().check_each_game(&score("7-6, 7-5")), Err(BadScore::NoTargets));
    assert_eq!(without_targets().check_each_game(&score("7-6")), Ok(()));
}

#[test]
fn net_share_is_percents_for_less_percents_against() {
    let block = block(vec![
        (["A", "B"], result([8, 6], "7-6")),
        (["B", "C"], result([5, 8], "4-5t, 1-8, 0-8")),
        (["A", "C"], result([8, 5], "8-1")),
    ]);
    assert_eq!(by_net_share(&block), "1C+83 2A+68 3B-151");
}

#[test]
fn a_walkover_is_a_hundred_for_each_game() {
    let block = block(vec![(["A", "B"], MatchResult::walkover(Side::Second))]);
    assert_eq!(by_net_share(&block), "1B+200 2A-200");
}

#[test]
fn net_share_is_passed_over_only_among_those_who_are_level_with_someone_who_lacks_it() {
    let block = block(vec![
        (["A", "C"], result([8, 6], "8-0")),
        (["B", "D"], result([8, 6], "8-3")),
        (["D", "E"], MatchResult::from_score(score("4-4t"))),
        (["C", "F"], result([8, 6], "4-3t")),
    ]);
    assert_eq!(by_net_share(&block), "1A+100 2B+50 3C-100 3D 3E 3F+0");
}
