//! A grid: the cross-table on a clubhouse wall.

use referee::PerSide;
use referee::event::player_key;

use super::problem::{Problem, quoted};
use super::row::{Row, Rows};
use super::{Reading, TITLE_LIMIT, grid_cells, score_cell};
use crate::cell::unguard;

const PLAYER_LIMIT: usize = 1000;

fn key(row: &Row, column: usize) -> String {
    player_key(unguard(row.text(column)))
}

fn name_column(row: &Row) -> usize {
    row.cells.first().map_or(0, |cell| cell.0)
}

/// The position of the first row that names the player of the row below it as an opponent.
pub fn named_header(top: &[Row]) -> Option<usize> {
    top.windows(2).position(|pair| {
        let names = name_column(&pair[1]);
        pair[0]
            .filled()
            .any(|(column, _)| column > names && key(&pair[0], column) == key(&pair[1], names))
    })
}

/// A header may also shorten the names, or number them.
fn any_header(top: &[Row]) -> Option<usize> {
    top.windows(2).position(|pair| {
        let names = name_column(&pair[1]);
        let is_player_row = !pair[1].text(names).starts_with(|c: char| c.is_ascii_digit())
            || pair[1].cells.len() > 1;
        is_player_row && (1..=2).all(|offset| !pair[0].text(names + offset).is_empty())
    })
}

pub fn read(
    reading: &mut Reading<'_>,
    rows: Rows<'_>,
    block_name: Option<&str>,
) -> Result<(), Problem> {
    let rows = rows.take(TITLE_LIMIT + PLAYER_LIMIT + 1).collect::<Result<Vec<Row>, _>>()?;
    let top = &rows[..rows.len().min(TITLE_LIMIT)];
    let Some(at) = named_header(top).or_else(|| any_header(top)) else {
        let help = "put the names along a header row, and in the same order down the first column";
        return Err(Problem::new("this is not a grid of two players or more").help(help));
    };
    let (header, mut players) = (&rows[at], &rows[at + 1..]);
    let names = name_column(&players[0]);
    if let Some(row) = players.get(PLAYER_LIMIT) {
        return Err(row.problem(names, format!("a grid has at most {PLAYER_LIMIT} players")));
    }
    // A note under the grid is one cell that its column's header does not name.
    while let [above @ .., last] = players
        && last.cells.len() == 1
        && !is_label(&key(header, names + players.len()), &key(last, names), above.len())
    {
        reading.problems.warn(|| {
            last.about(name_column(last), "has no column in the grid, so this row is passed over")
        });
        players = above;
    }

    let block = reading.entries.block(block_name);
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
        entered.push(player);
    }
    check_header(header, players, names)?;

    for (own, row) in players.iter().enumerate() {
        if let Err(problem) = grid_cells::check_diagonal(row, names + 1 + own) {
            reading.problems.error(problem);
        }
        for (other, other_row) in players.iter().enumerate().skip(own + 1) {
            let cells = PerSide::new((row, names + 1 + other), (other_row, names + 1 + own));
            let pair = PerSide::new(entered[own], entered[other]);
            match grid_cells::read(cells, reading.scoring) {
                Ok(None) => reading.entries.blocks[block].unplayed.push(pair),
                Ok(Some(result)) => {
                    if let Some(doubt) = result.doubt(None, reading.scoring.croquet()) {
                        reading
                            .problems
                            .warn(|| score_cell::doubted(row, names + 1 + other, &result, doubt));
                    }
                    reading.entries.record(block, pair, result);
                }
                Err(problem) => reading.problems.error(problem),
            }
        }
    }
    Ok(())
}

/// Whether a header could stand for this player: the name, a part of it, or its initials.
fn shortens(label: &str, name: &str) -> bool {
    let words = |text: &'_ str| {
        text.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let (label_words, name_words) = (words(label), words(name));
    let initials: String = name_words.iter().filter_map(|word| word.chars().next()).collect();
    let starts_a_word = |part: &String| name_words.iter().any(|word| word.starts_with(part));
    label == name
        || (!label_words.is_empty()
            && (label_words.concat() == initials || label_words.iter().all(starts_a_word)))
}

/// Whether a header is the number or the letter of the column at `position`.
fn counts(label: &str, position: usize) -> bool {
    let label = label.trim_end_matches('.');
    label == (position + 1).to_string()
        || label.eq_ignore_ascii_case(&referee::event::draw::block_name(position))
}

fn is_label(label: &str, name: &str, position: usize) -> bool {
    shortens(label, name) || counts(label, position)
}

fn check_header(header: &Row, players: &[Row], names: usize) -> Result<(), Problem> {
    let keys: Vec<String> = players.iter().map(|row| key(row, names)).collect();
    let labels: Vec<String> =
        (0..players.len()).map(|position| key(header, names + 1 + position)).collect();
    if labels.iter().enumerate().all(|(position, label)| counts(label, position))
        && !labels.iter().all(|label| keys.contains(label))
    {
        return Ok(());
    }
    for (position, label) in labels.iter().enumerate() {
        let (column, own) = (names + 1 + position, &keys[position]);
        let is_another = label != own && keys.contains(label);
        if is_another || !(shortens(label, own) || referee::event::one_slip_apart(label, own)) {
            let (row, name) = (players[position].number, quoted(players[position].text(names)));
            let problem = match label.is_empty() {
                true => header
                    .problem(column, format!("the header has no column for {name} of row {row}")),
                false => header.about(
                    column,
                    format!("heads the column where the order of the rows puts {name}"),
                ),
            };
            return Err(problem.help("name the players in the same order across and down, or number the columns; keep one grid to a sheet"));
        }
    }
    Ok(())
}
