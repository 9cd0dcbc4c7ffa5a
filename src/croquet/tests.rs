//! The kernel at each level, against the general path and a naive scorer.

use std::fmt::Write;

use super::{Ball, Game, Point, Reader, Record, Settings};
use crate::testing::naive::Croquet;
use crate::testing::{Dice, Input, assert_same, fault, levels};
use crate::text::alphabet::BLOCK;
use crate::{Side, Surplus, Targets, Unreadable};

const USUAL: Croquet = Croquet { targets: [7, 7], win_by_two: false, starts: 0 };
const ENDLESS: Croquet = Croquet { targets: [1 << 30; 2], ..USUAL };

#[derive(Debug, Clone, PartialEq)]
struct Judged {
    line: u64,
    names: [String; 2],
    game: Game,
    surplus: Option<Surplus>,
    points: Vec<Point>,
}

type Said = Result<Judged, Unreadable>;

fn judged(record: Record<'_>) -> Judged {
    let Record { line, names, game, surplus, points } = record;
    let names = names.map(str::to_owned).into_array();
    Judged { line, names, game, surplus, points: points.to_vec() }
}

fn settings(rules: Croquet) -> Settings {
    let targets = Targets::new(rules.targets[0] as u32, rules.targets[1] as u32).unwrap();
    let settings = Settings::default().first_to(targets).starts(Ball::ORDER[rules.starts]);
    if rules.win_by_two { settings.win_by_two().unwrap() } else { settings }
}

fn drain(mut reader: Reader<Input<'_>>, takes_ready: bool) -> Vec<Said> {
    let mut said = Vec::new();
    while let Some(read) = reader.read().transpose() {
        said.push(read.map(judged).map_err(fault));
        if takes_ready {
            reader.read_ready(|record| said.push(Ok(judged(record))));
        }
    }
    said
}

/// What the general path says, once every level is seen to say the same.
#[track_caller]
fn on_every_path(rules: Croquet, point_limit: Option<u64>, input: Input<'_>) -> Vec<Said> {
    let reader = |input| {
        let reader = Reader::new(settings(rules), input);
        if let Some(limit) = point_limit { reader.keep_points(limit) } else { reader }
    };
    let mut general = reader(Input::whole(input.bytes));
    general.kernel = None;
    let expected = drain(general, false);
    for level in levels() {
        for takes_ready in [false, true] {
            let mut reader = reader(input);
            reader.kernel.as_mut().unwrap().level = level;
            let context = format!("{level:?}, {rules:?}, {point_limit:?}, ready {takes_ready}");
            assert_same(&drain(reader, takes_ready), &expected, &context);
        }
    }
    expected
}

/// Checks good games against the naive scorer too.
#[track_caller]
fn check(rules: Croquet, point_limit: Option<u64>, input: Input<'_>) {
    let said = on_every_path(rules, point_limit, input);
    let lines = Vec::from_iter(str::from_utf8(input.bytes).unwrap().lines());
    assert_eq!(4 * said.len(), lines.len());
    for (lines, result) in lines.chunks(4).zip(said) {
        let strokes = lines[3].replace(' ', "").to_uppercase();
        let (tally, Judged { names, game, surplus, points, .. }) =
            (rules.score(&strokes), result.unwrap());
        assert_eq!(names, lines[..2]);
        assert_eq!(game.score().into_array(), tally.score);
        assert_eq!(game.verdict().winner().map_or(0, Side::number), tally.winner);
        assert_eq!(surplus.map_or(0, |surplus| surplus.count), tally.surplus);
        let ball = (tally.winner == 0).then(|| rules.ball(strokes.len()));
        assert_eq!(game.next_ball().map(Ball::colour), ball);
        if point_limit.is_some() {
            assert!(points.iter().map(|point| point.side.number()).eq(tally.takers));
        }
    }
}

fn record(strokes: &str) -> String {
    format!("Ada\nŽofia\n{}\n{strokes}\n", strokes.replace(' ', "").len())
}

#[test]
fn plain_games_are_taken_when_ready() {
    let text = ["S", "shdo", "HSHSHSHSHSHSH", "1221"].map(record).concat().replace('\n', "\r\n");
    let mut reader = Reader::new(Settings::default(), Input::whole(&text));
    reader.read().unwrap();
    let mut lines = Vec::new();
    reader.read_ready(|record| lines.push(record.line));
    assert_eq!(lines, [5, 9, 13]);
}

#[test]
fn every_length_around_a_block_and_a_digit_of_the_count() {
    let mut dice = Dice(1);
    let lengths = (1..3 * BLOCK + 4).chain([999, 1000, 9999, 10_000]);
    let text = String::from_iter(lengths.map(|length| record(&dice.text("SHDOshdo", length))));
    check(ENDLESS, None, Input::whole(&text));
}

#[test]
fn every_offset_in_a_block_and_length_of_a_name() {
    let (mut dice, mut text) = (Dice(2), String::new());
    for offset in 1..BLOCK + 4 {
        let (name, strokes) = ("a".repeat(offset), dice.text("SHDO", 2 * BLOCK));
        write!(text, "{name}\n{}ž\n{}\n{strokes}\n", &name[1..], strokes.len()).unwrap();
        text += &record(&format!("{} {}", &strokes[..offset], &strokes[offset..]));
    }
    check(Croquet { starts: 1, ..ENDLESS }, None, Input::whole(&text));
}

#[test]
fn the_winning_stroke_in_every_position() {
    let mut text = String::new();
    for at in 0..2 * BLOCK + 3 {
        for ending in ["H", "D", "OS", "DHO"] {
            text += &record(&format!("HH{}{ending}", "S".repeat(at)));
        }
    }
    check(Croquet { targets: [2, 2], ..USUAL }, None, Input::whole(&text));
}

#[test]
fn bytes_past_the_end_of_a_read_are_never_judged() {
    let mut dice = Dice(3);
    let text = [1, 12, 63, 64, 65, 3].map(|length| record(&dice.text("SHDO", length))).concat();
    for size in (1..text.len()).step_by(3) {
        let stale = [&b"H"[..], b"\n", b"1\n", b"H\r\n"][size % 4];
        check(ENDLESS, None, Input { bytes: text.trim_end().as_bytes(), size, stale });
    }
}

#[test]
fn every_byte_value_is_told_alike_on_every_line() {
    let good = record("SH").into_bytes();
    for value in 0..=u8::MAX {
        // A fault in the first three lines may end the reading, so those come last.
        let with = |at: usize| [&good[..at], &[value], &good[at + 1..]].concat();
        let last = with(usize::from(value) % (good.len() - 3));
        let bytes = [&good[..], &with(good.len() - 3), &good, &with(good.len() - 2), &good, &last];
        on_every_path(USUAL, None, Input::whole(&bytes.concat()));
    }
}

#[test]
fn a_bad_stroke_is_found_in_every_position() {
    let (mut dice, mut bytes, length) = (Dice(4), Vec::new(), 2 * BLOCK + 3);
    for at in 0..length {
        bytes.extend((record("S") + &record(&dice.text("SHDO", length))).bytes());
        let start = bytes.len() - 1 - length;
        // The same nibble as a letter is the hardest to tell from it.
        bytes[start + at] ^= dice.pick(&[0x10, 0x80, 0xc0]);
    }
    for rules in [USUAL, ENDLESS] {
        let said = on_every_path(rules, None, Input::whole(&bytes));
        let columns = said.into_iter().filter_map(Result::err).map(|fault| fault.place().column);
        assert!(columns.eq(1..=length as u64));
    }
}

#[test]
fn a_wrong_count_is_told_alike() {
    let (strokes, mut text) = (Dice(5).text("SSSSSSHO", BLOCK + 2), String::new());
    for count in 1..2 * BLOCK + 4 {
        write!(text, "{}A\nB\n{count}\n{strokes}\n", record("S")).unwrap();
    }
    for rules in [USUAL, ENDLESS] {
        on_every_path(rules, None, Input::whole(&text));
    }
}

#[test]
fn counts_outgrow_narrow_lanes() {
    let turns = [1, 4999, usize::from(u16::MAX) + 300];
    let text = turns.map(|turns| record(&"DO".repeat(turns))).concat();
    check(ENDLESS, None, Input::whole(&text));
}

#[test]
fn random_settings_and_limits() {
    let mut dice = Dice(6);
    for _ in 0..60 {
        let [first, second] = [0; 2].map(|_| 1 + dice.below(20) as u64);
        let win_by_two = dice.below(3) == 0;
        let targets = [first, if win_by_two { first } else { second }];
        let rules = Croquet { targets, win_by_two, starts: dice.below(4) };
        let mut text = String::new();
        for _ in 0..8 {
            let (letters, length) =
                (dice.pick(&["SSSSSSSSSSSSHhDO", "SHDO", "HHHHs"]), dice.below(200));
            let strokes = dice.text(letters, 1 + length);
            let surplus = rules.score(&strokes.to_uppercase()).surplus as usize;
            text += &record(&strokes[..strokes.len() - dice.pick(&[0, surplus, surplus])]);
        }
        let size = dice.pick(&[97, 300, usize::MAX]);
        let input = Input { bytes: text.as_bytes(), size, stale: b"H" };
        check(rules, None, input);
        check(rules, Some(u64::MAX), input);
        on_every_path(rules, Some(dice.below(20) as u64), input);
    }
}
