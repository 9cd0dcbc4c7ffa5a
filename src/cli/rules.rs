//! `referee rules`

use std::path::PathBuf;

use super::Done;
use super::game::{self, LanguageFlag};
use super::messages::Messages;
use super::out_file::OutFlag;
use super::output::print;
use crate::contest::Rulebook;
use crate::report::lesson;

const EXAMPLES: &str = "\
Examples:
  referee rules                   List the games
  referee rules prvok --lang en   Learn P(R)VOK in English
  referee rules my-game.toml      Check a rules file, and see it as a newcomer would";

/// List the games, or teach one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A built-in game or a rules file
    game: Option<PathBuf>,
    #[command(flatten)]
    pub language: LanguageFlag,
    #[command(flatten)]
    pub out: OutFlag,
}

pub fn run(arguments: &Arguments, messages: &mut Messages) -> Done {
    let game = arguments.game.as_deref().map(|game| game::load(game, messages)).transpose()?;
    let language = arguments.language.or_own(game.as_ref());
    print(match &game {
        None => lesson::list(Rulebook::CROQUET, language),
        Some(Rulebook::Croquet(_)) => lesson::croquet(language),
        Some(Rulebook::Hand { rules, .. }) => lesson::hand(rules, language),
    })
}
