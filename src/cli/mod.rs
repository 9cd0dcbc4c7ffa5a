//! Arguments in, exit status out.

mod cases;
mod completions;
mod draw;
mod event_style;
mod excel;
mod game;
mod input;
mod judge;
mod manual;
mod messages;
mod output;
mod play;
mod progress;
mod replay;
mod rules;
mod seed;
mod serve;
mod solve;
mod standings;
mod style;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use messages::{Failure, Messages};

/// Give it the record of a two-sided game and it gives the verdict.
#[derive(Parser)]
#[command(name = "referee", version, max_term_width = 100, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const EXAMPLES: &str = "\
Examples:
  referee judge prvok VPKOVPKV      Judge four rounds of P(R)VOK
  referee judge croquet games.txt   Judge a file of golf croquet games
  referee rules prvok --lang en     Learn a game
  referee solve prvok --lang en     Find the mix of moves that nobody can exploit
  referee play prvok                Play it against the computer
  referee cases prvok --out tests   Set it as a programming exercise
  referee draw block names.txt      Draw an all-play-all
  referee standings results.xlsx    Rank it, and explain each tie
  referee serve --lan               Keep score live from phones

Exit status: 0 all is well; 1 the input or a rules file is at fault;
2 the command line is, or a file cannot be opened or written.";

#[derive(Subcommand)]
enum Command {
    Judge(judge::Arguments),
    Rules(rules::Arguments),
    Solve(solve::Arguments),
    Play(play::Arguments),
    Cases(cases::Arguments),
    Standings(standings::Arguments),
    Draw(draw::Arguments),
    Serve(serve::Arguments),
    Replay(replay::Arguments),
    Completions(completions::Arguments),
    Manual(manual::Arguments),
}

pub fn run() -> ExitCode {
    let mut messages = Messages::default();
    let command = match Arguments::try_parse_from(wild::args_os()) {
        Ok(arguments) => arguments.command,
        Err(error) => return messages::refuse_arguments(&error),
    };
    let result = match command {
        Command::Judge(arguments) => judge::run(&arguments, &mut messages),
        Command::Play(arguments) => play::run(&arguments, &mut messages),
        Command::Cases(arguments) => cases::run(&arguments, &mut messages),
        Command::Standings(arguments) => standings::run(&arguments, &mut messages),
        Command::Draw(arguments) => draw::run(&arguments, &mut messages),
        Command::Serve(arguments) => serve::run(&arguments, &mut messages),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Rules(arguments) => rules::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments, Arguments::command()),
        Command::Manual(_) => manual::run(Arguments::command()),
    };
    messages.finish(result)
}

/// The answer of every command. Faults that it went on past are in its [`Messages`].
type Done = Result<(), Failure>;

/// The program's readers and writers that the targets in `fuzz/` try.
#[cfg(feature = "fuzzing")]
pub mod fuzzed {
    pub use crate::cell::{guard, unguard};
    pub use crate::live::game::{Action, Entry, GameLog, Replay, game_outcome, log_file};
    pub use crate::report::text::NamedVerdict;
    pub use crate::report::{picture, scorecard};
    pub use crate::sheet::{Reading, STAGE, ScoreCell, parse_score_cell};
}
