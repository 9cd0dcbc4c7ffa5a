//! `referee judge`: its arguments, and the inputs that they name.

mod printer;
mod prompts;
mod session;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::Done;
use super::fault::CommandFault;
use super::game::{self, LanguageFlag, PlayFlags, refuse};
use super::input::{Decoding, Input};
use super::messages::{Failure, Messages};
use super::out_file::OutFlag;
use super::style::Style;
use crate::PerSide;
use crate::contest::Rulebook;
use crate::hand::Rules;
use crate::text::check_name;
use printer::Printer;
use session::Session;

const EXAMPLES: &str = "\
Examples:
  referee judge prvok VPKOVPKVVOVKOVPK             A record as an argument
  referee judge prvok class/*.txt --summary        Files, with one record a line
  referee judge croquet games.txt --format csv     Games of four lines each, for a spreadsheet
  referee judge croquet game.txt --format table    A scorecard
  referee judge croquet game.txt --first-to 6,8    Advantage play
  referee judge my-game.toml rounds.txt --by-round Your own game, with a round on each line";

/// Give the verdict on each record
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// prvok, croquet, another game that `referee rules` lists, or a rules file
    game: PathBuf,
    /// Files of records, or a hand game's record itself; - or nothing reads standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    pub language: LanguageFlag,
    #[command(flatten)]
    pub out: OutFlag,
    /// Hand games: the two players, for scorecards, JSON and CSV
    #[arg(long, value_name = "A,B", value_parser = parse_names, allow_hyphen_values = true)]
    names: Option<PerSide<String>>,
    /// Hand games: each line is one round, as two letters or names; a blank line ends the match
    #[arg(long)]
    by_round: bool,
    #[command(flatten)]
    decoding: Decoding,
    /// Accept only the exercise's own format, to check a test file
    #[arg(long, conflicts_with_all = ["by_round", "encoding"])]
    strict: bool,
    #[command(flatten)]
    play: PlayFlags,
}

fn parse_names(text: &str) -> Result<PerSide<String>, String> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let rows: Vec<_> = reader.deserialize::<Vec<String>>().collect();
    let [Ok(names)] = &rows[..] else {
        return Err("give two names on one line, as in Ada,Bea".to_owned());
    };
    let [first, second] = &names[..] else {
        return Err(
            "give two names, as in Ada,Bea; put one that holds a comma in double quotes".to_owned()
        );
    };
    let checked = |name| check_name(name).map(str::to_owned).map_err(|fault| fault.to_string());
    Ok(PerSide::new(checked(first)?, checked(second)?))
}

/// An argument that cannot be meant as a path is a record. One of the game's letters that names a
/// file too is refused, so that a verdict never depends on the folder.
fn hand_input(rules: &Rules, argument: &Path) -> Result<Input, Failure> {
    let text = argument.to_string_lossy();
    let letters_alone = text != "-" && text.chars().all(|letter| rules.by_letter(letter).is_some());
    if letters_alone && argument.is_file() {
        Err(Failure::usage(CommandFault::FileAndRecord { text: text.into_owned() }))
    } else if letters_alone || !(text == "-" || text.contains(['/', '.']) || argument.exists()) {
        Ok(Input::Argument(text.into_owned()))
    } else {
        Ok(Input::from_path(argument))
    }
}

pub fn run(arguments: &Arguments, messages: &mut Messages) -> Done {
    arguments.style.check()?;
    let game = arguments.play.apply(game::load(&arguments.game, messages)?)?;
    let language = arguments.language.or_own(Some(&game));
    let standard = [PathBuf::from("-")];
    let paths = if arguments.inputs.is_empty() { &standard } else { &arguments.inputs[..] };
    let is_typed = |input: &Input| {
        matches!(input, Input::Standard) && !arguments.strict && io::stdin().is_terminal()
    };
    let mut session =
        Session::new(arguments, Printer::new(arguments.style, &game, language), messages);
    match &game {
        Rulebook::Hand { rules, targets, .. } => {
            if !rules.has_letters() && !arguments.by_round {
                return Err(Failure::usage(CommandFault::NoLetters));
            }
            let inputs = paths.iter().map(|path| hand_input(rules, path));
            for input in inputs.collect::<Result<Vec<_>, _>>()? {
                match is_typed(&input) {
                    true => prompts::hand(&mut session, rules, *targets)?,
                    false => session.judge_hand(&input, rules, *targets)?,
                }
            }
        }
        &Rulebook::Croquet(settings) => {
            refuse(
                &[("--names", arguments.names.is_some()), ("--by-round", arguments.by_round)],
                |flag| CommandFault::OnlyHandGames { flag },
            )?;
            for input in Input::all(paths) {
                match is_typed(&input) {
                    true => prompts::croquet(&mut session, settings)?,
                    false => session.judge_croquet(&input, settings)?,
                }
            }
        }
    }
    session.finish()
}
