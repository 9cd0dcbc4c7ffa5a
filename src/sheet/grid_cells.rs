//! The two cells of a grid that tell of one match, each from its own row's view.

use std::ops::Range;

use super::problem::{Problem, Problems, cell_name, quoted};
use super::row::Row;
use super::score_cell::{self, ScoreCell};
use crate::event::{BadScore, GameScore, MatchFormat, MatchResult, Scoreline};
use crate::{PerSide, Side};

/// Whether a cell holds a result, or what a spreadsheet made of one.
pub fn counts(row: &Row, column: usize) -> bool {
    matches!(
        score_cell::parse(row.text(column)),
        Ok(ScoreCell::Number { number: 1.., .. } | ScoreCell::Score(_)) | Err(BadScore::Date)
    )
}

/// Any mark may cross out the diagonal, but a score there means that the row has slipped.
pub fn check_diagonal(row: &Row, column: usize) -> Result<(), Problem> {
    if counts(row, column) {
        let help = "leave the diagonal empty, and check that the row has not slipped a column";
        return Err(row.about(column, "is a result of a player against themselves").help(help));
    }
    Ok(())
}

/// Unquoted, `7-4, 5-7` makes a line longer than the header's, and gives its second game to the
/// next opponent. Totals with no header make it longer too, but are not whole scores.
pub fn check_spill(row: &Row, header: &Row, results: Range<usize>) -> Result<(), Problem> {
    if row.width <= header.width {
        return Ok(());
    }
    let score = |column| match score_cell::parse(row.text(column)) {
        Ok(ScoreCell::Score(score)) => score.games().first().copied(),
        _ => None,
    };
    let has_points = |column| score(column).is_some_and(|game| game.points().is_some());
    let is_second = |&column: &usize| {
        (has_points(column - 1) && has_points(column))
            || (score(column - 1).is_some()
                && score(column).is_some()
                && row.starts_mid_text(column))
    };
    let is_pushed_out = has_points(results.end);
    let mut seconds = (results.start + 1..=results.end).filter(is_second);
    let spaced = seconds.clone().find(|&column| row.starts_mid_text(column));
    match spaced.or(seconds.next().filter(|_| is_pushed_out)) {
        Some(column) => Err(score_cell::spilled(row, column)),
        None => Ok(()),
    }
}

pub fn read(
    cells: PerSide<(&Row, usize)>,
    format: &MatchFormat,
    problems: &mut Problems,
) -> Result<Option<MatchResult>, Problem> {
    let [(row, column), (other_row, other_column)] = cells.into_array();
    let read =
        PerSide::new(score_cell::read(row, column)?, score_cell::read(other_row, other_column)?);
    // The score is kept from the view of the side whose cell says more.
    let rank = |cell: &ScoreCell| match cell {
        ScoreCell::Empty => 0,
        ScoreCell::Number { .. } => 1,
        ScoreCell::Score(score) => {
            2 + u8::from(score.games().iter().all(|game| game.points().is_some()))
        }
    };
    let side = read.each_ref().map(rank).ahead().unwrap_or(Side::First);
    let ((row, column), (other_row, other_column)) = (cells[side], cells[side.other()]);
    let opposite = cell_name(other_row.number, other_column);
    let score = match (&read[side], &read[side.other()]) {
        (ScoreCell::Empty, _) => return Ok(None),
        (
            &ScoreCell::Number { number, timed },
            &ScoreCell::Number { number: against, timed: also },
        ) => Some(Scoreline::new([GameScore::from_points(number, against).on_time(timed || also)])),
        (ScoreCell::Number { .. }, _) => {
            let problem = row.about(column, format!("is half a result, since {opposite} is empty"));
            return Err(
                problem.help("write the opponent's points there, 0 too, or the whole score here")
            );
        }
        (ScoreCell::Score(score), other) => confirmed(score, other),
    };
    let Some(score) = score else {
        let problem = row.about(
            column,
            format!("contradicts {} in {opposite}", quoted(other_row.text(other_column))),
        );
        return Err(problem.help(
            "each cell has its own row's points first, so 7-4 is opposite 4-7, and +3 opposite -3",
        ));
    };
    let result = format.result(score.clone(), None);
    let result = result.map_err(|fault| score_cell::refuse(row, column, fault))?;
    if let Some(doubt) = format.doubt(&score, None) {
        problems.warn(|| score_cell::doubted(row, column, &score, doubt));
    }
    Ok(Some(result.seen_by(side)))
}

/// `score`, with any `t` that only the opposite cell has, if that cell agrees with it.
fn confirmed(score: &Scoreline, opposite: &ScoreCell) -> Option<Scoreline> {
    let theirs = match (score.games(), opposite) {
        (_, ScoreCell::Empty) => return Some(score.clone()),
        (&[game], &ScoreCell::Number { number, timed }) => {
            let theirs = game.points().map_or(-game.margin(), |points| points[Side::Second] as i64);
            (theirs == i64::from(number)).then(|| Scoreline::new([game.on_time(timed)]))?
        }
        (games @ [_, ..], ScoreCell::Score(other)) if other.games().len() == games.len() => {
            let agrees = games.iter().zip(other.games()).all(|(own, other)| {
                let same_points =
                    other.points().is_none() || own.points() == other.swapped().points();
                own.margin() == -other.margin() && same_points
            });
            agrees.then(|| other.clone())?
        }
        _ => return None,
    };
    Some(score.with_times_of(&theirs).conceded(score.concession().or(theirs.concession())))
}
