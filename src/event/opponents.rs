//! The criteria that go by how well a player's opponents did. An opponent counts once for each match.

use std::collections::{BTreeMap, BTreeSet};

use dashu_ratio::RBig;

use super::{Block, Figure, Totals};

/// A sum of shares is given in this many parts of one.
const PARTS: u64 = 1_000_000_000;

pub(super) fn their_wins(block: &Block, totals: &[Totals], player: usize) -> Figure {
    let halves = block.matches_of(player).map(|(opponent, ..)| totals[opponent].half_wins());
    Figure::new(halves.sum(), 2)
}

/// The sum of the shares of those whom each player of `group` has beaten.
///
/// A sum of many shares outgrows a [`Figure`]. So the sums are compared exactly, and each is then
/// rounded so that equal sums stay equal and unequal ones stay apart.
pub(super) fn shares_beaten(block: &Block, totals: &[Totals], group: &[usize]) -> Vec<Figure> {
    let sums = Vec::from_iter(group.iter().map(|&player| exact_sum(block, totals, player)));
    let (mut rounded, mut last) = (BTreeMap::new(), -1);
    for sum in BTreeSet::from_iter(&sums) {
        last = i64::try_from((sum * RBig::from(PARTS)).round()).unwrap_or(last).max(last + 1);
        rounded.insert(sum, last);
    }
    sums.iter().map(|sum| Figure::new(rounded[sum], PARTS)).collect()
}

fn exact_sum(block: &Block, totals: &[Totals], player: usize) -> RBig {
    let mut by_denominator: BTreeMap<u64, i64> = BTreeMap::new();
    for (opponent, side, result) in block.matches_of(player) {
        if result.winner() == Some(side) {
            let (numerator, denominator) = totals[opponent].share().fraction();
            *by_denominator.entry(denominator).or_default() += numerator;
        }
    }
    let shares = by_denominator.into_iter();
    shares.fold(RBig::ZERO, |sum, (over, wins)| sum + RBig::from_parts(wins.into(), over.into()))
}
