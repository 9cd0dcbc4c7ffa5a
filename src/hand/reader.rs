//! Finds the records in a stream and judges each.

use std::fmt;
use std::io::Read;

use super::by_round::{RoundLines, is_dash};
use super::scorer::Scorer;
use super::{Match, Record, Rounds, Rules, Spellings, notation};
use crate::text::scanner::{Mark, Next, READ_SIZE, Scanner};
use crate::text::{Bookmark, Lenience, Line, RecordFault, only_record};
use crate::{ReadError, Targets, Unreadable};

/// Judges the one record in `text`.
///
/// ```
/// use referee::{PerSide, Verdict, hand};
///
/// let prvok = hand::Rules::built_in("prvok").unwrap();
/// let played = hand::judge(&prvok, "vp, ok")?;
/// assert_eq!((played.score(), played.verdict()), (PerSide::new(1, 1), Verdict::Drawn));
/// # Ok::<(), referee::Unreadable>(())
/// ```
pub fn judge<'r>(rules: &'r Rules, text: &str) -> Result<Match<'r>, Unreadable> {
    let mut reader = Reader::over(rules, Scanner::new(text.as_bytes(), text.len()));
    only_record(text, || Ok(reader.read()?.map(|record| (record.line, record.played))))
}

/// Judges any number of records, of any length, from UTF-8 input in constant memory.
///
/// ```
/// use referee::hand::{Reader, Rules};
///
/// let prvok = Rules::built_in("prvok").unwrap();
/// let mut reader = Reader::new(&prvok, "PVVO\nPX\nVP\n".as_bytes());
/// assert_eq!(reader.read()?.unwrap().played.score().into_array(), [2, 0]);
/// assert!(reader.read().is_err());
/// assert_eq!(reader.read()?.unwrap().line, 3);
/// assert!(reader.read()?.is_none());
/// # Ok::<(), referee::ReadError>(())
/// ```
pub struct Reader<'r, R> {
    scanner: Scanner<R>,
    pub(super) scorer: Scorer<'r>,
    /// Only where each line is one round.
    by_round: Option<RoundLines<'r>>,
    bookmark: Bookmark,
    /// Whether a record has begun, so that a fault now costs more than its own line.
    in_record: bool,
}

/// What a line holds that is no comment.
enum Row {
    Text,
    /// Nothing, or the line of dashes that ends a match.
    Blank,
    /// Separators alone, as a spreadsheet saves an empty row.
    Commas(Mark),
    End,
}

impl<'r, R: Read> Reader<'r, R> {
    /// A reader of one record to a line, or of one round to a line if the moves have no letters.
    pub fn new(rules: &'r Rules, input: R) -> Self {
        Reader::over(rules, Scanner::new(input, READ_SIZE))
    }

    fn over(rules: &'r Rules, scanner: Scanner<R>) -> Self {
        Reader {
            scanner,
            scorer: Scorer::new(rules),
            by_round: (!rules.has_letters()).then(|| RoundLines::new(Spellings::new(rules))),
            bookmark: Bookmark::Fresh,
            in_record: false,
        }
    }

    /// Reads one round from each line, as two letters or two names. A blank line ends a match, and
    /// so does a line of dashes.
    #[must_use]
    pub fn by_round(self) -> Self {
        let spellings = Spellings::new(self.scorer.start.rules());
        self.spelled(spellings)
    }

    /// Reads [by round](Reader::by_round), in these spellings of the reader's own game.
    ///
    /// # Panics
    ///
    /// If they spell another game's moves.
    #[must_use]
    pub fn spelled(mut self, spellings: Spellings<'r>) -> Self {
        let is_own = spellings.rules().throw(0).belongs_to(self.scorer.start.rules());
        assert!(is_own, "the spellings are of another game");
        self.by_round = Some(RoundLines::new(spellings));
        self
    }

    /// Accepts only the exercise's own format: one record, in upper case, with nothing else but LF.
    #[must_use]
    pub fn strict(mut self) -> Self {
        self.scanner.strict = true;
        self.scorer.fill_tables(true);
        self
    }

    /// Ends each match when a side reaches its target.
    #[must_use]
    pub fn first_to(mut self, targets: Targets) -> Self {
        self.scorer.start = self.scorer.start.first_to(targets);
        self
    }

    /// Refuses a record in which more than `rounds` rounds count, as soon as it gets that far.
    #[must_use]
    pub fn limit(mut self, rounds: u64) -> Self {
        self.scorer.limit = rounds;
        self
    }

    /// Judges the next record, if there is one. Input with none at all is
    /// [`Cause::NoRecord`](crate::Cause::NoRecord).
    pub fn read(&mut self) -> Result<Option<Record<'r>>, ReadError> {
        self.read_into(None::<fn(Rounds<'_, 'r>)>)
    }

    /// Judges the next record, and shows its rounds to `each`, some at a time.
    ///
    /// A bad record shows none, unless it is 64 KiB or longer.
    pub fn read_rounds(
        &mut self,
        each: impl FnMut(Rounds<'_, 'r>),
    ) -> Result<Option<Record<'r>>, ReadError> {
        self.read_into(Some(each))
    }

    /// Judges the records that have already arrived, up to the first that is at all unusual, and
    /// shows each with all its rounds.
    ///
    /// It never waits and never fails. Calling it before each [`Reader::read`] gives the same
    /// records in the same order, several times faster.
    ///
    /// ```
    /// use referee::hand::{Reader, Rules};
    ///
    /// let (prvok, input) = (Rules::built_in("prvok").unwrap(), "PVOK\n".repeat(100_000));
    /// let (mut reader, mut rounds) = (Reader::new(&prvok, input.as_bytes()), 0);
    /// while let Some(record) = reader.read()? {
    ///     rounds += record.played.rounds();
    ///     reader.read_ready(|record, _| rounds += record.played.rounds());
    /// }
    /// assert_eq!(rounds, 200_000);
    /// # Ok::<(), referee::ReadError>(())
    /// ```
    #[inline]
    pub fn read_ready(&mut self, each: impl FnMut(Record<'r>, Rounds<'_, 'r>)) {
        if self.bookmark == Bookmark::BetweenRecords && self.by_round.is_none() {
            self.scorer.play_lines(&mut self.scanner, each);
        }
    }

    fn read_into(
        &mut self,
        mut each: Option<impl FnMut(Rounds<'_, 'r>)>,
    ) -> Result<Option<Record<'r>>, ReadError> {
        let result = self.next_record(&mut each);
        self.scorer.drop_held();
        self.bookmark = self.bookmark.after(&result, self.scanner.strict);
        result
    }

    fn next_record(
        &mut self,
        each: &mut Option<impl FnMut(Rounds<'_, 'r>)>,
    ) -> Result<Option<Record<'r>>, ReadError> {
        match self.bookmark {
            Bookmark::Done => return Ok(None),
            Bookmark::InBadRecord => self.skip_bad_record()?,
            Bookmark::Fresh | Bookmark::BetweenRecords => {}
        }
        loop {
            self.in_record = false;
            match self.next_line()? {
                Row::Text => break,
                Row::Blank | Row::Commas(_) => {}
                Row::End => return self.scanner.end_input(self.bookmark).map(|()| None),
            }
        }
        let rules = self.scorer.start.rules();
        let mut record = Record::new(self.scanner.line(), self.scorer.start);
        if self.by_round.is_some() {
            while let Some(lines) = &mut self.by_round {
                let (throws, mark) = lines.read(&mut self.scanner)?;
                self.scorer.play(&mut self.scanner, &mut record, throws, mark, each)?;
                self.scanner.end_line()?;
                while let Some((throws, line)) = lines.known_line(self.scanner.buffered()) {
                    let mark = self.scanner.mark();
                    self.scorer.play(&mut self.scanner, &mut record, throws, mark, each)?;
                    self.scanner.pass_lines(line);
                }
                if !self.has_next_round()? {
                    break;
                }
            }
        } else {
            while let Some((throws, mark)) = notation::next_round(&mut self.scanner, rules)? {
                self.scorer.play(&mut self.scanner, &mut record, throws.map(Some), mark, each)?;
                self.scorer.play_run(&mut self.scanner, &mut record, each);
            }
            self.scanner.end_line()?;
        }
        self.scanner.end_record()?;
        self.scorer.show_held(record.line, each);
        Ok(Some(record))
    }

    /// An empty row between two rounds is refused, since it may or may not end the match.
    fn has_next_round(&mut self) -> Result<bool, ReadError> {
        let mut empty_row = None;
        loop {
            match (self.next_line()?, empty_row) {
                (Row::Commas(mark), _) => empty_row = Some(mark),
                (Row::Text, Some(mark)) => {
                    return Err(self.scanner.fault_at(mark, RecordFault::EmptyRound));
                }
                (Row::Text, None) => return Ok(true),
                (Row::Blank | Row::End, _) => return Ok(false),
            }
        }
    }

    /// Passes comments, and then any line that has no move.
    fn next_line(&mut self) -> Result<Row, ReadError> {
        loop {
            match self.scanner.begin_line()? {
                Line::Text => {}
                Line::Blank => return Ok(Row::Blank),
                Line::End => return Ok(Row::End),
            }
            if self.scanner.peek()? == Next::Char('#') {
                self.skip_comment()?;
                continue;
            }
            self.in_record = true;
            let start = self.scanner.mark();
            let Some(letter) = self.scanner.peek_letter()? else {
                return self.scanner.end_line().map(|()| Row::Commas(start));
            };
            return Ok(match &self.by_round {
                Some(lines) if is_dash(letter) && lines.pass_ruled_line(&mut self.scanner)? => {
                    Row::Blank
                }
                _ => Row::Text,
            });
        }
    }

    fn skip_comment(&mut self) -> Result<(), ReadError> {
        self.scanner.lenient(Lenience::Comment)?;
        loop {
            match self.scanner.peek()? {
                Next::Char(character) => self.scanner.pass(character),
                Next::Damage => return Err(self.scanner.damage()),
                Next::LineEnd | Next::End => return self.scanner.end_line(),
            }
        }
    }

    fn skip_bad_record(&mut self) -> Result<(), ReadError> {
        loop {
            self.scanner.skip_line(u64::MAX)?;
            if !(self.by_round.is_some() && self.in_record) {
                return Ok(());
            }
            match self.next_line() {
                Ok(Row::Text | Row::Commas(_)) | Err(ReadError::Unreadable(_)) => {}
                done => return done.map(drop),
            }
        }
    }
}

impl<R> fmt::Debug for Reader<'_, R> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Reader").finish_non_exhaustive()
    }
}
