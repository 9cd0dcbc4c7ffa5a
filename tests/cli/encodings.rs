//! Files as Windows programs and older ones save them.

use crate::run::{assert_has, referee};

const WINDOWS_1250: &[u8] = b"\x8eilina\r\nKo\x9aice\r\n1\r\nH\r\n";
const VERDICT: &str = "Žilina 1 Košice 0. Žilina is winning.\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn utf16_with_a_byte_order_mark_needs_no_flag() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let game = utf16("\u{feff}Žilina\r\nKošice\r\n1\r\nH\r\n", order);
        assert_eq!(referee("judge croquet").stdin(&game).prints(), VERDICT);
        assert_eq!(referee("judge croquet game.txt").file("game.txt", game).prints(), VERDICT);
    }
}

#[test]
fn a_rules_file_may_be_utf16() {
    let rules =
        "\u{feff}name = 'Pond'\r\nmoves = [{ name = 'žaba', letter = 'Ž', beats = [] }]\r\n";
    let run = referee("judge pond.toml žž").file("pond.toml", utf16(rules, u16::to_le_bytes));
    assert_eq!(run.prints(), "ŽŽ: 0\t\n0 : 0. The match ended in a draw.\n");
}

#[test]
fn an_older_encoding_is_read_by_any_of_its_labels() {
    for label in ["windows-1250", "CP1250"] {
        assert_eq!(
            referee("judge croquet --encoding").arg(label).stdin(WINDOWS_1250).prints(),
            VERDICT
        );
    }
}

#[test]
fn bytes_that_are_not_utf8_point_to_the_flag() {
    let run = referee("judge croquet old.txt").file("old.txt", WINDOWS_1250);
    assert_has(&run.fails(1), &["old.txt:1:1", "--encoding"]);
    let unmarked = utf16("PVOK\r\n", u16::to_le_bytes);
    assert_has(&referee("judge prvok").stdin(unmarked).fails(1), &["--encoding"]);
}

#[test]
fn damage_is_not_replaced_in_silence() {
    let mut half_a_pair = utf16("\u{feff}A?\nB\n0\n", u16::to_le_bytes);
    half_a_pair[4..6].copy_from_slice(&0xd800u16.to_le_bytes());
    assert_has(&referee("judge croquet").stdin(half_a_pair).fails(1), &[":1:2"]);
    assert_has(&referee("judge croquet --encoding utf-8").stdin(WINDOWS_1250).fails(1), &[":1:1"]);
}

#[test]
fn a_byte_order_mark_takes_no_column() {
    assert_has(&referee("judge prvok").stdin("\u{feff}PX").fails(1), &[":1:2"]);
}

#[test]
fn strict_refuses_a_byte_order_mark() {
    let text = "\u{feff}PV\n";
    for bytes in [text.as_bytes().to_vec(), utf16(text, u16::to_le_bytes)] {
        assert_has(&referee("judge prvok --strict").stdin(bytes).fails(1), &[":1:1"]);
    }
}
