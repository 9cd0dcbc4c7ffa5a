//! A game as a file: its whole log, or a plain record where that loses nothing.

use serde::{Deserialize, Serialize};

use super::{Action, Entry, Game, Replay, Setup};
use crate::contest::Play;
use crate::croquet::Settings;
use crate::live::refusal::brief;
use crate::{Side, Verdict};

const FORMAT: &str = "referee-game-log";
const VERSION: u64 = 1;
/// Room for the largest rules and the longest log, with every character escaped.
pub const SIZE_LIMIT: usize = 32 << 20;

#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct LogFile {
    format: String,
    version: u64,
    created: i64,
    setup: Setup,
    actions: Vec<Entry>,
}

pub fn write(game: &Game) -> String {
    let file = LogFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        created: game.created,
        setup: game.setup.clone(),
        actions: game.log.clone(),
    };
    format!("{:#}\n", serde_json::json!(file))
}

/// A game whose every action the rules allow. A fault starts with `LINE:COLUMN:` if it has a place.
pub fn read(text: &str) -> Result<Game, String> {
    let located = |error: serde_json::Error| {
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&message[..], |(cause, _)| cause);
        format!(
            "{}:{}: this is not a game log: {}",
            error.line(),
            error.column().max(1),
            brief(cause)
        )
    };
    let label: Label = serde_json::from_str(text).map_err(located)?;
    if label.format.as_deref() != Some(FORMAT) {
        return Err(" this is not a game log; download one from the game's page".to_owned());
    }
    if let Some(version) = label.version.filter(|&version| version != VERSION) {
        return Err(format!(
            " this release does not read version {version} of the game log; use a newer release"
        ));
    }
    let file: LogFile = serde_json::from_str(text).map_err(located)?;
    if file.actions.len() > Game::ACTION_LIMIT {
        return Err(format!(" a game log has at most {} actions", Game::ACTION_LIMIT));
    }
    let (setup, format) =
        file.setup.check().map_err(|refusal| format!(" {}", refusal.message()))?;
    let game = Game { setup, format, created: file.created, log: file.actions };
    let fault = game
        .replay_located()
        .err()
        .map(|(index, refusal)| format!(" action {}: {}", index + 1, refusal.message()));
    fault.map_or(Ok(game), Err)
}

/// The record to which `referee judge`, with no flags, gives this game's own score and verdict.
pub fn plain_record(replay: &Replay<'_>) -> Option<String> {
    let (contest, names) = (&replay.now.contest, replay.game.names());
    if replay.game.format.terms.best_of != Some(1) {
        return None;
    }
    match contest.current() {
        Play::Hand(played) => {
            let is_whole = played.targets().is_none()
                && contest.stopped_by().is_none()
                && contest.verdict() != Verdict::InProgress;
            let throws =
                replay.current().rounds.iter().flat_map(|round| round.throws().into_array());
            let letters: Option<String> = throws.map(|throw| throw.letter()).collect();
            Some(format!(
                "# {} – {}\n{}\n",
                names[Side::First],
                names[Side::Second],
                letters.filter(|_| is_whole)?
            ))
        }
        Play::Croquet(game) => {
            let letter = |(action, _): &(&Action, _)| match action {
                Action::Stroke { letter } if !game.is_by_hoops() => {
                    Some(letter.to_ascii_uppercase())
                }
                Action::Point { side } if !replay.now.has_strokes => {
                    char::from_digit((*side).into(), 10)
                }
                _ => None,
            };
            let letters: String = replay
                .standing
                .iter()
                .map(letter)
                .collect::<Option<_>>()
                .filter(|_| game.settings() == Settings::default())?;
            let last_line = if letters.is_empty() { "" } else { "\n" };
            Some(format!(
                "{}\n{}\n{}\n{letters}{last_line}",
                names[Side::First],
                names[Side::Second],
                letters.len()
            ))
        }
    }
}
