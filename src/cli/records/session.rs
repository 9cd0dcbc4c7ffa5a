//! Takes each input's records from a reader to the sink, and its faults to the messages.

use std::cell::RefCell;
use std::io::Read;

use super::opening::Opening;
use super::{HandGame, Records, Sink};
use crate::cli::Done;
use crate::cli::fault::CommandFault;
use crate::cli::input::Input;
use crate::cli::messages::Messages;
use crate::cli::output::{Answering, Output};
use crate::cli::progress::Progress;
use crate::hand::{self, Record, Rounds, Rules};
use crate::report::advice::names_a_move;
use crate::report::outcome::{InLog, Origin};
use crate::{Cause, ReadError, Surplus, Unreadable};

pub struct Session<'a, S> {
    pub records: &'a Records,
    pub sink: S,
    pub messages: &'a mut Messages,
}

impl<'a, S: Sink<'a>> Session<'a, S> {
    fn origin<'f>(&self, file: &'f str, line: u64, skipped: u64) -> Origin<'f> {
        let in_log = self.records.log.has_fields().then_some(InLog { id: None, skipped });
        Origin { file, line, in_log }
    }

    /// Tells the sink of a record, or of a whole input, that names no players and has no verdict.
    pub(super) fn no_verdict(&mut self, output: &mut Output, file: &str, line: u64) {
        let names = self.records.names().unwrap_or_default();
        self.sink.no_verdict(output, self.origin(file, line, 0), names);
    }

    /// An input that cannot be opened is reported, and the others are still judged.
    pub fn open<'o>(
        &mut self,
        input: &Input,
        output: &'o RefCell<Output>,
        kept: &'o RefCell<Vec<u8>>,
    ) -> Option<Box<dyn Read + 'o>> {
        let bytes = match input.open() {
            Ok(input) => Answering { input: Opening { input, kept }, output },
            Err(failure) => {
                let output = &mut output.borrow_mut();
                self.no_verdict(output, &input.name(), 1);
                if let Err(unwritten) = output.check() {
                    self.messages.report(unwritten);
                }
                self.messages.report(failure);
                return None;
            }
        };
        // A strict reading must see a byte-order mark, and an argument is text already.
        if self.records.strict || matches!(input, Input::Argument(_) | Input::Typed(..)) {
            Some(Box::new(bytes))
        } else {
            Some(Box::new(self.records.decoding.decode(bytes)))
        }
    }

    pub(super) fn reader<R: Read>(&self, game: &HandGame<'a>, text: R) -> hand::Reader<'a, R> {
        let mut reader = hand::Reader::new(game.spellings.rules(), text);
        if self.records.by_round {
            reader = reader.spelled(game.spellings.clone());
        }
        if self.records.strict {
            reader = reader.strict();
        }
        if let Some(targets) = game.targets {
            reader = reader.first_to(targets);
        }
        reader.limit(self.sink.limit().unwrap_or(u64::MAX))
    }

    pub(super) fn judge_hand(&mut self, input: &Input, game: &HandGame<'a>) -> Done {
        let (output, file) = (RefCell::new(Output::new(Progress::new(input))), &input.name());
        let opening = RefCell::default();
        let Some(text) = self.open(input, &output, &opening) else { return Ok(()) };
        let (mut reader, names) = (self.reader(game, text), self.records.names());
        let (mut records, mut longest, mut may_be_log) = (0u64, 0, !self.records.strict);
        loop {
            let read = if self.sink.wants_rounds() {
                reader
                    .read_rounds(|rounds| self.sink.rounds(&mut output.borrow_mut(), file, rounds))
            } else {
                reader.read()
            };
            let output = &mut output.borrow_mut();
            match read {
                Ok(Some(record)) => {
                    self.send(output, file, &record)?;
                    let surplus = record.surplus.map_or(0, |surplus| surplus.count);
                    (records, longest) =
                        (records + 1, longest.max(record.played.rounds() + surplus));
                }
                Ok(None) => break,
                Err(error) => {
                    let line = match &error {
                        ReadError::Unreadable(fault) => fault.place().line,
                        ReadError::Io(_) => 1,
                    };
                    self.no_verdict(output, file, line);
                    if may_be_log
                        && let Some(problems) = self.unnamed_columns(input, &opening.borrow(), game)
                    {
                        self.sink.abandon(output, &error);
                        return output.check().map(|()| self.messages.problems(problems));
                    }
                    self.report(output, input, error, Some(game.spellings.rules()))?;
                }
            }
            may_be_log = false;
            let origin = self.origin(file, 0, 0);
            let longest_ready = self.sink.ready_hands(output, origin, &mut reader, names);
            records += u64::from(longest_ready > 0);
            longest = longest.max(longest_ready);
        }
        output.borrow_mut().check()?;
        if records > 1 && longest == 1 && !self.records.by_round {
            self.messages.hint(&say!(
                self.messages.language,
                "command-one-round-each",
                file = file
            ));
        }
        Ok(())
    }

    fn send(&mut self, output: &mut Output, file: &str, record: &Record<'a>) -> Done {
        let &Record { line, played, surplus, skipped } = record;
        // A match in which every round was skipped still has its empty list of rounds.
        if played.rounds() == 0 && self.sink.wants_rounds() {
            self.sink.rounds(output, file, Rounds { rules: played.rules(), indexes: &[], line });
        }
        self.sink.hand(output, self.origin(file, line, skipped), &played, self.records.names())?;
        self.warn_of(output, file, surplus, "round");
        Ok(())
    }

    #[inline]
    pub fn warn_of(
        &mut self,
        output: &mut Output,
        file: &str,
        surplus: Option<Surplus>,
        unit: &str,
    ) {
        let Some(Surplus { count, place, .. }) = surplus else { return };
        self.messages.warn(|| {
            output.make_way();
            CommandFault::Surplus { place: format!("{file}:{place}"), count, unit: unit.to_owned() }
        });
    }

    #[cold]
    pub fn report(
        &mut self,
        output: &mut Output,
        input: &Input,
        error: ReadError,
        rules: Option<&Rules>,
    ) -> Done {
        self.sink.abandon(output, &error);
        if self.messages.shows_next_error() || matches!(error, ReadError::Io(_)) {
            output.check()?;
        }
        let fault = match error {
            ReadError::Unreadable(fault) => fault,
            ReadError::Io(error) => {
                self.messages.report(input.cannot_read(&error));
                return Ok(());
            }
        };
        let advice = advice(&fault, input, rules, self.records.strict);
        self.messages.unreadable(&input.name(), &fault, advice);
        Ok(())
    }
}

/// The phrase for what the command knows of a fault, and its reader does not.
pub fn advice(
    fault: &Unreadable,
    input: &Input,
    rules: Option<&Rules>,
    is_strict: bool,
) -> Option<&'static str> {
    Some(match (fault.cause(), input) {
        (Cause::ForeignLetter, _) if rules.is_some_and(|rules| names_a_move(fault, rules)) => {
            "command-advice-by-round"
        }
        // Text that is nearly a record was meant as one.
        (Cause::ForeignLetter, Input::Argument(text))
            if !rules.is_some_and(|rules| is_mostly_letters(rules, text)) =>
        {
            "command-advice-no-file"
        }
        (Cause::NotARound, _) if fault.wording().id() == "record-no-move" => "command-advice-alias",
        (Cause::TooLong, _) => "command-advice-scorecard",
        (Cause::NotStrict, _) => "command-advice-strict",
        (Cause::Encoding, _) if is_strict => "command-advice-strict-encoding",
        (Cause::Encoding, _) => "command-advice-encoding",
        _ => return None,
    })
}

fn is_mostly_letters(rules: &Rules, text: &str) -> bool {
    2 * text.chars().filter(|&letter| rules.by_letter(letter).is_some()).count()
        > text.chars().count()
}
