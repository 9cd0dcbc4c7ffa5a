//! A list: a header, then a row for each match.

use super::Reading;
use super::header::{Columns, plain};
use super::limits::TITLE_LIMIT;
use super::list_result::{self, Progress};
use super::list_score::Margins;
use super::problem::{Problem, quoted};
use super::row::{Row, Rows};
use super::score_cell::{self, ScoreCell};
use crate::{PerSide, Side};

pub fn read(reading: &mut Reading<'_>, rows: Rows<'_>) -> Result<(), Problem> {
    let mut columns = find_header(rows)?;
    let (mut margins, mut blockless, mut has_blocks) = (Margins::default(), None, false);
    for row in rows {
        let row = row?;
        if let Some(again) = repeated_header(&columns, &row) {
            columns = again;
            continue;
        }
        // A live event's download lists its knockout after its blocks, and no block ranks those.
        let is_after_blocks =
            |stage| ["knockout", "extra"].contains(&plain(row.text(stage)).as_str());
        if has_blocks
            && row.if_filled(columns.block).is_none()
            && columns.stage.is_some_and(is_after_blocks)
        {
            continue;
        }
        match (add_row(reading, &columns, &row, &mut margins), columns.block) {
            (Err(problem), _) => reading.problems.error(problem),
            (Ok(Added::Nothing), _) => {
                if let [(column, _)] = row.cells[..] {
                    let words = "is no match, so this row is passed over";
                    reading.problems.warn(|| row.about(column, words));
                }
            }
            (Ok(Added::Match), Some(column)) if row.text(column).is_empty() => {
                let words = "this match has no block, though others have";
                blockless.get_or_insert_with(|| row.problem(column, words));
            }
            (Ok(Added::Match), block) => has_blocks |= block.is_some(),
        }
        reading.entries.check_size(&row, columns.sides[Side::First])?;
    }
    if let Some(problem) = blockless.filter(|_| has_blocks) {
        reading.problems.error(
            problem.help("write the block in every row; a merged cell fills only its first"),
        );
    }
    margins.finish(&mut reading.problems);
    Ok(())
}

/// A header may come again, as where files are joined. But sides may be named as headers are.
fn repeated_header(columns: &Columns, row: &Row) -> Option<Columns> {
    let is_score =
        |column| score_cell::parse(row.text(column)).is_ok_and(|cell| cell != ScoreCell::Empty);
    if columns.results().any(is_score) { None } else { Columns::find(row)?.ok() }
}

fn find_header(rows: Rows<'_>) -> Result<Columns, Problem> {
    for row in rows.take(TITLE_LIMIT) {
        if let Some(columns) = Columns::find(&row?) {
            return columns;
        }
    }
    let help = "head the columns 'player 1', 'player 2' and 'score'; for a cross-table, add --grid";
    Err(Problem::new(format!(
        "no row is a header that names the two sides, in the first {TITLE_LIMIT}"
    ))
    .help(help))
}

enum Added {
    Nothing,
    /// A match, whether it has been played or not.
    Match,
}

fn add_row(
    reading: &mut Reading<'_>,
    columns: &Columns,
    row: &Row,
    margins: &mut Margins,
) -> Result<Added, Problem> {
    let help =
        "put quotes around a score of several games, \"7-4, 5-7\", and around a name with a comma";
    row.check_width(columns.width).map_err(|problem| problem.help(help))?;
    let has_result = columns.results().any(|column| !row.text(column).is_empty())
        || (row.if_filled(columns.winner).is_some() && !columns.has_winner_first());
    let is_bye = |&column: &usize| row.text(column).eq_ignore_ascii_case("bye");
    let is_absent =
        |column: &usize| row.text(*column).is_empty() || (!has_result && is_bye(column));
    if let Some(column) = columns.sides.into_array().into_iter().find(is_absent) {
        let help = "fill in the name; if `referee judge` wrote this row, give it --names A,B";
        return if has_result {
            Err(row.problem(column, "this match has a result but no name here").help(help))
        } else {
            Ok(Added::Nothing)
        };
    }

    let progress = list_result::read(reading, columns, row, margins)?;
    if let Some(column) = columns.sides.into_array().into_iter().find(is_bye) {
        reading.problems.warn(|| row.about(column, "has a result, so it is counted as a player"));
    }
    let block_name = row.if_filled(columns.block).map(|column| row.name(column)).transpose()?;
    let block = reading.entries.block(block_name.as_deref());
    let [first, second] = columns.sides.into_array();
    let players = PerSide::new(
        reading.entries.enter(block, row, first)?,
        reading.entries.enter(block, row, second)?,
    );
    if players.ahead().is_none() {
        return Err(row.about(second, "is on both sides, and nobody plays against themselves"));
    }
    for side in Side::BOTH {
        if let Some(column) = row.if_filled(columns.rulings.map(|rulings| rulings[side])) {
            let place = row
                .text(column)
                .parse()
                .map_err(|_| row.about(column, "is not the place that a ruling gave"))?;
            reading.entries.note_ruling(block, players[side], place, row, column)?;
        }
    }
    match progress {
        Progress::Unplayed => reading.entries.blocks[block].unplayed.push(players),
        Progress::Void => {}
        Progress::Played(result) => {
            if reading.entries.record(block, players, result) {
                let both = || {
                    format!(
                        "{} and {} have already met in this block; both matches count",
                        quoted(row.text(first)),
                        quoted(row.text(second))
                    )
                };
                reading.problems.warn(|| row.problem(first, both()));
            }
        }
    }
    Ok(Added::Match)
}
