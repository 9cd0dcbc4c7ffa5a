//! Where stored decisions differ from what today's rules would decide.
//!
//! Decisions are never made again, so correcting a rule changes no pairing. The manager is told
//! instead. An event that was run by these rules from its start has no notice.

use super::qualifying::{Feed, drawn_feeds, feeds};
use super::{Entered, EntrantId, Match, MatchId, Tournament};

/// Something that the manager should look at.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The tables send other entrants on than were drawn. [`Requalify`](super::Command::Requalify)
    /// puts that right.
    WrongQualifiers {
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
}

impl Tournament {
    /// What the manager should look at.
    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = Vec::new();
        notices.extend(drawn_feeds(self).filter_map(|feed| wrong_qualifiers(self, feed)));
        let voided = self.entrants().filter(|&(id, entrant)| {
            entrant.is_voided && had_finished(self, id) && would_change_who_goes_on(self, id)
        });
        notices.extend(voided.map(|(id, _)| Notice::VoidedResults(id)));
        let misread = self.matches.iter().filter(|fixture| has_other_winner(self, fixture));
        notices.extend(misread.map(|fixture| Notice::OtherWinner(fixture.id)));
        notices
    }
}

/// A tie across the line is shown as a tie, and its ruling then settles who is drawn.
fn wrong_qualifiers(tournament: &Tournament, feed: Feed) -> Option<Notice> {
    let (mut drawn, mut left_out) = (Vec::new(), Vec::new());
    for line in feed.lines(tournament).iter().filter(|line| line.tied.is_empty()) {
        drawn.extend(line.wrongly_in());
        left_out.extend(line.wrongly_out());
    }
    (!left_out.is_empty()).then_some(Notice::WrongQualifiers { drawn, left_out })
}

fn had_finished(tournament: &Tournament, entrant: EntrantId) -> bool {
    let matches = tournament.matches.iter();
    let mut own =
        matches.filter(|fixture| fixture.pairing.block.is_some() && fixture.names(entrant));
    own.all(|fixture| fixture.entered.is_some() || fixture.tapped().result().is_some())
}

fn would_change_who_goes_on(tournament: &Tournament, entrant: EntrantId) -> bool {
    let mut restored = tournament.clone();
    restored.entrants[entrant.index()].is_voided = false;
    feeds(tournament).any(|feed| {
        let mut lines = feed.lines(tournament).into_iter().zip(feed.lines(&restored));
        lines.any(|(line, restored)| !line.agrees_with(&restored))
    })
}

fn has_other_winner(tournament: &Tournament, fixture: &Match) -> bool {
    let Some((Entered::ByScore, Some(result))) = &fixture.entered else { return false };
    result.score().is_some_and(|score| {
        tournament.format(fixture).unchecked_result(score.clone(), None).winner() != result.winner()
    })
}
