//! A game as a file: its whole log, or a plain record where that loses nothing.

use serde::{Deserialize, Serialize};

use super::{Action, Entry, GameLog, OverruledBy, Overruling, Replay, Setup, result_status};
use crate::contest::Play;
use crate::croquet::Settings;
use crate::event::{MatchFormat, MatchResult, Scoreline};
use crate::live::refusal::brief;
use crate::{Side, Verdict};

const FORMAT: &str = "referee-game-log";
/// Version 2 adds `result`. A log with none is written as version 1, which any release reads.
const NEWEST_VERSION: u64 = 2;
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
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Counted>,
}

/// The result that counts in place of the actions.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Counted {
    by: OverruledBy,
    typed: bool,
    status: String,
    winner: Option<Side>,
    score: Option<Scoreline>,
}

impl Counted {
    fn new(overruling: &Overruling) -> Counted {
        let result = overruling.result.as_ref();
        Counted {
            by: overruling.by,
            typed: overruling.by == OverruledBy::Manager,
            status: result_status(result).to_owned(),
            winner: result.and_then(MatchResult::winner),
            score: result.and_then(MatchResult::score).cloned(),
        }
    }

    fn overruling(self, format: &MatchFormat) -> Result<Overruling, String> {
        let result = (self.status != "void").then(|| format.stored_result(self.score, self.winner));
        if result_status(result.as_ref()) != self.status
            || (result.is_none() && self.winner.is_some())
        {
            return Err(" the status of its result does not fit the winner".to_owned());
        }
        Ok(Overruling { by: self.by, result })
    }
}

pub fn write(game: &GameLog) -> String {
    let file = LogFile {
        format: FORMAT.to_owned(),
        version: if game.overruling.is_some() { NEWEST_VERSION } else { 1 },
        created: game.created,
        setup: game.setup.clone(),
        actions: game.log.clone(),
        result: game.overruling.as_ref().map(Counted::new),
    };
    format!("{:#}\n", serde_json::json!(file))
}

/// Reads a log, for [`replay`] to check. A fault starts with `LINE:COLUMN:` if it has a place.
pub fn read(text: &str) -> Result<GameLog, String> {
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
    if let Some(version) = label.version.filter(|version| !(1..=NEWEST_VERSION).contains(version)) {
        return Err(format!(
            " this release does not read version {version} of the game log; use a newer release"
        ));
    }
    let file: LogFile = serde_json::from_str(text).map_err(located)?;
    if file.version == NEWEST_VERSION && file.result.is_none() {
        return Err(
            " this log of version 2 has no result; it is damaged, or from a newer release".into()
        );
    }
    if file.actions.len() > GameLog::ACTION_LIMIT {
        return Err(format!(" a game log has at most {} actions", GameLog::ACTION_LIMIT));
    }
    let (setup, conditions) =
        file.setup.check().map_err(|refusal| format!(" {}", refusal.message()))?;
    let overruling = file.result.map(|result| result.overruling(&conditions.format)).transpose()?;
    Ok(GameLog { setup, conditions, created: file.created, log: file.actions, overruling })
}

/// Plays a log that was [`read`] through the rules. A fault names the action that they forbid.
pub fn replay(game: &GameLog) -> Result<Replay<'_>, String> {
    game.replay_located()
        .map_err(|(index, refusal)| format!(" action {}: {}", index + 1, refusal.message()))
}

/// The record to which `referee judge`, with no flags, gives this game's own score and verdict.
pub fn plain_record(replay: &Replay<'_>) -> Option<String> {
    let (contest, names) = (&replay.now.contest, replay.game.names());
    if replay.game.conditions.has_several_games() || replay.game.overruling.is_some() {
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
