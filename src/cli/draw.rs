//! `referee draw`

use std::path::PathBuf;

use super::Done;
use super::event_style::EventStyle;
use super::game::{LanguageFlag, refuse};
use super::input::{Decoding, Input};
use super::messages::{Failure, Messages};
use crate::event::draw::{self, BadDraw, Lawns};
use crate::report::event::draw::{self as report, Pairing};
use crate::sheet::{Names, Problem, Problems, Workbook, is_workbook};

const FILE_LIMIT: usize = 16 << 20;

const EXAMPLES: &str = "\
Examples:
  referee draw block names.txt --blocks 2 --lawns 3     Two all-play-all blocks on three lawns
  referee draw block names.txt --format csv > day.csv   A sheet to fill in for `referee standings`
  referee draw knockout names.txt --format html > bracket.html";

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum Kind {
    /// Everyone meets everyone once
    Block,
    /// The top seeds get the byes, and meet as late as they can
    Knockout,
}

/// Draw all-play-all blocks or a knockout from a list of names
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// What to draw
    #[arg(value_enum, ignore_case = true)]
    kind: Kind,
    /// One name a line, or a sheet with a 'name' column, the best seed first; - or nothing reads standard input
    file: Option<PathBuf>,
    /// Block: deal the seeds into this many blocks, in snake order [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    blocks: Option<u32>,
    /// Block: give each match one of this many lawns, in more rounds if need be
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    lawns: Option<u32>,
    /// 2 puts a second game on a lawn, in second colours [default: 1]
    #[arg(long, value_name = "N", requires = "lawns", value_parser = clap::value_parser!(u8).range(1..=2))]
    per_lawn: Option<u8>,
    #[command(flatten)]
    style: EventStyle,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    decoding: Decoding,
}

pub fn run(arguments: &Arguments, messages: &mut Messages) -> Done {
    arguments.style.check()?;
    if arguments.kind == Kind::Knockout {
        refuse(
            &[("--blocks", arguments.blocks.is_some()), ("--lawns", arguments.lawns.is_some())],
            "a block draw",
        )?;
    }
    let input = arguments.file.as_deref().map_or(Input::Standard, Input::from_path);
    let bytes = input.read_within(FILE_LIMIT, "a list of names")?;
    let names = read_names(arguments.decoding, &bytes, &input.name(), messages);
    let seeds = Vec::from_iter(names.iter().map(String::as_str));
    if messages.has_errors() {
        return Ok(());
    }

    let blocks = arguments.blocks.unwrap_or(1) as usize;
    let lawns = arguments.lawns.and_then(|count| Lawns::new(count as usize));
    let lawns =
        lawns.map(
            |lawns| if arguments.per_lawn == Some(2) { lawns.with_second_colours() } else { lawns },
        );
    let refusal = |fault: BadDraw| Failure::Input(format!("{}: {fault}", input.name()));
    let (fixtures, dealt) = match arguments.kind {
        Kind::Block => (
            draw::all_play_all(seeds.len(), blocks, lawns),
            draw::deal(seeds.len(), blocks).map_err(refusal)?,
        ),
        Kind::Knockout => (draw::knockout(seeds.len()), Vec::new()),
    };
    let pairings: Vec<_> =
        fixtures.map_err(refusal)?.iter().map(|fixture| Pairing::new(fixture, &seeds)).collect();
    let blocks: Vec<Vec<&str>> =
        dealt.iter().map(|block| block.iter().map(|&seed| seeds[seed]).collect()).collect();
    arguments.style.print(
        &report::Json { matches: &pairings },
        |out, rows| report::write_csv(out, rows, &pairings),
        |for_paper| {
            report::document(&pairings, &blocks, for_paper, arguments.language.or_own(None))
        },
    )
}

/// The names in a file, up to a few more than a draw may have.
fn read_names(
    decoding: Decoding,
    bytes: &[u8],
    file: &str,
    messages: &mut Messages,
) -> Vec<String> {
    let (most, mut problems) = (draw::PLAYER_LIMIT + 1, Problems::default());
    let found = if is_workbook(bytes) {
        Workbook::open(bytes).and_then(|mut workbook| {
            let visible = workbook.sheets().into_iter().find(|(_, is_visible)| *is_visible);
            let (sheet, _) = visible.ok_or(Problem::new("the workbook has no visible sheet"))?;
            messages.note(&format!("reading the sheet '{sheet}' of {file}"));
            Names::in_workbook(&mut workbook, &sheet, most, &mut problems)
        })
    } else {
        Names::in_text(&decoding.text(bytes), most, &mut problems)
    };
    let names = match found {
        Ok(found) => {
            if let Some(header) = &found.header {
                messages.note(&format!("reading the names under '{header}' in {file}"));
            }
            found.checked(&mut problems)
        }
        Err(problem) => {
            problems.error(problem);
            Vec::new()
        }
    };
    messages.problems(file, problems);
    names
}
