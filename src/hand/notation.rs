//! The usual notation: a line of letters, two to a round.

use std::io::Read;

use unicode_normalization::UnicodeNormalization;

use super::{Rules, Throw};
use crate::ReadError;
use crate::text::scanner::{Mark, Next, Scanner};
use crate::text::{Lenience, RecordFault};

/// Asks for a symbol's emoji form. Keyboards add it unseen, as in the usual ✌.
pub(super) const EMOJI_SELECTOR: char = '\u{fe0f}';

/// The characters of `text`, with an accent typed apart joined to its letter.
pub(super) fn compose(text: &str) -> impl Iterator<Item = char> {
    text.nfc().filter(|&character| character != EMOJI_SELECTOR)
}

/// Reads the next round on this line, and gives it with the place where it starts.
#[inline]
pub(super) fn next_round<'r, R: Read>(
    scanner: &mut Scanner<R>,
    rules: &'r Rules,
) -> Result<Option<([Throw<'r>; 2], Mark)>, ReadError> {
    let Some((first, mark)) = next_throw(scanner, rules)? else { return Ok(None) };
    match next_throw(scanner, rules)? {
        Some((second, _)) => Ok(Some(([first, second], mark))),
        None => Err(scanner.fault_at(mark, RecordFault::LastThrowAlone)),
    }
}

#[inline]
fn next_throw<'r, R: Read>(
    scanner: &mut Scanner<R>,
    rules: &'r Rules,
) -> Result<Option<(Throw<'r>, Mark)>, ReadError> {
    let mut commas = 0;
    let Some(mut letter) = scanner.peek_past_commas(&mut commas)? else { return Ok(None) };
    let mark = scanner.mark();
    if commas > 1 {
        return Err(scanner.fault(RecordFault::EmptyCell));
    }
    scanner.pass(letter);
    if rules.letters.has_wide() {
        letter = with_accents(scanner, letter)?;
    }
    let Some(throw) = rules.by_letter(letter) else {
        let letters: Vec<char> = rules.throws().filter_map(Throw::letter).collect();
        return Err(scanner.foreign_letter(mark, letter, rules.name(), &letters));
    };
    if scanner.strict && throw.letter() != Some(letter) {
        let case = if letter.is_lowercase() { Lenience::LowerCase } else { Lenience::OtherCase };
        return Err(scanner.not_strict(mark, case));
    }
    Ok(Some((throw, mark)))
}

/// [`compose`] for a stream.
fn with_accents<R: Read>(scanner: &mut Scanner<R>, mut letter: char) -> Result<char, ReadError> {
    while let Next::Char(next) = scanner.peek()? {
        match unicode_normalization::char::compose(letter, next) {
            Some(joined) => letter = joined,
            None if next == EMOJI_SELECTOR => {}
            None => break,
        }
        scanner.pass(next);
    }
    Ok(letter)
}
