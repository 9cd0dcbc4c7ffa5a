//! Records with one round to a line.

use referee::Cause;
use referee::hand::{Reader, Rules, Spellings};

use crate::read::{self, Outcome, brief, built_in, only};

fn by_round(rules: &Rules, input: &str) -> Vec<Outcome> {
    read::matches(Reader::new(rules, input.as_bytes()).by_round())
}

/// "sea lion king" is either sea against lion king, or sea lion against king.
fn many_words() -> Rules {
    let text = "name = 'Words'
        moves = [
            { name = 'sea', beats = ['lion king'] },
            { name = 'lion king', beats = ['king'] },
            { name = 'king', beats = ['sea lion'] },
            { name = 'sea lion' },
        ]";
    Rules::parse(text).unwrap()
}

#[test]
fn a_round_is_two_letters_or_two_names_in_any_case_or_language() {
    let rounds = "OK\nk o\nOheň, kov\nPÔDA\tOhen\u{30c}\nfire Voda\n water\u{a0}K \n";
    assert_eq!(only(by_round(&built_in("prvok"), rounds)).unwrap().takers, [1, 2, 1, 2, 2, 1]);
}

#[test]
fn a_blank_line_ends_a_match_and_a_comment_does_not() {
    let text = "# final\nR S\n# rain\nR S\n\n\nS R\r\n,\r\n\r\nP P";
    assert_eq!(
        brief(&by_round(&built_in("rps"), text)),
        [Ok((2, [2, 0])), Ok((7, [0, 1])), Ok((10, [0, 0]))]
    );
}

#[test]
fn a_name_may_be_several_words() {
    let judged =
        only(by_round(&many_words(), "lion king king\nSea  Lion sea lion\nking lion king\n"));
    assert_eq!(judged.unwrap().takers, [1, 0, 2]);
}

#[test]
fn a_comma_or_tab_settles_a_line_that_reads_in_two_ways() {
    let rules = many_words();
    let fault = only(by_round(&rules, "sea lion king")).unwrap_err();
    assert!(fault.help().unwrap().contains("comma"), "{fault:?}");
    let judged = only(by_round(&rules, "sea, lion king\nsea lion,king\nsea lion\tking"));
    assert_eq!(judged.unwrap().takers, [1, 2, 2]);
}

#[test]
fn each_fault_has_its_cause_line_and_column() {
    let rps = built_in("rps");
    for (input, fault) in [
        ("rock paper\nrock papper", (Cause::NotARound, 2, 6)),
        ("stone paper", (Cause::NotARound, 1, 1)),
        ("rock paper rock", (Cause::NotARound, 1, 12)),
        ("RPRP", (Cause::NotARound, 1, 1)),
        ("rock paper\n rock,", (Cause::LoneThrow, 2, 2)),
        ("R", (Cause::LoneThrow, 1, 1)),
        ("# nothing", (Cause::NoRecord, 1, 10)),
    ] {
        assert_eq!(brief(&by_round(&rps, input)), [Err(fault)], "{input:?}");
    }
}

#[test]
fn a_bad_round_spoils_its_whole_match_and_no_other() {
    let text = "R S\n\nR S\nR X\nR S\n# still the bad one\nR Y\n\nS R\n";
    assert_eq!(
        brief(&by_round(&built_in("rps"), text)),
        [Ok((1, [1, 0])), Err((Cause::NotARound, 4, 3)), Ok((9, [0, 1]))]
    );
}

#[test]
fn a_damaged_comment_before_a_match_does_not_cost_the_match() {
    let (rps, text) = (built_in("rps"), &b"# kolo \xe8. 1\nRS\nRS\n\nSR\n"[..]);
    let outcomes = read::matches(Reader::new(&rps, text).by_round());
    assert_eq!(brief(&outcomes), [Err((Cause::Encoding, 1, 8)), Ok((2, [2, 0])), Ok((5, [0, 1]))]);
}

#[test]
fn a_name_never_reaches_across_a_comma() {
    let outcomes = by_round(&many_words(), "lion,king,king");
    assert_eq!(brief(&outcomes), [Err((Cause::NotARound, 1, 1))]);
}

/// A record's first line, score and skipped rounds, or its fault's line.
type Told = Result<(u64, [u64; 2], u64), u64>;

fn spelled(missed: &[&str], input: &str) -> Vec<Told> {
    let rules = built_in("rps");
    let mut spellings = Spellings::new(&rules);
    assert!(spellings.add("-1", rules.find("R")) && spellings.add("S", rules.find("P")));
    assert!(missed.iter().all(|word| spellings.add(word, None)));
    let mut reader = Reader::new(&rules, input.as_bytes()).spelled(spellings);
    let read = std::iter::from_fn(|| reader.read().transpose()).map(|read| match read {
        Ok(record) => Ok((record.line, record.played.score().into_array(), record.skipped)),
        Err(referee::ReadError::Unreadable(fault)) => Err(fault.place().line),
        Err(error) => panic!("{error}"),
    });
    read.collect()
}

#[test]
fn a_line_of_dashes_ends_a_match_and_a_bad_one_too() {
    for dashes in ["-", "--", " ----- ", "———,", &"-".repeat(300), &"–".repeat(80)] {
        let input = format!("{dashes}\nR P\n-1 P\n{dashes}\nR X\nR P\n{dashes}\nP R\n{dashes}");
        assert_eq!(spelled(&[], &input), [Ok((2, [0, 2], 0)), Err(5), Ok((8, [1, 0], 0))]);
    }
    for unclear in ["- -", "-,-", "--- end", &("-".repeat(300) + " end")] {
        assert_eq!(spelled(&[], &format!("R P\n{unclear}\nR P\n")), [Err(2)]);
    }
}

#[test]
fn dashes_that_spell_missed_throws_end_no_match() {
    let input = "R P\n--\n- -\n-R\nno throw, R\n---\nR P\n-\nR P\n";
    assert_eq!(spelled(&["-", "No  throw"], input), [Ok((1, [0, 1], 4)), Err(8)]);
}

#[test]
fn an_added_spelling_outranks_the_rules_but_not_an_earlier_one() {
    assert_eq!(spelled(&[], "s R\nSR\nscissors R\n"), [Ok((1, [2, 1], 0))]);
    let (rules, other) = (built_in("rps"), built_in("well"));
    let mut spellings = Spellings::new(&rules);
    assert!(spellings.add("x", None) && spellings.add("X", None));
    assert!(!spellings.add("X", rules.find("R")) && !spellings.add("y", other.find("R")));
    assert_eq!([spellings.read("x"), spellings.read("y")], [Some(None), None]);
}
