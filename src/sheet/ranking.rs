//! How a sheet says that it is to be ranked, as an event's download does.

use super::fault::SheetFault;
use super::header::Columns;
use super::problem::Problem;
use super::row::Row;
use crate::event::{Criterion, Walkover};
use crate::tournament::Stage;

#[derive(Default)]
pub struct Ranking {
    order: Setting<Vec<Criterion>>,
    walkover: Setting<Walkover>,
}

#[derive(Default)]
struct Setting<T> {
    value: Option<T>,
    is_from_flag: bool,
    /// The cell that last gave it, which the next row most likely repeats.
    text: String,
}

impl Ranking {
    /// What a flag gives is used whatever the sheets say.
    pub fn overrule(&mut self, order: &[Criterion], walkover: Option<Walkover>) {
        self.order.overrule((!order.is_empty()).then(|| order.to_vec()));
        self.walkover.overrule(walkover);
    }

    pub(super) fn read(&mut self, columns: &Columns, row: &Row) -> Result<(), Problem> {
        self.order
            .read(row, columns.order, parse_order)
            .map_err(|column| row.problem(column, SheetFault::BadOrder))?;
        let parse = |text: &str| text.trim_start_matches('\'').parse().ok();
        self.walkover
            .read(row, columns.walkover, parse)
            .map_err(|column| row.problem(column, SheetFault::BadWalkover))
    }

    pub(super) fn apply(self, stage: &mut Stage) {
        if let Some(order) = self.order.value {
            stage.order = order;
        }
        // The stage's own default is the greatest win, with what its format knows of that.
        if let Some(walkover) = self.walkover.value.filter(|own| *own != Walkover::default()) {
            stage.walkover = walkover;
        }
    }
}

fn parse_order(text: &str) -> Option<Vec<Criterion>> {
    let keys =
        text.split([',', ';']).map(|key| key.split_whitespace().collect::<Vec<_>>().join("-"));
    keys.map(|key| Criterion::from_key(&key)).collect()
}

impl<T: PartialEq> Setting<T> {
    fn overrule(&mut self, value: Option<T>) {
        self.is_from_flag = value.is_some();
        self.value = value;
    }

    /// Gives the column back if its cell cannot be read, or differs from an earlier one.
    fn read(
        &mut self,
        row: &Row,
        column: Option<usize>,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<(), usize> {
        let is_news = |&column: &usize| !self.is_from_flag && row.text(column) != self.text;
        let Some(column) = row.if_filled(column).filter(is_news) else { return Ok(()) };
        let value = parse(row.text(column)).ok_or(column)?;
        if self.value.as_ref().is_some_and(|earlier| *earlier != value) {
            return Err(column);
        }
        (self.value, self.text) = (Some(value), row.text(column).to_owned());
        Ok(())
    }
}
