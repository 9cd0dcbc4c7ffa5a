//! Which outputs pass, in `mark` and in a package's validator alike.

use std::fs::File;
use std::process::Command;

use crate::room::{Room, assert_has, named, text};

/// A game, an input and its answer.
type Case = [&'static str; 3];

const PRVOK: Case = ["prvok", "VPKK\n", "VP: 2\tKK: 0\t\n0 : 1. Turnaj vyhral 2. hráč.\n"];
const CROQUET: Case = ["croquet", "Club 66\n7\n1\nH\n", "Club 66 1 7 0. Club 66 is winning.\n"];
const ALIKE: Case = ["croquet", "Ada\nADA\n1\nH\n", "Ada 1 ADA 0. Ada is winning.\n"];
const GREEK: Case = ["croquet", "Αβ\nΓδ\n1\nH\n", "Αβ 1 Γδ 0. Αβ is winning.\n"];

const OUTPUTS: &[(Case, &[u8], &str)] = &[
    (PRVOK, "VP: 2\tKK: 0\t\r\n0\u{a0}: 1. Turnaj vyhral 2. hráč.".as_bytes(), "exact"),
    (PRVOK, b"vp:2 kk:0 0:1. TURNAJ VYHRAL 2. HRAC.\n\n", "presentation"),
    (PRVOK, b"VP: 2\tKK: 0\t\n0\xa0: 1. Turnaj vyhral 2. hr\xe1\xe8.\n", "presentation"),
    (PRVOK, b"VP: 2\tKK: 0\t\n0?: 1. Turnaj vyhral 2. hr??.\n", "presentation"),
    (PRVOK, "VP: 2 KK: 0 0Â\u{a0}: 1. Turnaj vyhral 2. hrĂˇÄŤ.".as_bytes(), "presentation"),
    (PRVOK, "VP: 2 KK: 0 0 : 1. Turnaj vyhral 2. hra\u{301}c\u{30c}.".as_bytes(), "presentation"),
    (
        PRVOK,
        b"\xef\xbb\xbfPocet znakov: 32\nVP: 2 KK: 0 0 : 1. Turnaj vyhral 2. hrac.",
        "presentation",
    ),
    (PRVOK, b"VP: 1 KK: 0 0 : 1. Turnaj vyhral 2. hrac.", "wrong"),
    (PRVOK, b"VP: 2 KK: 00 : 1. Turnaj vyhral 2. hrac.", "wrong"),
    (PRVOK, b"VP: 2 KK: 0 0 : 11. Turnaj vyhral 2. hrac.", "wrong"),
    (PRVOK, b"VP: 2 KK: 0 0 : -1. Turnaj vyhral 2. hrac.", "wrong"),
    (PRVOK, b"VP: 2 KK: 0 0 : 1. Turnaj vyhral 1. hrac.", "wrong"),
    (PRVOK, b"VP: 2 KK: 0 0 : 1. Turnaj vyhral ?. hrac.", "wrong"),
    (PRVOK, b"VP: 2 KK: 0 0 : 1. Turnaj vyhral 2. hrac. Turnaj vyhral 1. hrac.", "wrong"),
    (PRVOK, b"Turnaj vyhral 1. hr\xe1\xe8. VP: 2 KK: 0 0 : 1. Turnaj vyhral 2. hrac.", "wrong"),
    (PRVOK, b"PV: 1 VP: 2 KK: 0 0 : 1. Turnaj vyhral 2. hrac.", "wrong"),
    (PRVOK, b"KK: 0 0 : 1. Turnaj vyhral 2. hrac.", "wrong"),
    (PRVOK, b"", "wrong"),
    (CROQUET, b"Team 1: Team 2: Who has won? club 66 1\n7 0 . club66 is winning.", "presentation"),
    (CROQUET, b"Club 661 7 0. Club 66 is winning.", "wrong"),
    (CROQUET, b"Club 66 1 7 0. Club 66 has won.", "wrong"),
    (CROQUET, b"All square.\nClub 66 1 7 0. Club 66 is winning.", "wrong"),
    (CROQUET, b"Club 66 0 7 0\nClub 66 1 7 0. Club 66 is winning.", "wrong"),
    (ALIKE, b"Teams: Ada 1 ADA 0. Ada is winning.", "presentation"),
    (ALIKE, b"Ada 1 ADA 0. ADA is winning.", "wrong"),
    (GREEK, "ΑΒ 1 ΓΔ 0. ΑΒ is winning.".as_bytes(), "presentation"),
    (GREEK, "Αβ 1 Γδ 0. Γδ is winning.".as_bytes(), "wrong"),
];

fn room_for([_, input, answer]: Case, output: &[u8]) -> Room {
    let room = Room::new();
    room.file("one/a.in", input).file("one/a.ans", answer).file("output", output);
    room
}

#[test]
#[cfg_attr(windows, ignore = "Windows has no `cat`")]
fn mark_forgives_layout_and_never_a_number_or_a_winner() {
    for &(case, output, verdict) in OUTPUTS {
        let marks = room_for(case, output)
            .json(&format!("mark {} output --run 'cat {{}}' --cases one", case[0]));
        assert_eq!(
            named(&marks["programs"], "output")["verdict"],
            verdict,
            "{}",
            output.escape_ascii()
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_packages_validator_says_the_same() {
    for &(case, output, verdict) in OUTPUTS {
        let room = room_for(case, output);
        room.ends(
            room.command(&format!("cases {} --package kattis --count 0 --out package", case[0])),
            0,
        );
        let mut validator = Command::new("python3");
        validator.args([
            "package/output_validators/lenient/validate.py",
            "one/a.in",
            "one/a.ans",
            ".",
        ]);
        validator.current_dir(room.path("")).stdin(File::open(room.path("output")).unwrap());
        let status = if verdict == "wrong" { 43 } else { 42 };
        assert_eq!(validator.status().unwrap().code(), Some(status), "{}", output.escape_ascii());
    }
}

#[test]
#[ignore = "needs Python"]
fn each_mutant_of_a_plain_solution_that_can_differ_is_caught() {
    let room = Room::new();
    for game in ["prvok", "croquet"] {
        room.ends(
            room.command(&format!("cases {game} --package kattis --count 0 --out {game}")),
            0,
        );
    }
    let mut mutants = Command::new("python3");
    mutants.args(["-B", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/classroom/mutants.py")]);
    mutants.args(["prvok", "croquet"].map(|game| room.path(game)));
    assert!(mutants.status().unwrap().success());
}

#[test]
#[ignore = "needs Python"]
fn a_packages_own_solution_passes_its_cases_in_any_game() {
    let room = Room::new();
    room.file("own.toml", r#"name = "Own"
        moves = [{ name = "a", letter = "Ž", beats = ["b"] }, { name = "b", letter = '"', beats = [] }, { name = "c", letter = '\', beats = ["a"] }]"#);
    for game in ["prvok", "croquet", "rps7", "own.toml"] {
        room.ends(room.command(&format!("cases {game} --package kattis --out package --force")), 0);
        let marks = room.json(&format!("mark {game} package/submissions --cases package"));
        assert_eq!(marks["programs"][0]["verdict"], "exact", "{game}");
        std::fs::remove_dir_all(room.path("package")).unwrap();
    }
}

#[test]
fn a_package_has_the_samples_first_and_a_statement_in_either_language() {
    let room = Room::new();
    room.ends(room.command("cases prvok --package kattis --out prvok"), 0);
    assert_eq!(room.read("prvok/data/sample/01-sample.in"), "VPKOVPKVVOVKOVPKOKOKPVOVPKOVKPOK\n");
    assert_has(
        &room.read("prvok/problem_statement/problem.sk.tex"),
        &["\\section*{Vstup}", "Oheň roztaví Kov."],
    );
    room.file("own.toml", "name = '<b>50% \\input{x}'\nmoves = [{ name = 'a_', letter = 'A', beats = [] }, { name = 'b', letter = '$', beats = [] }]");
    let output =
        room.ends(room.command("cases own.toml --package kattis --out My-Game --lang en"), 0);
    assert_has(text(&output.stderr), &["\"My-Game\" will not do"]);
    assert_has(
        &room.read("My-Game/problem_statement/problem.en.tex"),
        &[r"50\% \textbackslash{}input\{x\}", r"A (a\_), \$ (b)"],
    );
    assert!(!room.read("My-Game/problem.html").contains("<b>"));
}
