//! A grid: the cross-table on a clubhouse wall.

use super::entries::Entry;
use super::fault::SheetFault;
use super::grid_cells::{self, Cell};
use super::grid_header::Header;
use super::handicapping::{Meeting, unless_lacking};
use super::headings::heads_totals;
use super::layout::check_note;
use super::limits::TITLE_LIMIT;
use super::list_result::Listed;
use super::problem::{Problem, Problems, Spot};
use super::roster::{PlayerId, player_name};
use super::row::{Row, Rows};
use super::sections::{Divider, SectionId};
use super::vocabulary::{Nobody, block_heading, nobody};
use super::{Among, Reading};
use crate::event::{MatchFormat, PlayKind};
use crate::text::printable;
use crate::{PerSide, Side};

const PLAYER_LIMIT: usize = 1000;
/// Room for a number, a name and a few columns such as a handicap, and for one after the results.
const MORE_COLUMNS: usize = 10;

/// Reads the one grid of a sheet, or a grid under each heading such as `Block A`.
pub fn read(reading: &mut Reading, rows: Rows<'_>, among: Among<'_>) -> Result<(), Problem> {
    // All the rows are held at once, so each keeps only what a grid can use.
    let narrow = |row: Row| Row {
        cells: row.cells[..row.cells.len().min(PLAYER_LIMIT + MORE_COLUMNS)].into(),
        ..row
    };
    let most = TITLE_LIMIT + PLAYER_LIMIT;
    let rows = rows.take(most + 1).map(|row| row.map(narrow)).collect::<Result<Vec<Row>, _>>()?;
    if let Some(row) = rows.get(most) {
        return Err(row.problem(0, SheetFault::LargeGrid { limit: PLAYER_LIMIT }));
    }
    let heading = |row: &'_ Row| {
        row.filled()
            .next()
            .and_then(|(column, text)| Some((column, block_heading(text)?.to_owned())))
    };
    // A team may be called `Group 1`, and is then in the header above it too.
    let starts_grid = |at: usize| {
        let is_player = |(column, _)| {
            rows[..at]
                .iter()
                .any(|above| above.filled().skip(1).any(|(_, text)| text == rows[at].text(column)))
        };
        heading(&rows[at]).is_some_and(|own| !is_player(own))
    };
    let mut starts = Vec::from_iter((0..rows.len()).filter(|&at| at == 0 || starts_grid(at)));
    starts.push(rows.len());
    if rows.is_empty() {
        return Err(SheetFault::NoGrid.into());
    }
    for range in starts.windows(2) {
        let part = &rows[range[0]..range[1]];
        let is_title =
            range[1] < rows.len() && part.iter().filter(|row| row.cells.len() > 1).count() < 2;
        if is_title && Header::find(part, TITLE_LIMIT).is_none() {
            continue;
        }
        let section = match heading(&part[0]) {
            Some((column, name)) => reading.entries.block(&name, &part[0], column)?,
            None => unheaded_section(reading, among),
        };
        read_grid(reading, part, section)?;
    }
    Ok(())
}

/// A grid with no heading is called after its file or sheet, if it is one of several.
fn unheaded_section(reading: &mut Reading, among: Among<'_>) -> SectionId {
    let sections = &mut reading.entries.sections;
    match Vec::from_iter(among.file.into_iter().chain(among.sheet)).join(": ") {
        name if name.is_empty() => sections.open(Divider::File(None)),
        name => sections.named(&printable(&name), Spot::default()),
    }
}

fn read_grid(reading: &mut Reading, rows: &[Row], section: SectionId) -> Result<(), Problem> {
    let header = Header::find(rows, TITLE_LIMIT).or_else(|| Header::guess(rows, TITLE_LIMIT));
    let header = header.ok_or(SheetFault::NoGrid)?;
    let (rows, foot) = split_foot(header)?;
    let players = enter(reading, section, rows, header.names)?;
    header.check_order(rows)?;
    for note in foot.iter().filter(|row| row.cells.len() == 1) {
        check_note(&reading.entries, &mut reading.problems, note, note.cells[0].0);
    }
    let next = header.column(rows.len());
    if header.may_be_player(rows.len()) && rows.iter().any(|row| grid_cells::counts(row, next)) {
        reading.problems.suspect(header.row.problem(next, SheetFault::ColumnWithoutRow));
    }
    for row in rows {
        grid_cells::check_spill(row, header.row, header.column(0)..next)?;
    }

    for (own, row) in rows.iter().enumerate() {
        if let Err(problem) = grid_cells::check_diagonal(row, header.column(own)) {
            reading.problems.error(problem);
        }
        for (other, other_row) in rows.iter().enumerate().skip(own + 1) {
            let cells = PerSide::new((row, header.column(other)), (other_row, header.column(own)));
            let pair = PerSide::new(players[own], players[other]);
            let named = PerSide::new((row, header.names), (other_row, header.names));
            if reading.options.is_twice {
                for (pair, cells, named) in
                    [(pair, cells, named), (pair.swapped(), cells.swapped(), named.swapped())]
                {
                    let listed = result_between(reading, pair, named, &|format, problems| {
                        grid_cells::read_alone(cells[Side::First], format, problems)
                    });
                    list(reading, section, pair, cells[Side::First], listed);
                }
            } else {
                let listed = result_between(reading, pair, named, &|format, problems| {
                    grid_cells::read(cells, format, problems)
                });
                list(reading, section, pair, cells[Side::First], listed);
            }
        }
        reading.entries.check_size(row, header.names)?;
    }
    Ok(())
}

/// What `read` makes of one match, by the format that its players' handicaps give it.
fn result_between(
    Reading { format, entries, handicapping, problems, .. }: &mut Reading,
    pair: PerSide<Option<PlayerId>>,
    cells: PerSide<Cell<'_>>,
    read: &dyn Fn(&MatchFormat, &mut Problems) -> Result<Listed, Problem>,
) -> Result<Listed, Problem> {
    let [Some(first), Some(second)] = pair.into_array() else {
        return read(&format.clone().in_play(PlayKind::Level), problems);
    };
    let meeting = Meeting { roster: &entries.roster, players: PerSide::new(first, second), cells };
    let (format, lack) = handicapping.by_handicaps(format, handicapping.usual_play(), meeting);
    let listed = unless_lacking(read(&format, problems), lack)?;
    if let Listed::Played(result) = &listed {
        handicapping.record((meeting, None), &format, result, problems)?;
    }
    Ok(listed)
}

/// Lists one match. A side that is `None` is a bye.
fn list(
    reading: &mut Reading,
    section: SectionId,
    pair: PerSide<Option<PlayerId>>,
    (row, column): Cell<'_>,
    listed: Result<Listed, Problem>,
) {
    let result = match listed {
        Ok(Listed::Void) => return,
        Ok(Listed::Played(result)) => Some(result),
        Ok(Listed::Unplayed) => None,
        Err(problem) => {
            reading.problems.error(problem);
            None
        }
    };
    let entries = &mut reading.entries;
    if let [Some(first), Some(second)] = pair.into_array() {
        let (players, spot) = (PerSide::new(first, second), row.spot(entries.source, column));
        let occasion = entries.matches.len() as u32;
        entries.list(Entry { section, players, result, spot, occasion });
    } else if let Some(result) = result {
        match result.winner().and_then(|side| Some((side, pair[side]?))) {
            Some((side, player)) => entries.list_bye(section, player, result.seen_by(side)),
            None => reading.problems.error(row.problem(column, SheetFault::ByeWins)),
        }
    }
}

/// The players' rows, and the notes and totals under them.
fn split_foot<'a>(header: Header<'a>) -> Result<(&'a [Row], &'a [Row]), Problem> {
    let rows = header.below;
    let is_foot = |at: usize| {
        let label = rows[at].filled().next().map_or("", |(_, text)| text);
        !header.heads(at) && (rows[at].cells.len() == 1 || heads_totals(label))
    };
    let last = (0..rows.len()).rfind(|&at| !is_foot(at));
    let (players, foot) = rows.split_at(last.map_or(0, |last| last + 1));
    if let Some(row) = players.get(PLAYER_LIMIT) {
        return Err(row.problem(header.names, SheetFault::LargeGrid { limit: PLAYER_LIMIT }));
    }
    if players.len() < 2 {
        return Err(header.row.problem(header.names, SheetFault::NoGrid));
    }
    Ok((players, foot))
}

/// The player of each row, or `None` for a bye or a place that is not filled yet.
fn enter(
    reading: &mut Reading,
    section: SectionId,
    rows: &[Row],
    names: usize,
) -> Result<Vec<Option<PlayerId>>, Problem> {
    let (entries, mut entered) = (&mut reading.entries, Vec::new());
    for row in rows {
        if row.text(names).is_empty() {
            return Err(row.problem(names, SheetFault::NamelessRow));
        }
        if row.is_hidden {
            reading.problems.suspect(row.problem(names, SheetFault::HiddenRow));
        }
        if matches!(nobody(row.text(names)), Some(Nobody::Bye | Nobody::StandIn)) {
            entered.push(None);
            continue;
        }
        let (name, spot) = (player_name(row, names, None)?, row.spot(entries.source, names));
        // Each has a row of their own, which shows that they are different people.
        let player = entries.roster.enter(row.text(names), name, spot, true);
        if entered.contains(&Some(player)) {
            return Err(row.problem(names, SheetFault::TwoRows));
        }
        entries.join(section, player);
        entries.check_size(row, names)?;
        entered.push(Some(player));
    }
    Ok(entered)
}
