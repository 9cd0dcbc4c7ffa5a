//! Finds the records in a stream and judges each.

use std::io::Read;

use super::held::Held;
use super::kernel::Kernel;
use super::{Match, Round, Rules, Throw, by_round, notation};
use crate::text::scanner::{Mark, Next, READ_SIZE, Scanner};
use crate::text::{Line, Progress, is_separator, only_record};
use crate::{Cause, ReadError, Surplus, Targets, Unreadable};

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

/// One judged record.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Record<'r> {
    /// The line that it starts on, from 1.
    pub line: u64,
    /// The match after its last round.
    pub played: Match<'r>,
    /// The rounds after the one that reached the target.
    pub surplus: Option<Surplus>,
}

/// Some consecutive rounds of one record.
#[derive(Debug, Clone, Copy)]
pub struct Rounds<'a, 'r> {
    rules: &'r Rules,
    indexes: &'a [[u8; 2]],
    line: u64,
}

impl<'a, 'r> Rounds<'a, 'r> {
    /// Each round, in order.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Round<'r>> {
        let throw = move |index| self.rules.throw(index);
        self.indexes.iter().map(move |&[first, second]| Round::new(throw(first), throw(second)))
    }

    /// Each round as the [`Throw::index`] of its two throws, for looking up in a table.
    pub fn indexes(self) -> &'a [[u8; 2]] {
        self.indexes
    }

    /// The rules that they were played by.
    pub fn rules(self) -> &'r Rules {
        self.rules
    }

    /// The line that the record starts on.
    pub fn line(self) -> u64 {
        self.line
    }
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
    start: Match<'r>,
    by_round: bool,
    limit: u64,
    progress: Progress,
    /// Whether a record has begun, so that a fault now costs more than its own line.
    in_record: bool,
    held: Held,
    pub(super) kernel: Option<Kernel>,
}

impl<'r, R: Read> Reader<'r, R> {
    /// A reader of one record to a line, or of one round to a line if the moves have no letters.
    pub fn new(rules: &'r Rules, input: R) -> Self {
        Reader::over(rules, Scanner::new(input, READ_SIZE))
    }

    fn over(rules: &'r Rules, scanner: Scanner<R>) -> Self {
        Reader {
            scanner,
            start: Match::new(rules),
            by_round: !rules.has_letters(),
            limit: u64::MAX,
            progress: Progress::Fresh,
            in_record: false,
            held: Held::default(),
            kernel: Kernel::new(rules, true),
        }
    }

    /// Reads one round from each line, as two letters or two names. A blank line ends a match.
    pub fn by_round(mut self) -> Self {
        self.by_round = true;
        self
    }

    /// Accepts only the exercise's own format: one record, in upper case, with nothing else but LF.
    pub fn strict(mut self) -> Self {
        self.scanner.strict = true;
        self.kernel = Kernel::new(self.start.rules(), false);
        self
    }

    /// Ends each match when a side reaches its target.
    pub fn first_to(mut self, targets: Targets) -> Self {
        self.start = self.start.first_to(targets);
        self
    }

    /// Refuses a record in which more than `rounds` rounds count, as soon as it gets that far.
    pub fn limit(mut self, rounds: u64) -> Self {
        self.limit = rounds;
        self
    }

    /// Judges the next record, if there is one.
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
    pub fn read_ready(&mut self, mut each: impl FnMut(Record<'r>, Rounds<'_, 'r>)) {
        let is_usual = self.progress == Progress::BetweenRecords && !self.by_round;
        let Some(kernel) = self.kernel.as_ref().filter(|_| is_usual) else { return };
        let (start, first_line) = (self.start, self.scanner.line());
        let longest = (self.held.room() as u64).min(start.sure_rounds()).min(self.limit);
        let lines = kernel.lines(
            self.scanner.buffered(),
            longest,
            self.held.spare(),
            #[inline(always)]
            move |passed, score, indexes| {
                let (line, mut played) = (first_line + passed, start);
                played.play_many(indexes.len() as u64, score);
                each(
                    Record { line, played, surplus: None },
                    Rounds { rules: start.rules(), indexes, line },
                );
            },
        );
        self.scanner.pass_lines(lines);
    }

    fn read_into(
        &mut self,
        mut each: Option<impl FnMut(Rounds<'_, 'r>)>,
    ) -> Result<Option<Record<'r>>, ReadError> {
        let result = self.next_record(&mut each);
        // What a bad record left is never shown.
        self.held.take();
        self.progress = self.progress.after(&result, self.scanner.strict);
        result
    }

    fn next_record(
        &mut self,
        each: &mut Option<impl FnMut(Rounds<'_, 'r>)>,
    ) -> Result<Option<Record<'r>>, ReadError> {
        match self.progress {
            Progress::Done => return Ok(None),
            Progress::InBadRecord => self.skip_bad_record()?,
            Progress::Fresh | Progress::BetweenRecords => {}
        }
        loop {
            self.in_record = false;
            match self.next_line()? {
                Line::Text => break,
                Line::Blank => {}
                Line::End => return self.scanner.end_input(self.progress).map(|()| None),
            }
        }
        let rules = self.start.rules();
        let mut record = Record { line: self.scanner.line(), played: self.start, surplus: None };
        if self.by_round {
            loop {
                let (throws, mark) = by_round::read_round(&mut self.scanner, rules)?;
                self.play(&mut record, throws, mark, each)?;
                self.scanner.end_line()?;
                if self.next_line()? != Line::Text {
                    break;
                }
            }
        } else {
            while let Some((throws, mark)) = notation::next_round(&mut self.scanner, rules)? {
                self.play(&mut record, throws, mark, each)?;
                self.play_run(&mut record, each);
            }
            self.scanner.end_line()?;
        }
        self.scanner.end_record()?;
        self.show_held(record.line, each);
        Ok(Some(record))
    }

    /// Plays as much of a line as the kernel can.
    fn play_run(&mut self, record: &mut Record<'r>, each: &mut Option<impl FnMut(Rounds<'_, 'r>)>) {
        let (Some(kernel), input) = (&self.kernel, self.scanner.buffered()) else { return };
        if input.bytes().first().is_none_or(|&next| is_separator(next.into())) {
            return;
        }
        let rounds = if let Some(surplus) = &mut record.surplus {
            let rounds = kernel.run(input, None).rounds;
            surplus.count += rounds as u64;
            rounds
        } else {
            let room = if each.is_some() { self.held.room() } else { input.length } as u64;
            let most =
                room.min(record.played.sure_rounds()).min(self.limit - record.played.rounds());
            let run =
                kernel.run(input.at_most(2 * most), each.is_some().then(|| self.held.spare()));
            record.played.play_many(run.rounds as u64, run.score);
            self.hold(run.rounds, record.line, each);
            run.rounds
        };
        self.scanner.pass_ascii(2 * rounds);
    }

    #[inline]
    fn play(
        &mut self,
        record: &mut Record<'r>,
        [first, second]: [Throw<'r>; 2],
        mark: Mark,
        each: &mut Option<impl FnMut(Rounds<'_, 'r>)>,
    ) -> Result<(), ReadError> {
        if record.played.play(first, second).is_err() {
            Surplus::add(&mut record.surplus, 1, mark.place);
        } else if record.played.rounds() > self.limit {
            let message = format!("this record is longer than the limit of {} rounds", self.limit);
            return Err(self.scanner.fault_at(mark, Cause::TooLong, &message, ""));
        } else if each.is_some() {
            self.held.spare()[0] = [first.index, second.index];
            self.hold(1, record.line, each);
        }
        Ok(())
    }

    #[inline]
    fn hold(&mut self, rounds: usize, line: u64, each: &mut Option<impl FnMut(Rounds<'_, 'r>)>) {
        if each.is_some() {
            self.held.keep(rounds);
            if self.held.room() == 0 {
                self.show_held(line, each);
            }
        }
    }

    #[inline]
    fn show_held(&mut self, line: u64, each: &mut Option<impl FnMut(Rounds<'_, 'r>)>) {
        let indexes = self.held.take();
        if let Some(each) = each.as_mut().filter(|_| !indexes.is_empty()) {
            each(Rounds { rules: self.start.rules(), indexes, line });
        }
    }

    /// Passes comments. A line of separators alone, as a spreadsheet saves an empty row, is blank.
    fn next_line(&mut self) -> Result<Line, ReadError> {
        loop {
            let line = self.scanner.begin_line()?;
            if line != Line::Text {
                return Ok(line);
            }
            if self.scanner.peek()? == Next::Char('#') {
                self.skip_comment()?;
                continue;
            }
            self.in_record = true;
            if self.scanner.peek_letter()?.is_some() {
                return Ok(Line::Text);
            }
            return self.scanner.end_line().map(|()| Line::Blank);
        }
    }

    fn skip_comment(&mut self) -> Result<(), ReadError> {
        self.scanner.lenient("a comment")?;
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
            if !(self.by_round && self.in_record) {
                return Ok(());
            }
            match self.next_line() {
                Ok(Line::Text) | Err(ReadError::Unreadable(_)) => {}
                done => return done.map(drop),
            }
        }
    }
}
