//! Records of golf croquet that get no verdict, and the good ones beside them.

use referee::Cause;

use crate::read::{self, brief, only};

#[test]
fn each_fault_has_its_cause_line_and_column() {
    for (input, fault) in [
        (&b"A\nB\n3\nSXS\n"[..], (Cause::ForeignLetter, 4, 2)),
        (b"A\nB\n8\nDSDSDSDX\n", (Cause::ForeignLetter, 4, 8)),
        (b"A\nB\n3\n123\n", (Cause::ForeignLetter, 4, 3)),
        (b"A\nB\n3\nSH1\n", (Cause::MixedNotation, 4, 3)),
        (b"A\nB\n3\n1H2\n", (Cause::MixedNotation, 4, 2)),
        (b"A\nB\n3\nSH\n", (Cause::WrongCount, 4, 3)),
        (b"A\nB\n1\nS H H\n", (Cause::WrongCount, 4, 3)),
        (b"A\nB\n3\n12\n", (Cause::WrongCount, 4, 3)),
        (b"A\nB\nHH\n", (Cause::NotACount, 3, 1)),
        (b"A\nB\n-1\nH\n", (Cause::NotACount, 3, 1)),
        (b"A\nB\n 1 0\nH\n", (Cause::NotACount, 3, 2)),
        (b"A\nB\n18446744073709551617\nH\n", (Cause::NotACount, 3, 1)),
        (b"A\n", (Cause::CutShort, 2, 1)),
        (b"A\nB", (Cause::CutShort, 2, 2)),
        (b"A\nB\n2\n", (Cause::CutShort, 4, 1)),
        (b" \n", (Cause::NoRecord, 2, 1)),
        (b"A\nKo\x9aice\n1\nH\n", (Cause::Encoding, 2, 3)),
        (b"A\nB\n1\n\xff\n", (Cause::Encoding, 4, 1)),
        ("Ži\u{1b}[2J\nB\n1\nH\n".as_bytes(), (Cause::BadName, 1, 3)),
        ("A\nB\u{9b}2J\n1\nH\n".as_bytes(), (Cause::BadName, 2, 2)),
        ("A\n\u{202e}B\n1\nH\n".as_bytes(), (Cause::BadName, 2, 1)),
    ] {
        assert_eq!(brief(&read::croquet(input)), [Err(fault)], "{}", input.escape_ascii());
    }
}

#[test]
fn a_wrong_count_gives_both_numbers() {
    for (strokes, found) in [(11, "11"), (500, "500")] {
        let fault =
            only(read::croquet(format!("A\nB\n12\n{}\n", "S".repeat(strokes)))).unwrap_err();
        assert!(fault.message().contains("12") && fault.message().contains(found), "{fault}");
    }
}

#[test]
fn the_digit_zero_suggests_o() {
    let fault = only(read::croquet("A\nB\n2\n0H\n")).unwrap_err();
    assert!(fault.help().unwrap().contains("letter O"), "{fault:?}");
}

#[test]
fn good_games_beside_bad_ones_are_judged() {
    let games = ["A\nB\n2\nHX", "A\nB\n1\nH", "A\nB\n9\nHH", "A\x07\nB\n1\nH", "A\nB\n1\nO"];
    assert_eq!(
        brief(&read::croquet(games.join("\n"))),
        [
            Err((Cause::ForeignLetter, 4, 2)),
            Ok((5, [1, 0])),
            Err((Cause::WrongCount, 12, 3)),
            Err((Cause::BadName, 13, 2)),
            Ok((17, [0, 1])),
        ]
    );
}

#[test]
fn reading_stops_and_says_so_where_the_next_game_is_uncertain() {
    let outcomes = read::croquet("A\nB\n1\nH\nClub final\nC\nD\n1\nH\nE\nF\n1\nH\n");
    assert_eq!(brief(&outcomes), [Ok((1, [1, 0])), Err((Cause::NotACount, 7, 1))]);
    let help = outcomes[1].as_ref().unwrap_err().help().unwrap();
    assert!(help.contains("nothing after this was judged"), "{help}");
}
