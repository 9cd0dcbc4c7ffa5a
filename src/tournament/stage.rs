//! What a stage is set up with.

use serde::{Deserialize, Serialize};

use super::{Kind, SetupId, StageId};
use crate::event::{Criterion, MatchFormat, Walkover};

/// One part of an event, with its own way of pairing entrants.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Stage {
    /// Who meets whom.
    pub kind: Kind,
    /// What its matches are played by.
    pub format: MatchFormat,
    /// The rounds that are played by something else. Of two that name one round, the first holds.
    pub by_round: Vec<(Round, MatchFormat)>,
    /// Who plays in it.
    pub intake: Intake,
    /// The criteria that rank its tables.
    pub order: Vec<Criterion>,
    /// What a walkover or a bye counts as in those tables.
    pub walkover: Walkover,
    /// How many matches an entrant [needs](crate::event::Block::set_minimum) in them.
    pub minimum: u64,
}

/// One round of a stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Round {
    /// The round of this number, from 1.
    Numbered(u32),
    /// The round of a knockout that is this many before its final, which is 0.
    BeforeFinal(u32),
    /// A knockout's match for third place.
    ThirdPlace,
}

/// One of the formats that an event has had.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormatId {
    /// The set-up that has it.
    pub setup: SetupId,
    /// Its position in [`Stage::by_round`], unless it is the stage's own.
    pub by_round: Option<u8>,
}

/// Where a stage's entrants come from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Intake {
    /// Everyone, in order of entry.
    Everyone,
    /// Some places of each table of an earlier stage, once the manager has ended that.
    Places {
        /// The earlier stage.
        of: StageId,
        /// The best of the places, from 1.
        first: usize,
        /// The worst of them.
        last: usize,
    },
    /// Those who lose in some rounds of an earlier knockout. A knockout that takes them is drawn
    /// with its source and fills as results come. Any other kind starts once they are all known.
    Losers {
        /// The knockout.
        of: StageId,
        /// Its rounds, from 1.
        rounds: Vec<u32>,
    },
}

impl Intake {
    /// The stage that it takes from.
    pub fn source(&self) -> Option<StageId> {
        match *self {
            Intake::Everyone => None,
            Intake::Places { of, .. } | Intake::Losers { of, .. } => Some(of),
        }
    }
}

impl Stage {
    /// A stage that takes everyone, with its kind's usual order and the default walkover.
    pub fn new(kind: Kind, format: MatchFormat) -> Stage {
        let (order, walkover) = (kind.usual_order().to_vec(), format.walkover());
        let (by_round, intake) = (Vec::new(), Intake::Everyone);
        Stage { kind, format, by_round, intake, order, walkover, minimum: 0 }
    }

    /// The same stage with another intake.
    #[must_use]
    pub fn taking(self, intake: Intake) -> Stage {
        Stage { intake, ..self }
    }

    /// Whether its sides are the losers of matches, so that it needs no start of its own.
    pub(super) fn is_drawn_with_its_source(&self) -> bool {
        !self.kind.has_tables() && matches!(self.intake, Intake::Losers { .. })
    }
}
