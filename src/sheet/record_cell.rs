//! A cell that holds a game's record in place of its score.

use super::fault::SheetFault;
use super::problem::Problem;
use super::row::Row;
use super::score_cell;
use crate::contest::Rulebook;
use crate::event::{BadScore, GameScore, MatchFormat, Scoreline};
use crate::{Score, Verdict, croquet, hand};

/// An unfinished record that counts at all was stopped on time, so its score has a `t`.
pub fn read(
    format: &MatchFormat,
    row: &Row,
    column: usize,
) -> Result<(Scoreline, Verdict), Problem> {
    let (score, verdict) = judge(format, row, column)?;
    let [Ok(first), Ok(second)] = score.map(u32::try_from).into_array() else {
        return Err(score_cell::refuse(row, column, BadScore::TooLarge));
    };
    let game = GameScore::from_points(first, second).on_time(verdict == Verdict::InProgress);
    Ok((Scoreline::new([game]), verdict))
}

fn judge(format: &MatchFormat, row: &Row, column: usize) -> Result<(Score, Verdict), Problem> {
    let record = row.text(column);
    if record.contains(['\r', '\n']) {
        return Err(row.problem(column, SheetFault::RecordOfLines));
    }
    let judged = match format.rulebook() {
        None => return Err(row.problem(column, SheetFault::RecordWithoutGame)),
        Some(&Rulebook::Croquet(settings)) => {
            let count =
                record.chars().filter(|&letter| letter != ',' && !letter.is_whitespace()).count();
            let game = croquet::judge(settings, &format!("1\n2\n{count}\n{record}"));
            game.map(|croquet::Judged { game, .. }| (game.score(), game.verdict()))
                .map_err(Into::into)
        }
        Some(&Rulebook::Hand { ref rules, targets, .. }) => {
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
        crate::ReadError::Unreadable(fault) => {
            let (character, fault) = (fault.place().column, fault.wording().clone());
            row.problem(column, SheetFault::BadRecord { character, fault })
        }
        crate::ReadError::Io(error) => unreachable!("reading from memory failed: {error}"),
    })
}
