//! Reads a club's results from CSV, TSV, xlsx or ods, as a list or a grid.

mod entries;
mod grid;
mod grid_cells;
mod grid_header;
mod header;
mod limits;
mod list;
mod list_result;
mod list_score;
mod names;
mod ods;
mod problem;
mod ranking;
mod record_cell;
mod row;
mod score_cell;
mod slip;
mod text;
mod workbook;
mod xlsx;

pub use entries::STAGE;
pub use limits::SIZE_LIMIT;
pub use names::Names;
pub use problem::{Problem, Problems};
#[cfg(feature = "fuzzing")]
pub use score_cell::{ScoreCell, parse as parse_score_cell};
pub use workbook::{Workbook, is_workbook};

use crate::event::MatchFormat;
use crate::tournament::Tournament;
use entries::Entries;
use limits::TITLE_LIMIT;
use ranking::Ranking;
use row::Rows;

/// What is read, and where its results and problems go.
pub struct Reading {
    /// What scores are checked against, and records are judged by.
    format: MatchFormat,
    grid: bool,
    pub entries: Entries,
    pub ranking: Ranking,
    pub problems: Problems,
}

impl Reading {
    pub fn new(format: MatchFormat, grid: bool) -> Reading {
        let entries = Entries::new(format.clone());
        Reading {
            format,
            grid,
            entries,
            ranking: Ranking::default(),
            problems: Problems::default(),
        }
    }

    /// The event that the sheets tell of, and the name of each of its blocks.
    pub fn finish(self) -> (Tournament, Vec<Option<String>>) {
        let (mut tournament, names) = self.entries.finish();
        self.ranking.apply(tournament.stage_mut(STAGE));
        (tournament, names)
    }

    /// Reads CSV or TSV. A grid has no block column, so its block is `grid_block`.
    pub fn text(&mut self, text: &str, grid_block: Option<&str>) {
        if let Err(problem) = text::check_size(text) {
            return self.problems.error(problem);
        }
        // The separator is whichever gives a header; failing that, whichever gives the most cells.
        let separator = [b'\t', b';', b','].into_iter().max_by_key(|&separator| {
            let widths = text::rows(text, separator)
                .take(TITLE_LIMIT)
                .flatten()
                .map(|row| row.filled().count());
            (
                self.has_header(&mut text::rows(text, separator)),
                widths.filter(|&width| width > 1).count(),
            )
        });
        self.read(&mut text::rows(text, separator.unwrap_or(b',')), grid_block);
    }

    pub fn sheet(&mut self, workbook: &mut Workbook<'_>, name: &str, grid_block: Option<&str>) {
        if let Err(problem) = workbook.with_rows(name, |rows| self.read(rows, grid_block)) {
            self.problems.error(problem);
        }
    }

    /// Whether a sheet starts as a list or grid does.
    pub fn recognises(&self, workbook: &mut Workbook<'_>, name: &str) -> bool {
        workbook.with_rows(name, |rows| self.has_header(rows)).unwrap_or(false)
    }

    fn has_header(&self, rows: Rows<'_>) -> bool {
        let top: Vec<_> = rows.take(TITLE_LIMIT).flatten().collect();
        if self.grid {
            grid_header::Header::find(&top, TITLE_LIMIT).is_some()
        } else {
            top.iter().any(|row| header::Columns::find(row).is_some())
        }
    }

    fn read(&mut self, rows: Rows<'_>, grid_block: Option<&str>) {
        let read =
            if self.grid { grid::read(self, rows, grid_block) } else { list::read(self, rows) };
        if let Err(problem) = read {
            self.problems.error(problem);
        }
    }
}
