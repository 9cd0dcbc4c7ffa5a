//! Blocks: in each, everyone meets everyone.

use std::collections::HashSet;

use super::{Opening, StageRules, last_round};
use crate::event::draw::{self, BadDraw, Lawns};
use crate::tournament::{
    BlockId, Decision, EntrantId, Pairing, Refusal, Slot, StageId, Tournament,
};

pub(super) struct Blocks {
    pub count: usize,
}

impl StageRules for Blocks {
    fn key(&self) -> &'static str {
        "blocks"
    }

    fn draw(&self, seeds: usize, lawns: Option<Lawns>) -> Result<Opening, BadDraw> {
        let fixtures = draw::all_play_all(seeds, self.count, lawns)?;
        Ok(Opening { blocks: draw::deal(seeds, self.count)?, fixtures })
    }

    /// Any two who are here and have no match are owed one, as after a late entry. Each such match
    /// is a round of its own, after the others.
    fn next_matches(&self, tournament: &Tournament, stage: StageId) -> Vec<Pairing> {
        let drawn =
            tournament.matches_in(Some(stage)).filter_map(|fixture| tournament.pair(fixture));
        let drawn: HashSet<_> = drawn.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        let mut owed = Vec::new();
        for (index, entrants) in tournament.blocks(stage).iter().enumerate() {
            let (stage, block) = (Some(stage), Some(BlockId::at(index)));
            let mut pairs = pairs_present(tournament, entrants);
            pairs.retain(|pair| !drawn.contains(pair));
            if !pairs.is_empty() {
                let rounds = last_round(tournament, stage, block) + 1..;
                owed.extend(rounds.zip(pairs).map(|(round, pair)| {
                    Pairing::new(stage, block, round, pair.map(Slot::Entrant))
                }));
            }
        }
        owed
    }

    fn admit(
        &self,
        tournament: &Tournament,
        stage: StageId,
        entrant: EntrantId,
        block: Option<BlockId>,
    ) -> Result<Vec<Decision>, Refusal> {
        let blocks = tournament.blocks(stage);
        let smallest = (0..blocks.len()).min_by_key(|&block| {
            blocks[block].iter().filter(|&&other| !tournament[other].is_voided).count()
        });
        let block =
            block.or(smallest.map(BlockId::at)).filter(|block| block.index() < blocks.len());
        Ok(vec![Decision::Join { entrant, stage, block: block.ok_or(Refusal::UnknownBlock)? }])
    }
}

/// Every two of these entrants who have not withdrawn, the earlier entry first.
fn pairs_present(tournament: &Tournament, entrants: &[EntrantId]) -> Vec<[EntrantId; 2]> {
    let mut present = entrants.to_vec();
    present.retain(|&entrant| !tournament[entrant].has_withdrawn);
    let mut pairs = Vec::new();
    for (index, &second) in present.iter().enumerate() {
        pairs.extend(present[..index].iter().map(|&first| [first.min(second), first.max(second)]));
    }
    pairs
}
