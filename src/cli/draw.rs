//! `referee draw`

use std::path::PathBuf;

use super::Done;
use super::event_style::EventStyle;
use super::game::{LanguageFlag, refuse};
use super::input::{Decoding, Input};
use super::messages::{Failure, Messages};
use crate::event::MatchFormat;
use crate::event::draw::{self, Lawns};
use crate::report::event::document::Document;
use crate::report::event::draw::{self as report};
use crate::sheet::{Names, Problem, Problems, Workbook, is_workbook};
use crate::tournament::{Kind, Stage, StageId, Tournament};

const FILE_LIMIT: usize = 16 << 20;

const EXAMPLES: &str = "\
Examples:
  referee draw block names.txt --blocks 2 --lawns 3     Two all-play-all blocks on three lawns
  referee draw block names.txt --format csv > day.csv   A sheet to fill in for `referee standings`
  referee draw knockout names.txt --format html > bracket.html";

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum Shape {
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
    kind: Shape,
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
    if arguments.kind == Shape::Knockout {
        refuse(
            &[("--blocks", arguments.blocks.is_some()), ("--lawns", arguments.lawns.is_some())],
            "a block draw",
        )?;
    }
    let input = arguments.file.as_deref().map_or(Input::Standard, Input::from_path);
    let bytes = input.read_within(FILE_LIMIT, "a list of names")?;
    let names = read_names(arguments.decoding, &bytes, &input.name(), messages);
    if messages.has_errors() {
        return Ok(());
    }

    let lawns = arguments.lawns.and_then(|count| Lawns::new(count as usize));
    let lawns =
        lawns.map(
            |lawns| if arguments.per_lawn == Some(2) { lawns.with_second_colours() } else { lawns },
        );
    let kind = match arguments.kind {
        Shape::Block => Kind::Blocks(arguments.blocks.unwrap_or(1) as usize),
        Shape::Knockout => Kind::Knockout,
    };
    let stages = vec![Stage::new(kind, MatchFormat::default())];
    let tournament = Tournament::drawn_on_paper(stages, &names, lawns)
        .map_err(|refusal| Failure::Input(format!("{}: {refusal}", input.name())))?;
    let (lines, language) =
        (report::lines(&tournament, StageId(0)), arguments.language.or_own(None));
    arguments.style.print(
        &report::Json { matches: &lines },
        |out, rows| report::write_csv(out, rows, &lines),
        |for_paper| Document {
            language,
            title: say!(language, "event-draw"),
            sections: report::sections(&tournament, StageId(0), for_paper, language),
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
