//! Reads a result that the manager typed, and finds what in it looks like a slip.

use super::change::Typed;
use crate::event::{Doubt, GameScore, MatchResult, Scoreline};
use crate::live::game::{Format, side};
use crate::live::refusal::{Answer, Refusal, brief};
use crate::{Score, Side, Verdict};

/// The result, and what a person should be asked before it is saved.
pub(super) fn read(
    format: &Format,
    score: Option<&str>,
    winner: Option<u8>,
) -> Answer<(Typed, Option<Refusal>)> {
    let stated = winner.map(side).transpose()?;
    let Some(text) = score.map(str::trim).filter(|text| !text.is_empty()) else {
        return stated
            .map(|_| (Typed::Played { score: None, winner }, None))
            .ok_or_else(|| refuse!("no-result"));
    };
    let score: Scoreline = text.parse().map_err(|_| refuse!("bad-score", score = brief(text)))?;
    let result =
        judge(format, score.games()).ok_or_else(|| refuse!("impossible-result", score = score))?;
    let question = doubt(format, score.games(), &result, stated).map(|doubt| {
        let best_of = format.terms.best_of.unwrap_or(1);
        let wins = best_of / 2 + 1;
        refuse!("doubtful", doubt = doubt, score = score, games = best_of, wins = wins)
    });
    let winner = stated.or(result.winner()).map(Side::number);
    Ok((Typed::Played { score: Some(score.to_string()), winner }, question))
}

/// The result that these games give, if each of them can happen.
fn judge(format: &Format, games: &[GameScore]) -> Option<MatchResult> {
    let score = Scoreline::new(games.iter().copied());
    if let Some(settings) = format.croquet {
        return MatchResult::from_croquet(score, settings).ok();
    }
    let most = |side: Side| format.most_rounds_won(side);
    let fits = |points: Score| Side::BOTH.into_iter().all(|side| points[side] <= most(side));
    let widest = most(Side::First).max(most(Side::Second));
    let is_possible =
        |game: &GameScore| game.points().map_or(game.margin().unsigned_abs() <= widest, fits);
    games.iter().all(is_possible).then(|| MatchResult::from_score(score))
}

/// Names a variant of the phrase `refusal-doubtful`.
fn doubt(
    format: &Format,
    games: &[GameScore],
    result: &MatchResult,
    stated: Option<Side>,
) -> Option<&'static str> {
    if stated.or(result.winner()).is_none() && format.terms.allow_draw != Some(true) {
        return Some("draw");
    }
    if !is_whole_match(format, games) {
        return Some(if format.terms.best_of > Some(1) { "series" } else { "single" });
    }
    match result.doubt(stated.map(Verdict::Won), format.croquet) {
        Some(Doubt::WinnerIsBehind) => Some("behind"),
        Some(Doubt::ShortGame) => Some("short"),
        Some(_) => Some("other"),
        None if format.croquet.is_some() => None,
        None => games.iter().find_map(|&game| hand_doubt(format, game)),
    }
}

/// Whether the match ends with the last of its games, and no sooner. A walkover has none.
fn is_whole_match(format: &Format, games: &[GameScore]) -> bool {
    let best_of = format.terms.best_of.unwrap_or(1);
    if best_of == 1 || games.is_empty() {
        return games.len() <= 1;
    }
    let won = |games| judge(format, games).map_or([0, 0], |so_far| so_far.games_won().into_array());
    let is_decided = |won: [u64; 2]| won.into_iter().any(|count| count > u64::from(best_of / 2));
    let (before, after) = (won(&games[..games.len() - 1]), won(games));
    let has_level_game = after.into_iter().sum::<u64>() < games.len() as u64;
    is_decided(after) && !is_decided(before) && !has_level_game
}

/// Drawn rounds are not in a score, so only a target shows that a hand game is short.
fn hand_doubt(format: &Format, game: GameScore) -> Option<&'static str> {
    let points = game.points()?;
    if let Some(rounds) = format.terms.rounds {
        let had_decider = format.terms.allow_draw != Some(true) && game.margin().abs() == 1;
        let won: u64 = points.into_array().into_iter().sum();
        return (won > u64::from(rounds) + u64::from(had_decider)).then_some("long");
    }
    match Side::BOTH.map(|side| points[side] == format.most_rounds_won(side)) {
        [true, true] => Some("long"),
        [false, false] if !game.is_timed() => Some("short"),
        _ => None,
    }
}
