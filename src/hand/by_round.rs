//! The notation with one round to a line, as two letters or two names.

use std::io::Read;

use super::notation::compose;
use super::{Spellings, Throw};
use crate::ReadError;
use crate::text::alphabet::{Buffered, Lines};
use crate::text::scanner::{Mark, Next, Scanner};
use crate::text::{Memo, RecordFault, is_separator};

/// Room for two of the longest names, even with every accent typed apart.
const LINE_LIMIT: usize = 1000;

struct Word {
    text: String,
    mark: Mark,
    after_comma: bool,
}

/// Each side's throw, unless it was missed.
type Throws<'r> = [Option<Throw<'r>>; 2];

pub(super) struct RoundLines<'r> {
    spellings: Spellings<'r>,
    known: Memo<Throws<'r>>,
}

impl<'r> RoundLines<'r> {
    pub fn new(spellings: Spellings<'r>) -> Self {
        RoundLines { spellings, known: Memo::new() }
    }

    /// Reads the round on this line, which has a word, and gives it with the place where it starts.
    #[inline]
    pub fn read<R: Read>(
        &mut self,
        scanner: &mut Scanner<R>,
    ) -> Result<(Throws<'r>, Mark), ReadError> {
        let (start, strict) = (scanner.mark(), scanner.strict);
        let line = scanner.short_line()?.filter(|_| !strict);
        if let Some((throws, length)) =
            line.and_then(|line| Some((self.known.get(line)?, line.len())))
        {
            scanner.pass_text(length);
            return Ok((throws, start));
        }
        let line = line.map(<[u8]>::to_vec);
        let throws = read_round(scanner, &self.spellings)?;
        // After a comma a word may start as a comment does, but no line can.
        if let Some(line) = line.filter(|line| !line.starts_with(b"#")) {
            self.known.note(&line, throws);
        }
        Ok((throws, start))
    }

    /// The round on the line that `input` starts with, if that line has been read before.
    #[inline]
    pub fn known_line(&self, input: Buffered<'_>) -> Option<(Throws<'r>, Lines)> {
        let end = memchr::memchr(b'\n', input.at_most(128).bytes())?;
        let line = &input.bytes()[..end];
        let throws = self.known.get(line.strip_suffix(b"\r").unwrap_or(line))?;
        Some((throws, Lines { count: 1, bytes: end + 1 }))
    }

    /// Passes a line of dashes, and says whether this was one. Dashes that spell a throw or two are not.
    pub fn pass_ruled_line<R: Read>(&self, scanner: &mut Scanner<R>) -> Result<bool, ReadError> {
        let start = scanner.mark();
        if let Some(line) = scanner.short_line()? {
            if self.known.get(line).is_some() {
                return Ok(false);
            }
            let line = String::from_utf8_lossy(line);
            let word = line.trim_end_matches(is_separator);
            let is_spelled =
                self.spellings.read(word).is_some() || two_letters(word, &self.spellings).is_some();
            if is_spelled || !word.chars().all(is_dash) {
                return Ok(false);
            }
        } else if !String::from_utf8_lossy(&scanner.buffered().bytes()[..96]).chars().all(is_dash) {
            return Ok(false);
        }
        while let Next::Char(dash) = scanner.peek()?
            && is_dash(dash)
        {
            scanner.pass(dash);
        }
        match scanner.peek_letter()? {
            None => scanner.end_line().map(|()| true),
            Some(_) => Err(scanner.fault_at(start, RecordFault::TextAfterDashes)),
        }
    }
}

/// A word processor turns typed hyphens into the longer ones.
#[inline]
pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '–' | '—')
}

fn two_letters<'r>(word: &str, spellings: &Spellings<'r>) -> Option<Throws<'r>> {
    let letters = Vec::from_iter(compose(word).take(3));
    let [first, second] = <[char; 2]>::try_from(letters).ok()?.map(String::from);
    Some([spellings.read(&first)?, spellings.read(&second)?])
}

fn read_round<'r, R: Read>(
    scanner: &mut Scanner<R>,
    spellings: &Spellings<'r>,
) -> Result<Throws<'r>, ReadError> {
    let (rules, start) = (spellings.rules(), scanner.mark());
    let words = read_words(scanner)?;
    let find = |words: &[Word]| {
        let could_be_name = words.len() <= spellings.most_words
            && !words.iter().skip(1).any(|word| word.after_comma);
        let joined = || words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ");
        could_be_name.then(joined).and_then(|name| spellings.read(&name))
    };

    // A name may be several words, so try each gap. No name reaches across a comma.
    let mut readings =
        (1..words.len()).filter_map(|gap| Some([find(&words[..gap])?, find(&words[gap..])?]));
    match (readings.next(), readings.next()) {
        (Some(round), None) => return Ok(round),
        (Some(_), Some(_)) => return Err(scanner.fault_at(start, RecordFault::TwoReadings)),
        (None, _) => {}
    }
    if find(&words).is_some() {
        return Err(scanner.fault_at(start, RecordFault::ThrowAlone));
    }
    if let [word] = &words[..]
        && let Some(round) = two_letters(&word.text, spellings)
    {
        return Ok(round);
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
