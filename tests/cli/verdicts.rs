//! The default text, byte for byte.

use crate::run::referee;

#[test]
fn the_slovak_verdict_has_a_no_break_space_before_its_colon() {
    assert_eq!(
        referee("judge prvok").stdin("VPOK\nPV\nVP\n").prints(),
        "VP: 2\tOK: 1\t\n1\u{a0}: 1. Turnaj sa skončil remízou.\n\
         PV: 1\t\n1\u{a0}: 0. Turnaj vyhral 1. hráč.\n\
         VP: 2\t\n0\u{a0}: 1. Turnaj vyhral 2. hráč.\n"
    );
}

#[test]
fn the_no_break_space_goes_with_the_language_and_not_the_game() {
    assert_eq!(
        referee("judge prvok --summary --lang en PP").prints(),
        "0 : 0. The match ended in a draw.\n"
    );
    assert_eq!(
        referee("judge rps --summary --lang sk RS").prints(),
        "1\u{a0}: 0. Turnaj vyhral 1. hráč.\n"
    );
}

#[test]
fn every_game_accepts_plain_space() {
    assert_eq!(
        referee("judge rps --plain-space RP").prints(),
        "RP: 2\t\n0 : 1. Player 2 won the match.\n"
    );
    assert_eq!(
        referee("judge croquet --plain-space").stdin("A\nB\n0\n").prints(),
        "A 0 B 0. All square.\n"
    );
}

#[test]
fn the_locale_does_not_choose_the_language() {
    let run =
        referee("judge rps --summary RS").env("LC_ALL", "sk_SK.UTF-8").env("LANG", "sk_SK.UTF-8");
    assert_eq!(run.prints(), "1 : 0. Player 1 won the match.\n");
}

#[test]
fn a_match_short_of_its_target_is_in_progress() {
    assert_eq!(
        referee("judge rps --summary --first-to 2 RSSR").prints(),
        "1 : 1. The match is in progress.\n"
    );
    assert_eq!(
        referee("judge prvok --summary --first-to 2 PVVP").prints(),
        "1\u{a0}: 1. Turnaj pokračuje.\n"
    );
}

#[test]
fn the_lower_score_wins_a_match_when_it_is_that_sides_target() {
    assert_eq!(
        referee("judge rps --summary --first-to 3,1 RSRSSR").prints(),
        "2 : 1. Player 2 won the match.\n"
    );
}

#[test]
fn big_scores_are_plain_digits() {
    let run = referee("judge rps --summary").stdin("RS".repeat(12_345));
    assert_eq!(run.prints(), "12345 : 0. Player 1 won the match.\n");
}

#[test]
fn a_name_is_printed_as_it_was_written() {
    let run = referee("judge croquet").stdin("{ $name } %s {0}\n#1 Seeds\n1\nH\n");
    assert_eq!(run.prints(), "{ $name } %s {0} 1 #1 Seeds 0. { $name } %s {0} is winning.\n");
}

#[test]
fn rounds_show_the_letters_of_a_rules_file() {
    let rules = "name = 'Pond'
        moves = [{ name = 'frog', letter = 'Ž', beats = ['miss'] }, { name = 'miss', letter = '-', beats = [] }]";
    let run = referee("judge pond.toml ž--ž--").file("pond.toml", rules);
    assert_eq!(run.prints(), "Ž-: 1\t-Ž: 2\t--: 0\t\n1 : 1. The match ended in a draw.\n");
}

#[test]
fn moves_without_letters_go_by_name() {
    let rules = "name = 'Pond'\nmoves = [{ name = 'big frog', beats = ['fly'] }, { name = 'fly', beats = [] }]";
    let run = referee("judge pond.toml --by-round").file("pond.toml", rules);
    let text = run.stdin("FLY big frog\n").prints();
    assert!(text.starts_with("fly"), "{text}");
    assert!(text.ends_with("big frog: 2\t\n0 : 1. Player 2 won the match.\n"), "{text}");
}
