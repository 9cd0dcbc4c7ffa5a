//! A manager's action as it travels, and the engine's command for it.

use serde::Deserialize;
use serde_json::Value;

use super::plan::{GROWN_MATCH_LIMIT, PLAYER_LIMIT, checked_lawns};
use super::{Entry, Event};
use crate::live::game::typed;
use crate::live::refusal::{Answer, brief, shaped};
use crate::tournament::{
    BlockId, Command, EntrantId, LawnId, MatchId, PlayedResults, QueueEnd, Sighting, TypedResult,
};

/// An action, and whether it answers yes to any question.
pub struct Request {
    action: Action,
    is_confirmed: bool,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
enum Action {
    Result(ResultAction),
    Void {
        #[serde(rename = "match")]
        id: MatchId,
        seen: Option<Sighting>,
    },
    Reopen {
        #[serde(rename = "match")]
        id: MatchId,
    },
    Enter {
        name: String,
        block: Option<String>,
    },
    Withdraw {
        name: String,
        results: Option<PlayedResults>,
    },
    Reinstate {
        name: String,
    },
    Rename {
        name: String,
        to: String,
    },
    Add {
        names: [String; 2],
    },
    Move {
        #[serde(rename = "match")]
        id: MatchId,
        lawn: Option<LawnId>,
        to: Option<QueueEnd>,
    },
    Lawns {
        count: usize,
    },
    Ruling {
        order: Vec<String>,
    },
    Advance {},
    Requalify {},
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ResultAction {
    #[serde(rename = "match")]
    id: MatchId,
    score: Option<String>,
    winner: Option<u8>,
    seen: Option<Sighting>,
    /// Whether a result that looks like a slip is asked about.
    check: Option<bool>,
    #[serde(default)]
    by_score: bool,
}

impl Request {
    pub fn read(mut action: Value) -> Answer<Request> {
        let confirm = action.as_object_mut().and_then(|fields| fields.shift_remove("confirm"));
        let is_confirmed = shaped::<Option<bool>>(confirm.unwrap_or_default())?.unwrap_or(false);
        Ok(Request { action: shaped(action)?, is_confirmed })
    }

    /// Whether two actions ask for the same thing, whatever questions either has answered.
    pub fn is_same(first: Value, second: Value) -> bool {
        let [first, second] = [first, second].map(|mut action| {
            if let Some(fields) = action.as_object_mut() {
                fields.retain(|name, _| !["confirm", "check", "seen"].contains(&name.as_str()));
            }
            action
        });
        first == second
    }
}

impl ResultAction {
    fn command(self) -> Answer<Command> {
        let (score, winner) = typed::read(self.score.as_deref(), self.winner, self.by_score)?;
        let is_trusted = self.check == Some(false);
        Ok(Command::Result(self.id, TypedResult { score, winner, seen: self.seen, is_trusted }))
    }
}

impl Event {
    /// As [`Event::carry_out`]. After a refusal the event is not to be kept.
    pub fn manage(&mut self, request: Request, next_game: i64) -> Answer<Entry> {
        let command = self.command(request.action)?;
        // Only these are held to the limits, so that a full event can still be finished.
        let adds = matches!(command, Command::Enter(..) | Command::AddMatch(_));
        let entry = self.carry_out(command, request.is_confirmed, next_game)?;
        let (entrants, matches) =
            (self.tournament.entrants().len(), self.tournament.matches().len());
        if adds && (entrants > PLAYER_LIMIT || matches > GROWN_MATCH_LIMIT) {
            return Err(refuse!("event-full", players = PLAYER_LIMIT, matches = GROWN_MATCH_LIMIT));
        }
        Ok(entry)
    }

    fn command(&self, action: Action) -> Answer<Command> {
        Ok(match action {
            Action::Result(result) => result.command()?,
            Action::Void { id, seen } => Command::Void(id, seen),
            Action::Reopen { id } => Command::Reopen(id),
            Action::Enter { name, block } => {
                Command::Enter(name, block.map(|letter| self.block_lettered(&letter)).transpose()?)
            }
            Action::Withdraw { name, results } => {
                Command::Withdraw(self.entrant_named(&name)?, results.unwrap_or_default())
            }
            Action::Reinstate { name } => Command::Reinstate(self.entrant_named(&name)?),
            Action::Rename { name, to } => Command::Rename(self.entrant_named(&name)?, to),
            Action::Add { names: [first, second] } => {
                Command::AddMatch([self.entrant_named(&first)?, self.entrant_named(&second)?])
            }
            Action::Move { id, lawn: Some(lawn), to: None } => Command::MoveToLawn(id, lawn),
            Action::Move { id, lawn: None, to: Some(end) } => Command::MoveInQueue(id, end),
            Action::Move { .. } => return Err(refuse!("bad-move")),
            Action::Lawns { count } => Command::Lawns(checked_lawns(count)?),
            Action::Ruling { order } => {
                let names = order.iter().take(PLAYER_LIMIT + 1);
                Command::Ruling(names.map(|name| self.entrant_named(name)).collect::<Answer<_>>()?)
            }
            Action::Advance {} => Command::Advance,
            Action::Requalify {} => Command::Requalify,
        })
    }

    fn entrant_named(&self, name: &str) -> Answer<EntrantId> {
        self.tournament
            .find_entrant(name)
            .ok_or_else(|| refuse!("unknown-player", name = brief(name)))
    }

    fn block_lettered(&self, letter: &str) -> Answer<BlockId> {
        let counts = self.tournament.stages().map(|stage| self.tournament.blocks(stage).len());
        let mut blocks = (0..counts.max().unwrap_or(0)).map(BlockId::at);
        blocks
            .find(|block| block.to_string().eq_ignore_ascii_case(letter.trim()))
            .ok_or_else(|| refuse!("unknown-block", name = brief(letter)))
    }
}
