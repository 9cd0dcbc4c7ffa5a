//! `referee handicap strokes`

use serde::Serialize;

use crate::cli::Done;
use crate::cli::fault::CommandFault;
use crate::cli::game::{LanguageFlag, parse_length};
use crate::cli::messages::Failure;
use crate::cli::out_file::OutFlag;
use crate::cli::output::print;
use crate::croquet::Length;
use crate::handicap::Allowance;
use crate::report::handicap::allowance::{AllowanceFields, Named};
use crate::report::json;
use crate::report::terminal::paragraph;
use crate::sheet::parse_handicap;
use crate::{PerSide, Side};

const EXAMPLES: &str = "\
Examples:
  referee handicap strokes 4 10                         Singles
  referee handicap strokes 4,9 10,6 --length 19-point   Doubles, in a longer game";

#[derive(clap::ValueEnum, Clone, Copy)]
enum StrokesLayout {
    /// A sentence for each player who gets any
    Text,
    /// One object
    Json,
}

#[derive(Clone)]
struct Handicaps(Vec<i8>);

/// Say who gets how many extra strokes
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("lang", |lang| lang.help(LanguageFlag::ENGLISH_BY_DEFAULT)))]
pub struct Arguments {
    /// The first side's handicap, or a pair's two with a comma between them
    #[arg(allow_hyphen_values = true, value_parser = parse_side)]
    first: Handicaps,
    /// The second side's
    #[arg(allow_hyphen_values = true, value_parser = parse_side)]
    second: Handicaps,
    /// 7-point, 13-point or 19-point
    #[arg(long, value_parser = parse_length, default_value_t)]
    length: Length,
    /// How to write the result
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: StrokesLayout,
    #[command(flatten)]
    pub language: LanguageFlag,
    #[command(flatten)]
    pub out: OutFlag,
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    allowance: AllowanceFields,
    sentences: Vec<String>,
}

fn parse_side(text: &str) -> Result<Handicaps, &'static str> {
    let each = text.split(',').map(parse_handicap).collect::<Option<_>>();
    each.map(Handicaps)
        .ok_or("a handicap is a whole number from -6 to 20, or scr; write a pair's as in 4,9")
}

pub fn run(arguments: &Arguments) -> Done {
    let (language, length) = (arguments.language.or_own(None), arguments.length);
    let handicaps = [&arguments.first, &arguments.second].map(|own| own.0.clone());
    let is_doubles = handicaps[0].len() > 1;
    let allowance = Allowance::of_strokes(handicaps, length)
        .ok_or(Failure::usage(CommandFault::UnevenSides))?;
    let names = PerSide::from_fn(|side: Side| {
        let player = |number: u8| {
            say!(language, "handicap-player-of-side", player = number, side = side.number())
        };
        let players = if is_doubles { vec![player(1), player(2)] } else { Vec::new() };
        Named { side: say!(language, "handicap-side", side = side.number()), players }
    });
    let allowance = AllowanceFields::from(allowance);
    let sentences = allowance.explain(&names, length, language);
    match arguments.format {
        StrokesLayout::Json => print(json::line(&Json { allowance, sentences })),
        StrokesLayout::Text => {
            let source = say!(language, "handicap-strokes-source");
            print(String::from_iter(sentences.iter().chain([&source]).map(|own| paragraph(own))))
        }
    }
}
