//! `referee rules`

use std::path::PathBuf;

use super::Done;
use super::fault::CommandFault;
use super::game::{self, LanguageFlag};
use super::messages::{Failure, Messages};
use super::out_file::OutFlag;
use super::output::print;
use crate::contest::Rulebook;
use crate::report::passage::{Medium, for_terminal};
use crate::report::{lesson, picture};
use crate::study;

const EXAMPLES: &str = "\
Examples:
  referee rules                   List the games
  referee rules prvok --lang en   Learn P(R)VOK in English
  referee rules my-game.toml      Check a rules file, and see it as a newcomer would
  referee rules rpsls --format svg --out rpsls.svg
                                  Who beats whom, as a picture for a slide";

#[derive(clap::ValueEnum, Clone, Copy)]
enum LessonLayout {
    /// A lesson in words
    Text,
    /// A picture of who beats whom
    Svg,
}

/// List the games, or teach one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A built-in game or a rules file
    game: Option<PathBuf>,
    /// How to write the result
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: LessonLayout,
    #[command(flatten)]
    pub language: LanguageFlag,
    #[command(flatten)]
    pub out: OutFlag,
}

pub fn run(arguments: &Arguments, messages: &mut Messages) -> Done {
    let game = arguments.game.as_deref().map(|game| game::load(game, messages)).transpose()?;
    let language = arguments.language.or_own(game.as_ref());
    match (arguments.format, &game) {
        (LessonLayout::Text, None) => print(lesson::list(Rulebook::CROQUET, language)),
        (LessonLayout::Text, Some(Rulebook::Croquet(_))) => {
            print(for_terminal(lesson::croquet(Medium::Terminal, language)))
        }
        (LessonLayout::Text, Some(Rulebook::Hand { rules, .. })) => {
            print(for_terminal(lesson::hand(rules, Medium::Terminal, language)))
        }
        (LessonLayout::Svg, None) => Err(Failure::usage(CommandFault::PictureOfWhat)),
        (LessonLayout::Svg, Some(Rulebook::Croquet(_))) => print(picture::court::draw(language)),
        (LessonLayout::Svg, Some(Rulebook::Hand { rules, .. })) => {
            print(picture::rules::draw(rules, &study::solve(rules), language))
        }
    }
}
