//! How a sheet says that it is to be ranked, as an event's download does for each of its stages.

use std::collections::HashMap;

use super::fault::SheetFault;
use super::header::Columns;
use super::problem::Problem;
use super::row::Row;
use crate::cell::unguard;
use crate::event::{Criterion, MatchFormat, Walkover};
use crate::text::whole_number;
use crate::tournament::{Kind, Stage, Teams};

/// What the flags say, which is used whatever the sheets say.
#[derive(Default)]
pub struct Overruling {
    pub order: Option<Vec<Criterion>>,
    pub walkover: Option<Walkover>,
    pub minimum: Option<u64>,
}

#[derive(Default)]
pub struct Ranking {
    pub flags: Overruling,
    /// By the stage's name, which most sheets do not have.
    stated: HashMap<String, Stated>,
}

#[derive(Default)]
struct Stated {
    order: Setting<Vec<Criterion>>,
    walkover: Setting<Walkover>,
    minimum: Setting<u64>,
    is_by_team: bool,
}

#[derive(Default)]
struct Setting<T> {
    value: Option<T>,
    /// The cell that last gave it, which the next row most likely repeats.
    text: String,
}

impl Ranking {
    pub(super) fn read(&mut self, columns: &Columns, row: &Row) -> Result<(), Problem> {
        let order = columns.order.filter(|_| self.flags.order.is_none());
        let walkover = columns.walkover.filter(|_| self.flags.walkover.is_none());
        let minimum = columns.minimum.filter(|_| self.flags.minimum.is_none());
        let team = columns.teams.map(|teams| teams.into_array()[0]);
        if [order, walkover, minimum, team].iter().all(|&column| row.if_filled(column).is_none()) {
            return Ok(());
        }
        let stage = columns.named_stage(row).map_or("", |column| row.text(column));
        let stated = self.stated.entry(unguard(stage).to_string()).or_default();
        stated.is_by_team |= row.if_filled(team).is_some();
        stated.order.read(row, order, parse_order, SheetFault::BadOrder)?;
        let score = |text: &str| text.trim_start_matches('\'').parse().ok();
        stated.walkover.read(row, walkover, score, SheetFault::BadWalkover)?;
        let count = |text: &str| whole_number(text).parse::<u32>().ok().map(u64::from);
        stated.minimum.read(row, minimum, count, SheetFault::BadMinimum)
    }

    /// The stage of this name. The sheets say who is in which block, so it deals none.
    pub(super) fn stage(&self, name: Option<&str>, format: MatchFormat, is_by_team: bool) -> Stage {
        let (nothing, flags) = (Stated::default(), &self.flags);
        let stated = self.stated.get(name.unwrap_or_default()).unwrap_or(&nothing);
        let mut stage = Stage::new(Kind::blocks(0), format);
        if is_by_team || stated.is_by_team {
            stage.kind = Kind::Teams(Teams::default());
        }
        if let Some(order) = flags.order.as_ref().or(stated.order.value.as_ref()) {
            stage.order = order.clone();
        }
        // The stage's own default is the greatest win, with what its format knows of that.
        let walkover = flags.walkover.as_ref().or(stated.walkover.value.as_ref());
        if let Some(walkover) = walkover.filter(|&own| *own != Walkover::default()) {
            stage.walkover = walkover.clone();
        }
        stage.minimum = flags.minimum.or(stated.minimum.value).unwrap_or(0);
        stage
    }
}

fn parse_order(text: &str) -> Option<Vec<Criterion>> {
    let keys =
        text.split([',', ';']).map(|key| key.split_whitespace().collect::<Vec<_>>().join("-"));
    keys.map(|key| Criterion::from_key(&key)).collect()
}

impl<T: PartialEq> Setting<T> {
    /// Gives the `fault` if the cell cannot be read, or differs from an earlier one.
    fn read(
        &mut self,
        row: &Row,
        column: Option<usize>,
        parse: impl Fn(&str) -> Option<T>,
        fault: SheetFault,
    ) -> Result<(), Problem> {
        let is_news = |&column: &usize| row.text(column) != self.text;
        let Some(column) = row.if_filled(column).filter(is_news) else { return Ok(()) };
        let value = parse(row.text(column));
        let agreed =
            value.filter(|value| self.value.as_ref().is_none_or(|earlier| earlier == value));
        self.value = Some(agreed.ok_or_else(|| row.problem(column, fault))?);
        self.text = row.text(column).to_owned();
        Ok(())
    }
}
