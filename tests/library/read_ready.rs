//! Calling `read_ready` before each `read` gives just what `read` alone gives.

use std::io::{self, Read};
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use referee::croquet::{self, Ball, Length, Settings};
use referee::hand::{self, Rules};

use crate::random::{self, seeded};
use crate::read;

/// Gives its bytes in reads of these sizes, over and over.
struct Split<'a>(&'a [u8], std::iter::Cycle<std::slice::Iter<'a, usize>>);

impl Read for Split<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(*self.1.next().unwrap() as u64).read(buffer)
    }
}

/// All that is said about each match, its rounds too.
fn matches(mut reader: hand::Reader<'_, impl Read>, takes_ready: bool) -> Vec<String> {
    let mut said = Vec::new();
    let shown = |rounds: hand::Rounds<'_, '_>| format!("{} {:?}", rounds.line(), rounds.indexes());
    loop {
        if takes_ready {
            reader.read_ready(|record, rounds| said.extend([shown(rounds), format!("{record:?}")]));
        }
        match reader.read_rounds(|rounds| said.push(shown(rounds))) {
            Ok(Some(record)) => said.push(format!("{record:?}")),
            Ok(None) => return said,
            Err(error) => said.push(format!("{error:?}")),
        }
    }
}

fn games(mut reader: croquet::Reader<impl Read>, takes_ready: bool) -> Vec<String> {
    let mut said = Vec::new();
    loop {
        if takes_ready {
            reader.read_ready(|record| said.push(format!("{record:?}")));
        }
        match reader.read() {
            Ok(Some(record)) => said.push(format!("{record:?}")),
            Ok(None) => return said,
            Err(error) => said.push(format!("{error:?}")),
        }
    }
}

fn one_of(texts: &'static [&'static str]) -> impl Strategy<Value = String> {
    select(texts).prop_map(String::from)
}

/// A line that is most often plain, since what is odd matters only among what is not.
fn line(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let margin = || {
        let odd = one_of(&[
            " ",
            "\t",
            ",",
            "\u{a0}",
            "\u{feff}",
            " \u{feff}",
            "\u{3000}",
            "\u{85}",
            "\u{c}",
        ]);
        prop_oneof![24 => Just(String::new()), 1 => odd]
    };
    let odd_end = one_of(&["\r", "\r\r\n", "\n\n", "\n\r", "\r\n\r\n", "\n \n"]);
    let end = prop_oneof![10 => one_of(&["\n", "\r\n"]), 1 => odd_end];
    (margin(), text, margin(), end)
        .prop_map(|(before, text, after, end)| before + &text + &after + &end)
}

fn hand_line() -> impl Strategy<Value = String> {
    line(prop_oneof![
        8 => random::prvok_record(),
        2 => (random::prvok_record(), random::typist()).prop_map(|(clean, typist)| typist.letters(&clean)),
        2 => random::letters("PVOKpvok ,", 0..140),
        1 => one_of(&["# PV", "PV # OK", "P", "PVX", "P\u{301}V", ",,", "PV\u{b}OK"]),
    ])
}

fn name() -> impl Strategy<Value = String> {
    line(prop_oneof![
        6 => one_of(&["Ada", "Klub Žilina 2", "7", "SH", "#", "龙之队", "Ωé", "a\u{a0}b", "x😀", "e\u{301}"]),
        2 => random::letters("aaaaaž ", 52..70),
        1 => (998..1003usize, one_of(&["a", "ž"])).prop_map(|(length, letter)| letter.repeat(length)),
        1 => one_of(&["\u{200b}", "\u{301}", "\u{ad}", "a\tb", "a\u{7f}", "a\u{9b}", "a\u{202e}b", "a\u{fffd}", "a\u{feff}"]),
    ])
}

fn game() -> impl Strategy<Value = String> {
    let play = prop_oneof![
        12 => random::letters("SSSSSSSSSSSSSSSSSSsHhDO", 1..140),
        2 => random::letters("12", 1..16),
        2 => random::letters("SHDO12 é", 1..6),
        1 => select(&[0, 7, 999, 1000, 9999, 10_000][..]).prop_map(|length| "S".repeat(length)),
    ];
    let form = prop_oneof![
        20 => Just("N"),
        3 => select(&["0N", "00N", "0000N"][..]),
        1 => select(&["0", "007", "1000", "10000", "1é", "Né", "N0", "+N", "N:", "/N"][..]),
    ];
    let lines = (name(), name(), line(form.prop_map(String::from)), line(Just("N".to_owned())));
    (lines, play).prop_map(|((first, second, count, last), play)| {
        first + &second + &count.replace('N', &play.len().to_string()) + &last.replace('N', &play)
    })
}

/// Some records, perhaps with bytes changed and perhaps cut short.
fn file(record: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<u8>> {
    let damage = prop_oneof![2 => Just(vec![]), 1 => vec(any::<(Index, u8)>(), 1..3)];
    (vec(record, 2..12), damage, 0..3usize).prop_map(|(records, damage, cut)| {
        let mut bytes = records.concat().into_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(bytes.len() - cut);
        bytes
    })
}

fn sizes() -> impl Strategy<Value = Vec<usize>> {
    prop_oneof![Just(vec![usize::MAX]), vec(prop_oneof![1..5usize, 5..900usize], 1..6)]
}

/// One that suits the kernel, and one whose P and @ share a nibble.
static GAMES: LazyLock<[Rules; 2]> = LazyLock::new(|| {
    let crowded = "name = 'Crowded'
        moves = [
            { name = 'pond', letter = 'P', beats = ['vine'] },
            { name = 'vine', letter = 'V', beats = ['oak', 'kiln'] },
            { name = 'oak', letter = 'O' },
            { name = 'kiln', letter = 'K', beats = ['pond'] },
            { name = 'snail', letter = '@' },
        ]";
    [read::built_in("prvok"), Rules::parse(crowded).unwrap()]
});

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn ready_matches_are_those_that_read_gives(
        bytes in file(hand_line()),
        sizes in sizes(),
        rules in select(&GAMES[..]),
        (mode, first, second) in (0..8, 1..40u64, 1..40u64),
    ) {
        let reader = |sizes| {
            let reader = hand::Reader::new(&rules, Split(&bytes, <[usize]>::iter(sizes).cycle()));
            match mode {
                0 => reader.strict(),
                1 => reader.by_round(),
                2 => reader.limit(first),
                3 => reader.first_to(random::targets([first, second])),
                _ => reader,
            }
        };
        prop_assert_eq!(matches(reader(&sizes), true), matches(reader(&[usize::MAX]), false));
    }

    #[test]
    fn ready_games_are_those_that_read_gives(
        bytes in file(game()),
        sizes in sizes(),
        (mode, length, ball) in (0..10, select(Length::ALL), select(&Ball::ORDER[..])),
    ) {
        let settings = Settings::new(length).starts(ball);
        let reader = |sizes| {
            let with = |settings| croquet::Reader::new(settings, Split(&bytes, <[usize]>::iter(sizes).cycle()));
            match mode {
                0 => with(settings).strict(),
                1 => with(settings).keep_points(9),
                2 => with(settings.first_to(random::targets([3, 5]))),
                3 => with(settings.win_by_two().unwrap()),
                _ => with(settings),
            }
        };
        prop_assert_eq!(games(reader(&sizes), true), games(reader(&[usize::MAX]), false));
    }
}
