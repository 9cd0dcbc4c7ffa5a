//! The records that `judge` and `habits` read: their flags, and the inputs that are named.

mod log_flags;
mod logs;
mod opening;
pub mod prompts;
mod session;

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::Done;
use super::fault::CommandFault;
use super::game::refuse;
use super::input::{Decoding, Input};
use super::messages::Failure;
use super::output::Output;
use crate::hand::{self, Match, Rounds, Rules, Spellings};
use crate::report::outcome::Origin;
use crate::text::check_name;
use crate::{PerSide, ReadError, Targets};
use log_flags::{LogFlags, cells};
pub use session::Session;

#[derive(clap::Args, Default)]
pub struct Records {
    /// Files of records, or a hand game's record itself; - or nothing reads standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Hand games: the two players' names
    #[arg(long, value_name = "A,B", value_parser = parse_names, allow_hyphen_values = true)]
    #[arg(conflicts_with = "who")]
    names: Option<PerSide<String>>,
    /// Hand games: each line is one round, as two letters or names; a blank line ends the match
    #[arg(long)]
    by_round: bool,
    #[command(flatten)]
    pub decoding: Decoding,
    /// Accept only the exercise's own format, to check a test file
    #[arg(long, conflicts_with_all = ["by_round", "encoding", "moves"])]
    pub strict: bool,
    #[command(flatten)]
    log: LogFlags,
}

/// Where a hand game's records go once they are judged.
pub trait Sink<'r> {
    /// The most rounds or hoops that it can take of one record.
    fn limit(&self) -> Option<u64>;

    fn wants_rounds(&self) -> bool;

    /// Some of the rounds of the record that is being read.
    fn rounds(&mut self, output: &mut Output, file: &str, rounds: Rounds<'_, 'r>);

    fn hand(
        &mut self,
        output: &mut Output,
        origin: Origin<'_>,
        played: &Match<'r>,
        names: Option<PerSide<&str>>,
    ) -> Done;

    /// Takes any records that `reader` has ready, and says how many rounds the longest has. They
    /// follow a record or a fault of the same `origin`.
    fn ready_hands(
        &mut self,
        output: &mut Output,
        origin: Origin<'_>,
        reader: &mut hand::Reader<'r, impl Read>,
        names: Option<PerSide<&str>>,
    ) -> u64;

    /// A record, or a whole input, has no verdict.
    fn no_verdict(&mut self, output: &mut Output, origin: Origin<'_>, names: PerSide<&str>);

    /// Ends whatever a bad record has begun.
    fn abandon(&mut self, output: &mut Output, error: &ReadError);
}

/// A hand game, as the command line has it played and spelled.
pub struct HandGame<'r> {
    spellings: Spellings<'r>,
    targets: Option<Targets>,
}

fn parse_names(text: &str) -> Result<PerSide<String>, String> {
    let [first, second] = &cells(text)?[..] else {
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

impl Records {
    pub fn of(inputs: Vec<PathBuf>) -> Records {
        Records { inputs, ..Records::default() }
    }

    pub fn is_typed(&self, input: &Input) -> bool {
        matches!(input, Input::Standard) && !self.strict && io::stdin().is_terminal()
    }

    pub fn names(&self) -> Option<PerSide<&str>> {
        self.names.as_ref().map(|names| names.each_ref().map(String::as_str))
    }

    /// The inputs of a croquet run, which has none of the hand games' flags.
    pub fn croquet_inputs(&self) -> Result<Vec<Input>, Failure> {
        let own = [("--names", self.names.is_some()), ("--by-round", self.by_round)];
        refuse(&[&own[..], &self.log.given()].concat(), |flag| CommandFault::OnlyHandGames {
            flag,
        })?;
        Ok(Input::all(&self.inputs))
    }
}

impl<'a, S: Sink<'a>> Session<'a, S> {
    /// Judges every input as records of a hand game.
    pub fn judge_hands(&mut self, rules: &'a Rules, targets: Option<Targets>) -> Done {
        let records = self.records;
        let game = HandGame { spellings: records.log.spellings(rules)?, targets };
        if let Some(layout) = records.log.layout()? {
            let mut inputs = Input::all(&records.inputs).into_iter();
            return inputs.try_for_each(|input| self.judge_log(&input, &game, &layout));
        }
        if !records.by_round {
            refuse(&records.log.given(), |flag| CommandFault::OnlyByRound { flag })?;
            if !rules.has_letters() {
                return Err(Failure::usage(CommandFault::NoLetters));
            }
        }
        let inputs = records.inputs.iter().map(|path| hand_input(rules, path));
        let mut inputs = inputs.collect::<Result<Vec<_>, _>>()?;
        inputs.extend(inputs.is_empty().then_some(Input::Standard));
        inputs.iter().try_for_each(|input| match records.is_typed(input) {
            true => prompts::hand(self, &game),
            false => self.judge_hand(input, &game),
        })
    }
}
