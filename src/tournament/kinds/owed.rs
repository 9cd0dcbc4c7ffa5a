//! The matches that a late entry is owed, in a kind where it is set who meets whom.

use std::collections::HashMap;

use super::{in_block, last_round};
use crate::tournament::proposal::Proposal;
use crate::tournament::{BlockId, EntrantId, StageId, seating};

/// Gives each of these pairs as many matches as it lacks of `times`. Each such match is a round of its
/// own, after the others, and they are spread through the queue.
pub(super) fn add(
    proposal: &mut Proposal<'_>,
    stage: StageId,
    pairs: &[(BlockId, [EntrantId; 2])],
    times: usize,
) {
    let unordered = |[one, other]: [EntrantId; 2]| [one.min(other), one.max(other)];
    let mut drawn: HashMap<[EntrantId; 2], usize> = HashMap::new();
    for pair in proposal.now.matches_in(Some(stage)).filter_map(|own| proposal.now.pair(own)) {
        *drawn.entry(unordered(pair)).or_default() += 1;
    }
    let (mut added, mut rounds) = (Vec::new(), HashMap::new());
    for meeting in 0..times {
        for &(block, mut pair) in pairs {
            if drawn.get(&unordered(pair)).is_none_or(|&count| count <= meeting) {
                let round = (rounds.entry(block))
                    .or_insert_with(|| last_round(&proposal.now, Some(stage), Some(block)));
                *round += 1;
                pair.rotate_left(meeting % 2);
                added.push(proposal.add_match(in_block(stage, block, *round, pair)));
            }
        }
    }
    seating::spread_through_queue(proposal, &added);
}
