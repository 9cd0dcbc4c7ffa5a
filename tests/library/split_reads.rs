//! Where the reads of an input happen to end changes nothing that is said about it.

use std::io::{self, Read};
use std::sync::LazyLock;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use referee::hand::{self, Rules};
use referee::{ReadError, croquet};

use crate::random::{self, seeded};
use crate::read::{self, Outcome};

/// Gives its bytes in reads of these sizes, over and over. A size of 0 is an interrupted read.
struct Pieces<'a> {
    bytes: &'a [u8],
    sizes: std::iter::Cycle<std::slice::Iter<'a, usize>>,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match *self.sizes.next().unwrap() {
            0 => Err(io::ErrorKind::Interrupted.into()),
            size => self.bytes.by_ref().take(size as u64).read(buffer),
        }
    }
}

static GAMES: LazyLock<[Rules; 2]> = LazyLock::new(|| {
    let wide = "name = 'Wide'
        moves = [
            { name = 'žaba', letter = 'Ž', beats = ['kameň'] },
            { name = 'kameň', letter = '石', beats = ['Voda'] },
            { name = 'Voda', letter = 'V', beats = ['žaba'] },
            { name = 'Pôda', letter = 'P' },
        ]";
    [read::built_in("prvok"), Rules::parse(wide).unwrap()]
});

/// What every kind of reader says about `bytes`.
fn every_reading(bytes: &[u8], sizes: &[usize]) -> Vec<Vec<Outcome>> {
    let input = || Pieces { bytes, sizes: sizes.iter().cycle() };
    let lawn = || croquet::Reader::new(croquet::Settings::default(), input());
    let mut readings = vec![read::games(lawn()), read::games(lawn().strict())];
    for rules in &*GAMES {
        let reader = || hand::Reader::new(rules, input());
        let readers = [
            reader(),
            reader().strict(),
            reader().by_round(),
            reader().first_to(random::targets([2, 3])),
        ];
        readings.extend(readers.map(read::matches));
    }
    readings
}

fn good() -> impl Strategy<Value = Vec<u8>> {
    let lines = prop_oneof![
        vec(random::prvok_record(), 1..4),
        vec(random::letters("Ž石VP", 120..121), 1..3),
        vec(
            select(&["Pôda Voda", "voda, po\u{302}da", "PV", "# poznámka"][..])
                .prop_map(String::from),
            1..9
        ),
        random::letters("SHDO", 1..400).prop_map(|strokes| vec![
            "Žilina".into(),
            "龙之队".into(),
            strokes.len().to_string(),
            strokes
        ]),
    ];
    (lines, random::typist()).prop_map(|(lines, typist)| typist.file(&lines).into_bytes())
}

fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let junk = select(vec![
        &b"X"[..],
        b"0",
        b"P",
        b"S",
        b"\xff",
        b"\xe7\x9f",
        b"\0",
        b"\x1b[2J",
        b"\r",
        b"\r\r\n",
        b"\xcc\x8c",
        b"\xe2\x80\xa8",
        &[b' '; 300],
    ]);
    (vec(good(), 1..3), vec((any::<Index>(), junk), 1..4)).prop_map(|(files, damage)| {
        let mut bytes = files.join(&b'\n');
        for (place, junk) in damage {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..at, junk.iter().copied());
        }
        bytes
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn results_and_faults_do_not_depend_on_the_reads(
        bytes in prop_oneof![1 => good(), 3 => damaged(), 1 => vec(any::<u8>(), 0..600)],
        mut sizes in vec(prop_oneof![0..5usize, 5..300usize], 0..6),
    ) {
        sizes.push(1);
        let whole = every_reading(&bytes, &[usize::MAX]);
        prop_assert_eq!(&every_reading(&bytes, &sizes), &whole);
        prop_assert!(whole.iter().all(|reading| !reading.is_empty()), "input passed in silence");
        for fault in whole.iter().flatten().filter_map(|outcome| outcome.as_ref().err()) {
            let (excerpt, caret) = fault.excerpt();
            prop_assert!(excerpt.get(caret).is_some(), "{:?}", fault);
            let shown = [excerpt, fault.message(), fault.help().unwrap_or_default()].concat();
            prop_assert!(!shown.contains(char::is_control), "{:?}", fault);
        }
    }
}

#[test]
fn a_fault_is_the_same_wherever_a_full_buffer_ends() {
    let record = format!("{}X{}\n", "Ž石".repeat(20), "石Ž".repeat(20));
    let judge = |padding: usize| {
        let text = format!("#{}\n{record}", "-".repeat(padding));
        read::only(read::matches(hand::Reader::new(&GAMES[1], text.as_bytes()))).unwrap_err()
    };
    let expected = judge(0);
    for overhang in (0..record.len()).step_by(17) {
        assert_eq!(judge(128 * 1024 - 2 - overhang), expected, "{overhang}");
    }
}

#[test]
fn a_failed_read_gives_no_verdict_on_the_part_before_it() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let mut reader = hand::Reader::new(&GAMES[0], b"PV\nPVVO".chain(Broken));
    assert_eq!(reader.read().unwrap().unwrap().line, 1);
    assert!(matches!(reader.read(), Err(ReadError::Io(_))));
    assert!(reader.read().unwrap().is_none());

    let mut reader =
        croquet::Reader::new(croquet::Settings::default(), b"A\nB\n1\nH".chain(Broken));
    assert!(matches!(reader.read(), Err(ReadError::Io(_))));
    assert!(reader.read().unwrap().is_none());
}
