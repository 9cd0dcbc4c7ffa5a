//! Takes each input's records from a reader to the printer, and its faults to the messages.

use std::cell::RefCell;
use std::io::Read;

use super::Arguments;
use super::printer::Printer;
use crate::cli::Done;
use crate::cli::fault::CommandFault;
use crate::cli::input::Input;
use crate::cli::messages::{Failure, Messages};
use crate::cli::output::{Answering, Output};
use crate::cli::progress::Progress;
use crate::croquet::{self, Settings};
use crate::hand::{self, Rules};
use crate::report::outcome::Origin;
use crate::{Cause, PerSide, ReadError, Surplus, Targets, Unreadable};

pub struct Session<'a> {
    pub arguments: &'a Arguments,
    printer: Printer<'a>,
    pub messages: &'a mut Messages,
}

impl<'a> Session<'a> {
    pub fn new(arguments: &'a Arguments, printer: Printer<'a>, messages: &'a mut Messages) -> Self {
        Session { arguments, printer, messages }
    }

    /// An input that cannot be opened is reported, and the others are still judged.
    fn open<'o>(
        &mut self,
        input: &Input,
        output: &'o RefCell<Output>,
    ) -> Option<Box<dyn Read + 'o>> {
        let bytes = match input.open() {
            Ok(input) => Answering { input, output },
            Err(failure) => {
                let (origin, output) =
                    (Origin { file: &input.name(), line: 1 }, &mut output.borrow_mut());
                self.printer.keep_row(
                    output,
                    origin,
                    given_names(self.arguments).unwrap_or_default(),
                );
                output
                    .check()
                    .err()
                    .into_iter()
                    .chain([failure])
                    .for_each(|own| self.messages.report(own));
                return None;
            }
        };
        // A strict reading must see a byte-order mark, and an argument is text already.
        if self.arguments.strict || matches!(input, Input::Argument(_) | Input::Typed(..)) {
            Some(Box::new(bytes))
        } else {
            Some(Box::new(self.arguments.decoding.decode(bytes)))
        }
    }

    pub fn judge_hand(
        &mut self,
        input: &Input,
        rules: &'a Rules,
        targets: Option<Targets>,
    ) -> Done {
        let (output, file) = (RefCell::new(Output::new(Progress::new(input))), &input.name());
        let Some(text) = self.open(input, &output) else { return Ok(()) };
        let mut reader = hand::Reader::new(rules, text);
        if self.arguments.by_round {
            reader = reader.by_round();
        }
        if self.arguments.strict {
            reader = reader.strict();
        }
        if let Some(targets) = targets {
            reader = reader.first_to(targets);
        }
        if let Some(limit) = self.printer.limit() {
            reader = reader.limit(limit);
        }
        let names = given_names(self.arguments);
        let (mut records, mut longest) = (0u64, 0);
        loop {
            let read = if self.printer.shows_rounds() {
                reader.read_rounds(|rounds| {
                    self.printer.rounds(&mut output.borrow_mut(), file, rounds)
                })
            } else {
                reader.read()
            };
            let output = &mut output.borrow_mut();
            match read {
                Ok(Some(record)) => {
                    self.printer.hand(
                        output,
                        Origin { file, line: record.line },
                        &record.played,
                        names,
                    )?;
                    self.warn_of(output, file, record.surplus, "round");
                    records += 1;
                    longest = longest.max(
                        record.played.rounds() + record.surplus.map_or(0, |surplus| surplus.count),
                    );
                }
                Ok(None) => break,
                Err(error) => {
                    let line = if let ReadError::Unreadable(fault) = &error {
                        fault.place().line
                    } else {
                        1
                    };
                    self.printer.keep_row(output, Origin { file, line }, names.unwrap_or_default());
                    self.report(output, input, error, Some(rules))?;
                }
            }
            let longest_ready = self.printer.ready_hands(output, file, &mut reader, names);
            records += u64::from(longest_ready > 0);
            longest = longest.max(longest_ready);
        }
        output.borrow_mut().check()?;
        if records > 1 && longest == 1 && !self.arguments.by_round {
            self.messages.hint(&say!(
                self.messages.language,
                "command-one-round-each",
                file = file
            ));
        }
        Ok(())
    }

    pub fn judge_croquet(&mut self, input: &Input, settings: Settings) -> Done {
        let (output, file) = (RefCell::new(Output::new(Progress::new(input))), &input.name());
        let Some(text) = self.open(input, &output) else { return Ok(()) };
        let mut reader = croquet::Reader::new(settings, text);
        if self.arguments.strict {
            reader = reader.strict();
        }
        if let Some(limit) = self.printer.limit() {
            reader = reader.keep_points(limit);
        }
        loop {
            let read = reader.read();
            let output = &mut output.borrow_mut();
            match read {
                Ok(Some(record)) => {
                    self.printer.croquet(output, Origin { file, line: record.line }, &record)?;
                    self.warn_of(output, file, record.surplus, "stroke");
                }
                Ok(None) => return output.check(),
                Err(error) => {
                    let (line, names) = reader.bad_game();
                    self.printer.keep_row(output, Origin { file, line }, names);
                    self.report(output, input, error, None)?;
                }
            }
            self.printer.ready_games(output, file, &mut reader);
        }
    }

    #[inline]
    fn warn_of(&mut self, output: &mut Output, file: &str, surplus: Option<Surplus>, unit: &str) {
        let Some(Surplus { count, place, .. }) = surplus else { return };
        self.messages.warn(|| {
            output.make_way();
            CommandFault::Surplus { place: format!("{file}:{place}"), count, unit: unit.to_owned() }
        });
    }

    #[cold]
    fn report(
        &mut self,
        output: &mut Output,
        input: &Input,
        error: ReadError,
        rules: Option<&Rules>,
    ) -> Done {
        self.printer.abandon(output, &error);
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
        let advice = advice(&fault, input, rules, self.arguments.strict);
        self.messages.unreadable(&input.name(), &fault, advice);
        Ok(())
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.printer.finish()
    }
}

fn given_names(arguments: &Arguments) -> Option<PerSide<&str>> {
    arguments.names.as_ref().map(|names| names.each_ref().map(String::as_str))
}

/// The phrase for what the command knows of a fault, and its reader does not.
pub fn advice(
    fault: &Unreadable,
    input: &Input,
    rules: Option<&Rules>,
    is_strict: bool,
) -> Option<&'static str> {
    let names_a_move = |rules: &Rules| {
        let mut words = fault.excerpt().0.split([' ', ',']).flat_map(|words| words.split("\\t"));
        words.any(|word| word.chars().count() > 1 && rules.find(word).is_some())
    };
    Some(match (fault.cause(), input) {
        (Cause::ForeignLetter, _) if rules.is_some_and(names_a_move) => "command-advice-by-round",
        // Text that is nearly a record was meant as one.
        (Cause::ForeignLetter, Input::Argument(text))
            if !rules.is_some_and(|rules| is_mostly_letters(rules, text)) =>
        {
            "command-advice-no-file"
        }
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
