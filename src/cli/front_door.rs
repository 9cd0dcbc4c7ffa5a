//! What a newcomer types before reading the help.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::ErrorKind;

use super::fault::CommandFault;
use super::game::built_in;
use super::messages::{Failure, Messages, show};
use crate::Language;
use crate::text::printable;

/// Makes one argument of `golf croquet`, which nobody thinks to quote.
pub fn with_game_joined(mut words: Vec<OsString>) -> Vec<OsString> {
    let joined = |pair: &[OsString]| format!("{} {}", pair[0].display(), pair[1].display());
    let is_name = |pair: &[OsString]| {
        !pair[0].is_empty() && !pair[1].is_empty() && built_in(&joined(pair)).is_some()
    };
    if let Some(at) = words.windows(2).position(is_name) {
        words[at] = joined(&words[at..]).into();
        words.remove(at + 1);
    }
    words
}

/// Shows clap's help or its error. An error repeats the arguments, which must not steer a terminal.
pub fn refuse(words: &[OsString], error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        return Messages::default().finish(error.print().map_err(Failure::Output));
    }
    let words = Vec::from_iter(words.iter().skip(1).map(|word| word.to_string_lossy()));
    if error.kind() == ErrorKind::InvalidSubcommand
        && let Some(fault) = game_for_command(&words)
    {
        let code = words.iter().skip_while(|word| *word != "--lang").nth(1);
        let language = code.and_then(|code| Language::from_code(code)).unwrap_or_default();
        return Messages::new(language).finish(Err(Failure::usage(fault)));
    }
    if words.iter().all(|word| printable(word) == *word) {
        error.exit();
    }
    for line in error.render().to_string().lines() {
        show(printable(line));
    }
    ExitCode::from(2)
}

fn game_for_command(words: &[impl AsRef<str>]) -> Option<CommandFault> {
    let (game, rest) = words.split_first()?;
    let game = game.as_ref();
    let key = built_in(game).map(|own| own.key().to_owned());
    let key = key.or(game.ends_with(".toml").then(|| game.to_owned()))?;
    let rest = rest.iter().map(AsRef::as_ref).filter(|&word| word != "judge");
    let line = Vec::from_iter([key.as_str()].into_iter().chain(rest)).join(" ");
    Some(CommandFault::GameForCommand { game: game.to_owned(), line })
}
