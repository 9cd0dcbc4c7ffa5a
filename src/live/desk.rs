//! The one place where logs are written. Every change is checked, then stored, then announced.

use serde::Deserialize;
use serde_json::{Value, json};

use super::game::{Entry, Game, Setup};
use super::keys::{Keys, Lock};
use super::refusal::{Answer, shaped};
use super::store::{Store, now};
use super::streams::{Streams, Subscription, Topic, Update};

const ID_LIMIT: usize = 200;
/// How many games are listed at a time.
const PAGE: u32 = 50;

pub struct Desk {
    pub(super) store: Store,
    fixed_key: Option<String>,
    streams: Streams,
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
        if !(1..=ID_LIMIT).contains(&self.id.chars().count()) {
            return Err(refuse!("bad-id", limit = ID_LIMIT));
        }
        if ids.next_back() != self.after.as_deref() {
            return Err(refuse!(CONFLICT, "conflict").with(state()?));
        }
        Ok(true)
    }
}

impl Desk {
    pub fn new(store: Store, fixed_key: Option<String>) -> Desk {
        Desk { store, fixed_key, streams: Streams::default() }
    }

    pub(super) fn keys(&self) -> Keys<'_> {
        Keys { store: &self.store, fixed: self.fixed_key.as_deref() }
    }

    pub(super) fn check_manager(&self, key: Option<&str>) -> Answer<()> {
        self.keys().check(key, [Lock::Manager]).map(drop)
    }

    pub(super) fn game(&self, id: i64) -> Answer<Game> {
        let (setup, created, log) =
            self.store.game(id)?.ok_or_else(|| refuse!(NOT_FOUND, "not-found"))?;
        let (setup, format) = setup.check()?;
        Ok(Game { setup, format, created, log })
    }

    pub(super) fn game_state(&self, id: i64) -> Answer<Value> {
        Ok(self.game(id)?.replay()?.state(id))
    }

    pub(super) fn newest_games(&self, before: Option<i64>) -> Answer<Vec<Value>> {
        self.store
            .newest_games(before.unwrap_or(i64::MAX), PAGE)?
            .into_iter()
            .map(|id| self.game_state(id))
            .collect()
    }

    pub(super) fn start_game(&mut self, setup: Setup) -> Answer<Value> {
        let (setup, _) = setup.check()?;
        let (id, key) = self.store.atomically(|| {
            let id = self.store.add_game(&setup)?;
            Answer::Ok((id, self.keys().replace(Lock::Game(id))?))
        })?;
        self.announce_game(id, &self.game_state(id)?);
        Ok(json!({ "id": id, "key": key }))
    }

    pub(super) fn score(
        &mut self,
        id: i64,
        key: Option<&str>,
        body: Answer<Value>,
    ) -> Answer<Value> {
        let mut game = self.game(id)?;
        self.keys().check(key, [Lock::Game(id), Lock::Manager])?;
        let envelope: Envelope = shaped(body?)?;
        if !envelope
            .is_new(game.log.iter().map(|entry| entry.id.as_str()), || self.game_state(id))?
        {
            return self.game_state(id);
        }
        if game.log.len() >= Game::ACTION_LIMIT {
            return Err(refuse!("too-many-actions", limit = Game::ACTION_LIMIT));
        }
        let entry = Entry { id: envelope.id, at: now(), action: shaped(envelope.action)? };
        game.log.push(entry.clone());
        let state = game.replay()?.state(id);
        self.store.append(id, game.log.len(), &entry)?;
        self.announce_game(id, &state);
        Ok(state)
    }

    fn announce_game(&self, id: i64, state: &Value) {
        self.streams.publish(&[Topic::Game(id), Topic::AllGames], &Update::state(state));
    }

    pub(super) fn watch_game(&mut self, id: i64) -> Answer<Subscription> {
        let first = vec![Update::state(&self.game_state(id)?)];
        Ok(self.streams.subscribe(Topic::Game(id), first))
    }

    pub(super) fn watch_all_games(&mut self) -> Answer<Subscription> {
        let mut first: Vec<Update> =
            self.newest_games(None)?.iter().rev().map(Update::state).collect();
        first.push(Update { name: Some("ready"), data: "{}".into() });
        Ok(self.streams.subscribe(Topic::AllGames, first))
    }
}
