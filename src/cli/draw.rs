//! `referee draw`

use std::path::PathBuf;

use super::Done;
use super::event_style::EventStyle;
use super::fault::CommandFault;
use super::game::{LanguageFlag, refuse};
use super::input::{Decoding, Input};
use super::messages::{Failure, Messages};
use super::out_file::OutFlag;
use super::sheets;
use crate::event::MatchFormat;
use crate::event::draw::{self, Lawns};
use crate::report::document::Document;
use crate::report::event::draw::{self as report};
use crate::sheet::{Names, Problems, Workbook, is_workbook};
use crate::tournament::{Kind, Refusal, Stage, StageId, Tournament};

const FILE_LIMIT: usize = 16 << 20;
/// The bytes of the names in all the matches. Each name is written once for each of its matches.
const NAMES_LIMIT: usize = 16 << 20;

const EXAMPLES: &str = "\
Examples:
  referee draw block names.txt --blocks 2 --lawns 3         Two all-play-all blocks on three lawns
  referee draw block names.txt --format csv --out day.csv   A sheet to fill in for `standings`
  referee draw knockout names.txt --format html --out bracket.html";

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
    /// The sheet of a workbook to read, by name or number
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Accept a name that only looks like a title, a heading or a total
    #[arg(long)]
    as_written: bool,
    #[command(flatten)]
    style: EventStyle,
    #[command(flatten)]
    pub language: LanguageFlag,
    #[command(flatten)]
    pub out: OutFlag,
    #[command(flatten)]
    decoding: Decoding,
}

pub fn run(arguments: &Arguments, messages: &mut Messages) -> Done {
    arguments.style.check()?;
    if arguments.kind == Shape::Knockout {
        refuse(
            &[("--blocks", arguments.blocks.is_some()), ("--lawns", arguments.lawns.is_some())],
            |flag| CommandFault::OnlyBlocks { flag },
        )?;
    }
    let input = arguments.file.as_deref().map_or(Input::Standard, Input::from_path);
    let bytes = input.read_within(FILE_LIMIT)?;
    let names = read_names(arguments, &bytes, &input.name(), messages)?;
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
    let tournament = Tournament::drawn_on_paper(stages, &names, lawns).map_err(|refusal| {
        let fault = match refusal {
            Refusal::BadDraw(fault) => fault.into(),
            Refusal::BadName(fault) => fault.into(),
            other => CommandFault::Worded { text: other.to_string() }.into(),
        };
        Failure::input(CommandFault::InFile { file: input.name(), fault })
    })?;
    let (lines, language) =
        (report::lines(&tournament, StageId(0)), arguments.language.or_own(None));
    if lines.iter().flat_map(|line| line.names).flatten().map(str::len).sum::<usize>() > NAMES_LIMIT
    {
        return Err(Failure::input(CommandFault::LargeDraw {
            file: input.name(),
            mebibytes: NAMES_LIMIT >> 20,
        }));
    }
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
    arguments: &Arguments,
    bytes: &[u8],
    file: &str,
    messages: &mut Messages,
) -> Result<Vec<String>, Failure> {
    let (most, language) = (draw::PLAYER_LIMIT + 1, messages.language);
    let found = match is_workbook(bytes).then(|| Workbook::open(bytes)) {
        None if arguments.sheet.is_some() => {
            return Err(Failure::usage(CommandFault::OnlyWorkbook { file: file.to_owned() }));
        }
        None => Names::in_text(&arguments.decoding.text(bytes), most),
        Some(Err(problem)) => Err(problem),
        Some(Ok(mut workbook)) => {
            let is_headed = |book: &mut Workbook<'_>, name: &str| {
                Names::in_workbook(book, name, 0).is_ok_and(|names| !names.headings().is_empty())
            };
            let asked = sheets::asked(arguments.sheet.as_slice(), file, &workbook, language)?.pop();
            asked.map_or_else(|| sheets::only(&mut workbook, &is_headed, 1, language), Ok).and_then(
                |sheet| {
                    sheets::note(&sheet, std::slice::from_ref(&sheet), file, &workbook, messages);
                    Names::in_workbook(&mut workbook, &sheet, most)
                },
            )
        }
    };
    let mut problems = Problems::new(arguments.as_written);
    problems.begin(file.to_owned());
    let names = found.map_err(|problem| problems.error(problem)).map(|found| {
        let headings = sheets::listed(found.headings(), language);
        if !headings.is_empty() {
            messages.note(&say!(
                language,
                "command-reading-names",
                headings = headings,
                file = file
            ));
        }
        found.checked(&mut problems)
    });
    messages.problems(problems);
    Ok(names.unwrap_or_default())
}
