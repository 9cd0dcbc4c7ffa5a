//! `referee cases`

mod folder;

use std::path::PathBuf;

use super::Done;
use super::messages::Messages;
use super::seed::Seed;
use crate::exercise::{self, Exercise};

const COUNT_LIMIT: i64 = 10_000;

const EXAMPLES: &str = "\
Examples:
  referee cases prvok --out tests                          The edge cases and ten random ones
  referee cases croquet --out tests --count 100 --seed 7   The same files on every machine";

#[derive(clap::ValueEnum, Clone, Copy)]
enum ExerciseGame {
    Prvok,
    Croquet,
}

/// Write inputs and answers for setting a game as a programming exercise
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The exercise
    #[arg(value_enum, ignore_case = true)]
    game: ExerciseGame,
    /// The folder for the NAME.in and NAME.ans files; it is made if need be
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// How many random cases follow the edge cases, up to 10000
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(..=COUNT_LIMIT))]
    count: u16,
    #[command(flatten)]
    seed: Seed,
    /// Keep the exercise's no-break space in the Slovak verdict, which a pupil cannot see
    #[arg(long)]
    exact: bool,
    /// Replace files of the same names
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: &Arguments, messages: &mut Messages) -> Done {
    let exercise = match arguments.game {
        ExerciseGame::Prvok => Exercise::Prvok { plain_space: !arguments.exact },
        ExerciseGame::Croquet => Exercise::Croquet,
    };
    let (count, seed, out) = (arguments.count, arguments.seed.or_new()?, &arguments.out);
    let cases = exercise::cases(exercise, count, seed);
    let files = cases.iter().flat_map(|case| {
        let file = |ending, contents| (format!("{}.{ending}", case.name), contents);
        [file("in", case.input.as_bytes()), file("ans", &case.answer)]
    });
    folder::write_all(out, &Vec::from_iter(files), arguments.force)?;

    let (edges, name) = (cases.len() - usize::from(count), out.display());
    messages.note(&format!(
        "wrote {edges} edge cases and {count} random to {name}, with --seed {seed}"
    ));
    let others = folder::count(out, "in").saturating_sub(cases.len());
    if others > 0 {
        messages.warn_in_english(|| {
            format!("{name} also holds .in files that are not of this set: {others}")
        });
    }
    Ok(())
}
