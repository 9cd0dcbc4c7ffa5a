//! `referee standings`

use std::path::PathBuf;

use super::Done;
use super::event_style::EventStyle;
use super::fault::CommandFault;
use super::game::{self, LanguageFlag, PlayFlags};
use super::input::{Decoding, Input};
use super::messages::{Failure, Messages};
use super::out_file::OutFlag;
use super::sheets;
use crate::Language;
use crate::event::{Criterion, MatchFormat, Walkover};
use crate::report::event::standings::{self, Ranked};
use crate::sheet::{Among, Options, Reading, SIZE_LIMIT, STAGE, Summary, Workbook, is_workbook};

const EXAMPLES: &str = "\
Examples:
  referee standings results.xlsx                        A list: player 1, player 2, score
  referee standings wall.csv --grid --game croquet      A cross-table, with its scores checked
  referee standings results.csv --order wins,head-to-head --withdrawn Dov
  referee standings results.ods --format html --out standings.html
  referee judge croquet games.txt --format csv | referee standings";

/// Rank each block of an event from a sheet of results
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// CSV, TSV, xlsx or ods files; - or nothing reads standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The sheet is a cross-table, and not a list of matches
    #[arg(long)]
    grid: bool,
    /// Everyone meets twice: in a grid, each cell is a match of its own
    #[arg(long)]
    twice: bool,
    /// Accept what only looks like a slip, such as two like names or a row that comes twice
    #[arg(long)]
    as_written: bool,
    /// The sheet of a workbook to read, by name or number; give it again for more
    #[arg(long, value_name = "NAME")]
    sheet: Vec<String>,
    /// The tie-breaks, from wins, share, net-games, net-points, points and head-to-head
    /// [default: the sheet's own, or else wins,net-games,net-points,head-to-head,points]
    #[arg(long, value_name = "CRITERIA", value_delimiter = ',', value_parser = parse_criterion)]
    order: Vec<Criterion>,
    /// What a walkover counts as: a score such as 7-0, greatest or none
    /// [default: the sheet's own, or else the greatest win]
    #[arg(long, value_name = "SCORE", value_parser = parse_walkover)]
    walkover: Option<Walkover>,
    /// Void this player's matches; give it again for more
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    withdrawn: Vec<String>,
    /// Check scores against this game, and judge a 'record' column by it
    #[arg(long)]
    game: Option<PathBuf>,
    #[command(flatten)]
    style: EventStyle,
    #[command(flatten)]
    pub language: LanguageFlag,
    #[command(flatten)]
    pub out: OutFlag,
    #[command(flatten)]
    decoding: Decoding,
    #[command(flatten)]
    play: PlayFlags,
}

fn parse_criterion(key: &str) -> Result<Criterion, &'static str> {
    Criterion::from_key(key.trim())
        .ok_or("the criteria are wins, share, net-games, net-points, points and head-to-head")
}

fn parse_walkover(text: &str) -> Result<Walkover, &'static str> {
    text.parse().map_err(|_| "give the winner's score, as in 7-0, or greatest or none")
}

pub fn run(arguments: &Arguments, messages: &mut Messages) -> Done {
    arguments.style.check()?;
    let game = arguments.game.as_deref().map(|game| game::load(game, messages)).transpose()?;
    let language = arguments.language.or_own(game.as_ref());
    let format = match game {
        Some(game) => MatchFormat::new(arguments.play.apply(game)?),
        None => arguments.play.refuse_without_game().map(|()| MatchFormat::default())?,
    };
    let options = Options {
        is_grid: arguments.grid,
        is_twice: arguments.twice,
        is_as_written: arguments.as_written,
    };
    let mut reading = Reading::new(format, options);
    reading.ranking.overrule(&arguments.order, arguments.walkover.clone());
    let mut room = SIZE_LIMIT;
    for input in Input::all(&arguments.files) {
        if !reading.is_full() {
            read(arguments, &input, &mut room, &mut reading, messages)?;
        }
    }
    let mut event = match reading.finish() {
        Ok(event) => event,
        Err(problems) => {
            // A table without the bad row would be wrong.
            messages.problems(problems);
            return Ok(());
        }
    };
    if let Some(name) = arguments.withdrawn.iter().find(|name| !event.withdraw(name)) {
        return Err(Failure::usage(CommandFault::NobodyNamed { name: name.clone() }));
    }

    let (names, summary) = (event.block_names, event.summary);
    let (stage, tables) = (event.tournament[STAGE].clone(), event.tournament.tables(STAGE));
    drop(event.tournament);
    let ranked: Vec<_> = names
        .into_iter()
        .zip(&tables)
        .map(|(name, table)| Ranked::new(name, table, language))
        .collect();
    let order = &stage.order;
    arguments.style.print(
        &standings::Json {
            order: order.iter().map(|criterion| criterion.key()).collect(),
            walkover: stage.walkover.to_string(),
            blocks: &ranked,
        },
        |out, rows| standings::write_csv(out, rows, &ranked, order),
        |_| standings::document(&ranked, order, language),
    )?;
    if arguments.style.is_for_people() {
        messages.note(&what_was_read(&summary, tables.len(), messages.language));
    }
    Ok(())
}

fn what_was_read(summary: &Summary, blocks: usize, language: Language) -> String {
    let &Summary { played, to_play, left_out, players, .. } = summary;
    let read = say!(
        language,
        "command-read",
        played = played,
        waiting = to_play,
        players = players,
        blocks = blocks
    );
    let read = match sheets::listed(&summary.headings, language) {
        headings if headings.is_empty() => say!(language, "command-read-grid", read = read),
        headings => say!(language, "command-read-columns", read = read, headings = headings),
    };
    if left_out > 0 {
        say!(language, "command-left-out", read = read, count = left_out)
    } else {
        read
    }
}

/// Reads one file, within the `room` that those before it have left.
fn read(
    arguments: &Arguments,
    input: &Input,
    room: &mut usize,
    reading: &mut Reading,
    messages: &Messages,
) -> Done {
    let (file, language) = (input.name(), messages.language);
    let too_large = || {
        Failure::input(CommandFault::LargeSheets {
            file: file.clone(),
            mebibytes: SIZE_LIMIT >> 20,
        })
    };
    let bytes = input.read_if_within(*room)?.ok_or_else(too_large)?;
    let among = Among { file: (arguments.files.len() > 1).then_some(&file), sheet: None };
    reading.problems.begin(file.clone());
    if !is_workbook(&bytes) {
        if !arguments.sheet.is_empty() && among.file.is_none() {
            return Err(Failure::usage(CommandFault::OnlyWorkbook { file }));
        }
        *room -= bytes.len();
        reading.text(&arguments.decoding.text(&bytes), among);
        return Ok(());
    }
    let mut workbook = match Workbook::open(&bytes) {
        Ok(workbook) => workbook,
        Err(problem) => {
            reading.problems.error(problem);
            return Ok(());
        }
    };
    *room = room.checked_sub(workbook.size).ok_or_else(too_large)?;
    let mut chosen = sheets::asked(&arguments.sheet, &file, &workbook, language)?;
    if chosen.is_empty() {
        match sheets::only(&mut workbook, &|book, name| reading.recognises(book, name), 4, language)
        {
            Ok(name) => chosen.push(name),
            Err(problem) => reading.problems.error(problem),
        }
    }
    for name in &chosen {
        sheets::note(name, &chosen, &file, &workbook, messages);
        reading.problems.begin_sheet(&file, name);
        reading.sheet(
            &mut workbook,
            name,
            Among { sheet: (chosen.len() > 1).then_some(name), ..among },
        );
    }
    Ok(())
}
