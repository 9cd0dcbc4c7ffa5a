//! The spacing that people type around and between letters, and that a strict reading refuses.

use std::io::Read;

use super::fault::ReadError;
use super::scanner::{Mark, Next, Scanner};
use super::{Lenience, RecordFault};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// What a line holds, once the white space at its start is passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Line {
    Text,
    /// A blank line, which has been passed.
    Blank,
    End,
}

/// Whether `character` may stand between two letters.
#[inline]
pub(crate) fn is_separator(character: char) -> bool {
    character == ',' || (character.is_whitespace() && !breaks_line(character))
}

/// Some editors show these as a line end and some as a space, so between letters they are ambiguous.
#[inline]
fn breaks_line(character: char) -> bool {
    matches!(character, '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

impl<R: Read> Scanner<R> {
    /// Refuses the next character, as being in this `form`, if the reading is strict.
    #[inline]
    pub fn lenient(&mut self, form: Lenience) -> Result<(), ReadError> {
        if self.strict { Err(self.not_strict(self.mark(), form)) } else { Ok(()) }
    }

    #[cold]
    pub fn not_strict(&mut self, mark: Mark, form: Lenience) -> ReadError {
        self.fault_at(mark, RecordFault::NotStrict { form: form.into() })
    }

    pub fn begin_line(&mut self) -> Result<Line, ReadError> {
        loop {
            match self.peek()? {
                // Files joined end to end have a mark wherever one of them began.
                Next::Char(BYTE_ORDER_MARK) => {
                    self.lenient(Lenience::ByteOrderMark)?;
                    self.pass(BYTE_ORDER_MARK);
                }
                Next::Char(space) if space.is_whitespace() => {
                    self.lenient(Lenience::Margin)?;
                    self.pass(space);
                }
                Next::Char(_) | Next::Damage => return Ok(Line::Text),
                Next::LineEnd => {
                    self.lenient(Lenience::BlankLine)?;
                    self.pass_line_end()?;
                    return Ok(Line::Blank);
                }
                Next::End => return Ok(Line::End),
            }
        }
    }

    /// Passes blank lines, and says whether any text follows them.
    pub fn find_text(&mut self) -> Result<bool, ReadError> {
        loop {
            match self.begin_line()? {
                Line::Blank => {}
                line => return Ok(line == Line::Text),
            }
        }
    }

    /// Passes separators and gives the next letter of this line without passing it.
    #[inline]
    pub fn peek_letter(&mut self) -> Result<Option<char>, ReadError> {
        self.peek_past_commas(&mut 0)
    }

    /// [`Scanner::peek_letter`], counting the `commas` that it passes.
    #[inline]
    pub fn peek_past_commas(&mut self, commas: &mut u64) -> Result<Option<char>, ReadError> {
        let mut line_break = None;
        loop {
            match self.peek()? {
                Next::Char(space) if space == ',' || space.is_whitespace() => {
                    self.lenient(Lenience::Separators)?;
                    *commas += u64::from(space == ',');
                    if breaks_line(space) {
                        line_break = Some(self.mark());
                    }
                    self.pass(space);
                }
                Next::Char(letter) => {
                    let Some(mark) = line_break else { return Ok(Some(letter)) };
                    return Err(self.fault_at(mark, RecordFault::UnclearLineEnd));
                }
                Next::Damage => return Err(self.damage()),
                Next::LineEnd | Next::End => return Ok(None),
            }
        }
    }

    /// Passes the end of a line whose text has been read.
    pub fn end_line(&mut self) -> Result<(), ReadError> {
        if self.strict && !self.at_bare_line_feed()? {
            let ended = self.peek()? == Next::End;
            self.lenient(if ended { Lenience::NoLastLineEnd } else { Lenience::OtherLineEnd })?;
        }
        Ok(self.pass_line_end()?)
    }

    /// Checks that a strictly read record is the only thing in its input.
    pub fn end_record(&mut self) -> Result<(), ReadError> {
        if self.strict && self.begin_line()? == Line::Text {
            self.lenient(Lenience::MoreInput)?;
        }
        Ok(())
    }

    /// A fault at a `letter` that is none of `game`'s `letters`.
    #[cold]
    pub fn foreign_letter(
        &mut self,
        mark: Mark,
        letter: char,
        game: &str,
        letters: &[char],
    ) -> ReadError {
        let has_o = letters.iter().any(|known| known.eq_ignore_ascii_case(&'O'));
        let (game, letters) =
            (game.to_owned(), Vec::from_iter(letters.iter().map(char::to_string)).join(" "));
        let fault = match letter {
            '\0' => RecordFault::Nul,
            '0' if has_o => RecordFault::Zero { game },
            ';' => RecordFault::Semicolon { game },
            _ if letter.is_ascii() => RecordFault::ForeignLetter { letter, game, letters },
            _ => {
                let code = format!("U+{:04X}", u32::from(letter));
                RecordFault::ForeignWideLetter { letter, game, letters, code }
            }
        };
        self.fault_at(mark, fault)
    }
}
