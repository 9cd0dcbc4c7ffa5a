//! The decisions of one command in the making, tried on a copy. A refusal just drops it.

use super::{Decision, Question, Refusal, Tournament};

pub(super) struct Proposal<'t> {
    pub before: &'t Tournament,
    /// The tournament with the decisions so far.
    pub now: Tournament,
    pub decisions: Vec<Decision>,
    pub question: Question,
    is_confirmed: bool,
}

impl<'t> Proposal<'t> {
    pub fn new(before: &'t Tournament, is_confirmed: bool) -> Self {
        let (decisions, question) = Default::default();
        Proposal { before, now: before.clone(), decisions, question, is_confirmed }
    }

    pub fn decide(&mut self, decision: Decision) {
        self.now.apply(&decision).expect("the engine decides only about what the tournament has");
        self.decisions.push(decision);
    }

    pub fn decide_all(&mut self, decisions: impl IntoIterator<Item = Decision>) {
        decisions.into_iter().for_each(|decision| self.decide(decision));
    }

    /// Refuses with the question so far, if there is one and the manager has not confirmed.
    pub fn ask(&self) -> Result<(), Refusal> {
        if self.is_confirmed || self.question == Question::default() {
            return Ok(());
        }
        Err(Refusal::Ask(self.question.clone().into()))
    }
}
