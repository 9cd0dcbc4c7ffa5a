//! What an event's log holds: decisions, already worked out. Players and blocks are numbered from
//! 0, and matches and lawns from 1.

use serde::{Deserialize, Serialize};

use crate::event::draw::{Entrant, Fixture};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Block(usize),
    Knockout,
    /// An added match that counts for neither.
    Extra,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Player(usize),
    WinnerOf(usize),
}

/// A result from the manager.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Typed {
    /// `winner` is 1, 2, or null for a draw.
    Played {
        score: Option<String>,
        winner: Option<u8>,
    },
    Void,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Change {
    Enter {
        name: String,
        block: Option<usize>,
    },
    Rename {
        player: usize,
        name: String,
    },
    /// During the blocks a withdrawal `voids` the player's matches.
    Withdraw {
        player: usize,
        voids: bool,
    },
    Reinstate {
        player: usize,
    },
    Lawns {
        count: usize,
    },
    AddMatch {
        stage: Stage,
        round: usize,
        slots: [Slot; 2],
    },
    /// Other players take a knockout match's places.
    Pair {
        id: usize,
        slots: [Slot; 2],
    },
    Result {
        id: usize,
        result: Option<Typed>,
    },
    /// The match starts afresh. Its result and its game stay in the log.
    SetAside {
        id: usize,
    },
    /// The match's own game. It keeps that if it leaves the lawn and comes back.
    Open {
        id: usize,
        game: i64,
        players: [usize; 2],
    },
    Seat {
        id: usize,
        lawn: usize,
    },
    Unseat {
        id: usize,
    },
    /// Lawns take the waiting match with the lowest turn.
    Queue {
        id: usize,
        turn: i64,
    },
    Ruling {
        order: Vec<usize>,
    },
    EndBlocks {},
}

impl Change {
    /// A drawn match, whose draw numbered its matches from `earlier_matches + 1`.
    pub fn of_fixture(
        fixture: &Fixture,
        player: impl Fn(usize) -> usize,
        earlier_matches: usize,
    ) -> Change {
        let slots = fixture.sides.into_array().map(|side| match side {
            Entrant::Seed(seed) => Slot::Player(player(seed)),
            Entrant::WinnerOf(id) => Slot::WinnerOf(earlier_matches + id),
            other => unreachable!("no draw of a live event has {other:?}"),
        });
        Change::AddMatch {
            stage: fixture.block.map_or(Stage::Knockout, Stage::Block),
            round: fixture.round,
            slots,
        }
    }
}
