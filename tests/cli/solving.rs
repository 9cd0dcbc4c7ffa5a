//! `referee solve`

use std::fmt::Write;

use serde_json::json;

use crate::run::{Referee, assert_fits, assert_has, json_lines, referee};

/// `solve` for a game of the moves m0, m1 and so on.
fn solve(flags: &str, moves: usize, beats: impl Fn(usize, usize) -> bool) -> Referee {
    let mut file = String::from("name = 'Study'\n");
    for own in 0..moves {
        let losers = (0..moves).filter(|&other| beats(own, other));
        let losers = Vec::from_iter(losers.map(|loser| format!("m{loser}")));
        writeln!(file, "[[moves]]\nname = 'm{own}'\nbeats = {losers:?}").unwrap();
    }
    referee(&format!("solve game.toml {flags}")).file("game.toml", file)
}

/// What a run prints, which must fit a terminal, as one line.
#[track_caller]
fn prose(run: Referee) -> String {
    let text = run.prints();
    assert_fits(&text);
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[track_caller]
fn assert_says(moves: usize, wins: &[(usize, usize)], english: &str, slovak: &str) {
    for (flags, sentence) in [("", english), ("--lang sk", slovak)] {
        let run = solve(flags, moves, |own, other| wins.contains(&(own, other)));
        assert_has(&prose(run), &[sentence]);
    }
}

#[test]
fn kov_is_never_right_in_either_language() {
    assert_has(
        &prose(referee("solve prvok")),
        &["Ťah Kov nehrajte nikdy. Dominuje mu ťah Oheň", "Kov priemerne 1/3 bodu", "Je to jediná"],
    );
    assert_has(
        &prose(referee("solve prvok --lang en")),
        &["Never throw metal. It is dominated by fire", "1/3 of a point", "the only mix"],
    );
}

#[test]
fn json_lists_every_move_by_its_own_name_unless_a_language_is_given() {
    let third = |name| json!({"name": name, "share": "1/3", "earns": "0", "dominated_by": []});
    let kov = json!({"name": "Kov", "share": "0", "earns": "-1/3", "dominated_by": ["Oheň"]});
    assert_eq!(
        json_lines(&referee("solve prvok --format json").prints()),
        [json!({"unique": true, "moves": [third("Pôda"), third("Voda"), third("Oheň"), kov]})]
    );
    let english = json_lines(&referee("solve prvok --format json --lang en").prints());
    assert_eq!(english[0]["moves"][3]["dominated_by"], json!(["fire"]));
}

#[test]
fn degenerate_games_are_explained() {
    assert_says(1, &[], "The only move is m0", "Jediný ťah je m0");
    assert_says(3, &[], "No move beats another", "Žiadny ťah neporáža iný");
    assert_says(2, &[(1, 0)], "Always throw m1", "Vždy hrajte ťah m1");
    assert_says(2, &[(1, 0)], "m0 loses a whole point", "m0 priemerne celý bod");
    let ring = [(0, 1), (1, 2), (2, 3), (3, 0)];
    assert_says(4, &ring, "Other mixes cannot be exploited", "ani niektoré iné stratégie");
    let twins = [(0, 1), (1, 2), (1, 3), (2, 0), (3, 0)];
    assert_says(4, &twins, "m2 and m3 fare alike", "Ťahy m2 a m3 dopadnú");
}

#[test]
fn a_dominated_move_with_a_share_is_not_forbidden() {
    assert_says(3, &[(0, 1)], "It is safe to have m2", "Ťah m2 v tejto stratégii neškodí");
}

#[test]
fn an_unused_move_that_nothing_dominates_has_its_own_reason() {
    let losing = [(0, 1), (1, 2), (2, 0), (0, 3), (1, 3), (3, 2), (3, 4), (4, 1), (0, 4), (2, 4)];
    assert_says(5, &losing, "No single move dominates", "síce nedominuje");
    assert_says(3, &[(0, 1), (1, 2)], "Never throw m1. It breaks even", "síce nestráca");
}

#[test]
fn long_fractions_are_rounded_in_the_table_and_given_in_full_below_it() {
    let beats = |own: usize, other: usize| {
        let scrambled = (own.min(other) * 128 + own.max(other)).pow(2) % 1009;
        own != other && scrambled.is_multiple_of(2) == (own < other)
    };
    let text = prose(solve("--lang sk", 80, beats));
    assert_has(&text, &["≈ 0,0", "≈ -0,0", "(spolu "]);
    let json = json_lines(&solve("--format json", 80, beats).prints());
    for solved in json[0]["moves"].as_array().unwrap() {
        let fractions = ["share", "earns"].map(|key| solved[key].as_str().unwrap());
        assert_has(&text.replace(" / ", "/"), &fractions);
    }
}

#[test]
fn many_dominated_moves_are_counted_after_the_first_few() {
    let text = prose(solve("", 128, |own, other| own < other));
    assert_has(&text, &["m127 0 -1 m0, m1, … (127 in all)", "122 more dominated moves"]);
}

#[test]
fn the_longest_names_fit() {
    let [cat, mouse] = ["貓", "m"].map(|letter| letter.repeat(100));
    let file = format!(
        "name = 'Long'\nmoves = [{{ name = '{cat}', beats = ['{mouse}'] }}, {{ name = '{mouse}', beats = [] }}]"
    );
    assert_has(&prose(referee("solve long.toml").file("long.toml", file)), &["Always throw"]);
}

#[test]
fn only_a_sound_hand_game_can_be_solved() {
    assert_has(&referee("solve croquet").fails(2), &["skill on a lawn", "give a hand game"]);
    assert_has(&referee("solve chess").fails(2), &["'chess' is no game"]);
    assert_has(&referee("solve bad.toml").file("bad.toml", "name = ").fails(1), &["bad.toml:1"]);
}
