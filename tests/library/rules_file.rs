//! Each fault in a rules file points at its line and says how to mend it.

use referee::Cause;
use referee::hand::Rules;

const GOOD: &str = r#"name = "Pond"

[[moves]]
name = "frog"
letter = "Ž"
beats = ["fly"]

[[moves]]
name = "fly"
letter = "F"
beats = []
"#;

/// Puts `text` in place of one line of the good file, and expects a fault on that line.
#[track_caller]
fn refused(line: usize, text: &str, says: &str) {
    refused_at(line, text, line, says);
}

#[track_caller]
fn refused_at(line: usize, text: &str, fault_line: usize, says: &str) {
    let mut lines = Vec::from_iter(GOOD.lines());
    lines[line - 1] = text;
    for line_end in ["\n", "\r\n"] {
        let fault = Rules::parse(&lines.join(line_end)).unwrap_err();
        assert_eq!(
            (fault.cause(), fault.place().line),
            (Cause::BadRules, fault_line as u64),
            "{fault}"
        );
        assert!(fault.message().contains(says), "{fault}");
        assert!(fault.help().is_some_and(|help| !help.is_empty()), "{fault}");
    }
}

#[test]
fn the_good_file_is_read_with_or_without_a_version_or_byte_order_mark() {
    for start in ["", "version = 1\n", "\u{feff}"] {
        let rules = Rules::parse(&format!("{start}{GOOD}")).unwrap();
        assert!(rules.by_letter('ž').unwrap().beats(rules.find("FLY").unwrap()));
    }
}

#[test]
fn broken_toml() {
    refused(4, "name = bullfrog", "quote");
    refused(4, "name = “frog”", "quote");
    refused(6, "beats = 'fly'", "a list");
    refused(7, "letter = 'G'", "duplicate");
}

#[test]
fn unknown_and_missing_keys() {
    refused(2, "author = 'Ada'", "author");
    refused(6, "beets = ['fly']", "beets");
    refused(7, "translations.sk.nmae = 'žaba'", "nmae");
    refused(1, "", "name");
    refused_at(9, "", 8, "name");
    refused_at(10, "", 9, "has none");
}

#[test]
fn a_newer_version_is_blamed_before_its_unknown_keys() {
    refused(2, "version = 2", "version 2");
    refused_at(2, "rounds = 3\nversion = 2", 3, "version 2");
}

#[test]
fn names() {
    refused(9, "name = 'FROG'", "two moves");
    refused(11, "translations.sk.name = 'frog'", "two moves");
    refused(9, "name = ' '", "empty");
    refused(9, "name = 'fly, small'", "comma");
    refused(9, "name = '#fly'", "#");
    refused(9, &format!("name = '{}'", "y".repeat(101)), "100");
    refused(4, "name = 'f'", "letter of");
}

#[test]
fn words_cannot_steer_a_terminal() {
    refused(1, r#"name = "\u001b[2J""#, "control");
    refused(9, r#"name = "fly\u202e""#, "control");
    refused(7, r#"gesture = "hop\nhop""#, "control");
    refused(7, r#"verbs = { fly = "eats\u0007" }"#, "control");
}

#[test]
fn letters() {
    refused(10, "letter = 'ž'", "already");
    refused(10, "letter = 'Z\u{30c}'", "already");
    for letter in ["", "FL", ",", "#", " ", r"\u00a0", r"\u200b", r"\u0301", r"\u001b"] {
        refused(10, &format!("letter = \"{letter}\""), "cannot be a letter");
    }
}

#[test]
fn who_beats_whom() {
    refused(6, "beats = ['flea']", "flea");
    refused(6, "beats = ['F']", "no move named");
    refused(6, "beats = ['frog']", "itself");
    refused(6, "beats = ['fly', 'Fly']", "twice");
    refused(11, "beats = ['frog']", "each other");
    refused(11, "verbs = { frog = 'eats' }", "does not beat");
}

#[test]
fn languages() {
    refused(2, "language = 'de'", "languages");
    refused(2, "translations.de.name = 'Teich'", "languages");
    refused(2, "translations.en.name = 'Pool'", "itself");
}

#[test]
fn icons_and_colours_cannot_carry_markup() {
    refused(7, r#"icon = 'M1 1"/><script/>'"#, "path data");
    refused(7, r##"colour = '#fff" x'"##, "hex");
}

#[test]
fn a_game_needs_moves() {
    let fault = Rules::parse("name = 'Nothing'").unwrap_err();
    assert!(fault.help().unwrap().contains("[[moves]]"), "{fault:?}");
}

#[test]
fn a_file_that_was_not_utf8_is_told_apart() {
    let fault = Rules::parse(&GOOD.replace('Ž', "\u{fffd}")).unwrap_err();
    assert_eq!((fault.cause(), fault.place().line), (Cause::Encoding, 5));
}

#[test]
fn a_name_cannot_hide_the_start_of_a_comment() {
    refused(4, r#"name = "\ufeff#frog""#, "start with #");
    refused(4, r#"name = "\ufeff \ufeff#frog""#, "start with #");
}

#[test]
fn letters_that_would_join_in_a_record_are_refused() {
    // In Kirat Rai, the vowel sign E twice is AI, and AA before E is O.
    refused(5, "letter = '\u{16d67}'", "side by side");
    let both = GOOD.replace('Ž', "\u{16d63}").replace('F', "\u{16d67}");
    let fault = Rules::parse(&both).unwrap_err();
    assert_eq!(fault.place().line, 10);
    assert!(fault.message().contains("'\u{16d63}' side by side"), "{fault}");
}
