//! The entries of an event as schemas 2 and 3 wrote them. Nothing else knows these shapes.

use serde::Deserialize;

use crate::Side;
use crate::event::Scoreline;
use crate::live::event::{Entry, KindName, Opened, Setup};
use crate::tournament::{self, BlockId, Decision, EntrantId, LawnId, MatchId, Pairing, StageId};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Change {
    Enter { name: String, block: Option<BlockId> },
    Rename { player: EntrantId, name: String },
    Withdraw { player: EntrantId, voids: bool },
    Reinstate { player: EntrantId },
    Lawns { count: u32 },
    AddMatch { stage: Stage, round: u32, slots: [Slot; 2] },
    Pair { id: MatchId, slots: [Slot; 2] },
    Result { id: MatchId, result: Option<Typed> },
    SetAside { id: MatchId },
    Open { id: MatchId, game: i64, players: [EntrantId; 2] },
    Seat { id: MatchId, lawn: LawnId },
    Unseat { id: MatchId },
    Queue { id: MatchId, turn: i64 },
    Ruling { order: Vec<EntrantId> },
    EndBlocks {},
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Block(BlockId),
    Knockout,
    Extra,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Player(EntrantId),
    WinnerOf(MatchId),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Typed {
    Played { score: Option<Scoreline>, winner: Option<Side> },
    Void,
}

const BLOCKS: StageId = StageId(0);

/// Reads one event's entries, in order.
pub struct Reader {
    has_blocks: bool,
    entrants: usize,
    /// The round of each match so far.
    rounds: Vec<u32>,
}

impl Reader {
    pub fn new(setup: &Setup) -> Reader {
        Reader {
            has_blocks: setup
                .stages
                .first()
                .is_some_and(|first| first.asked.kind == KindName::Blocks),
            entrants: 0,
            rounds: Vec::new(),
        }
    }

    /// The entry, and the order of any ruling in it. `has_winner` says whether the manager's action
    /// named one.
    pub fn read(
        &mut self,
        changes: Vec<Change>,
        has_winner: bool,
    ) -> (Entry, Option<Vec<EntrantId>>) {
        let (mut entry, mut ruling) = (Entry::default(), None);
        for change in changes {
            let decision = match change {
                Change::Enter { name, block } => {
                    let entrant = EntrantId::at(self.entrants);
                    self.entrants += 1;
                    entry.decisions.push(Decision::Enter { name });
                    block.map(|block| Decision::Join { entrant, stage: BLOCKS, block })
                }
                Change::Open { id, game, players } => {
                    entry.opened.push(Opened { game, of_match: id, pair: players });
                    None
                }
                Change::Ruling { order } => {
                    ruling = Some(order);
                    None
                }
                // An event with no blocks began by ending them.
                Change::EndBlocks {} => {
                    self.has_blocks.then_some(Decision::EndStage { stage: BLOCKS })
                }
                Change::AddMatch { stage, round, slots } => {
                    Some(self.add_match(stage, round, slots))
                }
                Change::Pair { id, slots } => {
                    let round = self.rounds.get(id.index()).copied().unwrap_or_default();
                    Some(Decision::Pair { id, round, slots: slots.map(slot) })
                }
                Change::Result { id, result } => Some(match result {
                    Some(Typed::Played { score, winner }) => {
                        Decision::Result { id, score, winner, is_stated: has_winner }
                    }
                    Some(Typed::Void) => Decision::Void { id },
                    None => Decision::Reopen { id },
                }),
                Change::Rename { player, name } => Some(Decision::Rename { entrant: player, name }),
                Change::Withdraw { player, voids } => {
                    Some(Decision::Withdraw { entrant: player, voids, stage: BLOCKS })
                }
                Change::Reinstate { player } => Some(Decision::Reinstate { entrant: player }),
                Change::Lawns { count } => Some(Decision::Lawns { count, second_colours: false }),
                Change::SetAside { id } => Some(Decision::SetAside { id }),
                Change::Seat { id, lawn } => {
                    Some(Decision::Seat { id, lawn, second_colours: false })
                }
                Change::Unseat { id } => Some(Decision::Unseat { id }),
                Change::Queue { id, turn } => Some(Decision::Queue { id, turn }),
            };
            entry.decisions.extend(decision);
        }
        (entry, ruling)
    }

    fn add_match(&mut self, stage: Stage, round: u32, slots: [Slot; 2]) -> Decision {
        self.rounds.push(round);
        let (stage, block) = match stage {
            Stage::Block(block) => (Some(BLOCKS), Some(block)),
            Stage::Knockout => (Some(StageId(self.has_blocks.into())), None),
            Stage::Extra => (None, None),
        };
        Decision::AddMatch(Pairing::new(stage, block, round, slots.map(slot)))
    }
}

fn slot(old: Slot) -> tournament::Slot {
    match old {
        Slot::Player(entrant) => tournament::Slot::Entrant(entrant),
        Slot::WinnerOf(id) => tournament::Slot::WinnerOf(id),
    }
}
