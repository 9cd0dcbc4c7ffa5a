//! Plays a record's rounds by the fastest means that suits them, and holds them to be shown.

use std::io::Read;

use super::byte_table::ByteTable;
use super::held::Held;
use super::kernel::Kernel;
use super::{Match, Record, Round, Rounds, Rules, Throw};
use crate::text::RecordFault;
use crate::text::scanner::{Mark, Scanner};
use crate::{ReadError, Score};

pub(super) struct Scorer<'r> {
    /// Each match before its first round.
    pub start: Match<'r>,
    /// The most rounds that may count in a record.
    pub limit: u64,
    pub kernel: Option<Kernel>,
    /// Only for a game that has no kernel.
    pub table: Option<ByteTable>,
    held: Held,
}

impl<'r> Scorer<'r> {
    pub fn new(rules: &'r Rules) -> Self {
        let (start, held) = (Match::new(rules), Held::default());
        let mut scorer = Scorer { start, limit: u64::MAX, kernel: None, table: None, held };
        scorer.fill_tables(false);
        scorer
    }

    pub fn fill_tables(&mut self, strict: bool) {
        let rules = self.start.rules();
        self.kernel = Kernel::new(rules, !strict);
        self.table = self.kernel.is_none().then(|| ByteTable::new(rules, strict)).flatten();
    }

    /// Plays one round, which starts at `mark`. Only this finds a surplus's place, or a fault.
    #[inline]
    pub fn play(
        &mut self,
        scanner: &mut Scanner<impl Read>,
        record: &mut Record<'r>,
        throws: [Option<Throw<'r>>; 2],
        mark: Mark,
        each: &mut Option<impl FnMut(Rounds<'_, 'r>)>,
    ) -> Result<(), ReadError> {
        let Some(indexes) = record.play(throws, mark.place) else { return Ok(()) };
        if record.played.rounds() > self.limit {
            return Err(scanner.fault_at(mark, RecordFault::TooManyRounds { limit: self.limit }));
        } else if each.is_some() {
            self.held.spare()[0] = indexes;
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
        let counts = record.surplus.is_none();
        let most = if counts { self.sure_rounds(&record.played) } else { u64::MAX };
        let most = most.min(input.length as u64 / 2) as usize;
        let most_held = most.min(self.held.room());
        let run = match (&self.kernel, &self.table) {
            (Some(kernel), _) if counts && each.is_some() => {
                kernel.run(input.at_most(2 * most_held as u64), Some(self.held.spare()))
            }
            (Some(kernel), _) => kernel.run(input.at_most(2 * most as u64), None),
            (None, Some(table)) => table.run(input.bytes(), &mut self.held.spare()[..most_held]),
            (None, None) => return,
        };
        match self.kernel {
            Some(_) => scanner.pass_ascii(run.bytes),
            None => scanner.pass_text(run.bytes),
        }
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
        let longest = self.limit.min(self.held.room() as u64) as usize;
        let (input, spare) = (scanner.buffered(), self.held.spare());
        let take = as_records(self.start, scanner.line(), &mut each);
        let lines = match (&self.kernel, &self.table) {
            (Some(kernel), _) => kernel.lines(input, longest, spare, take),
            (None, Some(table)) => table.lines(input, &mut spare[..longest], take),
            (None, None) => return,
        };
        scanner.pass_lines(lines);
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

/// Makes a record for `each` from a line that the kernel or the table has judged, unless the line
/// has rounds after the winning one.
#[inline(always)]
fn as_records<'r>(
    start: Match<'r>,
    first_line: u64,
    each: &mut impl FnMut(Record<'r>, Rounds<'_, 'r>),
) -> impl FnMut(u64, Score, &[[u8; 2]]) -> bool {
    #[inline(always)]
    move |passed, score, indexes| {
        let (rules, line, mut played) = (start.rules(), first_line + passed, start);
        played.play_many(indexes.len() as u64, score);
        if played.is_over() {
            let [first, second] = indexes[indexes.len() - 1];
            if !played.went_on_until(Round::new(rules.throw(first), rules.throw(second))) {
                return false;
            }
        }
        (*each)(Record::new(line, played), Rounds { rules, indexes, line });
        true
    }
}
