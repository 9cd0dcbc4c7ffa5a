//! A club's own table of targets for Advantage play. None is built in.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::HANDICAPS;
use crate::words::Wording;

/// The targets that a side may have. Below 100, only a side that has reached its own has 100 percent.
pub const TARGETS: RangeInclusive<u32> = 1..=99;

/// What two handicaps play to against each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TargetRow {
    /// One side's handicap and the other's.
    pub handicaps: [i8; 2],
    /// Their targets, in the same order.
    pub targets: [u32; 2],
}

/// The targets for each pair of handicaps, whichever side each is on.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<TargetRow>", into = "Vec<TargetRow>")]
pub struct TargetTable(BTreeMap<[i8; 2], [u32; 2]>);

/// Why a row cannot be in a table of targets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Wording::from(*self).message(crate::Language::English))]
#[non_exhaustive]
pub enum BadTargets {
    /// A handicap or a target is out of range.
    OutOfRange,
    /// Equal handicaps have unequal targets, which would go by who is named first.
    BySeat,
    /// An earlier row gives the same handicaps other targets.
    Contradiction,
}

impl From<BadTargets> for Wording {
    fn from(fault: BadTargets) -> Wording {
        Wording::new(match fault {
            BadTargets::OutOfRange => "handicap-targets-out-of-range",
            BadTargets::BySeat => "handicap-targets-by-seat",
            BadTargets::Contradiction => "handicap-targets-contradict",
        })
    }
}

impl TargetRow {
    fn swapped(self) -> TargetRow {
        let ([first, second], [own, other]) = (self.handicaps, self.targets);
        TargetRow { handicaps: [second, first], targets: [other, own] }
    }

    fn lower_first(self) -> TargetRow {
        if self.handicaps.is_sorted() { self } else { self.swapped() }
    }
}

impl TargetTable {
    /// Adds a row. One that only repeats another, in either order, changes nothing.
    pub fn add(&mut self, row: TargetRow) -> Result<(), BadTargets> {
        let TargetRow { handicaps, targets } = row.lower_first();
        if !handicaps.iter().all(|own| HANDICAPS.contains(own))
            || !targets.iter().all(|own| TARGETS.contains(own))
        {
            Err(BadTargets::OutOfRange)
        } else if handicaps[0] == handicaps[1] && targets[0] != targets[1] {
            Err(BadTargets::BySeat)
        } else if *self.0.entry(handicaps).or_insert(targets) != targets {
            Err(BadTargets::Contradiction)
        } else {
            Ok(())
        }
    }

    /// The targets of two sides, in the order of their handicaps.
    pub fn find(&self, [first, second]: [i8; 2]) -> Option<[u32; 2]> {
        let [lower, higher] = *self.0.get(&[first.min(second), first.max(second)])?;
        Some(if first <= second { [lower, higher] } else { [higher, lower] })
    }

    /// Its rows, each with the lower handicap first.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = TargetRow> {
        self.0.iter().map(|(&handicaps, &targets)| TargetRow { handicaps, targets })
    }
}

/// Nothing is checked, since what an earlier release stored must still be read.
impl From<Vec<TargetRow>> for TargetTable {
    fn from(rows: Vec<TargetRow>) -> Self {
        let rows = rows.into_iter().map(TargetRow::lower_first);
        TargetTable(rows.map(|row| (row.handicaps, row.targets)).collect())
    }
}

impl From<TargetTable> for Vec<TargetRow> {
    fn from(table: TargetTable) -> Self {
        table.rows().collect()
    }
}

/// The handicap that a side looks its target up by. A pair's is the mean, with a half rounded up.
pub fn side_handicap(players: &[i8]) -> i8 {
    let (sum, count): (i32, _) =
        (players.iter().copied().map(i32::from).sum(), players.len().max(1) as i32);
    (2 * sum + count).div_euclid(2 * count) as i8
}
