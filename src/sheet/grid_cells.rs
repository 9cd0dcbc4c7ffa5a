//! The two cells of a grid that tell of one match, each from its own row's view.

use std::ops::Range;

use super::fault::SheetFault;
use super::list_result::Listed;
use super::problem::{Problem, Problems, brief};
use super::row::Row;
use super::score_cell::{self, ScoreCell, is_half, is_noughts};
use super::vocabulary::Status;
use crate::event::{BadScore, GameScore, MatchFormat, MatchResult, Scoreline};
use crate::lettering::lettered;
use crate::{PerSide, Side, Verdict};

/// A row, and a column of it.
pub type Cell<'r> = (&'r Row, usize);

/// Whether a cell holds a result, or what a spreadsheet made of one.
pub fn counts(row: &Row, column: usize) -> bool {
    matches!(
        score_cell::parse(row.text(column)),
        Ok(ScoreCell::Number { number: 1.., .. }
            | ScoreCell::Score(_)
            | ScoreCell::Word(Status::Won | Status::Drawn))
            | Err(BadScore::Date)
    )
}

/// Any mark may cross out the diagonal, but a score there means that the row has slipped.
pub fn check_diagonal(row: &Row, column: usize) -> Result<(), Problem> {
    if counts(row, column) {
        return Err(row.problem(column, SheetFault::OnDiagonal));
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
        Some(column) => Err(row.problem(column, SheetFault::SecondScore)),
        None => Ok(()),
    }
}

/// The match that two opposite cells tell of, from the view of the first, as its format is.
pub fn read(
    cells: PerSide<Cell<'_>>,
    format: &MatchFormat,
    problems: &mut Problems,
) -> Result<Listed, Problem> {
    let texts = cells.map(|(row, column)| row.text(column));
    if texts.into_array().into_iter().all(is_half) {
        return Ok(Listed::Played(MatchResult::unscored(None)));
    }
    let [own, other] = cells.into_array().map(|(row, column)| score_cell::read(row, column));
    let read = PerSide::new(own?, other?);
    // The match is read from the view of the side whose cell says more.
    let rank = |cell: &ScoreCell| match cell {
        ScoreCell::Empty | ScoreCell::Word(Status::ToPlay) => 0,
        ScoreCell::Number { .. } => 1,
        ScoreCell::Word(_) => 2,
        ScoreCell::Score(score) => {
            3 + u8::from(score.games().iter().all(|game| game.points().is_some()))
        }
    };
    let side = read.each_ref().map(rank).ahead().unwrap_or(Side::First);
    let ((row, column), (other_row, other_column)) = (cells[side], cells[side.other()]);
    let (own, opposite) = (&read[side], &read[side.other()]);
    let disagreement = || {
        let (other, at) = (brief(texts[side.other()]), lettered(other_column));
        row.problem(column, SheetFault::CellsDisagree { other, row: other_row.number, column: at })
    };
    let score = match (own, opposite) {
        (
            &ScoreCell::Number { number, timed },
            &ScoreCell::Number { number: against, timed: also },
        ) => ScoreCell::Score(Scoreline::new([
            GameScore::from_points(number, against).on_time(timed || also)
        ])),
        (ScoreCell::Number { .. }, _) => {
            let fault =
                SheetFault::HalfResult { row: other_row.number, column: lettered(other_column) };
            return Err(row.problem(column, fault));
        }
        (ScoreCell::Word(Status::GivenUp), ScoreCell::Word(Status::GivenUp)) => {
            return Ok(Listed::Void);
        }
        (ScoreCell::Score(score), _) => {
            ScoreCell::Score(confirmed(score, opposite).ok_or_else(disagreement)?)
        }
        _ => own.clone(),
    };
    let theirs = if let &ScoreCell::Word(word) = opposite { verdict(word) } else { None };
    let stated = theirs.map(|verdict| Verdict::ended(verdict.winner().map(Side::other)));
    let is_conceded = matches!(&score, ScoreCell::Score(score) if score.concession().is_some());
    match judge(
        score,
        stated.filter(|_| is_conceded),
        cells[side],
        &format.seen_by(side),
        problems,
    )? {
        Listed::Played(result) if stated.is_some_and(|own| own.winner() != result.winner()) => {
            Err(disagreement())
        }
        Listed::Played(result) => Ok(Listed::Played(result.seen_by(side))),
        other => Ok(other),
    }
}

/// The match that one cell tells of, where the opposite cell is the return match.
pub fn read_alone(
    (row, column): Cell<'_>,
    format: &MatchFormat,
    problems: &mut Problems,
) -> Result<Listed, Problem> {
    judge(score_cell::read(row, column)?, None, (row, column), format, problems)
}

/// What a word in a player's own row says of their match.
fn verdict(word: Status) -> Option<Verdict> {
    match word {
        Status::Won => Some(Verdict::Won(Side::First)),
        Status::Lost | Status::GivenUp => Some(Verdict::Won(Side::Second)),
        Status::Drawn => Some(Verdict::Drawn),
        _ => None,
    }
}

fn judge(
    cell: ScoreCell,
    stated: Option<Verdict>,
    (row, column): Cell<'_>,
    format: &MatchFormat,
    problems: &mut Problems,
) -> Result<Listed, Problem> {
    let refuse = |fault| score_cell::refuse(row, column, fault);
    Ok(match cell {
        ScoreCell::Empty | ScoreCell::Word(Status::ToPlay | Status::InProgress) => Listed::Unplayed,
        ScoreCell::Word(Status::Void) => Listed::Void,
        ScoreCell::Word(Status::GivenUp) => Listed::Played(MatchResult::walkover(Side::Second)),
        ScoreCell::Word(word) => {
            let verdict = verdict(word).ok_or_else(|| refuse(BadScore::Unreadable))?;
            Listed::Played(MatchResult::unscored(verdict.winner()))
        }
        ScoreCell::Number { number, timed } => {
            return Err(refuse(BadScore::LoneNumber { number, timed }));
        }
        ScoreCell::Score(score) if is_noughts(&score) && score_cell::rules_out_noughts(format) => {
            Listed::Unplayed
        }
        ScoreCell::Score(score) => {
            let half = (row.text(column) == "1/2").then_some(SheetFault::HalfOrScore);
            let suspicion = score_cell::suspicion(format, &score, stated).or(half);
            let result = format.result(score, stated).map_err(refuse)?;
            suspicion.into_iter().for_each(|fault| problems.suspect(row.problem(column, fault)));
            Listed::Played(result)
        }
    })
}

/// `score`, with any `t` that only the opposite cell has, if that cell agrees with it.
fn confirmed(score: &Scoreline, opposite: &ScoreCell) -> Option<Scoreline> {
    let theirs = match (score.games(), opposite) {
        (_, ScoreCell::Empty | ScoreCell::Word(_)) => return Some(score.clone()),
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
