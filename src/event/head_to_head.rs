//! Wins among those who are level, applied again and again.
//!
//! On a ladder each application takes one player off. Counting everyone afresh each time would take
//! time by the square of the players, so the largest part keeps its count, and loses only what it
//! won against those who have left it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Block, MatchResult};
use crate::Side;

/// A player's wins in halves, against the opponents that `counts` accepts.
pub(super) fn half_wins(block: &Block, player: usize, counts: impl Fn(usize) -> bool) -> i64 {
    let counted = block.matches_of(player).filter(|&(opponent, ..)| counts(opponent));
    counted.map(|(_, side, result)| halves(result, side)).sum()
}

/// Whether the matches among `group`, which is in order, may part it: all have met, or one of them
/// beat all the others.
pub(super) fn can_decide(block: &Block, group: &[usize]) -> bool {
    let mut have_all_met = true;
    for &player in group {
        let mut leads: BTreeMap<usize, i64> = BTreeMap::new();
        for (opponent, side, result) in block.matches_of(player) {
            if group.binary_search(&opponent).is_ok() {
                *leads.entry(opponent).or_default() += halves(result, side) - 1;
            }
        }
        let has_met_all = leads.len() + 1 == group.len();
        if has_met_all && leads.values().all(|&lead| lead > 0) {
            return true;
        }
        have_all_met &= has_met_all;
    }
    have_all_met
}

fn halves(result: &MatchResult, side: Side) -> i64 {
    result.winner().map_or(1, |winner| 2 * i64::from(winner == side))
}

/// Players who had the same wins in the larger group that they come from.
pub(super) struct Part {
    pub players: BTreeSet<usize>,
    pub half_wins: i64,
    /// The rest of that group, if counting their matches is less work than counting its own.
    others: Option<Vec<usize>>,
}

/// Applies head-to-head until each part has at most `small` players or stays level. The parts come
/// best first.
pub(super) fn separate(block: &Block, players: &[usize], small: usize) -> Vec<Part> {
    let whole = Part { players: players.iter().copied().collect(), half_wins: 0, others: None };
    let (mut waiting, mut settled) = (vec![whole], Vec::new());
    while let Some(part) = waiting.pop() {
        if part.players.len() <= small {
            settled.push(part);
            continue;
        }
        let parts = part.split(block);
        if parts.len() == 1 {
            settled.extend(parts);
        } else {
            waiting.extend(parts.into_iter().rev());
        }
    }
    settled
}

impl Part {
    /// Its players by their wins among themselves, best first.
    fn split(mut self, block: &Block) -> Vec<Part> {
        let mut by_wins: BTreeMap<Reverse<i64>, BTreeSet<usize>> = BTreeMap::new();
        for (player, half_wins) in self.recount(block) {
            self.players.remove(&player);
            by_wins.entry(Reverse(half_wins)).or_default().insert(player);
        }
        if !self.players.is_empty() {
            by_wins.insert(Reverse(self.half_wins), self.players);
        }
        let mut parts: Vec<Part> = by_wins
            .into_iter()
            .map(|(Reverse(half_wins), players)| Part { players, half_wins, others: None })
            .collect();
        let largest = (0..parts.len()).max_by_key(|&at| parts[at].players.len()).unwrap_or(0);
        let others = parts[..largest].iter().chain(&parts[largest + 1..]);
        parts[largest].others = Some(others.flat_map(|part| &part.players).copied().collect());
        parts
    }

    /// The wins within the part of each player who may no longer have [`Part::half_wins`].
    fn recount(&self, block: &Block) -> BTreeMap<usize, i64> {
        let is_in = |player| self.players.contains(&player);
        let Some(others) = &self.others else {
            return self.players.iter().map(|&own| (own, half_wins(block, own, is_in))).collect();
        };
        let mut changed = BTreeMap::new();
        for (player, side, result) in others.iter().flat_map(|&other| block.matches_of(other)) {
            let lost = halves(result, side.other());
            if lost > 0 && is_in(player) {
                *changed.entry(player).or_insert(self.half_wins) -= lost;
            }
        }
        changed
    }
}
