//! Matches that wait for an allowance, and stored decisions that differ from what today's rules would decide.
//!
//! Decisions are never made again, so correcting a rule changes no pairing. The manager is told
//! instead. An event that was run by these rules from its start has such a notice only where a match that a
//! correction started afresh is tapped to another loser than a plate's table already has.

use super::qualifying::{Feed, feeds, has_play_gone_on, started_feeds};
use super::{Entered, EntrantId, Match, MatchId, StageId, Tournament};
use crate::handicap::Lack;

/// Something that the manager should look at.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The tables send other entrants on than were drawn. [`Requalify`](super::Command::Requalify)
    /// puts that right.
    WrongQualifiers {
        /// The stage that they go on to.
        stage: StageId,
        /// Those who were drawn and should not have been.
        drawn: Vec<EntrantId>,
        /// Those who should have been and were not.
        left_out: Vec<EntrantId>,
    },
    /// This entrant had played all their block matches when a withdrawal voided them, and others
    /// would go on if they stood. Reinstating the entrant brings them back.
    VoidedResults(EntrantId),
    /// This match's typed score was given to one side, and is the other's. Typing it again puts
    /// that right.
    OtherWinner(MatchId),
    /// This match is the first in the queue of so many that wait for the manager to give them an
    /// [allowance](super::Command::Allow), and this is what it lacks.
    NoAllowance(MatchId, usize, Lack),
}

impl Tournament {
    /// What the manager should look at.
    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = Vec::new();
        let feeds = self.stages().flat_map(|source| started_feeds(self, source));
        notices.extend(feeds.filter_map(|feed| wrong_qualifiers(self, &feed)));
        let voided = self.entrants().filter(|&(id, entrant)| {
            entrant.is_voided_in(StageId::FIRST)
                && had_finished(self, id)
                && would_change_who_goes_on(self, id)
        });
        notices.extend(voided.map(|(id, _)| Notice::VoidedResults(id)));
        let misread = self.matches.iter().filter(|fixture| has_other_winner(self, fixture));
        notices.extend(misread.map(|fixture| Notice::OtherWinner(fixture.id)));
        let lacking = Vec::from_iter(self.lacking_allowances());
        let first = lacking.iter().min_by_key(|(id, _)| self[*id].turn);
        notices
            .extend(first.map(|(id, lack)| Notice::NoAllowance(*id, lacking.len(), lack.clone())));
        notices
    }
}

/// A tie across the line is shown as a tie, and its ruling then settles who is drawn.
fn wrong_qualifiers(tournament: &Tournament, feed: &Feed) -> Option<Notice> {
    let entrants: usize = feed.lines.iter().map(|line| line.room).sum();
    if entrants < 2 && tournament.is_abandoned(feed.fed) {
        return None;
    }
    let (mut drawn, mut left_out) = (Vec::new(), Vec::new());
    for line in feed.lines.iter().filter(|line| line.tied.is_empty()) {
        drawn.extend(line.wrongly_in());
        left_out.extend(line.wrongly_out());
    }
    // With nobody's place to take, they need a new draw or a table that is still being played.
    let has_room = tournament[feed.fed].kind.has_tables() && tournament.is_running(feed.fed);
    let is_redrawn = |source: StageId| {
        tournament[source].kind.has_tables() && !has_play_gone_on(tournament, source)
    };
    let is_too_late = drawn.is_empty()
        && !has_room
        && !tournament[feed.fed].intake.source().is_some_and(is_redrawn);
    (!left_out.is_empty() && !is_too_late).then_some(Notice::WrongQualifiers {
        stage: feed.fed,
        drawn,
        left_out,
    })
}

fn had_finished(tournament: &Tournament, entrant: EntrantId) -> bool {
    let mut own =
        tournament.matches_in(Some(StageId::FIRST)).filter(|fixture| fixture.names(entrant));
    tournament[StageId::FIRST].kind.has_lettered_blocks()
        && own.all(|fixture| fixture.entered.is_some() || fixture.tapped().result().is_some())
}

fn would_change_who_goes_on(tournament: &Tournament, entrant: EntrantId) -> bool {
    let mut restored = tournament.clone();
    restored.entrants[entrant.index()].voided_in.clear();
    restored.forget_all();
    let [lines, restored] = [tournament, &restored]
        .map(|version| feeds(version, StageId::FIRST).into_iter().flat_map(|feed| feed.lines));
    lines.zip(restored).any(|(line, restored)| !line.agrees_with(&restored))
}

fn has_other_winner(tournament: &Tournament, fixture: &Match) -> bool {
    let Some((Entered::ByScore, Some(result))) = &fixture.entered else { return false };
    result.score().is_some_and(|score| {
        tournament.format_as_kept(fixture).unchecked_result(score.clone(), None).winner()
            != result.winner()
    })
}
