//! A strict reading takes the exercises' own format and nothing else.

use referee::{Cause, croquet, hand};

use crate::read::{self, Brief, brief};

fn prvok(input: &str) -> Vec<Brief> {
    brief(&read::matches(hand::Reader::new(&read::built_in("prvok"), input.as_bytes()).strict()))
}

fn croquet(input: &str) -> Vec<Brief> {
    let reader = croquet::Reader::new(croquet::Settings::default(), input.as_bytes());
    brief(&read::games(reader.strict()))
}

fn game(name_length: usize, strokes: usize) -> String {
    format!("{}\nB\n{strokes}\n{}\n", "Ž".repeat(name_length), "S".repeat(strokes))
}

#[test]
fn the_exercises_own_format_passes() {
    assert_eq!(prvok("PVOK\n"), [Ok((1, [2, 0]))]);
    assert_eq!(croquet(&game(1, 1)), [Ok((1, [0, 0]))]);
    assert_eq!(croquet(&game(30, 255)), [Ok((1, [0, 0]))]);
}

#[test]
fn a_loose_prvok_record_is_refused_only_when_strict() {
    for (input, line, column) in [
        ("PVoK\n", 1, 3),
        ("PV OK\n", 1, 3),
        ("PV,OK\n", 1, 3),
        (" PV\n", 1, 1),
        ("PV \n", 1, 3),
        ("\u{feff}PV\n", 1, 1),
        ("# one\nPV\n", 1, 1),
        ("\nPV\n", 1, 1),
        ("PV\n\n", 2, 1),
        ("PV\nVP\n", 2, 1),
        ("PV\r\n", 1, 3),
        ("PV", 1, 3),
    ] {
        assert_eq!(prvok(input), [Err((Cause::NotStrict, line, column))], "{input:?}");
        assert!(read::prvok(input).iter().all(Result::is_ok), "{input:?}");
    }
}

#[test]
fn a_loose_croquet_record_is_refused_only_when_strict() {
    for (input, line, column) in [
        ("A\nB\n2\nHh\n", 4, 2),
        ("A\nB\n2\nH H\n", 4, 2),
        ("A\nB\n2\n12\n", 4, 1),
        ("A \nB\n1\nH\n", 1, 2),
        ("A\n\nB\n1\nH\n", 2, 1),
        ("A\nB\r\n1\nH\n", 2, 2),
        ("A\nB\n1 \nH\n", 3, 2),
        ("A\nB\n0\n", 3, 1),
        (&game(1, 256), 3, 1),
        (&game(31, 1), 1, 31),
        (&game(1, 1).repeat(2), 5, 1),
    ] {
        assert_eq!(croquet(input), [Err((Cause::NotStrict, line, column))], "{input:?}");
        assert!(read::croquet(input).iter().all(Result::is_ok), "{input:?}");
    }
}
