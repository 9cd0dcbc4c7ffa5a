//! The kinds of stage. Each has one file, which answers the questions of [`StageRules`].

mod blocks;
mod knockout;

use super::proposal::Proposal;
use super::{
    BlockId, Decision, EntrantId, Intake, Kind, LawnId, Match, MatchId, Pairing, PlannedLawn,
    Refusal, Slot, StageId, Tournament,
};
use crate::event::draw::{self, BadDraw, Fixture, Lawns};

/// The only place that knows every kind.
pub(super) fn rules(tournament: &Tournament, stage: StageId) -> Box<dyn StageRules> {
    match tournament[stage].kind {
        Kind::Blocks(count) => Box::new(blocks::Blocks { count }),
        Kind::Knockout => Box::new(knockout::Knockout),
    }
}

/// What tells one kind of stage from another.
pub(super) trait StageRules {
    /// What programs call the kind.
    fn key(&self) -> &'static str;

    /// Who meets whom at the start, among this many seeds.
    fn draw(&self, seeds: usize, lawns: Option<Lawns>) -> Result<Opening, BadDraw>;

    /// Who meets next, besides those who are drawn already. It is asked after every command, until
    /// the stage has ended. The stage is over when it has no open match and this gives none.
    fn next_matches(&self, _tournament: &Tournament, _stage: StageId) -> Vec<Pairing> {
        Vec::new()
    }

    /// Where a late entry goes. They may have asked for a block.
    fn admit(
        &self,
        tournament: &Tournament,
        stage: StageId,
        entrant: EntrantId,
        block: Option<BlockId>,
    ) -> Result<Vec<Decision>, Refusal>;

    /// The match whose winner wins the stage, if one does.
    fn deciding_match(&self, _tournament: &Tournament, _stage: StageId) -> Option<MatchId> {
        None
    }
}

/// The first draw of a stage, by seeds from 0.
pub(super) struct Opening {
    /// The seeds of each block. Each block has a table, which says who stands where.
    pub blocks: Vec<Vec<usize>>,
    pub fixtures: Vec<Fixture>,
}

/// Draws a stage. Any matches that it has already are paired anew, and keep their numbers.
pub(super) fn draw(
    proposal: &mut Proposal<'_>,
    stage: StageId,
    seeds: &[EntrantId],
    lawns: Option<Lawns>,
) -> Result<(), Refusal> {
    let opening = rules(&proposal.now, stage).draw(seeds.len(), lawns)?;
    for (index, members) in opening.blocks.iter().enumerate() {
        for &seed in members {
            proposal.decide(Decision::Join {
                entrant: seeds[seed],
                stage,
                block: BlockId::at(index),
            });
        }
    }
    let mut ids: Vec<MatchId> =
        proposal.now.matches_in(Some(stage)).map(|drawn| drawn.id).collect();
    for (index, fixture) in opening.fixtures.iter().enumerate() {
        let round = fixture.round as u32;
        let slots = fixture.sides.into_array().map(|side| match side {
            draw::Entrant::Seed(seed) => Slot::Entrant(seeds[seed]),
            draw::Entrant::WinnerOf(number) => Slot::WinnerOf(ids[number - 1]),
        });
        if let Some(&id) = ids.get(index) {
            proposal.decide(Decision::Pair { id, round, slots });
            continue;
        }
        // Where lawns take the matches as they come free, none is planned.
        let planned = fixture.lawn.filter(|_| proposal.now.lawns == 0).map(|lawn| PlannedLawn {
            lawn: LawnId(lawn as u32),
            second_colours: fixture.second_colours,
        });
        let block = fixture.block.map(BlockId::at);
        ids.push(MatchId::at(proposal.now.matches.len()));
        proposal.decide(Decision::AddMatch(Pairing {
            stage: Some(stage),
            block,
            round,
            slots,
            planned,
        }));
    }
    Ok(())
}

pub(super) fn add_next_matches(proposal: &mut Proposal<'_>) {
    for stage in proposal.now.stages() {
        if !proposal.now.has_ended(stage) {
            let next = rules(&proposal.now, stage).next_matches(&proposal.now, stage);
            proposal.decide_all(next.into_iter().map(Decision::AddMatch));
        }
    }
}

/// The latest round of a block, of a stage with no blocks, or of the extra matches.
pub(super) fn last_round(
    tournament: &Tournament,
    stage: Option<StageId>,
    block: Option<BlockId>,
) -> u32 {
    let pairings = tournament.matches_in(stage).map(|fixture| &fixture.pairing);
    pairings
        .filter(|pairing| pairing.block == block)
        .map(|pairing| pairing.round)
        .max()
        .unwrap_or(0)
}

/// Only a table can count a draw. Elsewhere in a stage, someone must go on.
pub(super) fn needs_winner(fixture: &Match) -> bool {
    fixture.pairing.stage.is_some() && fixture.pairing.block.is_none()
}

impl Tournament {
    /// What programs call a stage's kind, such as `knockout`.
    pub fn kind_key(&self, stage: StageId) -> &'static str {
        rules(self, stage).key()
    }

    /// The first stage that is not over, unless the event is.
    pub fn current_stage(&self) -> Option<StageId> {
        self.stages().find(|&stage| {
            let feeds_another = self
                .stages
                .iter()
                .any(|later| matches!(later.intake, Intake::Leaders { of, .. } if of == stage));
            !self.has_ended(stage) && (feeds_another || self.unplayed(stage).next().is_some())
        })
    }

    /// The match whose winner wins a stage, such as a knockout's final.
    pub fn deciding_match(&self, stage: StageId) -> Option<&Match> {
        rules(self, stage).deciding_match(self, stage).map(|id| &self[id])
    }

    /// The winner of the match that decides the last stage.
    pub fn champion(&self) -> Option<EntrantId> {
        self.winner(self.deciding_match(self.stages().next_back()?)?).entrant()
    }
}
