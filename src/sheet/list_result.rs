//! The result in one row of a list, from its score, record, winner and status.

use super::header::{Columns, plain};
use super::list_score::{self, Margins};
use super::problem::Problem;
use super::row::Row;
use super::{Reading, record_cell, score_cell};
use crate::event::{Doubt, MatchResult, player_key};
use crate::{PerSide, Side, Verdict};

/// What a row says has become of its match.
pub enum Listed {
    Unplayed,
    Void,
    Played(MatchResult),
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Unstated,
    Won,
    Drawn,
    InProgress,
    Void,
}

pub fn read(
    reading: &mut Reading,
    columns: &Columns,
    row: &Row,
    margins: &mut Margins,
) -> Result<Listed, Problem> {
    let mut scored = list_score::read(columns, row, margins)?;
    let (status, winner) = (status(columns, row)?, stated_winner(columns, row)?);
    let about_status = |predicate| row.about(columns.status.unwrap_or_default(), predicate);
    let stated = match status {
        Status::Void => return Ok(Listed::Void),
        // Where the sides are `winner` and `loser`, a status is the only way to say that nobody won.
        Status::Drawn | Status::InProgress if winner.is_some() && !columns.has_winner_first() => {
            return Err(about_status("contradicts the winner in this row"));
        }
        Status::InProgress => return Ok(Listed::Unplayed),
        Status::Drawn => Some(Verdict::Drawn),
        Status::Unstated | Status::Won => winner.map(Verdict::Won),
    };

    if let Some(column) = row.if_filled(columns.record) {
        let (score, verdict) = record_cell::read(&reading.format, row, column)?;
        let is_alone = scored.is_none() && stated.is_none() && status == Status::Unstated;
        if verdict == Verdict::InProgress && is_alone {
            return Ok(Listed::Unplayed);
        }
        scored = Some(list_score::agree(row, scored, (score, column))?);
    }

    let mut result = stated.map(|verdict| MatchResult::unscored(verdict.winner()));
    if let Some((score, column)) = scored {
        let played = reading.format.result(score.clone(), stated);
        let played = played.map_err(|fault| score_cell::refuse(row, column, fault))?;
        match reading.format.doubt(&score, stated) {
            // A status says that the winner was given on purpose.
            Some(Doubt::WinnerIsBehind) if status == Status::Won => {}
            Some(doubt) => {
                reading.problems.warn(|| score_cell::doubted(row, column, &score, doubt))
            }
            None => {}
        }
        result = Some(with_stated_games(played, columns, row)?);
    }
    if status == Status::Won && result.as_ref().and_then(MatchResult::winner).is_none() {
        return Err(about_status("does not say who won")
            .help("name the winner in a 'winner' column, or give a score that is not level"));
    }
    Ok(result.map_or(Listed::Unplayed, Listed::Played))
}

fn with_stated_games(
    result: MatchResult,
    columns: &Columns,
    row: &Row,
) -> Result<MatchResult, Problem> {
    let is_stated =
        |won: &PerSide<usize>| won.into_array().iter().any(|&own| !row.text(own).is_empty());
    let Some(won) = columns.games_won.filter(is_stated) else { return Ok(result) };
    let mut games = PerSide::default();
    for side in Side::BOTH {
        games[side] =
            row.count(won[side], "is not a number of games")?.try_into().unwrap_or(u8::MAX);
    }
    result.with_games_won(games).ok_or_else(|| {
        row.problem(won[Side::First], "the sides won more games than the score has")
            .help("after changing a score, empty both cells of 'games won'")
    })
}

fn status(columns: &Columns, row: &Row) -> Result<Status, Problem> {
    let Some(column) = row.if_filled(columns.status) else { return Ok(Status::Unstated) };
    match plain(row.text(column)).as_str() {
        "won" => Ok(Status::Won),
        "drawn" => Ok(Status::Drawn),
        "inprogress" => Ok(Status::InProgress),
        "void" => Ok(Status::Void),
        _ => Err(row
            .about(column, "is not a status")
            .help("leave it empty, or write won, drawn, in_progress or void")),
    }
}

fn stated_winner(columns: &Columns, row: &Row) -> Result<Option<Side>, Problem> {
    let Some(column) = row.if_filled(columns.winner) else {
        return Ok(None);
    };
    if let Some(side) =
        Side::BOTH.into_iter().find(|&side| row.text(columns.sides[side]) == row.text(column))
    {
        return Ok(Some(side));
    }
    let key = player_key(&row.name(column)?);
    let side = Side::BOTH
        .into_iter()
        .find(|&side| row.name(columns.sides[side]).is_ok_and(|name| player_key(&name) == key));
    side.map(Some).ok_or_else(|| {
        row.about(column, "is neither of this match's sides")
            .help("write the winner's name; for a draw, leave it empty")
    })
}
