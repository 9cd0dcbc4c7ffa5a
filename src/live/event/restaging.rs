//! The action that adds, changes or drops a stage, and the stages by their names.

use std::sync::Arc;

use super::Event;
use super::plan::{STAGE_LIMIT, too_many_stages};
use super::stage_plan::{StagePlan, StageSetup};
use super::stage_request::{Fields, StageRequest};
use crate::live::refusal::{Answer, brief, shaped};
use crate::text::fold;
use crate::tournament::{Command, Outcome, SetupId, StageId};

impl Event {
    /// The set-up that a stage has now. One that is only being added has the newest.
    pub(super) fn stage(&self, stage: StageId) -> &StagePlan {
        let setup =
            self.tournament.has_stage(stage).then(|| self.tournament.setup_of(stage).index());
        &self.plan.stages[setup.unwrap_or(self.plan.stages.len() - 1)]
    }

    fn find_stage(&self, name: &str) -> Option<StageId> {
        self.tournament.stages().find(|&stage| fold(self.stage(stage).name()) == fold(name))
    }

    pub(super) fn stage_named(&self, name: &str) -> Answer<StageId> {
        self.find_stage(name).ok_or_else(|| refuse!("unknown-stage", name = brief(name)))
    }

    /// A stage as it was asked for, with its source under the name that this has now.
    pub(super) fn stage_request(&self, stage: StageId) -> StageRequest {
        let mut asked = self.stage(stage).setup.asked.clone();
        if let Some((from, source)) =
            asked.from.as_mut().zip(self.tournament[stage].intake.source())
        {
            from.stage = self.stage(source).name().to_owned();
        }
        asked
    }

    pub(super) fn add_setup(&mut self, setup: StageSetup) -> Answer<SetupId> {
        let loaded = StagePlan::load(setup, &self.plan.setup.terms)?;
        let id = self.tournament.add_setup(loaded.stage.clone());
        Arc::make_mut(&mut self.plan).stages.push(Arc::new(loaded));
        Ok(id)
    }

    /// The command for the action `stage`. Any set-up that it needs is added.
    pub(super) fn restage(&mut self, mut fields: Fields) -> Answer<Command> {
        let name: String = shaped(fields.get("name").cloned().unwrap_or_default())?;
        let mut flag = |name| shaped::<Option<bool>>(fields.shift_remove(name).unwrap_or_default());
        let [is_dropped, is_new] = [flag("drop")?, flag("new")?].map(|own| own == Some(true));
        if is_dropped {
            return Ok(Command::Drop(self.stage_named(&name)?));
        }
        let stage = match self.stage_named(&name) {
            Ok(stage) if !is_new => Some(stage),
            Err(unknown) if !fields.contains_key("kind") => return Err(unknown),
            _ => None,
        };
        let asked = match stage {
            Some(stage) => {
                let renamed = fields.shift_remove("to").filter(|to| !to.is_null());
                fields
                    .insert("name".to_owned(), renamed.unwrap_or(self.stage(stage).name().into()));
                self.stage_request(stage).changed(fields)?
            }
            None if self.tournament.stages().count() >= STAGE_LIMIT => {
                return Err(too_many_stages());
            }
            None => StageRequest::read(fields)?,
        };
        if self.find_stage(&asked.name).is_some_and(|other| Some(other) != stage) {
            return Err(refuse!("repeated-stage", name = brief(&asked.name)));
        }
        let intake = asked.intake(&|name| self.stage_named(name))?;
        let mut setup = StageSetup::check(asked, intake, &self.plan.setup)?;
        // A new length must not change what the walkovers so far have counted as.
        if let Some(old) =
            stage.filter(|&own| self.has_results(own)).map(|own| &self.stage(own).setup)
            && old.asked.walkover == setup.asked.walkover
        {
            setup.walkover = old.walkover.clone();
        }
        Ok(Command::SetUp(stage, self.add_setup(setup)?))
    }

    fn has_results(&self, stage: StageId) -> bool {
        let mut matches = self.tournament.matches_in(Some(stage));
        matches.any(|fixture| matches!(self.tournament.outcome(fixture), Outcome::Played(_)))
    }
}
