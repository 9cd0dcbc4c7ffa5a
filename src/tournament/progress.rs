//! How far each stage has got, and the steps that the manager takes it through.

use super::proposal::Proposal;
use super::{
    Decision, EntrantId, Intake, MatchId, Outcome, Refusal, StageId, Tournament, formats, kinds,
    qualifying,
};
use crate::event::draw::Lawns;

/// How far a stage has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// It has not been drawn.
    Waiting,
    /// It has matches to come, or must be ended before its entrants go on.
    Playing,
    /// It is over.
    Finished,
}

/// What [advancing](super::Command::Advance) a stage does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// It is drawn.
    Start,
    /// This round is drawn.
    Round(u32),
    /// It is ended, and the stages that it feeds are drawn.
    End,
}

impl Tournament {
    /// Whether the whole event has been [cancelled](super::Command::CancelEvent).
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }

    pub(super) fn check_not_cancelled(&self) -> Result<(), Refusal> {
        if self.is_cancelled { Err(Refusal::EventCancelled) } else { Ok(()) }
    }

    /// Whether a stage has been drawn.
    pub fn is_drawn(&self, stage: StageId) -> bool {
        self.course(stage).is_drawn
    }

    /// Whether any match of a stage has been begun or typed.
    pub fn has_begun(&self, stage: StageId) -> bool {
        self.matches_in(Some(stage)).any(|fixture| fixture.has_seen_play())
    }

    /// How far a stage has got.
    pub fn status(&self, stage: StageId) -> Status {
        let holds_one_up =
            |fed| self.is_waiting(fed) && matches!(self[fed].intake, Intake::Places { .. });
        if self.is_waiting(stage) {
            Status::Waiting
        } else if self.has_ended(stage) {
            Status::Finished
        } else if self.has_play_left(stage) || self.fed_from(stage).into_iter().any(holds_one_up) {
            Status::Playing
        } else {
            Status::Finished
        }
    }

    /// The first stage that is not finished, unless the event is.
    pub fn current_stage(&self) -> Option<StageId> {
        self.stages().find(|&stage| self.status(stage) != Status::Finished)
    }

    /// What advancing a stage would do, unless it has been ended.
    pub fn next_step(&self, stage: StageId) -> Option<Step> {
        if self.is_waiting(stage) {
            return Some(Step::Start);
        }
        let round = self[stage].kind.rules().next_round(self, stage);
        (!self.has_ended(stage)).then(|| round.map_or(Step::End, Step::Round))
    }

    /// Whether a stage can go no further until the manager advances it.
    pub fn is_step_due(&self, stage: StageId) -> bool {
        match self.next_step(stage) {
            Some(Step::Start) => self.has_its_entrants(stage),
            Some(Step::Round(_)) => self.unplayed(stage).next().is_none(),
            Some(Step::End) => self.status(stage) == Status::Playing && !self.has_play_left(stage),
            None => false,
        }
    }

    pub(super) fn is_waiting(&self, stage: StageId) -> bool {
        !self.is_drawn(stage) && !self.has_ended(stage)
    }

    /// Whether a stage was ended with no draw, as when too few were left for it.
    pub(super) fn is_abandoned(&self, stage: StageId) -> bool {
        !self.is_drawn(stage) && self.has_ended(stage)
    }

    pub(super) fn is_running(&self, stage: StageId) -> bool {
        self.is_drawn(stage) && !self.has_ended(stage)
    }

    /// Whether a stage that is being played may get more matches than it has.
    pub fn has_more_to_draw(&self, stage: StageId) -> bool {
        self.is_running(stage) && self[stage].kind.rules().has_more_to_draw(self, stage)
    }

    fn has_play_left(&self, stage: StageId) -> bool {
        self.unplayed(stage).next().is_some() || self.has_more_to_draw(stage)
    }

    /// Whether a stage's source has got far enough for it to be drawn.
    pub(super) fn has_its_entrants(&self, stage: StageId) -> bool {
        match self[stage].intake {
            Intake::Everyone => true,
            Intake::Places { of, .. } => self.has_ended(of),
            Intake::Losers { of, .. } if self[stage].is_drawn_with_its_source() => {
                !self.is_waiting(of)
            }
            Intake::Losers { of, .. } => {
                !self.is_waiting(of)
                    && self
                        .feeding_matches(stage)
                        .iter()
                        .all(|own| self.outcome(own) != Outcome::Open)
            }
        }
    }

    pub(super) fn check_stage(&self, stage: StageId) -> Result<StageId, Refusal> {
        self.has_stage(stage).then_some(stage).ok_or(Refusal::UnknownStage)
    }
}

pub(super) fn advance(proposal: &mut Proposal<'_>, stage: Option<StageId>) -> Result<(), Refusal> {
    let before = proposal.before;
    // A table that has finished by itself can still be closed to late entries and added matches.
    let unclosed =
        || before.stages().find(|&own| before[own].kind.has_tables() && !before.has_ended(own));
    let stage = stage.or_else(|| before.current_stage()).or_else(unclosed);
    let stage = before.check_stage(stage.ok_or(Refusal::StageEnded)?)?;
    match (before.next_step(stage).ok_or(Refusal::StageEnded)?, before[stage].intake.source()) {
        (Step::Start, Some(source)) if !before.has_its_entrants(stage) => {
            if before.next_step(source) == Some(Step::End) && before.is_step_due(source) {
                return end(proposal, source);
            }
            Err(Refusal::WaitsFor { stage, awaited: source })
        }
        (Step::Start, _) => {
            qualifying::check_no_tie(before, &[stage])?;
            start(proposal, stage, before.lawns)
        }
        (Step::Round(_), _) => {
            void_unplayed(proposal, stage);
            before[stage].kind.rules().draw_next_round(proposal, stage)
        }
        (Step::End, _) => end(proposal, stage),
    }
}

/// Draws a stage from its intake as that stands, with any knockouts for its losers. With too few
/// entrants it is abandoned.
pub(super) fn start(
    proposal: &mut Proposal<'_>,
    stage: StageId,
    lawns: Option<Lawns>,
) -> Result<(), Refusal> {
    let seeds = qualifying::seeds(&proposal.now, stage);
    start_with(proposal, stage, &seeds, lawns)
}

pub(super) fn start_with(
    proposal: &mut Proposal<'_>,
    stage: StageId,
    seeds: &[EntrantId],
    lawns: Option<Lawns>,
) -> Result<(), Refusal> {
    let setup = proposal.now.shared(stage);
    if setup.is_drawn_with_its_source() {
        kinds::draw_from_losers(proposal, stage)?;
    } else if seeds.len() > 1 {
        setup.kind.rules().draw(proposal, stage, seeds, lawns)?;
    }
    if !proposal.now.is_drawn(stage) {
        proposal.question.too_few.push(stage);
        abandon(proposal, stage);
        return Ok(());
    }
    setup.kind.rules().follow(proposal, stage);
    for plate in proposal.now.fed_from(stage) {
        if proposal.now[plate].is_drawn_with_its_source() && proposal.now.is_waiting(plate) {
            start_with(proposal, plate, &[], lawns)?;
        }
    }
    Ok(())
}

fn abandon(proposal: &mut Proposal<'_>, stage: StageId) {
    proposal.decide(Decision::EndStage { stage });
    for fed in proposal.now.fed_from(stage) {
        if proposal.now.is_waiting(fed) {
            abandon(proposal, fed);
        }
    }
}

/// Takes a stage's draw back, and the draws of all that it feeds.
pub(super) fn undraw(proposal: &mut Proposal<'_>, stage: StageId) {
    proposal.now.fed_from(stage).into_iter().for_each(|fed| undraw(proposal, fed));
    if proposal.now.is_waiting(stage) {
        return;
    }
    formats::keep_those_in_use(proposal, stage);
    let ids = Vec::from_iter(proposal.now.matches_in(Some(stage)).map(|fixture| fixture.id));
    ids.into_iter().for_each(|id| proposal.set_free(id));
    proposal.decide(Decision::Undraw { stage });
}

/// Whether there has been play in a stage, or in any that it leads to.
pub(super) fn has_led_to_play(tournament: &Tournament, stage: StageId) -> bool {
    tournament.has_begun(stage)
        || tournament.fed_from(stage).into_iter().any(|fed| has_led_to_play(tournament, fed))
}

/// Ends a stage as it stands, and draws those that wait for it.
pub(super) fn end(proposal: &mut Proposal<'_>, stage: StageId) -> Result<(), Refusal> {
    let before = proposal.before;
    if before.has_ended(before.check_stage(stage)?) {
        return Err(Refusal::StageEnded);
    }
    if before.is_waiting(stage) {
        abandon(proposal, stage);
        return Ok(());
    }
    let mut waiting = before.fed_from(stage);
    waiting.retain(|&fed| before.is_waiting(fed));
    void_unplayed(proposal, stage);
    proposal.decide(Decision::EndStage { stage });
    waiting.iter().try_for_each(|&fed| start(proposal, fed, before.lawns))?;
    qualifying::name_those_in_two_stages(proposal);
    // Nobody should be made to rule on a tie before they have agreed to end the stage.
    proposal.ask()?;
    qualifying::check_no_tie(before, &waiting)
}

pub(super) fn void_unplayed(proposal: &mut Proposal<'_>, stage: StageId) {
    let unplayed: Vec<MatchId> = proposal.now.unplayed(stage).map(|fixture| fixture.id).collect();
    proposal.question.unplayed.extend(&unplayed);
    proposal.decide_all(unplayed.into_iter().map(|id| Decision::Void { id }));
}
