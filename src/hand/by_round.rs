//! The notation with one round to a line, as two letters or two names.

use std::io::Read;

use super::notation::compose;
use super::{Rules, Throw};
use crate::ReadError;
use crate::text::scanner::{Mark, Next, Scanner};
use crate::text::{RecordFault, is_separator};

/// Room for two of the longest names, even with every accent typed apart.
const LINE_LIMIT: usize = 1000;

struct Word {
    text: String,
    mark: Mark,
    after_comma: bool,
}

/// Reads the round on this line, which has a word, and gives it with the place where it starts.
pub(super) fn read_round<'r, R: Read>(
    scanner: &mut Scanner<R>,
    rules: &'r Rules,
) -> Result<([Throw<'r>; 2], Mark), ReadError> {
    let start = scanner.mark();
    let words = read_words(scanner)?;
    let find = |words: &[Word]| {
        let could_be_name =
            words.len() <= rules.most_words && !words.iter().skip(1).any(|word| word.after_comma);
        let joined = || words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
        could_be_name.then(joined).and_then(|name| rules.find(&name))
    };

    // A name may be several words, so try each gap. No name reaches across a comma.
    let mut readings =
        (1..words.len()).filter_map(|gap| Some([find(&words[..gap])?, find(&words[gap..])?]));
    match (readings.next(), readings.next()) {
        (Some(round), None) => return Ok((round, start)),
        (Some(_), Some(_)) => return Err(scanner.fault_at(start, RecordFault::TwoReadings)),
        (None, _) => {}
    }
    if find(&words).is_some() {
        return Err(scanner.fault_at(start, RecordFault::ThrowAlone));
    }
    if let [word] = &words[..] {
        let throws: Vec<_> = compose(&word.text).map(|letter| rules.by_letter(letter)).collect();
        if let [Some(first), Some(second)] = throws[..] {
            return Ok(([first, second], start));
        }
    }

    // Point at the first word that is no part of the two moves.
    let longest_move =
        |from: usize| (from + 1..=words.len()).rfind(|&to| find(&words[from..to]).is_some());
    let first_end = longest_move(0);
    let second_end = first_end.and_then(longest_move);
    let culprit = words.get(second_end.or(first_end).unwrap_or(0));
    let (game, moves) = (rules.name().to_owned(), rules.some_moves(Throw::name));
    let fault = match culprit.filter(|_| second_end.is_none()).map(|word| word.text.clone()) {
        Some(word) if word.contains([';', '"']) => RecordFault::PunctuatedMove { word, game },
        Some(word) => RecordFault::NoMove { word, game, moves },
        None => RecordFault::ManyMoves { moves },
    };
    Err(scanner.fault_at(culprit.map_or(start, |word| word.mark), fault))
}

fn read_words<R: Read>(scanner: &mut Scanner<R>) -> Result<Vec<Word>, ReadError> {
    let (mut words, mut length, mut after_comma) = (Vec::new(), 0, false);
    while scanner.peek_letter()?.is_some() {
        let mut word = Word { text: String::new(), mark: scanner.mark(), after_comma };
        while let Next::Char(character) = scanner.peek()?
            && character != ','
            && !character.is_whitespace()
        {
            length += 1;
            if length > LINE_LIMIT {
                return Err(scanner.fault(RecordFault::LongRound { limit: LINE_LIMIT }));
            }
            word.text.push(character);
            scanner.pass(character);
        }
        words.push(word);
        after_comma = false;
        while let Next::Char(separator) = scanner.peek()?
            && is_separator(separator)
        {
            after_comma |= matches!(separator, ',' | '\t');
            scanner.pass(separator);
        }
    }
    Ok(words)
}
