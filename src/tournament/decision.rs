//! What an event's log holds. A decision is already worked out, so a later release that has other
//! rules still replays it to the same pairings.
//!
//! The server stores these as they serialise. Add variants and optional fields, and change none.

use serde::{Deserialize, Serialize};

use super::{BlockId, Day, EntrantId, FormatId, LawnId, MatchId, SetupId, StageId};
use crate::Side;
use crate::event::Scoreline;
use crate::handicap::{Allowance, Member, TargetTable};

/// One thing that was decided about an event.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence covers its fields")]
pub enum Decision {
    /// The next entrant has this name.
    Enter { name: String },
    /// An entrant plays for this team.
    Team { entrant: EntrantId, team: String },
    /// A late entry goes straight into a stage that takes its other entrants from another.
    Guest { entrant: EntrantId, stage: StageId },
    /// An entrant joins a block.
    Join { entrant: EntrantId, stage: StageId, block: BlockId },
    /// An entrant has another name.
    Rename { entrant: EntrantId, name: String },
    /// An entrant leaves. If that `voids` their matches in the `stage`, none of those counts.
    Withdraw {
        entrant: EntrantId,
        voids: bool,
        #[serde(default = "first_stage")]
        stage: StageId,
    },
    /// A withdrawal is taken back.
    Reinstate { entrant: EntrantId },
    /// An entrant is away for a while, or is back.
    Pause { entrant: EntrantId, is_paused: bool },
    /// An entrant came back too late to go on from the `stage`.
    PassOver {
        entrant: EntrantId,
        #[serde(default = "first_stage")]
        stage: StageId,
    },
    /// The `taker` has the place in a stage that was wrongly given to another, with all its matches.
    Substitute { stage: StageId, out: EntrantId, taker: EntrantId },
    /// The next match is this one.
    AddMatch(Pairing),
    /// A match has other sides.
    Pair { id: MatchId, round: u32, slots: [Slot; 2] },
    /// A match is taken out of the event. Only its number is left.
    Cancel { id: MatchId },
    /// A cancelled match's number is given to this one.
    Replace { id: MatchId, pairing: Pairing },
    /// An entrant has the bye of a round, in place of anyone who had it.
    Bye { stage: StageId, round: u32, entrant: EntrantId },
    /// A match is, or was, played on this day.
    Date { id: MatchId, day: Day },
    /// A match is played by this format, whatever its stage is given later.
    KeepFormat { id: MatchId, format: FormatId },
    /// The club's list has this member, in place of any of that name, or else of the one who `was`.
    Member { member: Member, was: Option<String> },
    /// Advantage play goes by this table.
    Targets { table: TargetTable },
    /// A match has this allowance, whatever the handicaps are later. With none, it follows them again.
    Allow { id: MatchId, allowance: Option<Allowance> },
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
    /// A stage has this set-up. With the next number, it is a new stage.
    SetUp { stage: StageId, setup: SetupId },
    /// A stage whose matches have been cancelled is as it was before its draw.
    Undraw { stage: StageId },
    /// A stage is no longer part of the event.
    DropStage { stage: StageId },
    /// A stage has this many rounds, unless its set-up gives a number.
    UsualRounds { stage: StageId, count: u32 },
    /// A knockout gets a round before its first, and each of its matches moves one on.
    AddFirstRound { stage: StageId },
    /// There are this many lawns, which may each take a second game.
    Lawns {
        count: u32,
        #[serde(default)]
        second_colours: bool,
    },
    /// A match goes on a lawn.
    Seat {
        id: MatchId,
        lawn: LawnId,
        #[serde(default)]
        second_colours: bool,
    },
    /// A match leaves its lawn.
    Unseat { id: MatchId },
    /// A match has this turn in the queue, where the lowest goes first.
    Queue { id: MatchId, turn: i64 },
    /// The whole event is cancelled, or goes on after all.
    CancelEvent { is_cancelled: bool },
}

fn first_stage() -> StageId {
    StageId::FIRST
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
    pub planned: Option<Seat>,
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
    /// Whoever loses this match of an earlier round or stage.
    LoserOf(MatchId),
}

impl Slot {
    /// The entrant, if the draw names one.
    pub fn entrant(self) -> Option<EntrantId> {
        if let Slot::Entrant(entrant) = self { Some(entrant) } else { None }
    }

    /// The match that fills it, if one does.
    pub fn source(self) -> Option<MatchId> {
        if let Slot::WinnerOf(id) | Slot::LoserOf(id) = self { Some(id) } else { None }
    }
}

/// The room for one game on a lawn. Every lawn's first colours sort before any second colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat {
    /// Whether it is the second game there.
    pub second_colours: bool,
    /// The lawn.
    pub lawn: LawnId,
}

impl Seat {
    /// A lawn's first colours, and its second.
    pub fn both(lawn: LawnId) -> [Seat; 2] {
        [false, true].map(|second_colours| Seat { second_colours, lawn })
    }

    pub(super) fn given_to(self, id: MatchId) -> Decision {
        Decision::Seat { id, lawn: self.lawn, second_colours: self.second_colours }
    }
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
