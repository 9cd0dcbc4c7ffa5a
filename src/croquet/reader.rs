//! Finds the games in a stream and judges each.

use std::fmt;
use std::io::Read;

use super::heading::{read_count, read_name};
use super::kernel::Kernel;
use super::notation::{Promise, play_line};
use super::{Game, PlainGame, Point, Settings};
use crate::text::scanner::{READ_SIZE, Scanner};
use crate::text::{Bookmark, RecordFault, only_record};
use crate::{Cause, PerSide, ReadError, Side, Surplus, Unreadable};

/// How far to look for the end of a bad name. Input with none that near is no list of games.
const NAME_PATIENCE: u64 = 64 << 20;

/// Judges the one four-line record in `text`.
///
/// ```
/// use referee::croquet::{self, Settings};
/// use referee::{PerSide, Side};
///
/// let record = "Team Sally\nThe dragons\n26\nSSSSHSSSSSHSSSSSHSSSSSSHSS\n";
/// let croquet::Judged { names, game, .. } = croquet::judge(Settings::default(), record)?;
/// assert_eq!(game.score(), PerSide::new(3, 1));
/// assert_eq!(names[game.leader().unwrap()], "Team Sally");
/// # Ok::<(), referee::Unreadable>(())
/// ```
pub fn judge(settings: Settings, text: &str) -> Result<Judged, Unreadable> {
    let mut reader = Reader::over(settings, Scanner::new(text.as_bytes(), text.len()));
    only_record(text, || {
        Ok(reader.read()?.map(|Record { line, names, game, surplus, .. }| {
            (line, Judged { names: names.map(str::to_owned), game, surplus })
        }))
    })
}

/// What [`judge`] found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judged {
    /// The teams' names.
    pub names: PerSide<String>,
    /// The game after its last stroke.
    pub game: Game,
    /// The strokes after the winning one.
    pub surplus: Option<Surplus>,
}

/// One judged record.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Record<'a> {
    /// The line that it starts on, from 1.
    pub line: u64,
    /// The teams' names.
    pub names: PerSide<&'a str>,
    /// The game after its last stroke or hoop.
    pub game: Game,
    /// The strokes after the winning one.
    pub surplus: Option<Surplus>,
    /// Each hoop that was won, if the reader was asked to [keep them](Reader::keep_points).
    pub points: &'a [Point],
}

/// Judges any number of games, of any length, from UTF-8 input in constant memory.
///
/// ```
/// use referee::croquet::{Reader, Settings};
///
/// let mut reader = Reader::new(Settings::default(), "A\nB\n2\nHO\nC\nD\n3\n212\n".as_bytes());
/// assert_eq!(reader.read()?.unwrap().game.score().into_array(), [2, 0]);
/// assert_eq!(reader.read()?.unwrap().names.into_array(), ["C", "D"]);
/// assert!(reader.read()?.is_none());
/// # Ok::<(), referee::ReadError>(())
/// ```
pub struct Reader<R> {
    scanner: Scanner<R>,
    settings: Settings,
    bookmark: Bookmark,
    /// Whether the last fault left the scanner inside a game's last line.
    in_last_line: bool,
    /// Where the game that was read last began.
    line: u64,
    names: PerSide<String>,
    point_limit: Option<u64>,
    points: Vec<Point>,
    pub(super) kernel: Option<Kernel>,
}

/// A record, less what it borrows from the reader.
type Played = (u64, Game, Option<Surplus>);

impl<R: Read> Reader<R> {
    /// A reader of games that are all played with these settings.
    pub fn new(settings: Settings, input: R) -> Self {
        Reader::over(settings, Scanner::new(input, READ_SIZE))
    }

    fn over(settings: Settings, scanner: Scanner<R>) -> Self {
        Reader {
            scanner,
            settings,
            bookmark: Bookmark::Fresh,
            in_last_line: false,
            line: 1,
            names: PerSide::default(),
            point_limit: None,
            points: Vec::new(),
            kernel: Kernel::new(),
        }
    }

    /// Accepts only the exercise's own format: one game of 1 to 255 strokes, with short names.
    #[must_use]
    pub fn strict(mut self) -> Self {
        self.scanner.strict = true;
        self
    }

    /// Gives each record its [`Record::points`], and refuses a game of more than `limit` hoops.
    #[must_use]
    pub fn keep_points(mut self, limit: u64) -> Self {
        self.point_limit = Some(limit);
        self
    }

    /// Judges the next game, if there is one. Input with none at all is
    /// [`Cause::NoRecord`].
    pub fn read(&mut self) -> Result<Option<Record<'_>>, ReadError> {
        let result = self.next_game();
        self.bookmark = self.bookmark.after(&result, self.scanner.strict);
        Ok(result?.map(|(line, game, surplus)| Record {
            line,
            names: self.names.each_ref().map(String::as_str),
            game,
            surplus,
            points: &self.points,
        }))
    }

    /// Judges the games that have already arrived, up to the first that is at all unusual.
    ///
    /// It never waits and never fails. Calling it before each [`Reader::read`] gives the same
    /// records in the same order, several times faster.
    #[inline]
    pub fn read_ready(&mut self, mut each: impl FnMut(Record<'_>)) {
        self.read_plain(
            #[inline(always)]
            |game| each(game.record()),
        );
    }

    /// [`Reader::read_ready`] for a caller that only copies the names, and so needs no text made of them.
    #[inline]
    pub(crate) fn read_plain(&mut self, each: impl FnMut(PlainGame<'_>)) {
        let is_usual = self.bookmark == Bookmark::BetweenRecords && self.point_limit.is_none();
        let Some(kernel) = self.kernel.as_ref().filter(|_| is_usual) else { return };
        let lines = kernel.games(self.scanner.buffered(), self.settings, self.scanner.line(), each);
        self.scanner.pass_lines(lines);
    }

    /// After a fault, the first line of its game, and such names as were sound.
    #[cfg(feature = "cli")]
    pub(crate) fn bad_game(&self) -> (u64, PerSide<&str>) {
        (self.line, self.names.each_ref().map(String::as_str))
    }

    fn next_game(&mut self) -> Result<Option<Played>, ReadError> {
        if self.bookmark == Bookmark::Done {
            return Ok(None);
        }
        if std::mem::take(&mut self.in_last_line) {
            self.scanner.skip_line(u64::MAX)?;
        }
        if !self.scanner.find_text()? {
            return self.scanner.end_input(self.bookmark).map(|()| None);
        }
        let line = self.scanner.line();
        self.line = line;
        self.names[Side::Second].clear();
        let mut bad_name = None;
        let played = self
            .read_heading(line, &mut bad_name)
            .and_then(|promise| self.read_play(line, promise));
        match (played, bad_name) {
            (Err(ReadError::Io(error)), _) => Err(error.into()),
            (played, Some(fault)) => Err(self.noting_loss(fault, played.is_err())),
            (Err(ReadError::Unreadable(fault)), None) => Err(self.noting_loss(fault, true)),
            (Ok((game, surplus)), None) => Ok(Some((line, game, surplus))),
        }
    }

    /// Only a game's count says where the next game starts, so a fault before that ends the reading.
    fn noting_loss(&mut self, fault: Unreadable, stopped_early: bool) -> ReadError {
        if !stopped_early || self.in_last_line || self.scanner.strict {
            return fault.into();
        }
        self.bookmark = Bookmark::Done;
        match fault.cause() {
            Cause::CutShort => fault.into(),
            _ => fault.ending_the_reading().into(),
        }
    }

    /// A bad name is noted in `bad_name` and read past, to find where its game ends.
    fn read_heading(
        &mut self,
        line: u64,
        bad_name: &mut Option<Unreadable>,
    ) -> Result<Promise, ReadError> {
        for side in Side::BOTH {
            self.expect_line(RecordFault::NoSecondName { line })?;
            match read_name(&mut self.scanner, &mut self.names[side]) {
                Err(ReadError::Unreadable(fault)) if !self.scanner.strict => {
                    self.names[side].clear();
                    bad_name.get_or_insert(fault.clone());
                    if !self.scanner.skip_line(NAME_PATIENCE)? {
                        return Err(fault.into());
                    }
                }
                read => read?,
            }
        }
        self.expect_line(RecordFault::NoCount { line })?;
        let count_line = self.scanner.line();
        let count = read_count(&mut self.scanner)?;
        Ok(Promise { count, count_line, limit: self.point_limit })
    }

    fn read_play(
        &mut self,
        line: u64,
        promise: Promise,
    ) -> Result<(Game, Option<Surplus>), ReadError> {
        let (mut game, mut surplus) = (Game::new(self.settings), None);
        self.points.clear();
        if promise.count > 0 {
            self.expect_line(RecordFault::NoStrokes { line })?;
            self.in_last_line = true;
            let (points, keep) = (&mut self.points, self.point_limit.is_some());
            surplus =
                play_line(&mut self.scanner, &mut game, promise, self.kernel.as_ref(), |point| {
                    points.extend(keep.then_some(point))
                })?;
            self.in_last_line = false;
        }
        self.scanner.end_record()?;
        Ok((game, surplus))
    }

    fn expect_line(&mut self, otherwise: RecordFault) -> Result<(), ReadError> {
        if self.scanner.find_text()? { Ok(()) } else { Err(self.scanner.fault(otherwise)) }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Reader").finish_non_exhaustive()
    }
}
