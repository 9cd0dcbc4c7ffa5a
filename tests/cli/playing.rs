//! `referee play`, with lines in place of keys and through `--pipe`.

use std::io::{BufRead, BufReader, Write};

use crate::run::{assert_fits, assert_has, referee};

const BY_NAMES: &str = "name = 'Zoo'\nmoves = [\n{ name = 'big cat', beats = ['mouse'] },\n\
    { name = 'mouse', beats = ['elephant'] },\n{ name = 'elephant', beats = ['big cat'] }]";

fn paragraph_after<'t>(text: &'t str, heading: &str) -> &'t str {
    let rest = text.split_once(heading).expect(text).1.split_once('\n').unwrap().1;
    rest.split_once("\n\n").unwrap().0
}

#[test]
fn judge_gives_the_same_verdict_on_the_record() {
    let text = referee("play prvok --seed 1").stdin("PVOKPPVVOOKKPOVK\n").prints();
    assert_fits(&text);
    let record = paragraph_after(&text, "Zápis");
    assert_eq!(record.chars().step_by(2).collect::<String>(), "PVOKPPVVOOKKPOVK");
    assert_has(&text, &[referee("judge prvok --summary").arg(record).prints()]);
}

#[test]
fn a_game_without_letters_goes_by_names() {
    let zoo = |command| referee(command).file("zoo.toml", BY_NAMES);
    let text = zoo("play zoo.toml --seed 1 --rounds 2").stdin("Big Cat\r\nmouse").prints();
    let judge = zoo("judge zoo.toml --by-round --summary");
    assert_has(&text, &[judge.stdin(paragraph_after(&text, "--by-round")).prints()]);
    let piped = zoo("play zoo.toml --pipe --rounds 6").stdin("mouse\n".repeat(6)).exits(0);
    assert_eq!(piped.stdout.lines().last(), Some("big cat"));
}

#[test]
fn a_wrong_move_costs_no_round() {
    let play = |input: &str| referee("play rps --seed 1 --rounds 3").stdin(input);
    let slipped = play("r\nx\n\npaper\ns\n").exits(0);
    assert_eq!(slipped.stdout, play("RPS").prints());
    assert_has(&slipped.stderr, &["<stdin>:2: 'x' is not a move", "give one of R, S, P"]);
}

#[test]
fn a_match_that_is_cut_short_keeps_its_rounds() {
    let output = referee("play rps --seed 1").stdin("RPS\n").exits(1);
    assert_has(&output.stdout, &["stopped after round 3 of 16"]);
    assert_eq!(paragraph_after(&output.stdout, "The record").len(), 6);
    assert_has(&output.stderr, &["the input ended in round 4 of 16"]);
}

#[test]
fn habits_are_counted_from_the_match() {
    let play = |throws: &str| referee("play rps --seed 1").stdin(throws).prints();
    let text = play("RRRRRRRRRRRRRRRS");
    let record = paragraph_after(&text, "The record").as_bytes();
    let [won, lost] = [b"RP", b"RS"].map(|pair| record.chunks(2).filter(|r| r == pair).count());
    let habit = "You threw rock: 15 times out of 16.";
    let expected = format!("• {habit}\n  Of those rounds it won {won} and lost {lost}.");
    assert_eq!(paragraph_after(&text, "Habits"), expected);
    assert_has(&play("RPSRPSRPSRPSRPSR"), &["what beats your own last move: 15 times out of 15"]);
    assert_has(&play("RRPSRSSPPRSPSRRP"), &["no clear habit"]);
}

#[test]
fn through_a_pipe_it_writes_each_throw_before_it_reads() {
    let mut run = referee("play rps --pipe --rounds 30 --seed 2");
    let mut child = run.spawn();
    let mut input = child.stdin.take().unwrap();
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        let answer = match line.unwrap().as_str() {
            "R" => "p\r\n",
            "P" => "S\n",
            "S" => " rock \n",
            other => panic!("{other:?} is no throw"),
        };
        input.write_all(answer.as_bytes()).unwrap();
    }
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_has(&String::from_utf8_lossy(&output.stderr), &["won 0 and lost 30"]);
}

#[test]
fn a_pipe_refuses_what_is_no_move_and_an_early_end() {
    let long = "R".repeat(2 << 20);
    for (input, rounds_begun, message) in [
        (&b"R\nx\n"[..], 2, "<stdin>:2: 'x' is not a move"),
        (b"\n", 1, "'' is not a move"),
        (b"RR\n", 1, "'RR' is not a move"),
        (b"\xff\x1b[2J\n", 1, "\\u{1b}[2J' is not a move"),
        (b"R\nP\n", 3, "the input ended in round 3 of 16"),
        (b"", 1, "the input ended in round 1 of 16"),
        (long.as_bytes(), 1, "at most 1 MiB"),
    ] {
        let output = referee("play rps --pipe").stdin(input).exits(1);
        assert_eq!(output.stdout.lines().count(), rounds_begun);
        assert_has(&output.stderr, &[message]);
    }
}

#[test]
fn croquet_and_no_rounds_are_usage_errors() {
    assert_has(&referee("play croquet").fails(2), &["lawn", "referee play prvok"]);
    assert_has(&referee("play rps --rounds 0").fails(2), &["--rounds"]);
}

#[test]
fn moves_past_the_last_round_are_told_of_and_endless_slips_end_the_match() {
    let output = referee("play rps --rounds 2").stdin("RPSRP\n").exits(0);
    assert_has(&output.stderr, &["not played (3)", "--rounds 5"]);
    assert_has(
        &referee("play rps").stdin("\n".repeat(100) + "R").exits(1).stderr,
        &["100 lines in a row"],
    );
}
