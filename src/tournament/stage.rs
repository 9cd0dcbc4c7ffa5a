//! What a stage is set up with.

use super::StageId;
use crate::event::{Criterion, MatchFormat, Walkover};

/// One part of an event, with its own way of pairing entrants.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Stage {
    /// Who meets whom.
    pub kind: Kind,
    /// What its matches are played by.
    pub format: MatchFormat,
    /// Who plays in it.
    pub intake: Intake,
    /// The criteria that rank its tables.
    pub order: Vec<Criterion>,
    /// What a walkover counts as in those tables.
    pub walkover: Walkover,
}

/// Who meets whom in a stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// This many blocks, in each of which everyone meets everyone.
    Blocks(usize),
    /// The loser of each match goes out.
    Knockout,
}

/// Where a stage's entrants come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intake {
    /// Everyone, in order of entry.
    Everyone,
    /// The best of each table of an earlier stage, once the manager has ended that.
    Leaders {
        /// The earlier stage.
        of: StageId,
        /// How many go on from each of its tables.
        count: usize,
    },
}

impl Stage {
    /// A stage that takes everyone, with the default order and walkover.
    pub fn new(kind: Kind, format: MatchFormat) -> Stage {
        let (order, walkover) = (Criterion::DEFAULT_ORDER.to_vec(), format.walkover());
        Stage { kind, format, intake: Intake::Everyone, order, walkover }
    }
}
