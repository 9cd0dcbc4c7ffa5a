//! Why a command decided nothing.

use serde::{Deserialize, Serialize};

use super::{EntrantId, LawnId, MatchId, SharedPlace};
use crate::event::draw::BadDraw;
use crate::event::{BadScore, Doubt, Scoreline};
use crate::text::BadName;

/// Why a command decided nothing.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It goes ahead once the manager confirms it.
    #[error("the manager must confirm this")]
    Ask(Box<Question>),
    /// The match is not as the manager saw it. It goes ahead with this sighting.
    #[error("the match has changed since the manager saw it")]
    Changed(MatchId, Sighting),
    /// The event has started already.
    #[error("the event has started")]
    Started,
    /// The entrants cannot be drawn.
    #[error(transparent)]
    BadDraw(#[from] BadDraw),
    /// More would go on from each block than the smallest has, which is this many.
    #[error("more would go on than the smallest block has")]
    TooManyQualifiers(usize),
    /// Fewer than two would go on to a stage.
    #[error("too few would go on")]
    TooFewQualifiers,
    /// A stage with blocks would take qualifiers, whom a correction could not move between them.
    #[error("a stage with blocks takes everyone")]
    BlocksOfQualifiers,
    /// The text cannot be a name.
    #[error(transparent)]
    BadName(#[from] BadName),
    /// Another entrant has this name.
    #[error("two entrants would have one name")]
    RepeatedName(String),
    /// There is no such entrant.
    #[error("there is no such entrant")]
    UnknownEntrant,
    /// There is no such match.
    #[error("there is no such match")]
    UnknownMatch(MatchId),
    /// There is no such block.
    #[error("there is no such block")]
    UnknownBlock,
    /// There is no such lawn.
    #[error("there is no such lawn")]
    UnknownLawn(LawnId),
    /// Both sides would be one entrant.
    #[error("nobody plays against themselves")]
    AgainstSelf,
    /// The entrant has withdrawn already.
    #[error("that entrant has withdrawn already")]
    AlreadyWithdrawn(EntrantId),
    /// The entrant has not withdrawn.
    #[error("that entrant has not withdrawn")]
    NotWithdrawn(EntrantId),
    /// One of the match's entrants has withdrawn.
    #[error("an entrant of that match has withdrawn")]
    Withdrawn,
    /// The match does not have both its entrants yet.
    #[error("that match does not have both its entrants")]
    SidesUnknown(MatchId),
    /// A result has neither a score nor a winner.
    #[error("a result needs a score or a winner")]
    NoResult,
    /// The score gives no result in the match's format.
    #[error("the score {0} {1}")]
    BadScore(Scoreline, BadScore),
    /// The match would be drawn, and its winner is to go on.
    #[error("that match needs a winner")]
    NeedsWinner,
    /// The match has nothing but its taps to take away.
    #[error("that match has no typed result")]
    NotTyped(MatchId),
    /// The match has a typed result, and so takes no taps.
    #[error("that match has a typed result")]
    Typed,
    /// A later match or stage rests on the match's result, so it takes no taps.
    #[error("a later match depends on that result")]
    BuiltOn,
    /// The match is not waiting to be played.
    #[error("that match is not waiting to be played")]
    NotOpen(MatchId),
    /// This match has begun, and is in the way.
    #[error("a match that has begun is in the way")]
    HasBegun(MatchId),
    /// The stage has ended, or there is none that the manager can end.
    #[error("the stage has ended")]
    StageEnded,
    /// A knockout has no bye for a late entry to fill.
    #[error("no bye is left")]
    NoBye,
    /// A ruling does not name exactly the entrants of one tie.
    #[error("those entrants do not share a place")]
    NotATie,
    /// These ties must be ruled on before it is known who goes on.
    #[error("a tie lies across the qualifying line")]
    Ties(Vec<SharedPlace>),
    /// Everyone who should have gone on has, or can no longer be given a place.
    #[error("there is no qualifier to put right")]
    RightQualifiers,
}

/// All that the manager must be told before a command goes ahead. It is asked once, so that
/// confirming one thing never confirms another unseen.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// A typed score that looks like a slip, with its match.
    pub doubt: Option<(MatchId, Scoreline, Doubt)>,
    /// The matches that would be made void.
    pub unplayed: Vec<MatchId>,
    /// Whether too few are left for the next stage to be played.
    pub has_too_few_qualifiers: bool,
    /// The matches that would lose an entrant, and start afresh.
    pub affected: Vec<MatchId>,
    /// Those who would leave these matches.
    pub going_out: Vec<EntrantId>,
    /// Those who would come into them.
    pub coming_in: Vec<EntrantId>,
}

/// A match as the manager saw it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sighting {
    /// Its entrants' names.
    pub names: [String; 2],
    /// How many actions its log of taps had.
    pub actions: usize,
}
