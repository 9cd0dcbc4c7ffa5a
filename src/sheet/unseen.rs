//! What calamine does not tell of a sheet, or tells wrongly.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// A cell's row and column, both from 0, and its text.
pub type Cell = ((u32, u32), String);

#[derive(Default)]
pub struct Unseen {
    /// The numbers of the hidden rows, in order.
    pub hidden: Vec<RangeInclusive<u64>>,
    /// The true text of cells that calamine misreads.
    pub cells: BTreeMap<(u32, u32), String>,
}

impl Unseen {
    pub fn is_hidden(&self, row: u64) -> bool {
        let next = self.hidden.partition_point(|rows| *rows.end() < row);
        self.hidden.get(next).is_some_and(|rows| rows.contains(&row))
    }

    /// calamine's cells, which are in order, with the true ones put in their places.
    pub fn mend(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Cell> {
        let mut cells = cells.filter(|(place, _)| !self.cells.contains_key(place)).peekable();
        let mut mended = self.cells.iter().map(|(&place, text)| (place, text.clone())).peekable();
        std::iter::from_fn(move || {
            let next = cells.peek().map(|(place, _)| *place);
            mended
                .next_if(|(place, _)| next.is_none_or(|next| *place < next))
                .or_else(|| cells.next())
        })
    }
}
