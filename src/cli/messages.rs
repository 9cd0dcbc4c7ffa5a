//! Errors, warnings and hints on standard error, and the exit status that they add up to.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::sheet::Problems;
use crate::text::printable;
use crate::{Cause, IllegalMove, Unreadable};

/// Together these fill about a screen.
const ERRORS_SHOWN: u64 = 5;
const WARNINGS_SHOWN: u64 = 5;

const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();
const ASIDE: Style = AnsiColor::Cyan.on_default().bold();

/// Why a command stopped.
pub enum Failure {
    /// The command line is at fault, or a file cannot be used: status 2.
    Usage(String),
    /// The input is at fault: status 1.
    Input(String),
    /// A file of this name is at fault at a known place: status 1.
    Unreadable(String, Unreadable),
    /// Standard output cannot be written.
    Output(io::Error),
    /// Ctrl-C was read as a key: the status that its signal would have given.
    Interrupted,
}

impl From<IllegalMove> for Failure {
    fn from(illegal: IllegalMove) -> Self {
        Failure::Input(illegal.to_string())
    }
}

impl Failure {
    pub fn usage(message: impl Into<String>) -> Self {
        Failure::Usage(message.into())
    }
}

#[derive(Default)]
pub struct Messages {
    errors: u64,
    warnings: u64,
    status: u8,
}

/// A message that cannot be shown has nowhere else to go.
fn show(text: impl Display) {
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

impl Messages {
    /// Counts an error, and says whether there is still room to show it.
    fn count_error(&mut self, status: u8) -> bool {
        self.status = self.status.max(status);
        self.errors += 1;
        self.errors <= ERRORS_SHOWN
    }

    pub fn shows_next_error(&self) -> bool {
        self.errors < ERRORS_SHOWN
    }

    pub fn report(&mut self, failure: Failure) {
        let (status, message) = match failure {
            Failure::Usage(message) => (2, message),
            Failure::Input(message) => (1, message),
            Failure::Unreadable(file, fault) => return self.unreadable(&file, &fault, None),
            Failure::Interrupted => return self.status = 130,
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return,
            Failure::Output(error) => (2, format!("cannot write the output: {error}")),
        };
        if self.count_error(status) {
            show(format_args!("{ERROR}error{ERROR:#}: {}", printable(&message)));
        }
    }

    /// A fault with its place and a caret. `advice` is what only the command can know.
    pub fn unreadable(&mut self, file: &str, fault: &Unreadable, advice: Option<&str>) {
        if !self.count_error(1) {
            return;
        }
        let (excerpt, caret) = fault.excerpt();
        let (indent, carets) =
            (" ".repeat(excerpt[..caret.start].width()), "^".repeat(excerpt[caret].width().max(1)));
        let mut text = format!(
            "{ERROR}error{ERROR:#}: {}:{}: {}\n    {excerpt}\n    {indent}{ERROR}{carets}{ERROR:#}",
            printable(file),
            fault.place(),
            fault.message(),
        );
        for help in [advice, fault.help()].into_iter().flatten() {
            text.push_str(&format!("\n  {ASIDE}help{ASIDE:#}: {help}"));
        }
        show(text);
    }

    /// `text` is called only if the warning is shown.
    pub fn warn(&mut self, text: impl FnOnce() -> String) {
        self.warnings += 1;
        if self.warnings <= WARNINGS_SHOWN {
            show(format_args!("{WARNING}warning{WARNING:#}: {}", printable(&text())));
        }
    }

    /// A sheet's problems, of which only the first few were kept.
    pub fn problems(&mut self, file: &str, Problems { errors, warnings }: Problems) {
        for problem in &errors.kept {
            if self.count_error(1) {
                show(format_args!("{ERROR}error{ERROR:#}: {}", printable(&problem.describe(file))));
                problem.help.inspect(|help| show(format_args!("  {ASIDE}help{ASIDE:#}: {help}")));
            }
        }
        for problem in &warnings.kept {
            self.warn(|| problem.describe(file));
        }
        self.errors += errors.count - errors.kept.len() as u64;
        self.warnings += warnings.count - warnings.kept.len() as u64;
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn note(&self, text: &str) {
        show(format_args!("{ASIDE}note{ASIDE:#}: {}", printable(text)));
    }

    pub fn hint(&self, text: &str) {
        show(format_args!("{ASIDE}hint{ASIDE:#}: {}", printable(text)));
    }

    pub fn finish(mut self, result: Result<(), Failure>) -> ExitCode {
        let hidden =
            [(self.errors, ERRORS_SHOWN, "error"), (self.warnings, WARNINGS_SHOWN, "warning")];
        for (count, shown, noun) in hidden {
            if count > shown {
                show(format_args!(
                    "and {} more {noun}{}",
                    count - shown,
                    if count - shown == 1 { "" } else { "s" }
                ));
            }
        }
        if let Err(failure) = result {
            // What stopped the command is shown however many errors came before it.
            self.errors = 0;
            self.report(failure);
        }
        ExitCode::from(self.status)
    }
}

/// The flag that mends a fault of this kind in any file of records or names.
pub fn advice_for(cause: Cause) -> Option<&'static str> {
    (cause == Cause::Encoding)
        .then_some("save the file as UTF-8, or name its encoding, as in --encoding windows-1250")
}

/// Shows clap's help or its error. An error repeats the arguments, which must not steer a terminal.
pub fn refuse_arguments(error: &clap::Error) -> ExitCode {
    let is_harmless = wild::args_os().all(|argument| {
        let text = argument.to_string_lossy();
        printable(&text) == text
    });
    if !error.use_stderr() {
        return Messages::default().finish(error.print().map_err(Failure::Output));
    }
    if is_harmless {
        error.exit();
    }
    for line in error.render().to_string().lines() {
        show(printable(line));
    }
    ExitCode::from(2)
}
