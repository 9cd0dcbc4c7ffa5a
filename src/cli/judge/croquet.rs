//! Takes each input's games of croquet from a reader to the printer.

use std::cell::RefCell;

use super::Printer;
use crate::cli::Done;
use crate::cli::input::Input;
use crate::cli::output::Output;
use crate::cli::progress::Progress;
use crate::cli::records::{Session, Sink};
use crate::croquet::{Reader, Settings};
use crate::report::outcome::Origin;

impl<'a> Session<'a, Printer<'a>> {
    pub fn judge_croquet(&mut self, input: &Input, settings: Settings) -> Done {
        let (output, file) = (RefCell::new(Output::new(Progress::new(input))), &input.name());
        let opening = RefCell::default();
        let Some(text) = self.open(input, &output, &opening) else { return Ok(()) };
        let mut reader = Reader::new(settings, text);
        if self.records.strict {
            reader = reader.strict();
        }
        if let Some(limit) = self.sink.limit() {
            reader = reader.keep_points(limit);
        }
        loop {
            let read = reader.read();
            let output = &mut output.borrow_mut();
            match read {
                Ok(Some(record)) => {
                    self.sink.croquet(output, Origin::at(file, record.line), &record)?;
                    self.warn_of(output, file, record.surplus, "stroke");
                }
                Ok(None) => return output.check(),
                Err(error) => {
                    let (line, names) = reader.bad_game();
                    self.sink.no_verdict(output, Origin::at(file, line), names);
                    self.report(output, input, error, None)?;
                }
            }
            self.sink.ready_games(output, file, &mut reader);
        }
    }
}
