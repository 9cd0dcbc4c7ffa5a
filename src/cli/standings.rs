//! `referee standings`

use std::path::PathBuf;

use super::Done;
use super::event_style::EventStyle;
use super::game::{self, LanguageFlag, PlayFlags};
use super::input::{Decoding, Input};
use super::messages::{Failure, Messages};
use crate::event::{Criterion, MatchFormat, Walkover};
use crate::report::event::standings::{self, Ranked};
use crate::sheet::{Reading, SIZE_LIMIT, STAGE, Workbook, is_workbook};
use crate::text::fold;

const EXAMPLES: &str = "\
Examples:
  referee standings results.xlsx                        A list: player 1, player 2, score
  referee standings wall.csv --grid --game croquet      A cross-table, with its scores checked
  referee standings results.csv --order wins,head-to-head --withdrawn Dov
  referee standings results.ods --format html > standings.html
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
    language: LanguageFlag,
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
    let game = arguments.game.as_deref().map(game::load).transpose()?;
    let language = arguments.language.or_own(game.as_ref());
    let format = match game {
        Some(game) => MatchFormat::new(arguments.play.apply(game)?),
        None => arguments.play.refuse_without_game().map(|()| MatchFormat::default())?,
    };
    let mut reading = Reading::new(format, arguments.grid);
    reading.ranking.overrule(&arguments.order, arguments.walkover.clone());
    let inputs = Input::all(&arguments.files);
    let mut slips = Vec::new();
    for input in &inputs {
        read(arguments, input, inputs.len() > 1, &mut reading, messages, &mut slips)?;
    }
    for slip in slips.into_iter().filter(|_| reading.entries.has_sought_slips()) {
        messages.warn(|| slip);
    }
    if messages.has_errors() {
        // A table without the bad row would be wrong.
        return Ok(());
    }
    if reading.entries.is_empty() {
        return Err(Failure::Input(format!(
            "{}: there is no match under the header",
            inputs[0].name()
        )));
    }
    if let Some(name) = arguments.withdrawn.iter().find(|name| !reading.entries.withdraw(name)) {
        return Err(Failure::Usage(format!(
            "--withdrawn: nobody in the results is named '{name}'"
        )));
    }

    let (tournament, names) = reading.finish();
    let (stage, tables) = (&tournament[STAGE], tournament.tables(STAGE));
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
    )
}

fn read(
    arguments: &Arguments,
    input: &Input,
    is_one_of_many: bool,
    reading: &mut Reading,
    messages: &mut Messages,
    slips: &mut Vec<String>,
) -> Done {
    let (file, bytes) = (input.name(), input.read_within(SIZE_LIMIT, "a sheet")?);
    let mut report = |reading: &mut Reading, messages: &mut Messages, place: &str| {
        messages.problems(place, std::mem::take(&mut reading.problems));
        slips.extend(reading.entries.slips.drain(..).map(|slip| slip.describe(place)));
    };
    // A grid names no block, so each of several is called after its file or sheet.
    let stem = is_one_of_many.then(|| crate::text::printable(&file).into_owned());
    if !is_workbook(&bytes) {
        if !arguments.sheet.is_empty() && !is_one_of_many {
            return Err(Failure::Usage(format!(
                "--sheet applies only to a workbook, and {file} is text"
            )));
        }
        reading.text(&arguments.decoding.text(&bytes), stem.as_deref());
        report(reading, messages, &file);
        return Ok(());
    }
    let mut workbook = match Workbook::open(&bytes) {
        Ok(workbook) => workbook,
        Err(problem) => {
            reading.problems.error(problem);
            report(reading, messages, &file);
            return Ok(());
        }
    };
    let sheets = choose_sheets(&arguments.sheet, &file, &mut workbook, reading)?;
    for name in &sheets {
        let others = workbook.sheets().into_iter().filter(|(other, _)| !sheets.contains(other));
        let others: Vec<String> = others.map(|(other, _)| format!("'{other}'")).collect();
        let choice = if others.is_empty() {
            String::new()
        } else {
            format!("; --sheet chooses another: {}", others.join(", "))
        };
        messages.note(&format!("reading the sheet '{name}' of {file}{choice}"));
        let parts =
            [stem.clone(), (sheets.len() > 1).then(|| crate::text::printable(name).into_owned())];
        let block = parts.into_iter().flatten().reduce(|file, sheet| format!("{file}: {sheet}"));
        reading.sheet(&mut workbook, name, block.as_deref());
        report(reading, messages, &format!("{file}[{name}]"));
    }
    Ok(())
}

/// The sheets that were asked for, or else the first visible one that has a header.
fn choose_sheets(
    asked: &[String],
    file: &str,
    workbook: &mut Workbook<'_>,
    reading: &Reading,
) -> Result<Vec<String>, Failure> {
    let sheets = workbook.sheets();
    if asked.is_empty() {
        let mut visible = sheets.iter().filter(|(_, is_visible)| *is_visible).map(|(name, _)| name);
        let chosen =
            visible.clone().find(|name| reading.recognises(workbook, name)).or(visible.next());
        return chosen
            .map(|name| vec![name.clone()])
            .ok_or(Failure::Input(format!("{file}: the workbook has no visible sheet")));
    }
    let mut chosen = Vec::new();
    for wanted in asked {
        let numbered = || sheets.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
        let Some((name, _)) =
            sheets.iter().find(|(name, _)| fold(name) == fold(wanted)).or_else(numbered)
        else {
            let names: Vec<String> = sheets.iter().map(|(name, _)| format!("'{name}'")).collect();
            return Err(Failure::Usage(format!(
                "{file} has no sheet '{wanted}'; it has {}",
                names.join(", ")
            )));
        };
        chosen.extend((!chosen.contains(name)).then(|| name.clone()));
    }
    Ok(chosen)
}
