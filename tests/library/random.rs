//! Random games and the ways that people type them. Every run draws the same ones.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use referee::Targets;
use referee::hand::Rules;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2017),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn letters(
    alphabet: &str,
    lengths: std::ops::Range<usize>,
) -> impl Strategy<Value = String> + use<> {
    vec(select(Vec::from_iter(alphabet.chars())), lengths).prop_map(String::from_iter)
}

pub fn prvok_record() -> impl Strategy<Value = String> {
    vec(letters("PVOK", 2..3), 1..40).prop_map(|rounds| rounds.concat())
}

pub fn targets([first, second]: [u64; 2]) -> Targets {
    Targets::new(first as u32, second as u32).unwrap()
}

/// A hand game, and a match of it.
#[derive(Debug)]
pub struct Table {
    pub letters: Option<Vec<char>>,
    pub rounds: Vec<(usize, usize)>,
    moves: usize,
    /// For each pair, lower move first: 1 if that one wins, 2 if the other does, and 0 for a draw.
    outcomes: Vec<u8>,
}

pub fn table() -> impl Strategy<Value = Table> {
    let alphabet: Vec<char> =
        "Ž石-Ω✌0\"\\<😀".chars().chain('A'..='Z').chain('一'..='乛').collect();
    let letters = proptest::option::weighted(0.7, Just(alphabet).prop_shuffle());
    let moves = prop_oneof![24 => 1..10usize, 2 => 10..128usize, 1 => Just(128usize)];
    let outcomes = moves.prop_flat_map(|moves| vec(0..3u8, moves * moves));
    (letters, outcomes, vec(any::<[Index; 2]>(), 1..40)).prop_map(|(letters, outcomes, rounds)| {
        let moves = outcomes.len().isqrt();
        let rounds = rounds
            .iter()
            .map(|[first, second]| (first.index(moves), second.index(moves)))
            .collect();
        Table { letters, rounds, moves, outcomes }
    })
}

impl Table {
    pub fn beats(&self, winner: usize, loser: usize) -> bool {
        (winner < loser && self.outcomes[winner * self.moves + loser] == 1)
            || (loser < winner && self.outcomes[loser * self.moves + winner] == 2)
    }

    pub fn rules(&self) -> Rules {
        let mut file = String::from("name = 'Random'\n");
        for index in 0..self.moves {
            let losers = (0..self.moves).filter(|&other| self.beats(index, other));
            let losers = Vec::from_iter(losers.map(|loser| format!("Ťah {loser}")));
            writeln!(file, "[[moves]]\nname = 'Ťah {index}'\nbeats = {losers:?}").unwrap();
            if let Some(letters) = &self.letters {
                writeln!(file, "letter = '{}'", letters[index]).unwrap();
            }
        }
        Rules::parse(&file).unwrap()
    }

    /// The match by its letters, or by round if the game has none.
    pub fn record(&self) -> String {
        match &self.letters {
            Some(letters) => self
                .rounds
                .iter()
                .flat_map(|&(first, second)| [letters[first], letters[second]])
                .collect(),
            None => self.record_by_round(),
        }
    }

    pub fn record_by_round(&self) -> String {
        self.rounds.iter().map(|(first, second)| format!("Ťah {first} Ťah {second}\n")).collect()
    }
}

/// One person's way of typing and saving a record.
#[derive(Debug)]
pub struct Typist {
    byte_order_mark: bool,
    final_line_end: bool,
    /// Whether a letter is in lower case, and what follows it.
    letters: Vec<(bool, &'static str)>,
    /// What comes before a line and after it, and its end.
    lines: Vec<[&'static str; 3]>,
}

pub fn typist() -> impl Strategy<Value = Typist> {
    let gap = select(&["", "", " ", "\t", "\u{a0}", ",", ", "][..]);
    let margin =
        || select(&["", " ", "\t", "\u{a0}", "\u{3000}", "\u{2003} ", "\u{2028}", "\u{c}"][..]);
    let end = select(&["\n", "\r\n", "\r", "\n\n", "\r\n \r\n"][..]);
    (any::<[bool; 2]>(), vec((any::<bool>(), gap), 1..8), vec([margin(), margin(), end], 1..5))
        .prop_map(|([byte_order_mark, final_line_end], letters, lines)| Typist {
            byte_order_mark,
            final_line_end,
            letters,
            lines,
        })
}

impl Typist {
    pub fn letters(&self, clean: &str) -> String {
        let mut typed = String::new();
        for (letter, &(lower, gap)) in clean.chars().zip(self.letters.iter().cycle()) {
            typed.extend(if lower { letter.to_lowercase().next() } else { Some(letter) });
            typed.push_str(gap);
        }
        typed
    }

    pub fn file(&self, lines: &[String]) -> String {
        let mut typed = String::from(if self.byte_order_mark { "\u{feff}" } else { "" });
        for (line, [before, after, end]) in lines.iter().zip(self.lines.iter().cycle()) {
            typed.extend([*before, line, after, end]);
        }
        if self.final_line_end { typed } else { typed.trim_end_matches(['\r', '\n']).to_owned() }
    }
}
