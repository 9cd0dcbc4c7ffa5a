//! Blocks: in each, everyone meets everyone.

use super::{Kind, StageRules, in_block, named, owed, present};
use crate::event::draw::{self, Entrant, Lawns};
use crate::tournament::forecast::Outline;
use crate::tournament::proposal::Proposal;
use crate::tournament::{
    BlockId, Decision, EntrantId, Flaw, Intake, LawnId, Pairing, Refusal, Seat, StageId, Tournament,
};

/// Blocks, in each of which everyone meets everyone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Blocks {
    /// How many the seeds are dealt into, in snake order.
    pub count: usize,
    /// The names in each block, if the manager places everyone by hand. `count` then has no effect.
    pub placed: Vec<Vec<String>>,
    /// Whether everyone meets twice, with the sides changed round.
    pub is_twice: bool,
}

impl Blocks {
    fn meetings(&self) -> usize {
        1 + usize::from(self.is_twice)
    }

    /// The seeds of each block, as the manager has placed them.
    fn by_hand(
        &self,
        tournament: &Tournament,
        seeds: &[EntrantId],
    ) -> Result<Vec<Vec<usize>>, Flaw> {
        let mut block_of = vec![None; tournament.entrants().len()];
        for (block, names) in self.placed.iter().enumerate() {
            for name in names {
                if block_of[named(tournament, name)?.index()].replace(block).is_some() {
                    return Err(Flaw::PlacedTwice(name.clone()));
                }
            }
        }
        let mut dealt = vec![Vec::new(); self.placed.len()];
        for (seed, &entrant) in seeds.iter().enumerate() {
            let unplaced = || Flaw::NotPlaced(tournament.name(entrant).to_owned());
            dealt[block_of[entrant.index()].ok_or_else(unplaced)?].push(seed);
        }
        if dealt.iter().any(|seeds| seeds.len() < 2) { Err(Flaw::SmallBlock) } else { Ok(dealt) }
    }
}

impl StageRules for Blocks {
    fn key(&self) -> &'static str {
        "blocks"
    }

    fn outline(
        &self,
        tournament: &Tournament,
        stage: StageId,
        entrants: usize,
    ) -> Result<Outline, Flaw> {
        let dealt = if self.placed.is_empty() {
            draw::deal(entrants, self.count).map_err(|_| Flaw::SmallBlock)?
        } else if tournament[stage].intake != Intake::Everyone {
            return Err(Flaw::TakesEveryone);
        } else {
            self.by_hand(tournament, &tournament.everyone_present())?
        };
        let sizes = Vec::from_iter(dealt.iter().map(Vec::len));
        let games = sizes.iter().map(|size| (size - 1) * self.meetings());
        let pairs: usize = sizes.iter().map(|size| size * (size - 1) / 2).sum();
        let rounds = sizes.iter().map(|size| size.next_multiple_of(2) - 1).max().unwrap_or(0);
        let outline =
            Outline::all_at_once(pairs * self.meetings(), rounds * self.meetings(), games);
        Ok(Outline { tables: sizes, ..outline })
    }

    fn draw(
        &self,
        proposal: &mut Proposal<'_>,
        stage: StageId,
        seeds: &[EntrantId],
        lawns: Option<Lawns>,
    ) -> Result<(), Refusal> {
        let dealt = match self.placed.is_empty() {
            // Withdrawals may have left too few for as many blocks as were planned.
            true => draw::deal(seeds.len(), self.count.min(seeds.len() / 2))?,
            false => self.by_hand(&proposal.now, seeds).map_err(|flaw| flaw.of(stage))?,
        };
        let fixtures = draw::all_play_all_in(&dealt, lawns)?;
        for (index, members) in dealt.iter().enumerate() {
            let block = BlockId::at(index);
            let entrants = members.iter().map(|&seed| seeds[seed]);
            proposal.decide_all(entrants.map(|entrant| Decision::Join { entrant, stage, block }));
        }
        let rounds = fixtures.last().map_or(0, |last| last.round);
        for meeting in 0..self.meetings() {
            for fixture in &fixtures {
                let ([Entrant::Seed(first), Entrant::Seed(second)], Some(block)) =
                    (fixture.sides.into_array(), fixture.block)
                else {
                    continue;
                };
                let mut pair = [seeds[first], seeds[second]];
                pair.rotate_left(meeting);
                // Where lawns take the matches as they come free, none is planned.
                let lawn = fixture.lawn.filter(|_| proposal.now.lawns.is_none());
                let second_colours = fixture.second_colours;
                let planned = lawn.map(|lawn| Seat { second_colours, lawn: LawnId(lawn as u32) });
                let round = (meeting * rounds + fixture.round) as u32;
                let pairing = in_block(stage, BlockId::at(block), round, pair);
                proposal.add_match(Pairing { planned, ..pairing });
            }
        }
        Ok(())
    }

    fn keeps_draw_of(&self, other: &Kind) -> bool {
        matches!(other, Kind::Blocks(other) if other == self)
    }

    fn follow(&self, proposal: &mut Proposal<'_>, stage: StageId) {
        let mut pairs = Vec::new();
        for (index, entrants) in proposal.now.blocks(stage).iter().enumerate() {
            let present = present(&proposal.now, entrants);
            for (at, &second) in present.iter().enumerate() {
                pairs.extend(
                    present[..at].iter().map(|&first| (BlockId::at(index), [first, second])),
                );
            }
        }
        owed::add(proposal, stage, &pairs, self.meetings());
    }

    fn admit(
        &self,
        proposal: &mut Proposal<'_>,
        stage: StageId,
        entrant: EntrantId,
        block: Option<BlockId>,
    ) -> Result<(), Refusal> {
        let (tournament, blocks) = (&proposal.now, proposal.now.blocks(stage));
        let smallest = (0..blocks.len()).min_by_key(|&block| {
            blocks[block].iter().filter(|&&other| !tournament[other].is_voided_in(stage)).count()
        });
        let block =
            block.or(smallest.map(BlockId::at)).filter(|block| block.index() < blocks.len());
        proposal.decide(Decision::Join {
            entrant,
            stage,
            block: block.ok_or(Refusal::UnknownBlock)?,
        });
        Ok(())
    }
}
