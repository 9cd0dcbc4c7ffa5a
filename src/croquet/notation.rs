//! The fourth line of a record: a letter for each stroke, or a digit for each hoop.

use std::io::Read;

use super::kernel::Kernel;
use super::{Game, Point, Stroke};
use crate::text::scanner::Scanner;
use crate::text::{Lenience, RecordFault};
use crate::{ReadError, Side, Surplus};

#[derive(Clone, Copy)]
enum Entry {
    Stroke(Stroke),
    Hoop(Side),
}

impl Entry {
    fn from_letter(letter: char) -> Option<Entry> {
        let side = || Side::from_number(letter.to_digit(10)? as u8);
        Stroke::from_letter(letter).map(Entry::Stroke).or_else(|| side().map(Entry::Hoop))
    }
}

/// What the lines above say that this one holds.
#[derive(Clone, Copy)]
pub(super) struct Promise {
    pub count: u64,
    pub count_line: u64,
    /// If each hoop is to be noted, the most that there may be.
    pub limit: Option<u64>,
}

/// Plays a line that has text, and shows each hoop that is won to `note`.
pub(super) fn play_line<R: Read>(
    scanner: &mut Scanner<R>,
    game: &mut Game,
    promise: Promise,
    kernel: Option<&Kernel>,
    mut note: impl FnMut(Point),
) -> Result<Option<Surplus>, ReadError> {
    let by_hoops =
        matches!(scanner.peek_letter()?.and_then(Entry::from_letter), Some(Entry::Hoop(_)));
    let (mut found, mut surplus, mut first_extra) = (0, None, None);
    let kernel = kernel.filter(|_| !by_hoops && !scanner.strict);
    loop {
        // The first stroke past the winning one and the first past the count need their places noted.
        if let Some(kernel) =
            kernel.filter(|_| found != promise.count && (surplus.is_some() || !game.is_over()))
        {
            let input =
                scanner.buffered().at_most(promise.count.checked_sub(found).unwrap_or(u64::MAX));
            let strokes = kernel.run(input, game, promise.limit.is_some());
            scanner.pass_ascii(strokes);
            found += strokes as u64;
            if let Some(Surplus { count, .. }) = &mut surplus {
                *count += strokes as u64;
            }
        }
        let Some(letter) = scanner.peek_letter()? else { break };
        let played = match checked_entry(scanner, letter, by_hoops)? {
            Entry::Stroke(stroke) => game.play_noting(stroke, &mut note),
            Entry::Hoop(side) => game.award(side).map(&mut note),
        };
        // The exercise has strokes after the win. But nobody writes down a hoop that was not played,
        // and one past the count is left for the count's own fault.
        if played.is_err() && by_hoops && found < promise.count {
            let [first, second] = game.score().into_array();
            return Err(
                scanner.fault(RecordFault::HoopPastTheEnd { score: format!("{first}-{second}") })
            );
        }
        if played.is_err() {
            Surplus::add(&mut surplus, 1, scanner.mark().place);
        }
        if let Some(limit) =
            promise.limit.filter(|&limit| game.score().into_array().iter().sum::<u64>() > limit)
        {
            return Err(scanner.fault(RecordFault::TooManyHoops { limit }));
        }
        if found == promise.count {
            first_extra = Some(scanner.mark());
        }
        found += 1;
        scanner.pass(letter);
    }
    if found != promise.count {
        let Promise { count, count_line: line, .. } = promise;
        let fault = match by_hoops {
            true => RecordFault::WrongHoopCount { line, count, found },
            false => RecordFault::WrongStrokeCount { line, count, found },
        };
        return Err(scanner.fault_at(first_extra.unwrap_or(scanner.mark()), fault));
    }
    scanner.end_line()?;
    Ok(surplus)
}

#[inline]
fn checked_entry<R: Read>(
    scanner: &mut Scanner<R>,
    letter: char,
    by_hoops: bool,
) -> Result<Entry, ReadError> {
    let Some(entry) = Entry::from_letter(letter) else {
        let letters: Vec<char> = if by_hoops {
            vec!['1', '2']
        } else {
            Stroke::ALL.iter().map(|stroke| stroke.letter()).collect()
        };
        return Err(scanner.foreign_letter(scanner.mark(), letter, "golf croquet", &letters));
    };
    if matches!(entry, Entry::Hoop(_)) != by_hoops {
        return Err(scanner.fault(RecordFault::MixedNotation));
    }
    if !letter.is_ascii_uppercase() {
        scanner.lenient(if by_hoops { Lenience::Hoops } else { Lenience::LowerCase })?;
    }
    Ok(entry)
}
