//! Each limit, from both sides.

use std::io::{self, Read};

use referee::hand::{self, Rules};
use referee::{Cause, ReadError, Unreadable, croquet};

use crate::read::{self, brief, built_in};

#[track_caller]
fn fault<T: std::fmt::Debug>(result: Result<T, ReadError>) -> Unreadable {
    match result {
        Err(ReadError::Unreadable(fault)) => fault,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_name_has_at_most_a_thousand_characters() {
    let game = |length| read::croquet(format!("{}  \nB\n1\nH\n", "龙".repeat(length)));
    assert_eq!(brief(&game(1000)), [Ok((1, [1, 0]))]);
    assert_eq!(brief(&game(1001)), [Err((Cause::BadName, 1, 1001))]);
}

#[test]
fn a_name_of_a_gibibyte_is_refused_without_reading_it_all() {
    struct Endless;
    impl Read for Endless {
        // `io::repeat` fills byte by byte in a debug build.
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            [b'A'; 4096].as_slice().read(buffer)
        }
    }
    let mut input = Endless.take(1 << 30);
    let outcomes = read::games(croquet::Reader::new(croquet::Settings::default(), &mut input));
    assert_eq!(brief(&outcomes), [Err((Cause::BadName, 1, 1001))]);
    assert!(input.limit() > 1 << 29);
}

#[test]
fn an_endless_line_is_no_round() {
    let rps = built_in("rps");
    let fault = fault(hand::Reader::new(&rps, io::repeat(b'R')).by_round().read());
    assert_eq!(fault.cause(), Cause::NotARound);
}

#[test]
fn a_game_has_at_most_128_moves() {
    let file = |moves| {
        let entries = (0..moves).map(|index| format!("[[moves]]\nname = 'm{index}'\n"));
        format!("name = 'Big'\n{}", String::from_iter(entries))
    };
    let rules = Rules::parse(&(file(128) + "beats = ['m0', 'm126']")).unwrap();
    let played = hand::judge(&rules, "m127 m0\nm126 m127\nm127 m62").unwrap();
    assert_eq!(played.score().into_array(), [1, 1]);

    let fault = Rules::parse(&file(129)).unwrap_err();
    assert_eq!(fault.place().line, 259);
    assert!(fault.message().contains("128"), "{fault}");
}

#[test]
fn a_rules_file_has_at_most_a_mebibyte() {
    let mut text = String::from("name = 'Big'\nmoves = [{ name = 'one' }]\n#");
    text += &"-".repeat((1 << 20) - text.len());
    assert!(Rules::parse(&text).is_ok());
    assert!(Rules::parse(&(text + "-")).unwrap_err().message().contains("1 MiB"));
}

#[test]
fn a_reader_refuses_a_match_past_its_limit_as_soon_as_it_gets_there() {
    let rps = built_in("rps");
    let reader = hand::Reader::new(&rps, &b"RSRS\nRSRSRS\nSR"[..]).limit(2);
    assert_eq!(
        brief(&read::matches(reader)),
        [Ok((1, [2, 0])), Err((Cause::TooLong, 2, 5)), Ok((3, [0, 1]))]
    );
    let fault = fault(hand::Reader::new(&rps, io::repeat(b'R')).limit(77).read());
    assert!(fault.message().contains("77"), "{fault}");
}

#[test]
fn a_reader_refuses_a_game_of_more_hoops_than_it_may_keep() {
    let games = &b"A\nB\n3\nDSH\nA\nB\n3\nDSD\n"[..];
    let mut reader = croquet::Reader::new(croquet::Settings::default(), games).keep_points(3);
    assert_eq!(reader.read().unwrap().unwrap().points.len(), 3);
    assert_eq!(fault(reader.read()).cause(), Cause::TooLong);
}

#[test]
fn a_bad_record_under_64_kib_shows_no_round() {
    let (prvok, record) = (built_in("prvok"), "PV".repeat(32 * 1024 - 1) + "X");
    let mut reader = hand::Reader::new(&prvok, record.as_bytes());
    let fault = fault(reader.read_rounds(|_| panic!("a round was shown")));
    assert_eq!(fault.place().column, 64 * 1024 - 1);
}

#[test]
fn a_long_record_shows_each_round_once_and_in_order() {
    let judged = read::only(read::prvok("PVVPKK".repeat(25_000))).unwrap();
    assert!(judged.takers == [1, 2, 0].repeat(25_000));
    assert_eq!(judged.score, [25_000; 2]);
}
