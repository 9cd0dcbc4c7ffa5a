//! Takes a decision in. Nothing here decides anything.

use std::sync::Arc;

use super::state::Course;
use super::{
    BlockId, Bye, Damaged, Decision, Entered, Entrant, EntrantId, Match, MatchId, Pairing, Seat,
    SetupId, Slot, StageId, Tournament,
};
use crate::Side;
use crate::event::MatchResult;
use crate::event::draw::Lawns;

/// Far more than any event has. It keeps a wild number from taking all the memory.
const BLOCK_LIMIT: usize = 1 << 20;

fn require(fits: bool) -> Result<(), Damaged> {
    fits.then_some(()).ok_or(Damaged)
}

impl Tournament {
    /// Takes a decision in. One that does not fit changes nothing.
    pub fn apply(&mut self, decision: &Decision) -> Result<(), Damaged> {
        self.forget_what_changes_with(decision);
        match *decision {
            Decision::Enter { ref name } => self.entrants.push(Entrant::new(name)),
            Decision::Team { entrant, ref team } => {
                self.entrant_mut(entrant)?.team = Some(team.clone());
            }
            Decision::Guest { entrant, stage } => self.entrant_mut(entrant)?.guest_in = Some(stage),
            Decision::Join { entrant, stage, block } => self.join(entrant, stage, block)?,
            Decision::Rename { entrant, ref name } => self.entrant_mut(entrant)?.rename(name),
            Decision::Withdraw { entrant, voids, stage } => {
                let entrant = self.entrant_mut(entrant)?;
                (entrant.has_withdrawn, entrant.is_paused) = (true, false);
                entrant.voided_in.extend(voids.then_some(stage));
            }
            Decision::Reinstate { entrant } => {
                let entrant = self.entrant_mut(entrant)?;
                entrant.has_withdrawn = false;
                (entrant.voided_in, entrant.passed_over_in) = Default::default();
            }
            Decision::Pause { entrant, is_paused } => {
                self.entrant_mut(entrant)?.is_paused = is_paused
            }
            Decision::PassOver { entrant, stage } => {
                self.entrant_mut(entrant)?.passed_over_in.push(stage);
            }
            Decision::Substitute { stage, out, taker } => self.substitute(stage, out, taker)?,
            Decision::AddMatch(pairing) => {
                self.take_pairing(&pairing)?;
                self.matches.push(Match::new(MatchId::at(self.matches.len()), pairing));
            }
            Decision::Pair { id, round, slots } => {
                let pairing = Pairing { round, slots, ..self.match_mut(id)?.pairing };
                self.take_pairing(&pairing)?;
                self.match_mut(id)?.pairing = pairing;
            }
            Decision::Cancel { id } => {
                let fixture = self.match_mut(id)?;
                (fixture.pairing.stage, fixture.pairing.block) = (None, None);
                fixture.is_cancelled = true;
            }
            Decision::Replace { id, pairing } => {
                require(self.match_mut(id)?.is_cancelled)?;
                self.take_pairing(&pairing)?;
                let fixture = self.match_mut(id)?;
                (fixture.pairing, fixture.is_cancelled, fixture.turn) =
                    (pairing, false, id.0.into());
            }
            Decision::Bye { stage, round, entrant } => {
                let course = self.course_mut(stage)?;
                require(course.block_of.contains_key(&entrant))?;
                course.byes.retain(|bye| bye.round != round);
                course.byes.push(Bye {
                    round,
                    entrant,
                    result: MatchResult::walkover(Side::First),
                });
            }
            Decision::Date { id, day } => self.match_mut(id)?.day = Some(day),
            Decision::KeepFormat { id, format } => {
                self.find_format(format).ok_or(Damaged)?;
                self.match_mut(id)?.kept_format = Some(format);
            }
            Decision::Member { ref member, ref was } => {
                Arc::make_mut(&mut self.club.members).put(member.clone(), was.as_deref());
            }
            Decision::Targets { ref table } => self.club.targets = Some(table.clone().into()),
            Decision::Allow { id, ref allowance } => {
                self.match_mut(id)?.allowance = allowance.clone().map(Arc::new)
            }
            Decision::Result { id, ref score, winner, is_stated } => {
                let format = self.format_as_kept(self.find_match(id).ok_or(Damaged)?);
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
            Decision::CancelEvent { is_cancelled } => self.is_cancelled = is_cancelled,
            Decision::Ruling { stage, ref order, ref grounds } => {
                self.course_mut(stage)?.rulings.push((order.clone(), grounds.clone()));
            }
            Decision::EndStage { stage } => {
                self.course_mut(stage)?.has_ended = true;
                for entrant in self.entrants.iter_mut().filter(|entrant| entrant.has_withdrawn) {
                    entrant.passed_over_in.push(stage);
                }
            }
            Decision::SetUp { stage, setup } => self.set_up(stage, setup)?,
            Decision::Undraw { stage } => {
                require(self.matches_in(Some(stage)).next().is_none())?;
                let course = self.course_mut(stage)?;
                *course = Course::new(course.setup);
                for entrant in &mut self.entrants {
                    entrant.voided_in.retain(|&own| own != stage);
                    entrant.passed_over_in.retain(|&own| own != stage);
                }
            }
            Decision::DropStage { stage } => self.course_mut(stage)?.is_dropped = true,
            Decision::UsualRounds { stage, count } => {
                self.course_mut(stage)?.usual_rounds = Some(count);
            }
            Decision::AddFirstRound { stage } => {
                let course = self.course_mut(stage)?;
                course.added_rounds += 1;
                course.last_round += 1;
                let own = self.matches.iter_mut().filter(|own| own.pairing.stage == Some(stage));
                own.for_each(|fixture| fixture.pairing.round += 1);
            }
            Decision::Lawns { count, second_colours } => {
                let lawns = Lawns::new(count as usize);
                self.lawns =
                    if second_colours { lawns.map(Lawns::with_second_colours) } else { lawns };
            }
            Decision::Seat { id, lawn, second_colours } => {
                let (fixture, seat) = (self.match_mut(id)?, Some(Seat { second_colours, lawn }));
                (fixture.seat, fixture.last_seat) = (seat, seat);
            }
            Decision::Unseat { id } => {
                let left_at = self.departures + 1;
                let fixture = self.match_mut(id)?;
                (fixture.seat, fixture.left_at) = (None, left_at);
                self.departures = left_at;
            }
            Decision::Queue { id, turn } => self.match_mut(id)?.turn = turn,
        }
        Ok(())
    }

    fn join(&mut self, entrant: EntrantId, stage: StageId, block: BlockId) -> Result<(), Damaged> {
        self.entrant_mut(entrant)?;
        let course = self.course_mut(stage)?;
        require(block.index() < BLOCK_LIMIT && !course.block_of.contains_key(&entrant))?;
        course.block_of.insert(entrant, block);
        course.blocks.resize(course.blocks.len().max(block.index() + 1), Vec::new());
        course.blocks[block.index()].push(entrant);
        course.is_drawn = true;
        Ok(())
    }

    fn substitute(
        &mut self,
        stage: StageId,
        out: EntrantId,
        taker: EntrantId,
    ) -> Result<(), Damaged> {
        self.entrant_mut(taker)?;
        self.course_mut(stage)?;
        require(!self.members(stage).contains(&taker))?;
        let course = self.course_mut(stage)?;
        if let Some(block) = course.block_of.remove(&out) {
            course.block_of.insert(taker, block);
        }
        let with_byes = course.byes.iter_mut().map(|bye| &mut bye.entrant);
        let places = course.blocks.iter_mut().flatten().chain(with_byes);
        places.filter(|own| **own == out).for_each(|own| *own = taker);
        let matches = self.matches.iter_mut().filter(|own| own.pairing.stage == Some(stage));
        let slots = matches.flat_map(|fixture| &mut fixture.pairing.slots);
        slots.filter(|own| **own == Slot::Entrant(out)).for_each(|own| *own = Slot::Entrant(taker));
        Ok(())
    }

    fn set_up(&mut self, stage: StageId, setup: SetupId) -> Result<(), Damaged> {
        let source = self.setups.get(setup.index()).ok_or(Damaged)?.intake.source();
        require(source.is_none_or(|source| source < stage))?;
        if stage.index() == self.courses.len() {
            self.courses.push(Course::new(setup));
        }
        self.course_mut(stage)?.setup = setup;
        Ok(())
    }

    /// Checks a pairing, and counts it in its stage.
    fn take_pairing(&mut self, pairing: &Pairing) -> Result<(), Damaged> {
        let [first, second] = pairing.slots;
        require(pairing.stage.is_none_or(|stage| stage.index() < self.courses.len()))?;
        require(
            first != second && self.can_fill(first, pairing) && self.can_fill(second, pairing),
        )?;
        if let Some(stage) = pairing.stage {
            let course = self.course_mut(stage)?;
            (course.is_drawn, course.last_round) = (true, course.last_round.max(pairing.round));
        }
        Ok(())
    }

    fn can_fill(&self, slot: Slot, pairing: &Pairing) -> bool {
        match (slot, pairing.block) {
            (Slot::Entrant(entrant), None) => entrant.index() < self.entrants.len(),
            (Slot::Entrant(entrant), block) => {
                pairing.stage.and_then(|stage| self.block_of(entrant, stage)) == block
            }
            (Slot::WinnerOf(id) | Slot::LoserOf(id), block) => {
                let earlier = self.find_match(id).filter(|earlier| !earlier.is_cancelled);
                let position = |own: &Pairing| (own.stage, own.round);
                block.is_none()
                    && earlier.is_some_and(|own| position(&own.pairing) < position(pairing))
            }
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
