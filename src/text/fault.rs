//! What is wrong with some input, and where.

use std::ops::Range;
use std::sync::OnceLock;
use std::{fmt, io};

use super::printable;
use crate::Language;
use crate::words::Wording;

/// How many characters an excerpt shows on each side of the fault.
pub(crate) const EXCERPT_REACH: usize = 24;

/// A place in the input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: u64,
    /// The character in that line, from 1.
    pub column: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.line, self.column)
    }
}

/// The kind of fault that makes input [`Unreadable`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// A letter that is not the game's.
    ForeignLetter,
    /// A round with one throw.
    LoneThrow,
    /// A line that does not name exactly two moves, where each line is a round.
    NotARound,
    /// Something else where the number of strokes belongs.
    NotACount,
    /// A count that disagrees with the strokes.
    WrongCount,
    /// Strokes and hoop winners in one record.
    MixedNotation,
    /// A name that is too long or holds a control character.
    BadName,
    /// A game that lacks its last lines.
    CutShort,
    /// Input with no record at all.
    NoRecord,
    /// More than one record, where one was asked for.
    SecondRecord,
    /// Bytes that are not UTF-8.
    Encoding,
    /// A form that only the lenient reading allows.
    NotStrict,
    /// A record past the limit that the reader was given.
    TooLong,
    /// A fault in a rules file.
    BadRules,
    /// A hoop after the winning one, in a record of hoops: the game had another length.
    PastTheEnd,
}

/// Text that is no record, or no rules file: what is wrong, where, and how to mend it.
///
/// ```
/// use referee::{Cause, Language, hand};
///
/// let prvok = hand::Rules::built_in("prvok").unwrap();
/// let fault = hand::judge(&prvok, "PV0K").unwrap_err();
/// assert_eq!(fault.cause(), Cause::ForeignLetter);
/// assert_eq!(fault.to_string(), "1:3: '0' is not a letter of P(R)VOK");
/// assert_eq!(fault.message_in(Language::Slovak), "„0“ nie je písmeno hry P(R)VOK");
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", .0.place, self.message())]
pub struct Unreadable(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Details {
    cause: Cause,
    wording: Wording,
    /// Whether the reader could not go on after it.
    ends_reading: bool,
    english: English,
    place: Place,
    excerpt: String,
    caret: Range<usize>,
}

/// The message and the help, worded when they are first asked for: most of a million faults are
/// only counted.
#[derive(Debug, Clone, Default, Eq)]
struct English(OnceLock<(String, Option<String>)>);

/// Having been worded makes a fault no different.
impl PartialEq for English {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Unreadable {
    /// A fault at the first character of `after`; `before` is what precedes it on its line.
    pub(crate) fn new(
        cause: Cause,
        wording: Wording,
        place: Place,
        before: &str,
        after: &str,
    ) -> Self {
        let mut excerpt = String::new();
        let cut = before.char_indices().rev().nth(EXCERPT_REACH - 1).map_or(0, |(at, _)| at);
        if place.column > EXCERPT_REACH as u64 + 1 {
            excerpt.push_str("...");
        }
        excerpt.push_str(&printable(&before[cut..]));

        let mut rest = after.split(['\r', '\n']).next().unwrap_or_default().chars();
        let caret_start = excerpt.len();
        excerpt.push_str(&printable(&String::from_iter(rest.next())));
        let caret = caret_start..excerpt.len();
        excerpt.push_str(&printable(&rest.by_ref().take(EXCERPT_REACH).collect::<String>()));
        if rest.next().is_some() {
            excerpt.push_str("...");
        }
        let (ends_reading, english) = Default::default();
        Unreadable(Box::new(Details {
            cause,
            wording,
            ends_reading,
            english,
            place,
            excerpt,
            caret,
        }))
    }

    /// A fault at byte `offset` of a text that is held whole.
    pub(crate) fn in_text(cause: Cause, wording: Wording, text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let on_line = before.rsplit('\n').next().unwrap_or_default();
        let line = before.matches('\n').count() as u64 + 1;
        let place = Place { line, column: on_line.chars().count() as u64 + 1 };
        Unreadable::new(cause, wording, place, on_line, after)
    }

    /// The same fault, with the word that nothing after it was judged.
    pub(crate) fn ending_the_reading(mut self) -> Self {
        (self.0.ends_reading, self.0.english) = (true, English::default());
        self
    }

    /// The same fault without that word, for a line that will be typed again.
    #[cfg(feature = "cli")]
    pub(crate) fn with_reading_going_on(mut self) -> Self {
        (self.0.ends_reading, self.0.english) = (false, English::default());
        self
    }

    /// The kind of fault.
    pub fn cause(&self) -> Cause {
        self.0.cause
    }

    /// What is wrong, in English, without the place.
    pub fn message(&self) -> &str {
        &self.english().0
    }

    /// How to mend it, in English.
    pub fn help(&self) -> Option<&str> {
        self.english().1.as_deref()
    }

    /// What is wrong, in a language, without the place.
    pub fn message_in(&self, language: Language) -> String {
        printable(&self.0.wording.message(language)).into_owned()
    }

    /// How to mend it, in a language.
    pub fn help_in(&self, language: Language) -> Option<String> {
        let loss =
            self.0.ends_reading.then(|| Wording::new("record-rest-unjudged").message(language));
        let parts = self.0.wording.help(language).into_iter().chain(loss);
        parts
            .reduce(|help, loss| format!("{help}; {loss}"))
            .map(|help| printable(&help).into_owned())
    }

    fn english(&self) -> &(String, Option<String>) {
        let language = Language::English;
        self.0.english.0.get_or_init(|| (self.message_in(language), self.help_in(language)))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn wording(&self) -> &Wording {
        &self.0.wording
    }

    /// Where it is.
    pub fn place(&self) -> Place {
        self.0.place
    }

    /// A short, printable piece of the line, and the bytes of that piece that are at fault.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        (&self.0.excerpt, self.0.caret.clone())
    }
}

/// Why a reader gave no record.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// One record is at fault. The reader goes on with the next, if it is certain where that starts.
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    /// The input could not be read. The reader gives no more records.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Moves that a record holds after the winning one. They are checked, and count for nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Surplus {
    /// How many rounds or strokes.
    pub count: u64,
    /// Where the first of them is.
    pub place: Place,
}

impl Surplus {
    pub(crate) fn add(surplus: &mut Option<Surplus>, count: u64, place: Place) {
        surplus.get_or_insert(Surplus { count: 0, place }).count += count;
    }
}
