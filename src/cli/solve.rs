//! `referee solve`

use std::path::PathBuf;

use super::Done;
use super::fault::CommandFault;
use super::game::{self, LanguageFlag};
use super::messages::{Failure, Messages};
use super::out_file::OutFlag;
use super::output::print;
use crate::report::passage::for_terminal;
use crate::report::solution;
use crate::study;

const EXAMPLES: &str = "\
Examples:
  referee solve prvok --lang en              See why Kov is never right
  referee solve my-game.toml --format json   Every move's exact figures, for a program";

#[derive(clap::ValueEnum, Clone, Copy)]
enum SolutionLayout {
    /// Explained in sentences
    #[value(alias = "table")]
    Text,
    /// One object
    Json,
}

/// Find the mix of moves that nobody can exploit
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A built-in hand game or a rules file
    game: PathBuf,
    /// How to write the result
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: SolutionLayout,
    #[command(flatten)]
    pub language: LanguageFlag,
    #[command(flatten)]
    pub out: OutFlag,
}

pub fn run(arguments: &Arguments, messages: &mut Messages) -> Done {
    let game = game::load(&arguments.game, messages)?;
    let Some(rules) = game.hand_rules() else {
        return Err(Failure::usage(CommandFault::CroquetHasNoMix));
    };
    let language = arguments.language.or_own(Some(&game));
    let solved = study::solve(rules);
    match arguments.format {
        SolutionLayout::Text => print(for_terminal(solution::explained(rules, &solved, language))),
        SolutionLayout::Json => print(solution::json(&solved, language)),
    }
}
