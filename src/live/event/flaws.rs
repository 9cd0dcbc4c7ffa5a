//! Why a stage cannot work, and what to change.

use super::Event;
use crate::live::refusal::{Refusal, brief};
use crate::tournament::{Flaw, Round, StageId};
use crate::words::Wording;

/// A refusal whose code is that of its phrase.
pub(super) fn worded(wording: &Wording) -> Refusal {
    Refusal::forbidden(wording.id().trim_start_matches("refusal-"), &|language| {
        wording.message(language)
    })
}

impl Event {
    pub(super) fn about(&self, phrase: &'static str, stage: StageId) -> Wording {
        Wording::new(phrase).with("stage", self.stage(stage).title())
    }

    pub(super) fn about_two(
        &self,
        phrase: &'static str,
        stage: StageId,
        other: StageId,
    ) -> Refusal {
        worded(&self.about(phrase, stage).with("other", self.stage(other).title()))
    }

    pub(super) fn word_flaw(&self, stage: StageId, flaw: Flaw) -> Refusal {
        let about = |phrase| self.about(phrase, stage);
        let takes_everyone = self.stage(stage).stage.intake.source().is_none();
        worded(&match flaw {
            Flaw::SentTwice(other) => return self.about_two("refusal-sent-twice", stage, other),
            Flaw::TooFewEntrants | Flaw::SmallBlock if takes_everyone => {
                Wording::new("refusal-too-few-players")
            }
            Flaw::TooFewEntrants => about("refusal-too-few-qualifiers"),
            Flaw::SmallBlock => about("refusal-small-block"),
            Flaw::FedByLater => about("refusal-fed-by-later"),
            Flaw::NoPlaces => about("refusal-no-places"),
            Flaw::NoSuchPlaces { largest } => {
                about("refusal-no-such-places").with("largest", largest)
            }
            Flaw::NoLosers => about("refusal-no-losers"),
            Flaw::NoSuchRounds { last } => {
                about("refusal-no-such-rounds").with("last", u64::from(last))
            }
            Flaw::SentToThirdPlace => about("refusal-sent-to-third-place"),
            Flaw::Rounds { least, most, entrants } => about("refusal-bad-rounds")
                .with("least", u64::from(least))
                .with("most", u64::from(most))
                .with("players", entrants),
            Flaw::NoRoundForFormat(Round::Numbered(round)) => {
                about("refusal-no-such-round").with("round", u64::from(round))
            }
            Flaw::NoRoundForFormat(_) => about("refusal-no-final"),
            Flaw::CanEndLevel => about("refusal-can-end-level"),
            Flaw::TakesEveryone => about("refusal-takes-everyone"),
            Flaw::UnknownName(name) => {
                Wording::new("refusal-unknown-player").with("name", brief(&name))
            }
            Flaw::NotPlaced(name) => about("refusal-not-placed").with("name", brief(&name)),
            Flaw::PlacedTwice(name) => about("refusal-placed-twice").with("name", brief(&name)),
            Flaw::NoTeam(name) => Wording::new("refusal-no-team").with("name", brief(&name)),
            Flaw::NotTwoTeams(teams) => {
                Wording::new("refusal-not-two-teams").with("teams", brief(&teams.join(", ")))
            }
            Flaw::SameTeam(names) => {
                Wording::new("refusal-same-team").with("names", brief(&names.join(" – ")))
            }
            Flaw::NoTeamMatches => Wording::new("refusal-no-team-matches"),
        })
    }
}
