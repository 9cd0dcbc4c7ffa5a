//! Sheets of Advantage play, in which the greater score may be the loser's.

use crate::cards::{CLUB, cards, changes};
use crate::run::{Referee, assert_has, json_lines};
use crate::sheet::{assert_refused, lines, ranked, standings, suspected};

pub const TABLE: &str = "handicap 1,handicap 2,target 1,target 2\n4,10,8,6\n10,7,6,7\n4,7,7,6\n";
const BEA_WINS: [&str; 2] = ["1 Bea 1-0-0 1 -1 6", "2 Ada 0-0-1 -1 1 7"];

fn by_table(flags: &str, sheet: &str) -> Referee {
    let run = standings(&format!("--players club.csv --targets table.csv {flags}"), sheet);
    run.file("club.csv", CLUB).file("table.csv", TABLE)
}

#[test]
fn targets_are_read_with_no_flag_however_they_are_headed() {
    for sheet in [
        "Hráč 1;Hráč 2;Cieľ 1;Cieľ 2;Skóre\nAda;Bea;8;6;7:6\n",
        "Player,Target,Score,Player,Target,Score\nAda,8,7,Bea,6,6\n",
        "home,away,away target score,home target score,score\nAda,Bea,6,8,7-6\n",
        "player 1,player 2,first to 1,first to 2,score\nAda,Bea,8,6,7-6\n",
        "winner,loser,winner's target,loser's target,score\nBea,Ada,6,8,6-7\n",
    ] {
        assert_eq!(ranked("", sheet), BEA_WINS, "{sheet}");
    }
    let level = "player 1,player 2,target,score\nAda,Bea,7,7-6\n";
    assert_eq!(ranked("", level)[0], "1 Ada 1-0-0 1 1 7");
}

#[test]
fn targets_that_cannot_be_told_apart_or_that_do_not_fit_are_refused() {
    assert_refused("", "player 1,player 2,target,target,score\nAda,Bea,8,6,7-6\n", "C1", "whose");
    suspected("", "player 1,player 2,targets,score\nAda,Bea,8-6,7-6\n", "C1", "whose");
    let sheet = |row| format!("player 1,player 2,target 1,target 2,score,play\nAda,Bea,{row}\n");
    assert_refused("", &sheet("8,,7-6,"), "D2", "this side has no target");
    assert_refused("", &sheet("8,0,7-6,"), "D2", "'0' is no target");
    assert_refused("", &sheet("8,6,8-6,"), "E2", "the targets of this Advantage match");
    assert_refused("", &sheet("8,6,7-6,level"), "F2", "is not Advantage play");
    assert_refused("", &sheet("-,-,7-6,advantage"), "E2", "has no targets");
    let short = suspected("", &sheet("8,6,5-4,"), "E2", "reaches neither target");
    assert_eq!(short[0], "1 Bea 1-0-0 1 -1 4");
}

#[test]
fn equal_targets_are_advantage_play_too() {
    let sheet = "player 1,player 2,target 1,target 2,score\nAda,Bea,8,6,7-6\nBea,Cyr,7,7,7-3\nCyr,Ada,6,8,3-4t\n";
    let table = json_lines(&standings("--order net-share", sheet).prints()).remove(0);
    let rows = table["blocks"][0]["rows"].as_array().unwrap().iter();
    let shares = Vec::from_iter(rows.map(|row| format!("{} {}", row["name"], row["net_share"])));
    assert_eq!(shares, ["\"Bea\" 69", "\"Ada\" -12", "\"Cyr\" -57"]);
    assert_eq!(changes(cards("", sheet)), [-10, 20, -10, 0, 0]);
}

#[test]
fn a_table_makes_it_advantage_play_unless_something_says_otherwise() {
    let list = "player 1,player 2,score\nAda,Bea,7-6\n";
    assert_eq!(lines(&by_table("", list).shows()), BEA_WINS);
    for grid in
        [",Ada,Bea\nAda,,7-6\nBea,,\n", ",Ada,Bea\nAda,,\nBea,6-7,\n", ",Ada,Bea\nAda,,7\nBea,6,\n"]
    {
        assert_eq!(lines(&by_table("--grid", grid).shows()), BEA_WINS, "{grid}");
    }
    let unmarked = "player 1,player 2,score,play\nAda,Bea,7-6,\n";
    for run in [by_table("--play level", list), by_table("", unmarked)] {
        assert_eq!(lines(&run.shows())[0], "1 Ada 1-0-0 1 1 7");
    }
}

#[test]
fn what_the_table_or_the_list_lacks_matters_only_for_a_match_that_was_played() {
    let sheet = "player 1,player 2,score\nAda,Dov,7-6\nBea,Eva,6-2\nBea,Dov,\nCyr,Dov,w/o\n";
    let messages = by_table("", sheet).fails(1);
    let lacking = "row 2, column A: the table has no targets for handicap 4 against 12, which 'Ada' and 'Dov'";
    assert_has(&messages, &[lacking, "row 3, column B: 'Eva' has no handicap"]);
    assert_eq!(messages.matches("error:").count(), 2, "{messages}");
    assert_has(&standings("--targets table.csv", sheet).fails(2), &["--players"]);
}

#[test]
fn a_bad_table_says_which_row() {
    for (row, words) in [
        ("10,4,8,6", "row 5, column C: an earlier row gives these two handicaps other targets"),
        ("7,7,8,6", "row 5, column C: two equal handicaps must have equal targets"),
        ("4,22,8,6", "row 5, column B: '22' is no handicap"),
    ] {
        let run = by_table("", "player 1,player 2,score\nAda,Bea,7-6\n");
        assert_has(
            &run.file("table.csv", format!("{TABLE}{row}\n")).fails(1),
            &["table.csv", words],
        );
    }
}

#[test]
fn a_handicap_that_changes_changes_the_next_games_targets_unless_it_is_held() {
    let results = "player 1,player 2,score\nAda,Bea,8-2\nAda,Bea,8-6\n";
    let run = |flags: &str| {
        let table = format!("{TABLE}3,10,9,6\n");
        cards(&format!("--targets table.csv {flags}"), results).file("table.csv", table)
    };
    assert_eq!(changes(run(""))[..2], [0, 0]);
    assert_has(&run("--hold").fails(1), &["row 3, column C: '8-6'"]);
}
