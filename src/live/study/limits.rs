//! How much anyone may ask for with no key. `docs/limits.md` states these.

use axum::http::StatusCode;

use crate::Language;
use crate::hand::{Rules, Throw};
use crate::live::refusal::{Answer, Refusal};

pub const RULES_FILE: usize = 256 << 10;
pub const RECORDS_FILE: usize = 1 << 20;
pub const BODY: usize = RULES_FILE + RECORDS_FILE;
/// Good and bad ones together.
pub const RECORDS: usize = 2000;
/// The others are only counted.
pub const FAULTS_SHOWN: usize = 50;
/// Every throw replays the whole match, so its cost grows with this.
pub const ROUNDS: usize = 200;
const ANSWER: usize = 4 << 20;
/// The bytes of all the moves' names, times the number of moves.
const PAIRED_NAMES: usize = 1 << 20;

/// A call takes the quick lane if its body and its game are no larger than these.
pub const QUICK_BODY: u64 = 32 << 10;
pub const QUICK_MOVES: usize = 32;
pub const QUICK_PLACES: usize = 256;
pub const SLOW_PLACES: usize = 48;

pub fn past(phrase: &str, limit: usize) -> Refusal {
    let message = |language| say!(language, phrase, limit = limit);
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", &message)
}

/// A pupil has sent a file, and knows of no request's body.
pub fn reword(refusal: Refusal) -> Refusal {
    if refusal.is_too_large() { past("study-large-file", RECORDS_FILE >> 10) } else { refusal }
}

pub fn check_answer(bytes: usize) -> Answer<()> {
    if bytes > ANSWER { Err(past("study-large-answer", ANSWER >> 20)) } else { Ok(()) }
}

/// The lesson and the judge word every pair of moves, so a small file could make a great deal of text.
pub fn check_names(rules: &Rules) -> Answer<()> {
    let moves = rules.throws().len();
    let is_too_wordy = |&language: &Language| {
        let bytes = |throw: Throw<'_>| {
            throw.name_in(language).len().max(throw.object(language).map_or(0, str::len))
        };
        moves * rules.throws().map(bytes).sum::<usize>() > PAIRED_NAMES
    };
    match Language::ALL.iter().any(is_too_wordy) {
        true => Err(past("study-long-names", PAIRED_NAMES / moves / moves)),
        false => Ok(()),
    }
}
