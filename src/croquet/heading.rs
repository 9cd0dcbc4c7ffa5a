//! The first three lines of a record: two names and a count.

use std::io::Read;

use crate::ReadError;
use crate::text::scanner::{Next, Scanner};
use crate::text::{BadName, Lenience, NAME_LIMIT, RecordFault, check_name, forbidden_in_name};

const STRICT_NAME_LIMIT: usize = 30;
const STRICT_COUNT_LIMIT: u64 = 255;

/// Reads a line that has text into `name`.
pub(super) fn read_name<R: Read>(
    scanner: &mut Scanner<R>,
    name: &mut String,
) -> Result<(), ReadError> {
    name.clear();
    let limit = if scanner.strict { STRICT_NAME_LIMIT } else { NAME_LIMIT };
    let (start, mut length) = (scanner.mark(), 0);
    // White space is part of the name, and may be its fault, only if more of the name follows.
    let (mut space_start, mut fault) = (None, None);
    loop {
        let character = match scanner.peek()? {
            Next::Char(character) => character,
            Next::Damage => return Err(scanner.damage()),
            Next::LineEnd | Next::End => break,
        };
        length += 1;
        let problem =
            if length > limit { Some(BadName::TooLong) } else { forbidden_in_name(character) };
        match problem {
            Some(problem) => fault = fault.or(Some((problem, scanner.mark()))),
            None => name.push(character),
        }
        if character.is_whitespace() {
            space_start = space_start.or(Some(scanner.mark()));
        } else if let Some((problem, mark)) = fault {
            return Err(match problem {
                BadName::TooLong if scanner.strict => scanner.not_strict(mark, Lenience::LongName),
                _ => scanner.fault_at(mark, RecordFault::BadName { fault: problem.into() }),
            });
        } else {
            space_start = None;
        }
        scanner.pass(character);
    }
    if let Some(mark) = space_start.filter(|_| scanner.strict) {
        return Err(scanner.not_strict(mark, Lenience::Margin));
    }
    name.truncate(name.trim_end().len());
    if let Err(problem) = check_name(name) {
        return Err(scanner.fault_at(start, RecordFault::BadName { fault: problem.into() }));
    }
    scanner.end_line()
}

/// Reads the number on a line that has text.
pub(super) fn read_count<R: Read>(scanner: &mut Scanner<R>) -> Result<u64, ReadError> {
    let start = scanner.mark();
    let mut count = Some(0u64);
    while let Next::Char(digit) = scanner.peek()?
        && let Some((value, so_far)) = digit.to_digit(10).zip(count)
    {
        count = so_far.checked_mul(10).and_then(|tens| tens.checked_add(value.into()));
        scanner.pass(digit);
    }
    while let Next::Char(space) = scanner.peek()?
        && space.is_whitespace()
    {
        scanner.lenient(Lenience::Margin)?;
        scanner.pass(space);
    }
    let count = match (count, scanner.peek()?) {
        (Some(count), Next::LineEnd | Next::End) => count,
        (_, Next::Damage) => return Err(scanner.damage()),
        (Some(_), _) => return Err(scanner.fault_at(start, RecordFault::NotACount)),
        (None, _) => return Err(scanner.fault_at(start, RecordFault::LargeCount)),
    };
    if scanner.strict && !(1..=STRICT_COUNT_LIMIT).contains(&count) {
        return Err(scanner.not_strict(start, Lenience::CountOutOfRange));
    }
    scanner.end_line()?;
    Ok(count)
}
