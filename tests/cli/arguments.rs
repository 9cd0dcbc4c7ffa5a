//! What an argument means, and the exit status when it means nothing.

use serde_json::json;

use crate::run::{assert_has, json_lines, referee};

const FIRST_WINS: &str = "1 : 0. Player 1 won the match.\n";
const SECOND_WINS: &str = "0 : 1. Player 2 won the match.\n";

#[test]
fn an_argument_that_is_both_a_record_and_a_file_is_refused() {
    assert_has(&referee("judge rps rs").file("rs", "SR").fails(2), &["./rs", "a comma"]);
    assert_eq!(referee("judge rps --summary RS,").file("RS", "SR").prints(), FIRST_WINS);
    assert_eq!(referee("judge rps --summary ./RS").file("RS", "SR").prints(), SECOND_WINS);
}

#[test]
fn another_bare_word_is_a_file_if_there_is_one_and_else_a_record() {
    assert_eq!(referee("judge rps --summary final").file("final", "SR").prints(), SECOND_WINS);
    assert_has(&referee("judge rps RSXP").fails(1), &[":1:3", "'X'"]);
    assert_eq!(referee("judge rps --summary").arg("r, s").prints(), FIRST_WINS);
}

#[test]
fn a_file_that_cannot_be_opened_is_status_2() {
    for (arguments, path) in [
        ("judge rps games/RS", "games/RS"),
        ("judge rps RS.txt", "RS.txt"),
        ("judge croquet SSHH", "SSHH"),
        ("judge missing.toml RS", "missing.toml"),
        ("rules missing.toml", "missing.toml"),
        ("judge rps ./", "./"),
    ] {
        assert_has(&referee(arguments).fails(2), &[path]);
    }
}

#[test]
fn inputs_are_judged_in_order_and_each_record_knows_its_place() {
    let run = referee("judge rps --format json a.txt - b.txt");
    let text = run.file("a.txt", "RS\n\nSRPP").file("b.txt", "# x\nRSRS").stdin("PP").prints();
    let lines = json_lines(&text);
    let found = Vec::from_iter(lines.iter().map(|line| json!([line["line"], line["score"]])));
    assert_eq!(json!(found), json!([[1, [1, 0]], [3, [0, 1]], [1, [0, 0]], [2, [2, 0]]]));
    assert_eq!([&lines[1]["file"], &lines[3]["file"]], ["a.txt", "b.txt"]);
}

#[test]
fn a_good_file_after_a_bad_one_is_judged_and_the_worst_status_stays() {
    let run =
        |first| referee("judge rps --summary").arg(first).arg("good.txt").file("good.txt", "RS");
    assert_eq!(run("bad.txt").file("bad.txt", "RX").exits(1).stdout, FIRST_WINS);
    assert_eq!(run("empty.txt").file("empty.txt", "").exits(1).stdout, FIRST_WINS);
    assert_eq!(run("missing.txt").arg("RX").exits(2).stdout, FIRST_WINS);
}

#[test]
fn an_unknown_game_lists_the_known_ones() {
    assert_has(&referee("judge chess").fails(2), &["chess", "prvok", "croquet"]);
}

#[test]
fn a_flag_that_does_not_apply_is_a_usage_error() {
    for (game, flag) in [
        ("prvok", "--length 7-point"),
        ("prvok", "--win-by-two"),
        ("prvok", "--starts red"),
        ("croquet", "--names A,B"),
        ("croquet", "--by-round"),
        ("croquet --first-to 6,8", "--win-by-two"),
    ] {
        let message = referee(&format!("judge {game} {flag}")).fails(2);
        assert_has(&message, &[flag.split(' ').next().unwrap()]);
    }
}

#[test]
fn a_bad_value_is_a_usage_error() {
    for (game, flag, value) in [
        ("rps", "--first-to", "0"),
        ("rps", "--first-to", "3,0"),
        ("rps", "--first-to", "1,2,3"),
        ("rps", "--first-to", "99999999999999999999"),
        ("rps", "--names", "Ada"),
        ("rps", "--names", "Ada,"),
        ("rps", "--names", "Ada,Bea,Cyr"),
        ("rps", "--names", "Ada,\u{1b}[2J"),
        ("rps", "--lang", "de"),
        ("rps", "--format", "xml"),
        ("rps", "--encoding", "klingon"),
        ("croquet", "--length", "9-point"),
        ("croquet", "--starts", "white"),
    ] {
        let message = referee("judge").arg(game).arg(flag).arg(value).fails(2);
        assert_has(&message, &[flag]);
    }
}

#[test]
fn help_shows_examples() {
    assert_has(
        &referee("judge --help").prints(),
        &["referee judge prvok", "referee judge croquet"],
    );
}
