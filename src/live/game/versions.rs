//! A game as the server has it, and as a phone has it. They part when two phones score at once, when
//! a tap is refused, or when the server goes back to a backup.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::replay::Position;
use super::{Action, GameLog, GameState};
use crate::event::Scoreline;
use crate::live::refusal::Answer;

/// A game's whole log, and the state that it gives.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameHistory<'g> {
    state: GameState,
    log: Vec<Logged<'g>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Logged<'g> {
    id: &'g str,
    action: &'g Action,
    device: Option<&'g str>,
    /// Whether another device has undone it.
    set_aside: bool,
}

/// A phone's whole log: what it saw saved, and then what it has not sent.
#[derive(Deserialize)]
pub struct PhoneLog {
    log: Vec<PhoneEntry>,
}

#[derive(Deserialize)]
struct PhoneEntry {
    id: String,
    action: Action,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Versions<'a> {
    /// What the server has, on which every version's `steps` build.
    history: GameHistory<'a>,
    /// Whether the phone's version says nothing else than the server's.
    is_equal: bool,
    server: Version<'a>,
    phone: Version<'a>,
    /// The server's version and then what only the phone has, where the rules allow that.
    both: Option<Version<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Version<'a> {
    /// Each game's score, as it is written.
    score: String,
    /// The actions that stand.
    actions: Vec<&'a Action>,
    /// Those that the rules refuse.
    left_out: Vec<&'a Action>,
    /// How many of the server's actions must be undone to reach it.
    undos: usize,
    /// The actions to send after that.
    steps: Vec<&'a Action>,
}

type Standing<'a> = Vec<(&'a str, &'a Action)>;

/// The actions that no undo has taken out, each with its id.
fn standing<'a>(log: &mut dyn Iterator<Item = (&'a str, &'a Action)>) -> Standing<'a> {
    let mut standing = Vec::new();
    for (id, action) in log {
        match action {
            Action::Undo {} => drop(standing.pop()),
            _ => standing.push((id, action)),
        }
    }
    standing
}

impl GameLog {
    pub fn history(&self, state: GameState) -> GameHistory<'_> {
        let (mut log, mut standing) = (Vec::<Logged<'_>>::new(), Vec::<usize>::new());
        for entry in &self.log {
            let device = entry.device.as_deref();
            if !matches!(entry.action, Action::Undo {}) {
                standing.push(log.len());
            } else if let Some(undone) = standing.pop() {
                log[undone].set_aside = log[undone].device != device;
            }
            log.push(Logged { id: &entry.id, action: &entry.action, device, set_aside: false });
        }
        GameHistory { state, log }
    }

    pub fn versions<'a>(&'a self, state: GameState, phone: &'a PhoneLog) -> Answer<Versions<'a>> {
        if phone.log.len() > 2 * GameLog::ACTION_LIMIT {
            return Err(refuse!("too-many-actions", limit = GameLog::ACTION_LIMIT));
        }
        let saved = standing(&mut self.log.iter().map(|own| (own.id.as_str(), &own.action)));
        let held = standing(&mut phone.log.iter().map(|own| (own.id.as_str(), &own.action)));
        let known: HashSet<&str> = self.log.iter().map(|entry| entry.id.as_str()).collect();
        let mut joined = saved.clone();
        joined.extend(held.iter().filter(|(id, _)| !known.contains(id)));

        let (server, _) = self.version(&saved, &saved);
        let (phone, reached) = self.version(&held, &saved);
        let (both, _) = self.version(&joined, &saved);
        let is_same_play = phone.undos == 0 && phone.steps.is_empty();
        let typed = self.overruling.as_ref().and_then(|overruling| overruling.result.as_ref());
        let is_same_result =
            typed.is_some() && typed == self.conditions.format.tapped(&reached.contest).as_ref();
        let is_third_way =
            both.left_out.is_empty() && !both.steps.is_empty() && both.actions != phone.actions;
        Ok(Versions {
            history: self.history(state),
            is_equal: phone.left_out.is_empty() && (is_same_play || is_same_result),
            server,
            phone,
            both: is_third_way.then_some(both),
        })
    }

    /// Plays the `wanted` actions that the rules allow, and finds the way there from the `saved`.
    /// What both begin with is not sent again, so no hoop counts twice.
    fn version<'a>(
        &'a self,
        wanted: &Standing<'a>,
        saved: &Standing<'a>,
    ) -> (Version<'a>, Position<'a>) {
        let meaning =
            |action: &Action| action.meaning(self.conditions.rulebook.hand_rules()).ok()?;
        let mut position = Position::opening(&self.conditions);
        let (mut actions, mut left_out) = (Vec::new(), Vec::new());
        for &(_, action) in wanted {
            match meaning(action).and_then(|meaning| position.after(meaning)) {
                Some(after) => {
                    position = after;
                    actions.push(action);
                }
                None => left_out.push(action),
            }
        }
        let pairs = actions.iter().zip(saved);
        let shared = pairs.take_while(|(own, (_, other))| meaning(own) == meaning(other)).count();
        let score = match actions.is_empty() {
            true => "0-0".to_owned(),
            false => Scoreline::of_contest(&position.contest).conceded(None).to_string(),
        };
        let steps = actions[shared..].to_vec();
        (Version { score, actions, left_out, undos: saved.len() - shared, steps }, position)
    }
}
