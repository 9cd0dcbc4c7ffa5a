//! Starting, scoring and watching games.

use std::sync::Arc;

use serde_json::{Value, json};

use super::announce::state;
use super::{Envelope, Keeper, PAGE, Start, check_id};
use crate::live::event::Event;
use crate::live::game::{Entry, GameLog, Setup};
use crate::live::keys::Lock;
use crate::live::refusal::{Answer, shaped};
use crate::live::store::{Store, now};
use crate::live::streams::{Subscription, Topic, Update};

impl Keeper {
    fn game_and_event(&mut self, id: i64) -> Answer<(GameLog, Option<Arc<Event>>)> {
        let stored = self.store.game(id)?.ok_or_else(|| refuse!(NOT_FOUND, "not-found"))?;
        let event = stored.event.map(|event| self.event(event)).transpose()?;
        Ok((stored.assemble(id, event.as_deref())?, event))
    }

    pub fn game(&mut self, id: i64) -> Answer<GameLog> {
        Ok(self.game_and_event(id)?.0)
    }

    pub fn game_state(&mut self, id: i64) -> Answer<Value> {
        let (game, event) = self.game_and_event(id)?;
        Ok(state(&game.replay()?, id, event.as_deref()))
    }

    pub fn newest_games(&mut self, before: Option<i64>) -> Answer<Vec<Value>> {
        let ids = self.store.newest_games(before.unwrap_or(i64::MAX), PAGE)?;
        // One damaged game must not blank every screen. Its own calls say what is wrong.
        Ok(ids.into_iter().filter_map(|id| self.game_state(id).ok()).collect())
    }

    pub fn start_game(&mut self, start: Start<Setup>) -> Answer<Value> {
        let request_id = start.request_id.as_deref();
        request_id.map_or(Ok(()), check_id)?;
        if let Some(id) = self.store.game_started_by(request_id)? {
            return Ok(json!({ "id": id, "key": self.keys().get(Lock::Game(id))? }));
        }
        let (setup, _) = start.request.check()?;
        let (id, key) = self.store.atomically(|| {
            let id = self.store.add_game(&setup, request_id)?;
            Answer::Ok((id, self.keys().replace(Lock::Game(id))?))
        })?;
        let state = self.game_state(id)?;
        self.announce_game(id, &state);
        Ok(json!({ "id": id, "key": key }))
    }

    pub fn score(&mut self, id: i64, key: Option<&str>, body: Answer<Value>) -> Answer<Value> {
        let (mut game, event) = self.game_and_event(id)?;
        let lawn = event.as_ref().and_then(|event| Some((event.id, event.lawn_of(id)?)));
        let locks = [Lock::Game(id), Lock::Manager]
            .into_iter()
            .chain(lawn.map(|(event, lawn)| Lock::Lawn(event, lawn)));
        if let Lock::Lawn(event, lawn) = self.keys().check(key, locks)? {
            self.hear(event, lawn);
        }
        let envelope: Envelope = shaped(body?)?;
        let current = || Ok(state(&game.replay()?, id, event.as_deref()));
        let is_repeat = game.log.iter().any(|entry| entry.id == envelope.id);
        if let Some(closure) =
            event.as_ref().filter(|_| !is_repeat).and_then(|event| event.closure(id))
        {
            return Err(closure);
        }
        if !envelope.is_new(game.log.iter().map(|entry| entry.id.as_str()), current)? {
            return current();
        }
        if game.log.len() >= GameLog::ACTION_LIMIT {
            return Err(refuse!("too-many-actions", limit = GameLog::ACTION_LIMIT));
        }
        let entry = Entry { id: envelope.id, at: now(), action: shaped(envelope.action)? };
        game.log.push(entry.clone());
        let replay = game.replay()?;
        let append = |store: &Store| store.append(id, game.log.len(), &entry);
        let Some(event) = event else {
            append(&self.store)?;
            let state = state(&replay, id, None);
            self.announce_game(id, &state);
            return Ok(state);
        };
        self.score_in_event(event, id, &replay, append)
    }

    pub fn watch_game(&mut self, id: i64) -> Answer<Subscription> {
        let first = vec![Update::new(None, &self.game_state(id)?)];
        Ok(self.streams.subscribe(Topic::Game(id), first))
    }

    pub fn watch_all_games(&mut self) -> Answer<Subscription> {
        let mut first: Vec<Update> =
            self.newest_games(None)?.iter().rev().map(|state| Update::new(None, state)).collect();
        first.push(Update::new(Some("ready"), &json!({})));
        Ok(self.streams.subscribe(Topic::AllGames, first))
    }
}
