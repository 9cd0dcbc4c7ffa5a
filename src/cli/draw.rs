//! `referee draw`

use std::collections::HashMap;
use std::path::PathBuf;

use referee::Cause;
use referee::event::draw::{self, BadDraw, Lawns};
use referee::event::player_key;
use referee::text::{BadName, check_name};

use super::Done;
use super::event_format::EventFormat;
use super::game::{LanguageFlag, refuse};
use super::input::{Decoding, Input};
use super::messages::{Failure, Messages, advice_for};
use crate::report::event::draw::{self as report, Pairing};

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
    /// One name a line, the best seed first; - or nothing reads standard input
    file: Option<PathBuf>,
    /// Deal the seeds into this many blocks, in snake order [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    blocks: Option<u32>,
    /// Give each match one of this many lawns, in more rounds if need be
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    lawns: Option<u32>,
    /// 2 puts a second game on a lawn, in second colours [default: 1]
    #[arg(long, value_name = "N", requires = "lawns", value_parser = clap::value_parser!(u8).range(1..=2))]
    per_lawn: Option<u8>,
    #[command(flatten)]
    format: EventFormat,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    decoding: Decoding,
}

pub fn run(arguments: &Arguments, messages: &mut Messages) -> Done {
    arguments.format.check()?;
    if arguments.kind == Kind::Knockout {
        refuse(
            &[("--blocks", arguments.blocks.is_some()), ("--lawns", arguments.lawns.is_some())],
            "a block draw",
        )?;
    }
    let input = arguments.file.as_deref().map_or(Input::Standard, Input::from_path);
    let bytes = input.read_within(FILE_LIMIT, "a list of names")?;
    if crate::sheet::is_workbook(&bytes) {
        return Err(Failure::Input(format!(
            "{}: this is a workbook; save the names as text, one to a line",
            input.name()
        )));
    }
    let text = arguments.decoding.text(&bytes).replace("\r\n", "\n");
    let seeds = read_names(&text, &input.name(), messages);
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
    arguments.format.print(
        &report::Json { matches: &pairings },
        |out, rows| report::write_csv(out, rows, &pairings),
        |for_paper| {
            report::document(&pairings, &blocks, for_paper, arguments.language.or_own(None))
        },
    )
}

/// The names in `text`, up to one more than a draw may have.
fn read_names<'a>(text: &'a str, file: &str, messages: &mut Messages) -> Vec<&'a str> {
    let (mut names, mut lines_by_key) = (Vec::new(), HashMap::new());
    let lines = (1..)
        .zip(text.split(['\r', '\n']))
        .map(|(number, line)| (number, line.trim_start_matches('\u{feff}')));
    for (number, line) in
        lines.filter(|(_, line)| !line.trim().is_empty()).take(draw::PLAYER_LIMIT + 1)
    {
        let fault = match check_name(line) {
            Ok(name) => {
                names.push(name);
                let first = *lines_by_key.entry(player_key(name)).or_insert(number);
                (first != number).then(|| {
                    format!(
                        "'{name}' is also on line {first}; add an initial to tell two players apart"
                    )
                })
            }
            Err(BadName::Damaged) => Some(format!(
                "{}; {}",
                BadName::Damaged,
                advice_for(Cause::Encoding).unwrap_or_default()
            )),
            Err(fault) => Some(fault.to_string()),
        };
        if let Some(fault) = fault {
            messages.report(Failure::Input(format!("{file}:{number}:1: {fault}")));
        }
    }
    names
}
