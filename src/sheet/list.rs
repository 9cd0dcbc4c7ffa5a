//! A list: a header, then a row for each match.

use super::Reading;
use super::header::{Columns, plain};
use super::limits::TITLE_LIMIT;
use super::list_result::{self, Listed};
use super::list_score::Margins;
use super::problem::{Problem, quoted};
use super::row::{Row, Rows};
use super::score_cell::{self, ScoreCell};
use crate::tournament::{BlockId, EntrantId};
use crate::{PerSide, Side};

pub fn read(reading: &mut Reading, rows: Rows<'_>) -> Result<(), Problem> {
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
    /// A match, whether it has been played or not, or an entrant who has none.
    Match,
}

fn add_row(
    reading: &mut Reading,
    columns: &Columns,
    row: &Row,
    margins: &mut Margins,
) -> Result<Added, Problem> {
    let help =
        "put quotes around a score of several games, \"7-4, 5-7\", and around a name with a comma";
    row.check_width(columns.width).map_err(|problem| problem.help(help))?;
    reading.ranking.read(columns, row)?;
    let has_result = columns.results().any(|column| !row.text(column).is_empty())
        || (row.if_filled(columns.winner).is_some() && !columns.has_winner_first());
    let [first, second] = columns.sides.into_array();
    if !has_result && is_entered(columns, row, Side::First) && row.text(second).is_empty() {
        return add_lone_entrant(reading, columns, row);
    }
    let is_absent = |&side: &Side| {
        row.text(columns.sides[side]).is_empty() || (!has_result && is_bye(columns, row, side))
    };
    if let Some(column) = Side::BOTH.into_iter().find(is_absent).map(|side| columns.sides[side]) {
        let help = "fill in the name; if `referee judge` wrote this row, give it --names A,B";
        return if has_result {
            Err(row.problem(column, "this match has a result but no name here").help(help))
        } else {
            Ok(Added::Nothing)
        };
    }

    let listed = list_result::read(reading, columns, row, margins)?;
    if let Some(side) = Side::BOTH.into_iter().find(|&side| is_bye(columns, row, side)) {
        let words = "has a result, so it is counted as a player";
        reading.problems.warn(|| row.about(columns.sides[side], words));
    }
    let block = block(reading, columns, row)?;
    let pair = PerSide::new(
        enter(reading, columns, row, block, Side::First)?,
        enter(reading, columns, row, block, Side::Second)?,
    );
    if pair.ahead().is_none() {
        return Err(row.about(second, "is on both sides, and nobody plays against themselves"));
    }
    let is_repeat = match listed {
        Listed::Unplayed => reading.entries.list(block, pair, None),
        Listed::Played(result) => reading.entries.list(block, pair, Some(result)),
        Listed::Void => false,
    };
    if is_repeat {
        reading.problems.warn(|| {
            let [one, other] = [first, second].map(|column| quoted(row.text(column)));
            let words =
                format!("{one} and {other} have already met in this block; both matches count");
            row.problem(first, words)
        });
    }
    Ok(Added::Match)
}

/// Whether the row gives a side a place in the order of entry, and so states that it is somebody.
fn is_entered(columns: &Columns, row: &Row, side: Side) -> bool {
    row.if_filled(columns.entry_order.map(|order| order[side])).is_some()
}

fn is_bye(columns: &Columns, row: &Row, side: Side) -> bool {
    row.text(columns.sides[side]).eq_ignore_ascii_case("bye") && !is_entered(columns, row, side)
}

/// An event's download gives a row of their own to each entrant who is in none of its matches.
fn add_lone_entrant(reading: &mut Reading, columns: &Columns, row: &Row) -> Result<Added, Problem> {
    let block = block(reading, columns, row)?;
    enter(reading, columns, row, block, Side::First).map(|_| Added::Match)
}

fn block(reading: &mut Reading, columns: &Columns, row: &Row) -> Result<BlockId, Problem> {
    let name = row.if_filled(columns.block).map(|column| row.name(column)).transpose()?;
    Ok(reading.entries.block(name.as_deref()))
}

/// The entrant on one side of a row, with all that the row says of them alone.
fn enter(
    reading: &mut Reading,
    columns: &Columns,
    row: &Row,
    block: BlockId,
    side: Side,
) -> Result<EntrantId, Problem> {
    let entrant = reading.entries.enter(block, row, columns.sides[side])?;
    if let Some(column) = row.if_filled(columns.entry_order.map(|order| order[side])) {
        let number = row.count(column, "is not a place in the order of entry")?;
        reading.entries.note_entry_order(entrant, number);
    }
    if let Some(column) = row.if_filled(columns.rulings.map(|rulings| rulings[side])) {
        let place = row.count(column, "is not the place that a ruling gave")?;
        if !reading.entries.note_ruling(block, entrant, place) {
            return Err(row.about(column, "is a place that a ruling gave to another player"));
        }
    }
    Ok(entrant)
}
