//! Plays a record's rounds by the fastest means that suits them, and holds them to be shown.

use std::io::Read;

use super::byte_table::ByteTable;
use super::held::Held;
use super::kernel::Kernel;
use super::{Match, Record, Rounds, Rules, Throw};
use crate::text::RecordFault;
use crate::text::scanner::{Mark, Scanner};
use crate::{ReadError, Score, Surplus};

pub(super) struct Scorer<'r> {
    /// Each match before its first round.
    pub start: Match<'r>,
    /// The most rounds that may count in a record.
    pub limit: u64,
    pub kernel: Option<Kernel>,
    pub table: Option<ByteTable>,
    held: Held,
}

impl<'r> Scorer<'r> {
    pub fn new(rules: &'r Rules) -> Self {
        Scorer {
            start: Match::new(rules),
            limit: u64::MAX,
            kernel: Kernel::new(rules, true),
            table: ByteTable::new(rules, false),
            held: Held::default(),
        }
    }

    pub fn make_strict(&mut self) {
        self.kernel = Kernel::new(self.start.rules(), false);
        self.table = ByteTable::new(self.start.rules(), true);
    }

    /// Plays one round, which starts at `mark`. Only this finds a surplus's place, or a fault.
    #[inline]
    pub fn play(
        &mut self,
        scanner: &mut Scanner<impl Read>,
        record: &mut Record<'r>,
        [first, second]: [Throw<'r>; 2],
        mark: Mark,
        each: &mut Option<impl FnMut(Rounds<'_, 'r>)>,
    ) -> Result<(), ReadError> {
        if record.played.play(first, second).is_err() {
            Surplus::add(&mut record.surplus, 1, mark.place);
        } else if record.played.rounds() > self.limit {
            return Err(scanner.fault_at(mark, RecordFault::TooManyRounds { limit: self.limit }));
        } else if each.is_some() {
            self.held.spare()[0] = [first.index, second.index];
            self.hold(1, record.line, each);
        }
        Ok(())
    }

    /// Plays as much of a line as the kernel can, or else the table.
    #[inline]
    pub fn play_run(
        &mut self,
        scanner: &mut Scanner<impl Read>,
        record: &mut Record<'r>,
        each: &mut Option<impl FnMut(Rounds<'_, 'r>)>,
    ) {
        let input = scanner.buffered();
        let (Some(table), Some(&next)) = (&self.table, input.bytes().first()) else { return };
        let counts = record.surplus.is_none();
        let most = if counts { self.sure_rounds(&record.played) } else { u64::MAX };
        let most = most.min(input.length as u64 / 2) as usize;
        let most_held = most.min(self.held.room());
        let run = match self.kernel.as_ref().filter(|_| !table.is_separator(next)) {
            Some(kernel) if counts && each.is_some() => {
                kernel.run(input.at_most(2 * most_held as u64), Some(self.held.spare()))
            }
            Some(kernel) => kernel.run(input.at_most(2 * most as u64), None),
            None => table.run(input.bytes(), &mut self.held.spare()[..most_held]),
        };
        scanner.pass_ascii(run.bytes);
        if let Some(surplus) = &mut record.surplus {
            surplus.count += run.rounds as u64;
        } else {
            record.played.play_many(run.rounds as u64, run.score);
            self.hold(run.rounds, record.line, each);
        }
    }

    /// Plays the whole lines that have arrived, up to the first that needs [`Scorer::play`].
    #[inline]
    pub fn play_lines(
        &mut self,
        scanner: &mut Scanner<impl Read>,
        mut each: impl FnMut(Record<'r>, Rounds<'_, 'r>),
    ) {
        let Some(table) = &self.table else { return };
        let longest = self.sure_rounds(&self.start).min(self.held.room() as u64);
        let spare = self.held.spare();
        if let Some(kernel) = &self.kernel {
            let show = as_records(self.start, scanner.line(), &mut each);
            scanner.pass_lines(kernel.lines(scanner.buffered(), longest, spare, show));
        }
        let show = as_records(self.start, scanner.line(), &mut each);
        let (spaced_only, spare) = (self.kernel.is_some(), &mut spare[..longest as usize]);
        scanner.pass_lines(table.lines(scanner.buffered(), spaced_only, spare, show));
    }

    /// How many more rounds are sure to count, and to be within the limit.
    #[inline]
    fn sure_rounds(&self, played: &Match<'_>) -> u64 {
        played.sure_rounds().min(self.limit - played.rounds())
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
    pub fn show_held(&mut self, line: u64, each: &mut Option<impl FnMut(Rounds<'_, 'r>)>) {
        let indexes = self.held.take();
        if let Some(each) = each.as_mut().filter(|_| !indexes.is_empty()) {
            each(Rounds { rules: self.start.rules(), indexes, line });
        }
    }

    /// What a bad record left is never shown.
    #[inline]
    pub fn drop_held(&mut self) {
        self.held.take();
    }
}

/// Makes a record for `each` from every line that the kernel or the table has judged.
#[inline(always)]
fn as_records<'r>(
    start: Match<'r>,
    first_line: u64,
    each: &mut impl FnMut(Record<'r>, Rounds<'_, 'r>),
) -> impl FnMut(u64, Score, &[[u8; 2]]) {
    #[inline(always)]
    move |passed, score, indexes| {
        let (line, mut played) = (first_line + passed, start);
        played.play_many(indexes.len() as u64, score);
        (*each)(
            Record { line, played, surplus: None },
            Rounds { rules: start.rules(), indexes, line },
        );
    }
}
