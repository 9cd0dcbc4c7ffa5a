//! Tables and cards, which are kept until something changes them. Every command and every state asks several times
//! who goes on from a stage, whose results have mostly not changed for hours.

use std::sync::{Arc, OnceLock};

use super::{Decision, MatchId, StageId, Table, Tournament};

/// Something that follows from the decisions, and so is no part of what they have left.
#[derive(Debug, Clone)]
pub(super) struct Remembered<T>(OnceLock<T>);

impl<T> Default for Remembered<T> {
    fn default() -> Self {
        Remembered(OnceLock::new())
    }
}

impl<T> PartialEq for Remembered<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Remembered<T> {
    pub fn or_work_out(&self, work: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(work)
    }

    pub fn forget(&mut self) {
        self.0.take();
    }
}

impl Tournament {
    /// A stage's [tables](Tournament::tables), which are ranked only once between two changes.
    pub(crate) fn remembered_tables(&self, stage: StageId) -> &[Table] {
        self.course(stage).tables.or_work_out(|| Arc::from(self.tables(stage)))
    }

    /// A decision that is not named here may change any table.
    pub(super) fn forget_what_changes_with(&mut self, decision: &Decision) {
        match *decision {
            Decision::Seat { .. }
            | Decision::Unseat { .. }
            | Decision::Queue { .. }
            | Decision::Parted { .. }
            | Decision::Acknowledge => {}
            Decision::Result { id, .. }
            | Decision::Void { id }
            | Decision::Walkover { id, .. }
            | Decision::Reopen { id }
            | Decision::Allow { id, .. }
            | Decision::SetAside { id } => self.forget_what_counts(id),
            Decision::AddMatch(pairing) => self.forget_tables_of(pairing.stage),
            _ => self.forget_all(),
        }
    }

    /// A table's matches name their entrants, so no other stage's result bears on it.
    pub(super) fn forget_what_counts(&mut self, id: MatchId) {
        self.cards.forget();
        self.forget_tables_of(self.find_match(id).and_then(|fixture| fixture.pairing.stage));
    }

    fn forget_tables_of(&mut self, stage: Option<StageId>) {
        if let Some(course) = stage.and_then(|stage| self.courses.get_mut(stage.index())) {
            course.tables.forget();
        }
    }

    pub(super) fn forget_all(&mut self) {
        self.cards.forget();
        self.courses.iter_mut().for_each(|course| course.tables.forget());
    }
}
