//! Score cells: a score holds the numbers that were written, and what is printed reads back.

#![no_main]

use referee::cli::fuzzed::{ScoreCell, guard, parse_score_cell as parse, unguard};
use referee::event::Scoreline;

fn numbers(text: &str) -> Vec<u64> {
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    runs.map(|digits| digits.parse().unwrap()).collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    assert_eq!(unguard(&guard(&text)), text);

    let found = parse(&text);
    if let Ok(score) = text.parse::<Scoreline>() {
        assert!(found == Ok(ScoreCell::Score(score)), "a cell and the library disagree");
    }
    let whole = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(&text);
    match found {
        Ok(ScoreCell::Score(score)) => {
            assert_eq!(numbers(&score.to_string()), numbers(whole));
            for score in [score.swapped(), score] {
                assert_eq!(score.to_string().parse(), Ok(score));
            }
        }
        Ok(ScoreCell::Number { number, .. }) => assert_eq!(numbers(whole), [u64::from(number)]),
        Ok(ScoreCell::Empty) => assert!(!text.contains(char::is_numeric)),
        Ok(ScoreCell::Word(_)) | Err(_) => {}
    }
});
