//! A result that the manager types, for a single game or in an event, and what is said against it.

use serde::Serialize;

use super::side;
use crate::event::{BadScore, Doubt, MatchResult, Scoreline};
use crate::live::json::Json;
use crate::live::refusal::{Answer, Refusal, brief};
use crate::tournament::{Sighting, Taps};
use crate::{Language, Side};

/// What the refusal `changed` has besides.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Changed<'a> {
    seen: &'a Sighting,
}

/// The score and the stated winner. `by_score` means that a person left it to the score to say who
/// won, which a walkover does not.
pub fn read(
    score: Option<&str>,
    winner: Option<u8>,
    by_score: bool,
) -> Answer<(Option<Scoreline>, Option<Side>)> {
    let winner = winner.map(side).transpose()?;
    let text = score.map(str::trim).filter(|text| !text.is_empty());
    let score: Option<Scoreline> = text
        .map(|text| text.parse().map_err(|_| refuse!("bad-score", score = brief(text))))
        .transpose()?;
    let is_walkover = score.as_ref().is_some_and(|score| score.games().is_empty());
    if by_score && is_walkover && winner.is_none() {
        return Err(refuse!("no-winner"));
    }
    Ok((score, winner))
}

pub fn bad_score(score: &Scoreline, fault: BadScore) -> Refusal {
    match fault {
        BadScore::NoWinner => refuse!("no-winner"),
        BadScore::NoTargets => refuse!("no-targets"),
        BadScore::NotByTargets => refuse!("not-by-targets", score = score),
        _ => refuse!("impossible-result", score = score),
    }
}

pub fn doubt(
    most_games: Option<u8>,
    score: &Scoreline,
    doubt: Doubt,
    language: Language,
) -> String {
    let games = most_games.unwrap_or(1);
    let doubt = match doubt {
        Doubt::Draw => "draw",
        Doubt::NumberOfGames if games == 1 => "single",
        Doubt::NumberOfGames if games == 2 => "two",
        Doubt::NumberOfGames => "series",
        Doubt::WinnerIsBehind => "behind",
        Doubt::ShortGame => "short",
        Doubt::TooManyRounds => "long",
        Doubt::DrawIsNotLevel | Doubt::LevelGames => "other",
    };
    let (score, wins) = (score.conceded(None).to_string(), games / 2 + 1);
    say!(language, "refusal-doubtful", doubt = doubt, score = score, games = games, wins = wins)
}

/// The match is not as the manager saw it. `seen` is how it is now.
pub fn changed(taps: Option<&Taps>, seen: &Sighting) -> Refusal {
    let score = taps.and_then(|taps| taps.score.as_ref());
    let score = score.map_or("0-0".to_owned(), |score| score.conceded(None).to_string());
    let outcome = match taps.and_then(|taps| taps.result.as_ref()).map(MatchResult::winner) {
        Some(Some(Side::First)) => "first",
        Some(Some(Side::Second)) => "second",
        Some(None) => "drawn",
        None => "open",
    };
    let [first, second] = seen.names.each_ref().map(|name| brief(name));
    refuse!("changed", first = first, second = second, score = score, outcome = outcome)
        .with(&Json::of(&Changed { seen }))
}
