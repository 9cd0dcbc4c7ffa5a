//! A list: a header, then a row for each match.

use referee::{PerSide, Side};

use super::entries::PLAYER_LIMIT;
use super::header::Columns;
use super::list_result::{self, Margins, Progress};
use super::problem::{Problem, quoted};
use super::row::{Row, Rows};
use super::{Reading, TITLE_LIMIT};

pub fn read(reading: &mut Reading<'_>, rows: Rows<'_>) -> Result<(), Problem> {
    let mut columns = find_header(rows)?;
    let (mut margins, mut blockless, mut has_blocks) = (Margins::default(), None, false);
    for row in rows {
        let row = row?;
        let added = add_row(reading, &columns, &row, &mut margins);
        // A header may come again, as where files are joined. No header reads as a match.
        if !matches!(added, Ok(Added::Match))
            && let Some(again) = Columns::find(&row)
        {
            columns = again?;
            continue;
        }
        match added {
            Ok(Added::Nothing) if row.cells.len() == 1 => {
                let (column, text) = row.filled().next().unwrap_or_default();
                reading.problems.warn(|| {
                    row.problem(
                        column,
                        format!("{} is no match, so this row is passed over", quoted(text)),
                    )
                });
            }
            Ok(Added::Nothing) => {}
            Ok(Added::Match) => match columns.block.filter(|&column| row.text(column).is_empty()) {
                Some(column) => {
                    blockless = blockless.or_else(|| {
                        Some(row.problem(column, "this match has no block, though others have"))
                    })
                }
                None => has_blocks |= columns.block.is_some(),
            },
            Err(problem) => reading.problems.error(problem),
        }
        if reading.entries.player_count() > PLAYER_LIMIT {
            return Err(row.problem(
                columns.sides[Side::First],
                format!("the standings have at most {PLAYER_LIMIT} players"),
            ));
        }
    }
    if let Some(problem) = blockless.filter(|_| has_blocks) {
        reading.problems.error(
            problem.help("write the block in every row; a merged cell fills only its first"),
        );
    }
    margins.finish()
}

fn find_header(rows: Rows<'_>) -> Result<Columns, Problem> {
    for row in rows.take(TITLE_LIMIT) {
        if let Some(columns) = Columns::find(&row?) {
            return columns;
        }
    }
    let help = "head the columns 'player 1', 'player 2' and 'score'; for a cross-table, add --grid";
    Err(Problem::new("no row is a header that names the two sides").help(help))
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
    if let Some((column, _)) =
        row.filled().find(|&(column, _)| columns.width.is_some_and(|width| column >= width))
    {
        let help = "put quotes around a score of several games, \"7-4, 5-7\", and around a name with a comma";
        return Err(row.about(column, "is past the header's last column").help(help));
    }
    let has_result = columns.results().any(|column| !row.text(column).is_empty())
        || columns.winner.is_some_and(|column| {
            column != columns.sides[Side::First] && !row.text(column).is_empty()
        });
    let is_absent = |&column: &usize| {
        row.text(column).is_empty() || (!has_result && row.text(column).eq_ignore_ascii_case("bye"))
    };
    if let Some(column) = columns.sides.into_array().into_iter().find(is_absent) {
        let help = "fill in the name; for a hand game, give `referee judge` the flag --names A,B";
        return if has_result {
            Err(row.problem(column, "this match has a result but no name here").help(help))
        } else {
            Ok(Added::Nothing)
        };
    }

    let progress = list_result::read(reading, columns, row, margins)?;
    let block_name = columns
        .block
        .filter(|&column| !row.text(column).is_empty())
        .map(|column| row.name(column))
        .transpose()?;
    let block = reading.entries.block(block_name);
    let [first, second] = columns.sides.into_array();
    let players = PerSide::new(
        reading.entries.enter(block, row, first)?,
        reading.entries.enter(block, row, second)?,
    );
    if players.ahead().is_none() {
        return Err(row.about(second, "is on both sides, and nobody plays against themselves"));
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
