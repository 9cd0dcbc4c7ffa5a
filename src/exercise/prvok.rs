//! The inputs of the P(R)VOK exercise, and its answers.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::hand::{Reader, Rules, Throw};
use crate::report::round_list::RoundList;
use crate::report::text::HandVerdict;

const USUAL_ROUNDS: usize = 16;

pub fn rules() -> Rules {
    Rules::built_in("prvok").expect("it is built in")
}

fn letters(rules: &Rules) -> Vec<char> {
    rules.throws().filter_map(Throw::letter).collect()
}

/// Each case's name and input.
pub fn edges(rules: &Rules) -> Vec<(String, String)> {
    let letters = letters(rules);
    let with = |first| letters.iter().map(move |second| format!("{first}{second}"));
    let pairs = Vec::from_iter(letters.iter().flat_map(with));
    let matches = [
        ("every-pair", pairs.concat()),
        ("first-player-wins", "PV".repeat(9) + &"KO".repeat(7)),
        ("second-player-wins", "VK".repeat(7) + &"PO".repeat(9)),
        ("drawn-match", "OK".repeat(6) + &"VV".repeat(4) + &"PK".repeat(6)),
        ("only-draws", "PPVVOOKK".repeat(4)),
        ("one-win-among-draws", "OO".repeat(15) + "OV"),
        ("two-digit-score", "KP".repeat(6) + &"VP".repeat(10)),
        ("every-round-won", "VO".repeat(USUAL_ROUNDS)),
        ("longest-input", "PVVP".repeat(49) + "KKOP"),
    ];
    let matches = matches.map(|(name, record)| (name.to_owned(), record));
    let rounds = pairs.into_iter().map(|pair| (format!("pair-{}", pair.to_lowercase()), pair));
    matches.into_iter().chain(rounds).map(|(name, record)| (name, record + "\n")).collect()
}

pub fn random(rules: &Rules, chance: &mut ChaCha8Rng) -> String {
    let letters = letters(rules);
    (0..2 * USUAL_ROUNDS).filter_map(|_| letters.choose(chance)).chain(&['\n']).collect()
}

pub fn answerer(rules: &Rules, plain_space: bool) -> impl FnMut(&str) -> Vec<u8> {
    let list = RoundList::of_text(rules, rules.language());
    let mut verdict = HandVerdict::new(rules.language(), plain_space);
    move |input| {
        let (mut reader, mut answer) = (Reader::new(rules, input.as_bytes()).strict(), Vec::new());
        let read = reader.read_rounds(|rounds| list.write(&mut answer, rounds.indexes()));
        let record = read.ok().flatten().expect("a case is one strict record");
        answer.push(b'\n');
        verdict.write(&mut answer, &record.played);
        answer
    }
}
