//! Characters and lines through one fixed buffer. The scanner knows no game.

use std::io::{self, Read};

use super::RecordFault;
use super::alphabet::{BLOCK, Buffered, Lines};
use super::fault::{EXCERPT_REACH, Place, ReadError, Unreadable};

/// How much is asked of the input at a time.
pub(crate) const READ_SIZE: usize = 128 * 1024;
/// The bytes that always cover one side of an excerpt.
const EXCERPT_BYTES: usize = 4 * (EXCERPT_REACH + 2);
/// How far behind the scanner a fault can still be shown.
const MARK_REACH: usize = 256;
/// What survives a refill: the look-behind, and a look-ahead that was not yet long enough.
const KEPT: usize = MARK_REACH + 2 * EXCERPT_BYTES;
const PAGE: usize = 4096;

/// What comes next in the input.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Next {
    Char(char),
    /// Bytes that are not UTF-8, or the U+FFFD that a decoder left in their place.
    Damage,
    LineEnd,
    End,
}

/// A place that the scanner has been, to which a fault can point.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Mark {
    pub place: Place,
    offset: u64,
    line_start: u64,
}

pub(crate) struct Scanner<R> {
    input: R,
    buffer: Box<[u8]>,
    read_size: usize,
    at: usize,
    end: usize,
    /// How many bytes the input has given, so the offset of `buffer[end]`.
    total: u64,
    ended: bool,
    line: u64,
    line_start: u64,
    /// Bytes passed on this line that were not the first of a character.
    continuations: u64,
    /// Whether only the exercises' own spacing is allowed.
    pub strict: bool,
}

impl<R: Read> Scanner<R> {
    pub fn new(input: R, read_size: usize) -> Self {
        let read_size = read_size.clamp(1, READ_SIZE);
        Scanner {
            input,
            buffer: vec![0; KEPT + PAGE + read_size + BLOCK].into(),
            read_size,
            at: KEPT,
            end: KEPT,
            total: 0,
            ended: false,
            line: 1,
            line_start: 0,
            continuations: 0,
            strict: false,
        }
    }

    #[inline]
    fn offset(&self) -> u64 {
        self.total - (self.end - self.at) as u64
    }

    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    #[inline]
    pub fn mark(&self) -> Mark {
        let offset = self.offset();
        let column = offset - self.line_start - self.continuations + 1;
        Mark { place: Place { line: self.line, column }, offset, line_start: self.line_start }
    }

    /// Reads once more, and says whether anything came.
    #[cold]
    fn refill(&mut self) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        let unread = self.end - self.at;
        // Some processors copy slowly when the destination is just past the source within a page,
        // so keep each byte half a page from where it is in the file.
        let address = self.buffer[KEPT..].as_ptr().addr();
        let start = (self.total as usize).wrapping_add(PAGE / 2).wrapping_sub(address) % PAGE;
        self.buffer.copy_within(self.end - KEPT..self.end, start);
        (self.at, self.end) = (start + KEPT - unread, start + KEPT);
        loop {
            match self.input.read(&mut self.buffer[self.end..][..self.read_size]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => {
                    let count = result?;
                    self.end += count;
                    self.total += count as u64;
                    self.ended = count == 0;
                    return Ok(!self.ended);
                }
            }
        }
    }

    /// The byte `ahead` places on. It reads no further than it must, since the input may be typed.
    #[inline]
    fn byte(&mut self, ahead: usize) -> io::Result<Option<u8>> {
        while self.at + ahead >= self.end {
            if !self.refill()? {
                return Ok(None);
            }
        }
        Ok(Some(self.buffer[self.at + ahead]))
    }

    #[inline]
    pub fn peek(&mut self) -> io::Result<Next> {
        Ok(match self.byte(0)? {
            None => Next::End,
            Some(b'\n' | b'\r') => Next::LineEnd,
            Some(byte) if byte.is_ascii() => Next::Char(byte.into()),
            Some(_) => self.peek_wide()?,
        })
    }

    fn peek_wide(&mut self) -> io::Result<Next> {
        // The first byte gives the length, but a typed character may not all have arrived.
        let mut length = (self.buffer[self.at].leading_ones() as usize).min(self.end - self.at);
        loop {
            match str::from_utf8(&self.buffer[self.at..self.at + length]) {
                Ok(text) => {
                    let character = text.chars().find(|&c| c != char::REPLACEMENT_CHARACTER);
                    return Ok(character.map_or(Next::Damage, Next::Char));
                }
                Err(error) if error.error_len().is_some() => return Ok(Next::Damage),
                Err(_) => {}
            }
            if self.byte(length)?.is_none() {
                return Ok(Next::Damage);
            }
            length += 1;
        }
    }

    /// Steps over the character that [`Scanner::peek`] just gave.
    #[inline]
    pub fn pass(&mut self, character: char) {
        self.at += character.len_utf8();
        self.continuations += character.len_utf8() as u64 - 1;
    }

    /// What has been read and not yet passed.
    #[inline]
    pub fn buffered(&self) -> Buffered<'_> {
        Buffered { padded: &self.buffer[self.at..], length: self.end - self.at }
    }

    /// Steps over buffered bytes that are known to be ASCII and no line end.
    #[inline]
    pub fn pass_ascii(&mut self, count: usize) {
        self.at += count;
    }

    /// Steps over buffered bytes that are known to be whole characters and no line end.
    #[inline]
    pub fn pass_text(&mut self, count: usize) {
        let passed = &self.buffer[self.at..self.at + count];
        self.continuations += passed.iter().filter(|&&byte| byte & 0xc0 == 0x80).count() as u64;
        self.at += count;
    }

    /// The rest of this line without its end, unless that is longer than one side of an excerpt.
    #[inline]
    pub fn short_line(&mut self) -> io::Result<Option<&[u8]>> {
        for length in 0..EXCERPT_BYTES {
            if matches!(self.byte(length)?, None | Some(b'\n' | b'\r')) {
                return Ok(Some(&self.buffer[self.at..self.at + length]));
            }
        }
        Ok(None)
    }

    /// Steps over buffered bytes to the start of a later line.
    #[inline]
    pub fn pass_lines(&mut self, lines: Lines) {
        if lines.count > 0 {
            self.at += lines.bytes;
            self.line += lines.count;
            self.line_start = self.offset();
            self.continuations = 0;
        }
    }

    pub fn at_bare_line_feed(&mut self) -> io::Result<bool> {
        Ok(self.byte(0)? == Some(b'\n'))
    }

    /// Steps over a line end, if one is next: LF, CRLF, CR, or the CRCRLF of a file converted twice.
    pub fn pass_line_end(&mut self) -> io::Result<()> {
        let length = match self.byte(0)? {
            Some(b'\n') => 1,
            Some(b'\r') => match self.byte(1)? {
                Some(b'\n') => 2,
                Some(b'\r') if self.byte(2)? == Some(b'\n') => 3,
                _ => 1,
            },
            _ => return Ok(()),
        };
        self.pass_lines(Lines { count: 1, bytes: length });
        Ok(())
    }

    /// Skips the rest of a bad line. It gives up, with `false`, after more than `patience` bytes.
    pub fn skip_line(&mut self, patience: u64) -> io::Result<bool> {
        let last = self.offset().saturating_add(patience);
        loop {
            let unread = &self.buffer[self.at..self.end];
            let found = memchr::memchr2(b'\n', b'\r', unread);
            let skipped = &unread[..found.unwrap_or(unread.len())];
            self.at += skipped.len();
            if self.offset() > last {
                return Ok(false);
            }
            if found.is_some() || !self.refill()? {
                return self.pass_line_end().map(|()| true);
            }
        }
    }

    /// A fault at the next character.
    #[cold]
    pub fn fault(&mut self, fault: RecordFault) -> ReadError {
        self.fault_at(self.mark(), fault)
    }

    /// A fault at `mark`, or at the next character if `mark` is too far behind to be shown.
    #[cold]
    pub fn fault_at(&mut self, mark: Mark, fault: RecordFault) -> ReadError {
        let mark =
            if self.offset() - mark.offset <= MARK_REACH as u64 { mark } else { self.mark() };
        // The excerpt must not depend on where the reads happened to end.
        if let Err(error) = self.short_line() {
            return error.into();
        }
        let at = self.at - (self.offset() - mark.offset) as usize;
        let behind = (mark.offset - mark.line_start).min(EXCERPT_BYTES as u64) as usize;
        let before = String::from_utf8_lossy(&self.buffer[at - behind..at]);
        let after = String::from_utf8_lossy(&self.buffer[at..self.end.min(at + EXCERPT_BYTES)]);
        Unreadable::new(fault.cause(), fault.into(), mark.place, &before, &after).into()
    }

    #[cold]
    pub fn damage(&mut self) -> ReadError {
        self.fault(RecordFault::NotUtf8)
    }
}
