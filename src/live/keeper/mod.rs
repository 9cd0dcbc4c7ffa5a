//! The one place where logs are written. Every change is checked, then stored, then announced.

mod announce;
mod events;
mod games;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use serde::Deserialize;
use serde_json::Value;

use super::event::Event;
use super::keys::{Keys, Lock};
use super::refusal::Answer;
use super::store::Store;
use super::streams::Streams;
use crate::tournament::LawnId;

const ID_LIMIT: usize = 200;
/// How many games or events are listed at a time.
const PAGE: u32 = 50;

pub struct Keeper {
    pub(super) store: Store,
    fixed_key: Option<String>,
    streams: Streams,
    /// Events as their logs fold, kept only to save folding them again.
    events: HashMap<i64, Arc<Event>>,
    /// Each watched event's state as its watchers have it.
    shown: HashMap<i64, Arc<Value>>,
    /// The states of each watched lawn's games as its watchers have them, by game.
    shown_at_lawns: HashMap<(i64, LawnId), announce::GameStates>,
    /// When the phone at each event's lawn was last heard.
    heard: HashMap<(i64, LawnId), Instant>,
}

/// An action with what makes it count once, and only where its sender meant it.
#[derive(Deserialize)]
pub struct Envelope {
    pub id: String,
    pub after: Option<String>,
    /// Read only once the action is known to be new.
    #[serde(default)]
    pub action: Value,
}

/// What starts a game or an event, with what makes it start once.
#[derive(Deserialize)]
pub struct Start<T> {
    request_id: Option<String>,
    #[serde(flatten)]
    pub request: T,
}

fn check_id(id: &str) -> Answer<()> {
    let fits = (1..=ID_LIMIT).contains(&id.chars().count());
    fits.then_some(()).ok_or_else(|| refuse!("bad-id", limit = ID_LIMIT))
}

impl Envelope {
    /// Whether it is new to a log whose ids these are. `state` is for the answer to a conflict.
    pub fn is_new<'a>(
        &self,
        mut ids: impl DoubleEndedIterator<Item = &'a str> + Clone,
        state: impl FnOnce() -> Answer<Value>,
    ) -> Answer<bool> {
        if ids.clone().any(|id| id == self.id) {
            return Ok(false);
        }
        check_id(&self.id)?;
        if ids.next_back() != self.after.as_deref() {
            return Err(refuse!(CONFLICT, "conflict").with(state()?));
        }
        Ok(true)
    }
}

impl Keeper {
    pub fn new(store: Store, fixed_key: Option<String>) -> Keeper {
        Keeper {
            store,
            fixed_key,
            streams: Streams::default(),
            events: HashMap::new(),
            shown_at_lawns: HashMap::new(),
            shown: HashMap::new(),
            heard: HashMap::new(),
        }
    }

    pub(super) fn keys(&self) -> Keys<'_> {
        Keys { store: &self.store, fixed: self.fixed_key.as_deref() }
    }

    pub(super) fn check_manager(&self, key: Option<&str>) -> Answer<()> {
        self.keys().check(key, [Lock::Manager]).map(drop)
    }
}
