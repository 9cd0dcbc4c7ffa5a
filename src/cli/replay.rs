//! `referee replay`

use std::path::PathBuf;

use serde_json::json;

use super::Done;
use super::game::LanguageFlag;
use super::input::{Decoding, Input};
use super::messages::Failure;
use super::output::print;
use super::style::{Layout, Style};
use crate::Language;
use crate::live::game::{Replay, joined, log_file};
use crate::report::csv::Verdicts;
use crate::report::outcome::{Origin, Outcome};
use crate::report::round_list::RoundList;
use crate::report::text::{HandVerdict, NamedVerdict};
use crate::report::{picture, scorecard};

const EXAMPLES: &str = "\
Examples:
  referee replay game-3.json                  The verdict, as `judge` gives it
  referee replay game-3.json --format table   A scorecard for each game of the match";

/// Judge a game log that was downloaded from `referee serve`
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The log; - or nothing reads standard input
    file: Option<PathBuf>,
    #[command(flatten)]
    style: Style,
    #[command(flatten)]
    language: LanguageFlag,
}

pub fn run(arguments: &Arguments) -> Done {
    let input = arguments.file.as_deref().map_or(Input::Standard, Input::from_path);
    let (file, style) = (&input.name(), arguments.style);
    style.check()?;
    let text = Decoding::default().text(&input.read_within(log_file::SIZE_LIMIT, "a game log")?);
    let game = log_file::read(&text).map_err(|fault| Failure::Input(format!("{file}:{fault}")))?;
    let replay = game
        .replay()
        .map_err(|refusal| Failure::Input(format!("{file}: {}", refusal.message())))?;
    let language = arguments.language.given().unwrap_or(game.format.language());
    // A match of several games is one result, whose score is the games won.
    let contest = &replay.now.contest;
    let whole = (game.format.terms.best_of > Some(1)).then(|| Outcome {
        score: contest.games_won(),
        leader: contest.games_won().ahead(),
        ..replay.outcome()
    });

    let mut out = Vec::new();
    match style.format {
        Layout::Text => write_text(&mut out, &replay, style, language),
        Layout::Json => {
            let mut fields = joined(replay.verdict_fields(), json!({ "file": file, "line": 1 }));
            fields
                .as_object_mut()
                .filter(|_| style.summary)
                .and_then(|fields| fields.shift_remove("rounds"));
            out = format!("{fields}\n").into();
        }
        Layout::Csv => Verdicts::new(style.excel.rows()).write(
            &mut out,
            Origin { file, line: 1 },
            &whole.unwrap_or(replay.outcome()),
        ),
        Layout::Table => {
            let table = |sheet: &crate::live::game::Sheet<'_>| {
                let mut card = sheet.card(game.names(), language);
                card.steps.retain(|_| !style.summary);
                scorecard::write(&card)
            };
            out = replay.sheets.iter().map(table).collect::<Vec<_>>().join("\n").into();
            out.extend(whole.map(|_| b'\n'));
        }
        Layout::Svg => {
            let card = replay.current().card(game.names(), language);
            if card.steps.len() as u64 > picture::LIMIT {
                return Err(Failure::Input(format!(
                    "{file}: a picture shows at most {} rounds or hoops",
                    picture::LIMIT
                )));
            }
            out = picture::draw(&card, style.summary).into();
        }
    }
    if let Some(whole) = whole.filter(|_| matches!(style.format, Layout::Text | Layout::Table)) {
        out.extend(format!("{} ", say!(language, "verdict-games")).bytes());
        NamedVerdict::new(language).write(&mut out, &whole);
    }
    print(out)
}

fn write_text(out: &mut Vec<u8>, replay: &Replay<'_>, style: Style, language: Language) {
    for sheet in &replay.sheets {
        let outcome = sheet.outcome(replay.game.names());
        let Some(rules) = &replay.game.format.rules else {
            NamedVerdict::new(language).write(out, &outcome);
            continue;
        };
        if !style.summary {
            let rounds: Vec<[u8; 2]> = sheet
                .rounds
                .iter()
                .map(|round| round.throws().map(|throw| throw.index() as u8).into_array())
                .collect();
            RoundList::of_text(rules, language).write(out, &rounds);
            out.push(b'\n');
        }
        HandVerdict::new(language, style.plain_space).write_line(
            out,
            outcome.score,
            outcome.verdict,
        );
    }
}
