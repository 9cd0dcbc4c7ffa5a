//! The kinds of stage. Each has one file, which answers the questions of [`StageRules`].

mod blocks;
mod knockout;
mod open;
mod owed;
mod swiss;
mod teams;

pub use blocks::Blocks;
pub use knockout::Knockout;
pub(super) use knockout::draw_from_losers;
pub use open::Open;
pub use swiss::Swiss;
pub(super) use swiss::swap;
pub use teams::Teams;

use super::forecast::Outline;
use super::proposal::Proposal;
use super::{
    BlockId, Decision, EntrantId, Flaw, Match, Pairing, Prospect, Refusal, Slot, StageId,
    Tournament,
};
use crate::event::Criterion;
use crate::event::draw::Lawns;

/// The block of a kind that has only one.
const ONLY_BLOCK: BlockId = BlockId(0);

/// Who meets whom in a stage.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// In each block, everyone meets everyone.
    Blocks(Blocks),
    /// The loser of each match goes out.
    Knockout(Knockout),
    /// Set rounds, in each of which entrants meet those who have done as well.
    Swiss(Swiss),
    /// No rounds: a flexible Swiss, an Egyptian or a season.
    Open(Open),
    /// Two teams, whose players meet each other's.
    Teams(Teams),
}

impl Kind {
    /// A knockout with no match for third place.
    pub const KNOCKOUT: Kind = Kind::Knockout(Knockout { has_third_place: false });

    /// This many blocks, which are dealt in snake order.
    pub fn blocks(count: usize) -> Kind {
        Kind::Blocks(Blocks { count, placed: Vec::new(), is_twice: false })
    }

    /// The only place that knows every kind.
    pub(super) fn rules(&self) -> &dyn StageRules {
        match self {
            Kind::Blocks(rules) => rules,
            Kind::Knockout(rules) => rules,
            Kind::Swiss(rules) => rules,
            Kind::Open(rules) => rules,
            Kind::Teams(rules) => rules,
        }
    }

    /// What programs call it, such as `knockout`.
    pub fn key(&self) -> &'static str {
        self.rules().key()
    }

    /// The criteria that rank it unless a club chooses its own.
    pub fn usual_order(&self) -> &'static [Criterion] {
        self.rules().usual_order()
    }

    /// Whether its matches count in tables, and so may be drawn. Otherwise someone must go on from each.
    pub fn has_tables(&self) -> bool {
        !matches!(self, Kind::Knockout(_))
    }

    /// Whether its table has a row for each team, and not for each entrant.
    pub fn is_by_team(&self) -> bool {
        matches!(self, Kind::Teams(_))
    }

    /// Whether its blocks are known by their letters. Any other kind has one table at most.
    pub fn has_lettered_blocks(&self) -> bool {
        matches!(self, Kind::Blocks(_))
    }
}

/// What tells one kind of stage from another.
pub(super) trait StageRules {
    fn key(&self) -> &'static str;

    fn usual_order(&self) -> &'static [Criterion] {
        Criterion::DEFAULT_ORDER
    }

    /// What the stage would come to with this many entrants, who are at least two.
    fn outline(
        &self,
        tournament: &Tournament,
        stage: StageId,
        entrants: usize,
    ) -> Result<Outline, Flaw>;

    /// Makes the first draw, among at least two seeds. The order of play is fitted to any `lawns`.
    fn draw(
        &self,
        proposal: &mut Proposal<'_>,
        stage: StageId,
        seeds: &[EntrantId],
        lawns: Option<Lawns>,
    ) -> Result<(), Refusal>;

    /// Whether a draw that was made as `other` stands under these rules.
    fn keeps_draw_of(&self, other: &Kind) -> bool {
        self.key() == other.key()
    }

    /// Adds or cancels matches as things change. It is asked after every command, until the stage has
    /// been ended.
    fn follow(&self, _proposal: &mut Proposal<'_>, _stage: StageId) {}

    /// Takes in a late entry, who may have asked for a block.
    fn admit(
        &self,
        proposal: &mut Proposal<'_>,
        stage: StageId,
        entrant: EntrantId,
        _block: Option<BlockId>,
    ) -> Result<(), Refusal> {
        join_only_block(proposal, stage, &[entrant]);
        Ok(())
    }

    /// The round of a match that the manager adds between two of one block, if it counts there.
    fn round_of_added(
        &self,
        tournament: &Tournament,
        stage: StageId,
        pair: [EntrantId; 2],
    ) -> Option<u32> {
        Some(last_round(tournament, Some(stage), tournament.block_of(pair[0], stage)) + 1)
    }

    /// Whether more matches may come, once those that it has are over.
    fn has_more_to_draw(&self, _tournament: &Tournament, _stage: StageId) -> bool {
        false
    }

    /// What it may still have for one of its entrants who has no match to play.
    fn prospect(&self, _: &Tournament, _stage: StageId, _entrant: EntrantId) -> Option<Prospect> {
        None
    }

    /// The round that the manager can have drawn next, in a kind that is drawn round by round.
    fn next_round(&self, _tournament: &Tournament, _stage: StageId) -> Option<u32> {
        None
    }

    /// Draws that round.
    fn draw_next_round(
        &self,
        _proposal: &mut Proposal<'_>,
        _stage: StageId,
    ) -> Result<(), Refusal> {
        Ok(())
    }

    /// Up to `most` pairs for lawns that would otherwise stand idle, from those who are `free`.
    fn pair_the_free(
        &self,
        _tournament: &Tournament,
        _stage: StageId,
        _is_free: &dyn Fn(EntrantId) -> bool,
        _most: usize,
    ) -> Vec<Pairing> {
        Vec::new()
    }
}

fn join_only_block(proposal: &mut Proposal<'_>, stage: StageId, entrants: &[EntrantId]) {
    let block = ONLY_BLOCK;
    proposal.decide_all(entrants.iter().map(|&entrant| Decision::Join { entrant, stage, block }));
}

fn in_block(stage: StageId, block: BlockId, round: u32, pair: [EntrantId; 2]) -> Pairing {
    Pairing::new(Some(stage), Some(block), round, pair.map(Slot::Entrant))
}

/// Those of these entrants who have not withdrawn.
fn present(tournament: &Tournament, entrants: &[EntrantId]) -> Vec<EntrantId> {
    entrants.iter().copied().filter(|&entrant| !tournament[entrant].has_withdrawn).collect()
}

fn named(tournament: &Tournament, name: &str) -> Result<EntrantId, Flaw> {
    tournament.find_entrant(name).ok_or_else(|| Flaw::UnknownName(name.to_owned()))
}

/// The latest round of a block, or of the extra matches.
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
