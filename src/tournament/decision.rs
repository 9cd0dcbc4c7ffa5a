//! What an event's log holds. A decision is already worked out, so a later release that has other
//! rules still replays it to the same pairings.
//!
//! The server stores these as they serialise. Add variants and optional fields, and change none.

use serde::{Deserialize, Serialize};

use super::{BlockId, EntrantId, LawnId, MatchId, StageId};
use crate::Side;
use crate::event::Scoreline;

/// One thing that was decided about an event.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence covers its fields")]
pub enum Decision {
    /// The next entrant has this name.
    Enter { name: String },
    /// An entrant joins a block.
    Join { entrant: EntrantId, stage: StageId, block: BlockId },
    /// An entrant has another name.
    Rename { entrant: EntrantId, name: String },
    /// An entrant leaves. If that `voids` their matches in blocks, none of those counts.
    Withdraw { entrant: EntrantId, voids: bool },
    /// A withdrawal is taken back.
    Reinstate { entrant: EntrantId },
    /// An entrant came back too late to go on to the next stage.
    PassOver { entrant: EntrantId },
    /// The next match is this one.
    AddMatch(Pairing),
    /// A match has other sides.
    Pair { id: MatchId, round: u32, slots: [Slot; 2] },
    /// The manager typed a result. No `winner` is a draw, and unless it `is_stated` the score gave it.
    Result { id: MatchId, score: Option<Scoreline>, winner: Option<Side>, is_stated: bool },
    /// The manager made a match void.
    Void { id: MatchId },
    /// Only the `winner` was left to play a match. With none it is void.
    Walkover { id: MatchId, winner: Option<Side> },
    /// A typed result, a void or a walkover is taken away.
    Reopen { id: MatchId },
    /// A match has lost one of its entrants, and starts afresh without its result or its taps.
    SetAside { id: MatchId },
    /// An undo parted this pair, whom the manager may still have on the screen.
    Parted { id: MatchId, pair: [EntrantId; 2] },
    /// The manager has acted since those pairs were parted, and so has seen it.
    Acknowledge,
    /// The manager's order for a tie, the best first. With `grounds` it holds for that tie alone.
    Ruling { stage: StageId, order: Vec<EntrantId>, grounds: Option<Grounds> },
    /// A stage is over, and those who have withdrawn by now do not go on from it.
    EndStage { stage: StageId },
    /// There are this many lawns.
    Lawns { count: u32 },
    /// A match goes on a lawn.
    Seat { id: MatchId, lawn: LawnId },
    /// A match leaves its lawn.
    Unseat { id: MatchId },
    /// A match has this turn in the queue, where the lowest goes first.
    Queue { id: MatchId, turn: i64 },
}

/// A match as it is drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pairing {
    /// Its stage, unless it is an extra match that counts for none.
    pub stage: Option<StageId>,
    /// The block whose table it counts in.
    pub block: Option<BlockId>,
    /// Its round, from 1.
    pub round: u32,
    /// Who fills its first side and its second.
    pub slots: [Slot; 2],
    /// Its lawn in a draw on paper.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub planned: Option<PlannedLawn>,
}

impl Pairing {
    /// A match with no planned lawn.
    pub fn new(
        stage: Option<StageId>,
        block: Option<BlockId>,
        round: u32,
        slots: [Slot; 2],
    ) -> Pairing {
        Pairing { stage, block, round, slots, planned: None }
    }
}

/// Who fills one side of a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Slot {
    /// This entrant.
    Entrant(EntrantId),
    /// Whoever wins this match of an earlier round.
    WinnerOf(MatchId),
}

impl Slot {
    /// The entrant, if the draw names one.
    pub fn entrant(self) -> Option<EntrantId> {
        if let Slot::Entrant(entrant) = self { Some(entrant) } else { None }
    }

    /// The match that fills it, if one does.
    pub fn source(self) -> Option<MatchId> {
        if let Slot::WinnerOf(id) = self { Some(id) } else { None }
    }
}

/// Where a draw on paper puts a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlannedLawn {
    /// The lawn.
    pub lawn: LawnId,
    /// Whether it is the second game there.
    pub second_colours: bool,
}

/// What tells one tie from another between the same entrants.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grounds {
    /// How many matches they had played between them.
    pub(super) played: u64,
    /// The figure that they were level on under each criterion.
    pub(super) figures: Vec<Option<(i64, u64)>>,
}

/// A decision names something that the tournament does not have, so it belongs to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a decision does not fit the ones before it")]
pub struct Damaged;
