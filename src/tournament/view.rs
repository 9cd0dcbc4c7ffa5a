//! What follows directly from the decisions: who plays each match, and how it has ended.

use super::{
    BlockId, Entrant, EntrantId, LawnId, Match, MatchId, Outcome, Slot, StageId, Tournament, Who,
};
use crate::PerSide;
use crate::event::{MatchFormat, player_key};

impl Tournament {
    /// Its stages, in order.
    pub fn stages(&self) -> impl DoubleEndedIterator<Item = StageId> + use<> {
        (0..self.stages.len()).map(StageId::at)
    }

    /// Its entrants, in order of entry.
    pub fn entrants(&self) -> impl ExactSizeIterator<Item = (EntrantId, &Entrant)> {
        self.entrants.iter().enumerate().map(|(index, entrant)| (EntrantId::at(index), entrant))
    }

    /// An entrant's name.
    pub fn name(&self, entrant: EntrantId) -> &str {
        &self[entrant].name
    }

    /// The entrant with [any spelling](player_key) of this name.
    pub fn find_entrant(&self, name: &str) -> Option<EntrantId> {
        let key = player_key(name);
        // A stored event may hold two names that today's rules take for one.
        let exact = self.entrants.iter().position(|known| known.name == name);
        exact
            .or_else(|| self.entrants.iter().position(|known| player_key(&known.name) == key))
            .map(EntrantId::at)
    }

    /// The entrants of each of a stage's blocks.
    pub fn blocks(&self, stage: StageId) -> &[Vec<EntrantId>] {
        &self.courses[stage.index()].blocks
    }

    /// An entrant's block in a stage.
    pub fn block_of(&self, entrant: EntrantId, stage: StageId) -> Option<BlockId> {
        self.courses[stage.index()].block_of.get(&entrant).copied()
    }

    /// Whether the manager has ended a stage.
    pub fn has_ended(&self, stage: StageId) -> bool {
        self.courses[stage.index()].has_ended
    }

    /// Its matches, in the order of their ids.
    pub fn matches(&self) -> &[Match] {
        &self.matches
    }

    /// The matches of a stage, or with none, the extra matches.
    pub fn matches_in(&self, stage: Option<StageId>) -> impl Iterator<Item = &Match> + Clone {
        self.matches.iter().filter(move |fixture| fixture.pairing.stage == stage)
    }

    /// The matches of a stage that have not ended.
    pub fn unplayed(&self, stage: StageId) -> impl Iterator<Item = &Match> {
        self.matches_in(Some(stage)).filter(|fixture| self.outcome(fixture) == Outcome::Open)
    }

    /// The match with this id, if there is one.
    pub fn find_match(&self, id: MatchId) -> Option<&Match> {
        self.matches.get(id.index())
    }

    /// What a match is played by.
    pub fn format(&self, fixture: &Match) -> &MatchFormat {
        fixture.pairing.stage.map_or(&self.extra_format, |stage| &self[stage].format)
    }

    /// How a match has ended: as was entered for it, or else as its taps say.
    pub fn outcome<'a>(&self, fixture: &'a Match) -> Outcome<'a> {
        match &fixture.entered {
            _ if self.is_voided(fixture) => Outcome::Void,
            Some((_, result)) => result.as_ref().map_or(Outcome::Void, Outcome::Played),
            None => fixture.tapped(),
        }
    }

    /// Whether a withdrawal has voided a match.
    pub fn is_voided(&self, fixture: &Match) -> bool {
        let mut entrants = fixture.pairing.slots.into_iter().filter_map(Slot::entrant);
        fixture.pairing.block.is_some() && entrants.any(|entrant| self[entrant].is_voided)
    }

    /// Who is on each side of a match.
    pub fn sides(&self, fixture: &Match) -> PerSide<Who> {
        PerSide::from(fixture.pairing.slots).map(|slot| self.who_fills(slot))
    }

    /// A match's entrants, once it has both.
    pub fn pair(&self, fixture: &Match) -> Option<[EntrantId; 2]> {
        let [first, second] = self.sides(fixture).into_array();
        Some([first.entrant()?, second.entrant()?])
    }

    /// Who won a match.
    pub fn winner(&self, fixture: &Match) -> Who {
        match self.outcome(fixture) {
            Outcome::Open => Who::Unknown,
            ended => match ended.result().and_then(|result| result.winner()) {
                Some(side) => self.who_fills(PerSide::from(fixture.pairing.slots)[side]),
                None => Who::Nobody,
            },
        }
    }

    fn who_fills(&self, slot: Slot) -> Who {
        match slot {
            Slot::Entrant(entrant) => Who::Entrant(entrant),
            Slot::WinnerOf(id) => self.winner(&self[id]),
        }
    }

    /// The matches that this one's winner goes on to.
    pub(super) fn fed_by(&self, fixture: &Match) -> impl Iterator<Item = &Match> {
        // A block's match feeds none, and every tap asks this, so the search is left out there.
        let later = if fixture.pairing.block.is_some() { &[] } else { &self.matches[..] };
        let slot = Slot::WinnerOf(fixture.id);
        later.iter().filter(move |later| later.pairing.slots.contains(&slot))
    }

    /// Whether a match's stage has been ended.
    pub(super) fn is_in_ended_stage(&self, fixture: &Match) -> bool {
        fixture.pairing.stage.is_some_and(|stage| self.has_ended(stage))
    }

    /// Its lawns.
    pub fn lawns(&self) -> impl ExactSizeIterator<Item = LawnId> + use<> {
        (0..self.lawns as usize).map(LawnId::at)
    }

    /// Whether it has this lawn.
    pub fn has_lawn(&self, lawn: LawnId) -> bool {
        (1..=self.lawns).contains(&lawn.0)
    }
}
