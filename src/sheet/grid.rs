//! A grid: the cross-table on a clubhouse wall.

use super::grid_header::Header;
use super::limits::TITLE_LIMIT;
use super::problem::Problem;
use super::row::{Row, Rows};
use super::{Reading, grid_cells};
use crate::PerSide;
use crate::tournament::{BlockId, EntrantId};

const PLAYER_LIMIT: usize = 1000;

pub fn read(
    reading: &mut Reading,
    rows: Rows<'_>,
    block_name: Option<&str>,
) -> Result<(), Problem> {
    // All the rows are held at once, so each keeps only a number, a name, its results and one more.
    let narrow =
        |row: Row| Row { cells: row.cells[..row.cells.len().min(PLAYER_LIMIT + 3)].into(), ..row };
    let rows = rows.take(TITLE_LIMIT + PLAYER_LIMIT + 1).map(|row| row.map(narrow));
    let rows = rows.collect::<Result<Vec<Row>, _>>()?;
    let Some(header) =
        Header::find(&rows, TITLE_LIMIT).or_else(|| Header::guess(&rows, TITLE_LIMIT))
    else {
        let help = "put the names along a header row, and in the same order down the first column";
        return Err(Problem::new("this is not a grid of two players or more").help(help));
    };
    let players = player_rows(reading, header)?;
    let block = reading.entries.block(block_name);
    let entered = enter(reading, block, players, header.names)?;
    header.check_order(players)?;
    let next = header.column(players.len());
    if header.may_be_player(players.len())
        && players.iter().any(|row| grid_cells::counts(row, next))
    {
        reading.problems.warn(|| {
            header.row.about(next, "has no row in the grid, so this column is passed over")
        });
    }
    for row in players {
        grid_cells::check_spill(row, header.row, header.column(0)..next)?;
    }

    for (own, row) in players.iter().enumerate() {
        if let Err(problem) = grid_cells::check_diagonal(row, header.column(own)) {
            reading.problems.error(problem);
        }
        for (other, other_row) in players.iter().enumerate().skip(own + 1) {
            let column = header.column(other);
            let cells = PerSide::new((row, column), (other_row, header.column(own)));
            let pair = PerSide::new(entered[own], entered[other]);
            match grid_cells::read(cells, &reading.format, &mut reading.problems) {
                Ok(result) => drop(reading.entries.list(block, pair, result)),
                Err(problem) => reading.problems.error(problem),
            }
        }
    }
    Ok(())
}

/// The rows under the header, less any notes at the foot: single cells that no column is headed for.
fn player_rows<'a>(reading: &mut Reading, header: Header<'a>) -> Result<&'a [Row], Problem> {
    let rows = header.below;
    if let Some(row) = rows.get(PLAYER_LIMIT) {
        return Err(row.problem(header.names, format!("a grid has at most {PLAYER_LIMIT} players")));
    }
    let last = (0..rows.len()).rfind(|&at| rows[at].cells.len() > 1 || header.heads(at));
    let (players, notes) = rows.split_at(last.map_or(0, |last| last + 1));
    if players.len() < 2 {
        return Err(header.row.problem(header.names, "a grid needs rows for two players or more"));
    }
    for note in notes {
        let words = "has no column in the grid, so this row is passed over";
        reading.problems.warn(|| note.about(note.cells[0].0, words));
    }
    Ok(players)
}

fn enter(
    reading: &mut Reading,
    block: BlockId,
    players: &[Row],
    names: usize,
) -> Result<Vec<EntrantId>, Problem> {
    let mut entered = Vec::new();
    for row in players {
        if row.text(names).is_empty() {
            return Err(row
                .problem(names, "this row of the grid has no name")
                .help("keep one grid to a sheet or file"));
        }
        let player = reading.entries.enter(block, row, names)?;
        if entered.contains(&player) {
            return Err(row.about(names, "has two rows in the grid"));
        }
        reading.entries.check_size(row, names)?;
        entered.push(player);
    }
    Ok(entered)
}
