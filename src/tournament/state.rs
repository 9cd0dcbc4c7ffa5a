//! The decisions so far, folded. Nothing here decides anything.

use std::collections::HashMap;
use std::ops::Index;
use std::sync::Arc;

use super::{
    BlockId, Damaged, Decision, Entered, EntrantId, Grounds, Match, MatchId, Pairing, Slot, Stage,
    StageId, Taps,
};
use crate::event::{MatchFormat, MatchResult};

/// Far more than any event has. It keeps a wild number from taking all the memory.
const BLOCK_LIMIT: usize = 1 << 20;

/// An event as its decisions have left it. An id of its own indexes it, and any other panics.
#[derive(Debug, Clone)]
pub struct Tournament {
    pub(super) stages: Arc<Vec<Stage>>,
    pub(super) extra_format: MatchFormat,
    pub(super) courses: Vec<Course>,
    pub(super) entrants: Vec<Entrant>,
    pub(super) matches: Vec<Match>,
    pub(super) lawns: u32,
    pub(super) parted: Vec<(MatchId, [EntrantId; 2])>,
}

/// What has been decided about one stage, besides its matches.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Course {
    /// Each block's entrants, in the order that they joined.
    pub blocks: Vec<Vec<EntrantId>>,
    pub block_of: HashMap<EntrantId, BlockId>,
    pub rulings: Vec<(Vec<EntrantId>, Option<Grounds>)>,
    /// What a sheet gives entrants for sitting out.
    pub byes: Vec<(EntrantId, MatchResult)>,
    pub has_ended: bool,
}

/// One player, or a pair that plays as one.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Entrant {
    /// The name as it was typed.
    pub name: String,
    /// Whether they have left.
    pub has_withdrawn: bool,
    /// Whether their leaving voided their matches in blocks.
    pub is_voided: bool,
    /// Whether they were away when the next stage was drawn, and so have no claim to a place in it.
    pub is_passed_over: bool,
}

/// Two tournaments are equal if the same was decided and tapped in them, whatever their stages.
impl PartialEq for Tournament {
    fn eq(&self, other: &Self) -> bool {
        (&self.courses, &self.entrants, &self.matches, self.lawns, &self.parted)
            == (&other.courses, &other.entrants, &other.matches, other.lawns, &other.parted)
    }
}

impl Index<MatchId> for Tournament {
    type Output = Match;

    fn index(&self, id: MatchId) -> &Match {
        &self.matches[id.index()]
    }
}

impl Index<EntrantId> for Tournament {
    type Output = Entrant;

    fn index(&self, id: EntrantId) -> &Entrant {
        &self.entrants[id.index()]
    }
}

impl Index<StageId> for Tournament {
    type Output = Stage;

    fn index(&self, id: StageId) -> &Stage {
        &self.stages[id.index()]
    }
}

impl Tournament {
    /// An event of these stages, about which nothing has been decided. Its extra matches are played
    /// as those of its first stage are.
    pub fn new(stages: Vec<Stage>) -> Tournament {
        Tournament {
            extra_format: stages.first().map(|stage| stage.format.clone()).unwrap_or_default(),
            courses: vec![Course::default(); stages.len()],
            stages: Arc::new(stages),
            entrants: Vec::new(),
            matches: Vec::new(),
            lawns: 0,
            parted: Vec::new(),
        }
    }

    /// Gives the matches that count for no stage a format of their own.
    #[must_use]
    pub fn with_extra_format(self, extra_format: MatchFormat) -> Tournament {
        Tournament { extra_format, ..self }
    }

    /// Takes a decision in. One that does not fit changes nothing.
    pub fn apply(&mut self, decision: &Decision) -> Result<(), Damaged> {
        match *decision {
            Decision::Enter { ref name } => self.entrants.push(Entrant {
                name: name.clone(),
                has_withdrawn: false,
                is_voided: false,
                is_passed_over: false,
            }),
            Decision::Join { entrant, stage, block } => self.join(entrant, stage, block)?,
            Decision::Rename { entrant, ref name } => {
                self.entrant_mut(entrant)?.name = name.clone()
            }
            Decision::Withdraw { entrant, voids } => {
                let entrant = self.entrant_mut(entrant)?;
                (entrant.has_withdrawn, entrant.is_voided) = (true, voids);
            }
            Decision::Reinstate { entrant } => {
                let entrant = self.entrant_mut(entrant)?;
                (entrant.has_withdrawn, entrant.is_voided) = (false, false);
                entrant.is_passed_over = false;
            }
            Decision::PassOver { entrant } => self.entrant_mut(entrant)?.is_passed_over = true,
            Decision::AddMatch(pairing) => {
                self.check_pairing(&pairing)?;
                self.matches.push(Match::new(MatchId::at(self.matches.len()), pairing));
            }
            Decision::Pair { id, round, slots } => {
                let pairing = Pairing { round, slots, ..self.match_mut(id)?.pairing };
                self.check_pairing(&pairing)?;
                self.match_mut(id)?.pairing = pairing;
            }
            Decision::Result { id, ref score, winner, is_stated } => {
                let format = self.format(self.find_match(id).ok_or(Damaged)?);
                let result = format.stored_result(score.clone(), winner);
                let entered = if is_stated { Entered::ByManager } else { Entered::ByScore };
                self.match_mut(id)?.entered = Some((entered, Some(result)));
            }
            Decision::Void { id } => self.match_mut(id)?.entered = Some((Entered::ByManager, None)),
            Decision::Walkover { id, winner } => {
                let result = winner.map(MatchResult::walkover);
                self.match_mut(id)?.entered = Some((Entered::ByAbsence, result));
            }
            Decision::Reopen { id } => self.match_mut(id)?.entered = None,
            Decision::SetAside { id } => {
                let fixture = self.match_mut(id)?;
                *fixture = Match { turn: fixture.turn, ..Match::new(id, fixture.pairing) };
            }
            Decision::Parted { id, pair } => self.parted.push((id, pair)),
            Decision::Acknowledge => self.parted.clear(),
            Decision::Ruling { stage, ref order, ref grounds } => {
                self.course_mut(stage)?.rulings.push((order.clone(), grounds.clone()));
            }
            Decision::EndStage { stage } => {
                self.course_mut(stage)?.has_ended = true;
                for entrant in &mut self.entrants {
                    entrant.is_passed_over |= entrant.has_withdrawn;
                }
            }
            Decision::Lawns { count } => self.lawns = count,
            Decision::Seat { id, lawn } => {
                let fixture = self.match_mut(id)?;
                (fixture.lawn, fixture.last_lawn) = (Some(lawn), Some(lawn));
            }
            Decision::Unseat { id } => self.match_mut(id)?.lawn = None,
            Decision::Queue { id, turn } => self.match_mut(id)?.turn = turn,
        }
        Ok(())
    }

    /// Says how a match stands by its taps. Whatever follows from that is for
    /// [`Command::Tap`](super::Command::Tap) to decide.
    pub fn note_taps(&mut self, id: MatchId, taps: Taps) -> Result<(), Damaged> {
        self.match_mut(id)?.taps = Some(taps.into());
        Ok(())
    }

    fn join(&mut self, entrant: EntrantId, stage: StageId, block: BlockId) -> Result<(), Damaged> {
        self.entrant_mut(entrant)?;
        let course = self.course_mut(stage)?;
        if block.index() >= BLOCK_LIMIT || course.block_of.contains_key(&entrant) {
            return Err(Damaged);
        }
        course.block_of.insert(entrant, block);
        course.blocks.resize(course.blocks.len().max(block.index() + 1), Vec::new());
        course.blocks[block.index()].push(entrant);
        Ok(())
    }

    fn check_pairing(&self, pairing: &Pairing) -> Result<(), Damaged> {
        let has_stage = pairing.stage.is_none_or(|stage| stage.index() < self.stages.len());
        let [first, second] = pairing.slots;
        let fits = has_stage && first != second;
        (fits && self.can_fill(first, pairing) && self.can_fill(second, pairing))
            .then_some(())
            .ok_or(Damaged)
    }

    fn can_fill(&self, slot: Slot, pairing: &Pairing) -> bool {
        match (slot, pairing.block) {
            (Slot::Entrant(entrant), None) => entrant.index() < self.entrants.len(),
            (Slot::Entrant(entrant), block) => {
                pairing.stage.and_then(|stage| self.block_of(entrant, stage)) == block
            }
            (Slot::WinnerOf(id), block) => self
                .find_match(id)
                .is_some_and(|earlier| block.is_none() && earlier.pairing.round < pairing.round),
        }
    }

    fn entrant_mut(&mut self, id: EntrantId) -> Result<&mut Entrant, Damaged> {
        self.entrants.get_mut(id.index()).ok_or(Damaged)
    }

    fn match_mut(&mut self, id: MatchId) -> Result<&mut Match, Damaged> {
        self.matches.get_mut(id.index()).ok_or(Damaged)
    }

    fn course_mut(&mut self, id: StageId) -> Result<&mut Course, Damaged> {
        self.courses.get_mut(id.index()).ok_or(Damaged)
    }
}
