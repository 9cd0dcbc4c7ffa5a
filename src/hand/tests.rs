//! The kernel at each level, and the byte table, against the general path and a naive scorer.

use std::fmt::Write;

use super::byte_table::ByteTable;
use super::{Reader, Record, Rounds, Rules};
use crate::testing::{Dice, Input, assert_same, fault, levels, naive};
use crate::text::alphabet::BLOCK;
use crate::{Cause, Side, Surplus, Targets, Unreadable, Verdict};

/// The bytes that the kernel counts in its own lanes at a time.
const STRETCH: usize = super::kernel::STRETCH * BLOCK;

#[derive(Debug, Clone, Copy, Default)]
struct Options {
    targets: Option<[u64; 2]>,
    limit: Option<u64>,
    strict: bool,
}

#[derive(Debug, Clone, PartialEq)]
struct Judged {
    line: u64,
    score: [u64; 2],
    rounds: u64,
    verdict: Verdict,
    surplus: Option<Surplus>,
}

/// What is said about a record, and the throws that were shown with it.
type Said = (Result<Judged, Unreadable>, Vec<[u8; 2]>);

fn judged(record: Record<'_>) -> Judged {
    let Record { line, played, surplus, .. } = record;
    let (score, rounds, verdict) = (played.score().into_array(), played.rounds(), played.verdict());
    Judged { line, score, rounds, verdict, surplus }
}

fn drain(mut reader: Reader<'_, Input<'_>>, shows: bool, takes_ready: bool) -> Vec<Said> {
    let mut said = Vec::new();
    loop {
        let mut throws = Vec::new();
        let show = |rounds: Rounds<'_, '_>| throws.extend_from_slice(rounds.indexes());
        let read = if shows { reader.read_rounds(show) } else { reader.read() };
        let Some(read) = read.transpose() else { return said };
        said.push((read.map(judged).map_err(fault), throws));
        if takes_ready {
            reader.read_ready(|record, rounds| {
                said.push((Ok(judged(record)), rounds.indexes().to_vec()))
            });
        }
    }
}

/// What the general path says, once every other path is seen to say the same.
#[track_caller]
fn on_every_path(rules: &Rules, options: Options, input: Input<'_>) -> Vec<Said> {
    let reader = |input| {
        let mut reader = Reader::new(rules, input).limit(options.limit.unwrap_or(u64::MAX));
        if let Some([first, second]) = options.targets {
            reader = reader.first_to(Targets::new(first as u32, second as u32).unwrap());
        }
        if options.strict { reader.strict() } else { reader }
    };
    let mut general = reader(Input::whole(input.bytes));
    let has_kernel = general.scorer.kernel.take().is_some();
    general.scorer.table = None;
    let expected = drain(general, true, false);
    let unshown = Vec::from_iter(expected.iter().map(|(result, _)| (result.clone(), vec![])));
    for level in levels().into_iter().filter(|_| has_kernel).map(Some).chain([None]) {
        for (shows, takes_ready) in [(false, false), (true, false), (true, true)] {
            let mut reader = reader(input);
            match level {
                Some(level) => reader.scorer.kernel.as_mut().unwrap().level = level,
                None => {
                    reader.scorer.kernel = None;
                    reader.scorer.table = ByteTable::new(rules, options.strict);
                }
            }
            let context = format!("{level:?}, {options:?}, shows {shows}, ready {takes_ready}");
            let expected = if shows { &expected } else { &unshown };
            assert_same(&drain(reader, shows, takes_ready), expected, &context);
        }
    }
    expected
}

/// Checks good records, one on each line, against the naive scorer too.
#[track_caller]
fn check(rules: &Rules, beats: impl Fn(u8, u8) -> bool, options: Options, input: Input<'_>) {
    let said = on_every_path(rules, options, input);
    let lines = Vec::from_iter(str::from_utf8(input.bytes).unwrap().lines());
    assert_eq!(said.len(), lines.len());
    let letters = Vec::from_iter(rules.throws().map(|throw| throw.letter().unwrap() as u8));
    for (line, (result, shown)) in lines.into_iter().zip(said) {
        let throws = line.replace([' ', '\t', ','], "").to_uppercase().into_bytes();
        let rounds = Vec::from_iter(throws.chunks(2).map(|round| (round[0], round[1])));
        let tally = naive::hand(&beats, &rounds, options.targets);
        let counted = &rounds[..tally.takers.len()];
        if options.limit.is_some_and(|limit| counted.len() as u64 > limit) {
            assert_eq!(result.unwrap_err().cause(), Cause::TooLong);
            continue;
        }
        let judged = result.unwrap();
        assert_eq!((judged.score, judged.rounds), (tally.score, counted.len() as u64));
        assert_eq!(judged.verdict.winner().map_or(0, Side::number), tally.winner);
        assert_eq!(judged.surplus.map_or(0, |surplus| surplus.count), tally.surplus);
        let shown = shown.iter().map(|round| round.map(|index| letters[usize::from(index)]));
        assert!(shown.eq(counted.iter().map(|&(first, second)| [first, second])));
    }
}

fn prvok() -> Rules {
    Rules::built_in("prvok").unwrap()
}

#[track_caller]
fn check_prvok(options: Options, input: Input<'_>) {
    check(&prvok(), |winner, loser| naive::prvok_beats(winner.into(), loser.into()), options, input)
}

#[test]
fn every_built_in_game_has_a_fast_path() {
    for key in ["prvok", "rps", "rpsls", "well", "fire-water", "rps7"] {
        let rules = Rules::built_in(key).unwrap();
        let scorer = Reader::new(&rules, Input::whole("")).scorer;
        assert_eq!(scorer.table.is_some(), key == "rps7", "{key}");
        assert_eq!(scorer.kernel.is_some(), key != "rps7", "{key}");
    }
}

#[test]
fn plain_and_spaced_lines_are_taken_when_ready() {
    let rules = prvok();
    let mut reader = Reader::new(&rules, Input::whole("PV\nPVOK\n\npv\r\npv, ok \n P V\nPX\n"));
    reader.read().unwrap();
    let mut lines = Vec::new();
    reader.read_ready(|record, _| lines.push(record.line));
    assert_eq!(lines, [2, 4, 5, 6]);
}

#[test]
fn every_length_around_a_block_and_a_stretch() {
    let mut dice = Dice(1);
    // The general path takes one round, and the kernel one block, before the first stretch.
    let edges = [STRETCH, STRETCH + BLOCK, 2 * STRETCH + BLOCK];
    let lengths = (2..3 * BLOCK + 8).chain(edges.into_iter().flat_map(|edge| edge - 2..edge + 6));
    let mut text = String::new();
    for length in lengths.filter(|length| length % 2 == 0) {
        text += &(dice.text("PVOKpvok", length) + dice.pick(&["\n", "\r\n"]));
    }
    check_prvok(Options::default(), Input::whole(text.trim_end()));
}

#[test]
fn every_offset_in_a_block() {
    let mut dice = Dice(2);
    let mut text = String::new();
    for offset in 0..=BLOCK + 2 {
        let letters = dice.text("PVOK", 2 * BLOCK + 2);
        writeln!(text, "{}{letters}", " ".repeat(offset)).unwrap();
        writeln!(text, "{},{}", &letters[..offset], &letters[offset..]).unwrap();
    }
    check_prvok(Options::default(), Input::whole(&text));
}

#[test]
fn bytes_past_the_end_of_a_read_are_never_judged() {
    let mut dice = Dice(3);
    let text = [4, 62, 64, 66, 2, 130, 8].map(|length| dice.text("PVOK", length)).join("\r\n");
    for size in (1..BLOCK + 4).step_by(3).chain([64, 128, 129, text.len()]) {
        for stale in [&b"PV"[..], b"\n", b"PV\r\n"] {
            check_prvok(Options::default(), Input { bytes: text.as_bytes(), size, stale });
        }
    }
    let text = dice.text("PVOK", 2 * STRETCH);
    for size in STRETCH + BLOCK..STRETCH + BLOCK + 4 {
        check_prvok(Options::default(), Input { bytes: text.as_bytes(), size, stale: b"PV" });
    }
}

#[test]
fn every_byte_value_is_told_alike() {
    let (mut dice, mut bytes) = (Dice(4), Vec::new());
    for value in 0..=u8::MAX {
        for length in [8, BLOCK + 8] {
            let mut line = dice.text("PVOK", length).into_bytes();
            line[length - 1 - dice.below(6)] = value;
            bytes.extend([&line[..], b"\nPV\n"].concat());
        }
    }
    for rules in [prvok(), game(b"1@?[", &|_, _| false), game(b"PVOK-[", &|_, _| false)] {
        on_every_path(&rules, Options::default(), Input::whole(&bytes));
    }
}

#[test]
fn a_bad_byte_is_found_in_every_position() {
    let (mut dice, mut bytes, mut columns) = (Dice(5), Vec::new(), Vec::new());
    let short = (0..2 * BLOCK + 6).map(|at| (at, 2 * BLOCK + 6));
    // Going up by a block and a byte meets every lane, and every block, of a stretch.
    let long = (0..=BLOCK + 1).map(|step| (step * (BLOCK + 1), STRETCH + 4 * BLOCK));
    for (at, length) in short.chain(long) {
        let mut line = dice.text("PVOK", length).into_bytes();
        // The same nibble as a letter is the hardest to tell from it.
        line[at] ^= dice.pick(&[0x10, 0x80, 0xc0]);
        bytes.extend([&line[..], b"\nPV\n"].concat());
        columns.push(at as u64 + 1);
    }
    let said = on_every_path(&prvok(), Options::default(), Input::whole(&bytes));
    let faults = said.into_iter().filter_map(|(result, _)| result.err());
    assert_eq!(Vec::from_iter(faults.map(|fault| fault.place().column)), columns);
}

#[test]
fn any_mix_of_separators_is_told_alike() {
    let (mut dice, mut text) = (Dice(8), String::new());
    for _ in 0..600 {
        let gaps = dice.pick(&[&["", " "][..], &[", ", ","], &["", "", "\t", " , ", "    "]]);
        let length = dice.pick(&[2, 9, 22, 32, 64, 90]);
        for letter in dice.text("PVOKpvok", length).chars() {
            let slip =
                dice.pick(&[",,", ", \t,", "\u{a0}", "\u{b}", "x", &" ".repeat(70)]).to_owned();
            write!(text, "{letter}{}", if dice.below(150) == 0 { &slip } else { dice.pick(gaps) })
                .unwrap();
        }
        text += dice.pick(&["\n", "\r\n", ",,,\n", "\n,\n", "\n, ,"]);
    }
    for targets in [None, Some([9, 9])] {
        let options = Options { targets, ..Options::default() };
        let said = on_every_path(&prvok(), options, Input::whole(&text));
        let good = said.iter().filter(|(result, _)| result.is_ok()).count();
        assert!((300..500).contains(&good), "{good} records were good");
    }
}

#[test]
fn letters_beyond_ascii_are_told_alike_with_any_accent_after_them() {
    let rules = Rules::parse(
        r#"name = "Wide"
        moves = [
            { name = "a", letter = "S", beats = ["b"] }, { name = "b", letter = "Š", beats = ["c"] },
            { name = "c", letter = "✌", beats = ["d"] }, { name = "d", letter = "👊", beats = ["e"] },
            { name = "e", letter = "Ω", beats = ["a"] },
        ]"#,
    )
    .unwrap();
    let usual = ["S", "s", "Š", "š", "✌", "✌\u{fe0f}", "👊", "Ω", "ω", "Ω ", "Š,"];
    let odd =
        ["S\u{30c}", "s\u{fe0f}\u{30c}", "✌\u{fe0f}\u{fe0f}", "Ω\u{301}", "Ψ", "✋", " \u{fe0f}"];
    let (mut dice, mut text) = (Dice(9), String::new());
    for _ in 0..400 {
        for _ in 0..dice.pick(&[2, 4, 7, 32]) {
            text += if dice.below(25) == 0 { dice.pick(&odd) } else { dice.pick(&usual) };
        }
        text += dice.pick(&["\n", "\r\n"]);
    }
    for (size, targets) in [(usize::MAX, None), (61, None), (7, None), (300, Some([3, 3]))] {
        let input = Input { bytes: text.as_bytes(), size, stale: "\u{fe0f}Š".as_bytes() };
        let said = on_every_path(&rules, Options { targets, ..Options::default() }, input);
        let good = said.iter().filter(|(result, _)| result.is_ok()).count();
        assert!((150..300).contains(&good), "{good} records were good");
    }
    let strict = Options { strict: true, ..Options::default() };
    assert!(on_every_path(&rules, strict, Input::whole("ŠΩ✌👊Sš\n"))[0].0.is_err());
}

#[test]
fn a_strict_reading_refuses_the_same_bytes() {
    let (rules, options) = (prvok(), Options { strict: true, ..Options::default() });
    let letters = Dice(6).text("PVOK", BLOCK + 8) + "\n";
    check_prvok(options, Input::whole(&letters));
    for at in 0..letters.len() {
        let mut line = letters.clone().into_bytes();
        line[at] = [b' ', line[at] | 0x20, b'\r'][at % 3];
        assert!(on_every_path(&rules, options, Input::whole(&line))[0].0.is_err());
    }
}

#[test]
fn counts_outgrow_narrow_lanes() {
    let rounds = usize::from(u16::MAX) + 300;
    let text = format!("{}\n{}\n", "PV".repeat(rounds), "VP".repeat(rounds));
    check_prvok(Options::default(), Input::whole(&text));
}

#[test]
fn a_match_ends_or_meets_its_limit_anywhere_in_a_long_run() {
    let text = format!("PV\n{}\n{}\n", "PV".repeat(STRETCH + 99), "vp ".repeat(STRETCH));
    for end in [32, 33, 34, STRETCH as u64 / 2 + 33, STRETCH as u64] {
        check_prvok(Options { targets: Some([end; 2]), ..Options::default() }, Input::whole(&text));
        check_prvok(Options { limit: Some(end), ..Options::default() }, Input::whole(&text));
    }
}

fn game(letters: &[u8], beats: &impl Fn(u8, u8) -> bool) -> Rules {
    let mut file = String::from("name = 'Random'\n");
    for &letter in letters {
        let losers = letters.iter().filter(|&&other| beats(letter, other));
        let losers = Vec::from_iter(losers.map(|loser| format!("move {loser}")));
        writeln!(file, "[[moves]]\nname = 'move {letter}'\nbeats = {losers:?}").unwrap();
        writeln!(file, "letter = {:?}", char::from(letter).to_string()).unwrap();
    }
    Rules::parse(&file).unwrap()
}

#[test]
fn random_rules_targets_and_limits() {
    let (mut dice, mut kernels) = (Dice(7), 0);
    for case in 0..80 {
        let mut unused = Vec::from_iter(
            (b'!'..=b'~').filter(|letter| !letter.is_ascii_lowercase() && !b",#".contains(letter)),
        );
        let mut letters = Vec::new();
        for _ in 0..if case % 10 == 9 { unused.len() } else { 1 + case % 10 } {
            letters.push(unused.swap_remove(dice.below(unused.len())));
            if case % 3 > 0 && case % 10 < 9 {
                let last = letters[letters.len() - 1];
                unused.retain(|other| {
                    other % 16 != last % 16
                        && other.is_ascii_alphabetic() == last.is_ascii_alphabetic()
                });
            }
        }
        let outcomes = Vec::from_iter((0..128 * 128).map(|_| dice.below(3)));
        let beats = |winner: u8, loser: u8| {
            let pair = usize::from(winner.min(loser)) * 128 + usize::from(winner.max(loser));
            winner != loser && outcomes[pair] == usize::from(winner < loser)
        };
        let rules = game(&letters, &beats);
        kernels += usize::from(Reader::new(&rules, Input::whole("")).scorer.kernel.is_some());

        let letters = String::from_utf8(letters).unwrap();
        let mut text = String::new();
        for line in 0..8 {
            let rounds = if line == 7 && case % 7 == 0 { STRETCH } else { 1 + dice.below(80) };
            let gaps = dice.pick(&[&[""][..], &[""], &["", "", "", " ", ", ", "\t"]]);
            for letter in dice.text(&(letters.to_lowercase() + &letters), 2 * rounds).chars() {
                write!(text, "{letter}{}", dice.pick(gaps)).unwrap();
            }
            text += dice.pick(&["\n", "\r\n"]);
        }
        let options = Options {
            targets: (dice.below(2) == 0).then(|| [0; 2].map(|_| 1 + dice.below(40) as u64)),
            limit: (dice.below(3) == 0).then(|| dice.below(80) as u64),
            strict: false,
        };
        let (size, stale) = (dice.pick(&[97, 300, usize::MAX]), letters.as_bytes());
        check(&rules, beats, options, Input { bytes: text.as_bytes(), size, stale });
    }
    assert!((40..70).contains(&kernels), "{kernels} of the games took the kernel");
}
