//! The score that one row of a list gives, in one column or in two.

use super::header::Columns;
use super::problem::{Problem, Problems};
use super::row::Row;
use super::score_cell::{self, ScoreCell};
use crate::Side;
use crate::event::{BadScore, GameScore, Scoreline};

/// A score, and the column that it is in.
pub type Scored = (Scoreline, usize);

/// A spreadsheet saves +3 as 3. That is read as a margin only in a column that has signed ones.
#[derive(Default)]
pub struct Margins {
    has_signed: bool,
    has_points: bool,
    first_unsigned: Option<Problem>,
}

impl Margins {
    pub fn finish(self, problems: &mut Problems) {
        match self.first_unsigned {
            Some(problem) if !self.has_signed => problems.error(problem),
            // Among whole scores it may as well be 7-4 with a piece left out.
            Some(problem) if self.has_points => problems.warn(|| Problem {
                message: format!("{}; it and any like it are counted as margins", problem.message),
                ..problem
            }),
            _ => {}
        }
    }
}

pub fn read(
    columns: &Columns,
    row: &Row,
    margins: &mut Margins,
) -> Result<Option<Scored>, Problem> {
    let whole = in_one_column(columns, row, margins)?;
    match in_two_columns(columns, row)? {
        Some(points) => agree(row, whole, points).map(Some),
        None => Ok(whole),
    }
}

/// A row may give its score in two ways, if they say the same.
pub fn agree(row: &Row, earlier: Option<Scored>, later: Scored) -> Result<Scored, Problem> {
    let points =
        |score: &Scoreline| score.games().iter().map(|game| game.points()).collect::<Vec<_>>();
    match earlier {
        Some((score, _)) if points(&score) != points(&later.0) => Err(row.problem(
            later.1,
            format!("this makes the score {}, but the row also says {score}", later.0),
        )),
        Some((score, column)) => Ok((score.with_times_of(&later.0), column)),
        None => Ok(later),
    }
}

fn in_one_column(
    columns: &Columns,
    row: &Row,
    margins: &mut Margins,
) -> Result<Option<Scored>, Problem> {
    let Some(column) = columns.score else { return Ok(None) };
    let score = match score_cell::read(row, column)? {
        ScoreCell::Empty => return Ok(None),
        ScoreCell::Number { number, timed } => {
            let lone = BadScore::LoneNumber { number, timed };
            margins.first_unsigned.get_or_insert_with(|| score_cell::refuse(row, column, lone));
            Scoreline::new([GameScore::from_margin(number as i32).on_time(timed)])
        }
        ScoreCell::Score(score) => {
            margins.has_signed |= score.games().iter().any(|game| game.points().is_none());
            margins.has_points |= score.games().iter().any(|game| game.points().is_some());
            if spills_over(columns, row, column, &score) {
                return Err(score_cell::spilled(row, column + 1));
            }
            score
        }
    };
    Ok(Some((score, column)))
}

/// Unquoted, `7-4, 5-7` puts its second game in the next column.
fn spills_over(columns: &Columns, row: &Row, column: usize, score: &Scoreline) -> bool {
    let next = column + 1;
    let Ok(ScoreCell::Score(second)) = score_cell::parse(row.text(next)) else { return false };
    let has_points = |score: &Scoreline| score.games().first().map(|game| game.points().is_some());
    let (Some(own), Some(theirs)) = (has_points(score), has_points(&second)) else { return false };
    let mark = |column| row.text(column).chars().find(|c| !c.is_alphanumeric());
    let is_time =
        columns.time_follows_score && (mark(column) != mark(next) || mark(next) == Some(':'));
    row.starts_mid_text(next) || (own == theirs && !is_time)
}

fn in_two_columns(columns: &Columns, row: &Row) -> Result<Option<Scored>, Problem> {
    let Some(points) = columns.points else { return Ok(None) };
    let missing =
        match (points_cell(row, points[Side::First])?, points_cell(row, points[Side::Second])?) {
            (None, None) => return Ok(None),
            (Some((first, timed)), Some((second, also))) => {
                let game = GameScore::from_points(first, second).on_time(timed || also);
                return Ok(Some((Scoreline::new([game]), points[Side::First])));
            }
            (None, _) => Side::First,
            (_, None) => Side::Second,
        };
    let problem = row.problem(points[missing], "this side's points are missing");
    Err(problem.help("write both sides' points, 0 too, or neither"))
}

/// One side's points, and whether a `t` follows them.
fn points_cell(row: &Row, column: usize) -> Result<Option<(u32, bool)>, Problem> {
    let text = row.text(column);
    // Here 07 is plainly 7, and no number is too like a date.
    if let Some(number) = text.parse().ok().filter(|_| !text.starts_with('+')) {
        return Ok(Some((number, false)));
    }
    match score_cell::parse(text) {
        Ok(ScoreCell::Empty) => Ok(None),
        Ok(ScoreCell::Number { number, timed }) => Ok(Some((number, timed))),
        Err(BadScore::Date) => Err(score_cell::refuse(row, column, BadScore::Date)),
        _ => Err(row
            .about(column, "is not one side's points")
            .help("write a whole number; other forms go in a column headed 'score'")),
    }
}
