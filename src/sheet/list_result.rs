//! The result in one row of a list, from its score, record, winner and status.

use referee::event::{BadScore, GameScore, MatchResult, Scoreline, player_key};
use referee::{Score, Side, Verdict, croquet, hand};

use super::header::{Columns, plain};
use super::problem::Problem;
use super::row::Row;
use super::score_cell::{self, ScoreCell};
use super::{Reading, Scoring};

pub enum Progress {
    Unplayed,
    Void,
    Played(MatchResult),
}

/// A spreadsheet saves +3 as 3. That is read as a margin only in a column that has signed ones.
#[derive(Default)]
pub struct Margins {
    has_signed: bool,
    first_unsigned: Option<Problem>,
}

impl Margins {
    pub fn finish(self) -> Result<(), Problem> {
        self.first_unsigned.filter(|_| !self.has_signed).map_or(Ok(()), Err)
    }
}

pub fn read(
    reading: &mut Reading<'_>,
    columns: &Columns,
    row: &Row,
    margins: &mut Margins,
) -> Result<Progress, Problem> {
    let written = written_score(columns, row, margins)?;
    let status_column = columns.status.unwrap_or_default();
    let status = columns.status.map(|column| plain(row.text(column))).unwrap_or_default();
    // Where the sides are `winner` and `loser`, a status is the only way to say that nobody won.
    let is_implied = columns.winner == Some(columns.sides[Side::First]);
    let winner = stated_winner(columns, row)?;
    let mut stated = match (status.as_str(), winner) {
        ("void", _) => return Ok(Progress::Void),
        ("" | "won", _)
            if status.is_empty()
                == columns.status.is_none_or(|column| row.text(column).is_empty()) =>
        {
            winner.map(Verdict::Won)
        }
        ("drawn" | "inprogress", Some(_)) if !is_implied => {
            return Err(row.about(status_column, "contradicts the winner in this row"));
        }
        ("drawn", _) => Some(Verdict::Drawn),
        ("inprogress", _) => return Ok(Progress::Unplayed),
        _ => {
            return Err(row
                .about(status_column, "is not a status")
                .help("leave it empty, or write won, drawn, in_progress or void"));
        }
    };

    let mut scored = written;
    if let Some(column) = columns.record.filter(|&column| !row.text(column).is_empty()) {
        let (score, verdict) = judge_record(reading.scoring, row, column)?;
        let game = score.map(u32::try_from).into_array();
        let [Ok(first), Ok(second)] = game else {
            return Err(score_cell::refuse(row, column, BadScore::TooLarge));
        };
        let game = GameScore::from_points(first, second).on_time(verdict == Verdict::InProgress);
        scored = agree(row, scored, (Scoreline::new([game]), column))?;
        match (verdict, stated) {
            (Verdict::InProgress, None)
                if status.is_empty() && scored.as_ref().is_some_and(|(_, at)| *at == column) =>
            {
                return Ok(Progress::Unplayed);
            }
            (Verdict::Won(side), None) if score.ahead() != Some(side) => stated = Some(verdict),
            _ => {}
        }
    }

    let result = match scored {
        Some((score, column)) => {
            let result = reading
                .scoring
                .result(score)
                .map_err(|fault| score_cell::refuse(row, column, fault))?;
            let doubt = result.doubt(stated, reading.scoring.croquet());
            // A status says that the winner was given on purpose.
            if let Some(doubt) = doubt.filter(|&doubt| {
                doubt != referee::event::Doubt::WinnerIsBehind || status.is_empty()
            }) {
                reading.problems.warn(|| score_cell::doubted(row, column, &result, doubt));
            }
            Some(stated.map_or(result.clone(), |verdict| result.awarded_to(verdict.winner())))
        }
        None => stated.map(|verdict| MatchResult::unscored(verdict.winner())),
    };
    if status == "won" && result.as_ref().is_none_or(|result| result.winner().is_none()) {
        return Err(row
            .about(status_column, "does not say who won")
            .help("name the winner in a 'winner' column, or give a score that is not level"));
    }
    Ok(result.map_or(Progress::Unplayed, Progress::Played))
}

fn stated_winner(columns: &Columns, row: &Row) -> Result<Option<Side>, Problem> {
    let Some(column) = columns.winner.filter(|&column| !row.text(column).is_empty()) else {
        return Ok(None);
    };
    if let Some(side) =
        Side::BOTH.into_iter().find(|&side| row.text(columns.sides[side]) == row.text(column))
    {
        return Ok(Some(side));
    }
    let key = player_key(row.name(column)?);
    let side = Side::BOTH
        .into_iter()
        .find(|&side| row.name(columns.sides[side]).is_ok_and(|name| player_key(name) == key));
    side.map(Some).ok_or_else(|| {
        row.about(column, "is neither of this match's sides")
            .help("write the winner's name; for a draw, leave it empty")
    })
}

/// A score, and the column that it is in.
type Scored = (Scoreline, usize);

fn written_score(
    columns: &Columns,
    row: &Row,
    margins: &mut Margins,
) -> Result<Option<Scored>, Problem> {
    let mut scored = None;
    if let Some(column) = columns.score {
        let score = match score_cell::read(row, column)? {
            ScoreCell::Empty => None,
            ScoreCell::Number { number, timed } => {
                let lone = BadScore::LoneNumber { number, timed };
                margins.first_unsigned.get_or_insert_with(|| score_cell::refuse(row, column, lone));
                Some(Scoreline::new([GameScore::from_margin(number as i32).on_time(timed)]))
            }
            ScoreCell::Score(score) => {
                margins.has_signed |= score.games().iter().any(|game| game.points().is_none());
                check_next_column(columns, row, column, &score)?;
                Some(score)
            }
        };
        scored = score.map(|score| (score, column));
    }
    let Some([first, second]) = columns.points.map(|points| points.into_array()) else {
        return Ok(scored);
    };
    let game = match (points_cell(row, first)?, points_cell(row, second)?) {
        (None, None) => return Ok(scored),
        (Some((a, a_timed)), Some((b, b_timed))) => {
            GameScore::from_points(a, b).on_time(a_timed || b_timed)
        }
        (own, _) => {
            let problem = row.problem(
                if own.is_none() { first } else { second },
                "this side's points are missing",
            );
            return Err(problem.help("write both sides' points, 0 too, or neither"));
        }
    };
    agree(row, scored, (Scoreline::new([game]), first))
}

/// One side's points, and whether a `t` follows them.
fn points_cell(row: &Row, column: usize) -> Result<Option<(u32, bool)>, Problem> {
    // Here 07 is plainly 7, and no number is too like a date.
    if let Some(number) =
        row.text(column).parse::<u32>().ok().filter(|_| !row.text(column).starts_with('+'))
    {
        return Ok(Some((number, false)));
    }
    match score_cell::read(row, column) {
        Ok(ScoreCell::Empty) => Ok(None),
        Ok(ScoreCell::Number { number, timed }) => Ok(Some((number, timed))),
        Err(problem) if problem.message.contains("date") => Err(problem),
        _ => Err(row
            .about(column, "is not one side's points")
            .help("write a whole number; other forms go in a column headed 'score'")),
    }
}

/// Unquoted, `7-4, 5-7` puts its second game in the next column.
fn check_next_column(
    columns: &Columns,
    row: &Row,
    column: usize,
    score: &Scoreline,
) -> Result<(), Problem> {
    let next = column + 1;
    let Ok(ScoreCell::Score(second)) = score_cell::read(row, next) else { return Ok(()) };
    let has_points = |score: &Scoreline| score.games().first().map(|game| game.points().is_some());
    let mark = |column| row.text(column).chars().find(|c| !c.is_alphanumeric());
    let is_time = columns.time_follows_score
        && !row.untrimmed(next).starts_with(' ')
        && (mark(column) != mark(next) || mark(next) == Some(':'));
    if has_points(score).is_none() || has_points(score) != has_points(&second) || is_time {
        return Ok(());
    }
    let help = "put all of a match's games in the score's own cell; in CSV that takes quotes, \"7-4, 5-7\"";
    Err(row.about(next, "is a second score, in the column after the first").help(help))
}

/// A row may give its score in two ways, if they say the same.
fn agree(row: &Row, earlier: Option<Scored>, later: Scored) -> Result<Option<Scored>, Problem> {
    let points =
        |score: &Scoreline| score.games().iter().map(|game| game.points()).collect::<Vec<_>>();
    match earlier {
        Some((score, _)) if points(&score) != points(&later.0) => Err(row.problem(
            later.1,
            format!("this makes the score {}, but the row also says {score}", later.0),
        )),
        earlier => Ok(earlier.or(Some(later))),
    }
}

fn judge_record(
    scoring: Scoring<'_>,
    row: &Row,
    column: usize,
) -> Result<(Score, Verdict), Problem> {
    let record = row.text(column);
    if record.contains(['\r', '\n']) {
        return Err(row
            .problem(column, "a record here is one line")
            .help("for croquet, write the strokes or hoops alone"));
    }
    let judged = match scoring {
        Scoring::Unknown => {
            return Err(row
                .about(column, "is a record, but of no known game")
                .help("name the game, as in --game prvok"));
        }
        Scoring::Croquet(settings) => {
            let count =
                record.chars().filter(|&letter| letter != ',' && !letter.is_whitespace()).count();
            let game = croquet::judge(settings, &format!("1\n2\n{count}\n{record}"));
            game.map(|(_, game)| (game.score(), game.verdict())).map_err(Into::into)
        }
        Scoring::Hand(rules, targets) => {
            let reader = hand::Reader::new(rules, record.as_bytes());
            let read =
                if let Some(targets) = targets { reader.first_to(targets) } else { reader }.read();
            read.map(|record| {
                record.map_or((Score::default(), Verdict::InProgress), |record| {
                    (record.played.score(), record.played.verdict())
                })
            })
        }
    };
    judged.map_err(|error| match error {
        referee::ReadError::Unreadable(fault) => row.problem(
            column,
            format!("at character {} of the record, {}", fault.place().column, fault.message()),
        ),
        other => row.problem(column, other.to_string()),
    })
}
