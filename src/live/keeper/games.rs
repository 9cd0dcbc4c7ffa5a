//! Starting, scoring and correcting games.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::{Envelope, Keeper, Post, Save, Start, check_id, id_reused};
use crate::Side;
use crate::live::event::Event;
use crate::live::game::{
    Action, CorrectionRequest, Entry, GameLog, GameState, Placing, Replay, SecretThrow, Setup,
};
use crate::live::json::Json;
use crate::live::keys::{Keys, Lock};
use crate::live::refusal::{Answer, Refusal, shaped};
use crate::live::store::{Listing, Store, Subject, now};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StartedGame {
    id: i64,
    key: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    side_keys: Option<[String; 2]>,
}

impl StartedGame {
    fn new(id: i64, is_secret: bool, keys: &Keys<'_>) -> Answer<StartedGame> {
        let of_sides = || -> Answer<_> {
            Ok([keys.get(Lock::Side(id, Side::First))?, keys.get(Lock::Side(id, Side::Second))?])
        };
        let side_keys = is_secret.then(of_sides).transpose()?;
        Ok(StartedGame { id, key: keys.get(Lock::Game(id))?, side_keys })
    }
}

/// A game's log, with what else bears on it.
pub struct Game {
    pub id: i64,
    pub log: GameLog,
    pub event: Option<Arc<Event>>,
    is_hidden: bool,
    /// The device that has taken it over since its last action.
    taken_by: Option<String>,
}

pub(super) fn log_full() -> Refusal {
    let limit = GameLog::ACTION_LIMIT;
    Refusal::forbidden("too-many-actions", &|language| {
        say!(language, "refusal-log-full", limit = limit)
    })
}

impl Game {
    /// Why it takes no more taps.
    pub(super) fn closure(&self) -> Option<Refusal> {
        match &self.event {
            Some(event) => event.closure(self.id),
            None if self.is_hidden => Some(refuse!("hidden")),
            None => self.log.overruling.as_ref().map(|_| refuse!("result-typed")),
        }
    }

    pub fn state(&self) -> Answer<GameState> {
        let placing = match &self.event {
            Some(event) => event.placing(self.id),
            None => Placing {
                event: None,
                closed: self.closure().map(|refusal| refusal.messages()),
                hidden: self.is_hidden,
            },
        };
        let mut state = self.log.replay()?.state(self.id, placing);
        state.device = self.taken_by.clone().or(state.device);
        Ok(state)
    }

    /// The phone that scored last, or that has taken over since.
    pub(super) fn device(&self) -> Option<&str> {
        self.taken_by.as_deref().or_else(|| self.log.log.last()?.device.as_deref())
    }

    /// Where its scorer stands: at its lawn, or else at the game itself.
    pub fn post(&self) -> Post {
        let at_lawn = self
            .event
            .as_ref()
            .and_then(|event| Some(Post::at_lawn(event.id, event.seat_of(self.id)?)));
        at_lawn.unwrap_or(Post { lock: Lock::Game(self.id), second_colours: false })
    }

    fn check_single(&self) -> Answer<()> {
        self.event.as_ref().map_or(Ok(()), |_| Err(refuse!("in-event")))
    }
}

impl Keeper {
    pub fn game(&mut self, id: i64) -> Answer<Game> {
        let stored = self.store.game(id)?;
        let event = stored.event.map(|event| self.event(event)).transpose()?;
        let is_hidden =
            event.is_none() && self.store.listing(Subject::Game(id))? == Listing::Hidden;
        let (log, taken_by) =
            (stored.assemble(id, event.as_deref())?, self.takeovers.get(&id).cloned());
        Ok(Game { id, log, event, is_hidden, taken_by })
    }

    /// A game, if `key` may score it. Nothing is confirmed to a scorer from a file that is gone.
    pub fn game_to_score(&mut self, id: i64, key: Option<&str>) -> Answer<Game> {
        let game = self.game(id)?;
        self.keys().check(key, &[game.post().lock, Lock::Game(id), Lock::Manager])?;
        self.check_in_play(id, key).map(|()| game)
    }

    pub(super) fn check_in_play(&self, id: i64, key: Option<&str>) -> Answer<()> {
        self.store.check_in_place()?;
        // Last term's printed code must not read its games, nor make them public with a tap.
        if self.store.is_private(Subject::Game(id))? && self.check_manager(key).is_err() {
            return Err(refuse!(FORBIDDEN, "private"));
        }
        Ok(())
    }

    pub fn game_state(&mut self, id: i64) -> Answer<GameState> {
        self.game(id)?.state()
    }

    /// One game that cannot be read must not blank every screen. Its own calls say what is wrong.
    pub fn game_states(&mut self, ids: Vec<i64>) -> Vec<GameState> {
        ids.into_iter().filter_map(|id| self.game_state(id).ok()).collect()
    }

    pub fn start_game(&mut self, start: Start<Setup>) -> Answer<StartedGame> {
        let request_id = start.request_id.as_deref();
        request_id.map_or(Ok(()), check_id)?;
        let (setup, conditions) = start.request.check()?;
        let is_secret = conditions.is_secret();
        self.store.check_in_place()?;
        match self.store.game_started_by(request_id, &setup)? {
            Some((id, true)) => return StartedGame::new(id, is_secret, &self.keys()),
            Some((_, false)) => return Err(id_reused()),
            None => {}
        }
        let started = self.write(|store| {
            let id = store.add_game(&setup, request_id)?;
            StartedGame::new(id, is_secret, &Keys { store, fixed: None })
        })?;
        self.announce_change(started.id, true)?;
        Ok(started)
    }

    pub fn score(&mut self, id: i64, key: Option<&str>, body: Answer<Value>) -> Answer<Json> {
        let envelope = match body.and_then(shaped::<Envelope>) {
            Ok(own) if SecretThrow::is_meant_by(&own.action) => return self.throw(id, key, own),
            other => other,
        };
        let (mut game, envelope) = (self.game_to_score(id, key)?, envelope?);
        let current = || Ok(Json::of(&game.state()?));
        if let Some(saved) = game.log.log.iter().find(|entry| entry.id == envelope.id) {
            let is_same = shaped::<Action>(envelope.action).is_ok_and(|own| own == saved.action);
            return if is_same { current() } else { Err(id_reused().with(&current()?)) };
        }
        game.closure().map_or(Ok(()), Err)?;
        envelope.check_follows(game.log.last(), &current)?;

        let action = shaped(envelope.action)?;
        game.log.log.push(Entry { id: envelope.id, at: now(), action, device: envelope.device });
        let replay = game.log.replay()?;
        if game.log.log.len() > GameLog::ACTION_LIMIT && !replay.is_ending() {
            return Err(log_full());
        }
        let post = game.post();
        let save = |store: &Store| store.append(id, &replay.game.log);
        let state = self.save_play(id, game.event.take(), &replay, &save)?;
        self.hear(post, 0);
        Ok(state)
    }

    /// Stores what has been added to a game's log, and tells its watchers.
    pub(super) fn save_play(
        &mut self,
        id: i64,
        event: Option<Arc<Event>>,
        replay: &Replay<'_>,
        save: Save<'_>,
    ) -> Answer<Json> {
        let state = match event {
            Some(event) => self.score_in_event(event, id, replay, save)?,
            None => {
                self.write(|store| Ok(save(store)?))?;
                self.announce_game(&replay.state(id, Placing::default()), None)
            }
        };
        self.takeovers.remove(&id);
        Ok(state)
    }

    /// Tells a game's watchers that `device` scores it from now on. It locks nobody out.
    pub fn take_over(&mut self, mut game: Game, device: String) -> Answer<Json> {
        check_id(&device)?;
        self.openings.clear();
        self.takeovers.insert(game.id, device.clone());
        game.taken_by = Some(device);
        self.announce_in_play(&game)
    }

    /// After a change to a game that leaves its log as it was.
    pub(super) fn announce_in_play(&mut self, game: &Game) -> Answer<Json> {
        match &game.event {
            Some(event) if !self.store.is_private(Subject::Event(event.id))? => {
                Ok(self.announce_score(event, game.state()?))
            }
            _ => self.announce_change(game.id, false),
        }
    }

    pub fn correct(&mut self, id: i64, request: CorrectionRequest) -> Answer<Json> {
        let game = self.game(id)?;
        game.check_single()?;
        let correction = game.log.check_correction(request)?;
        self.write(|store| Ok(store.add_correction(id, &correction)?))?;
        self.announce_change(id, false)
    }

    pub fn list_as(&mut self, subject: Subject, listing: Listing) -> Answer<()> {
        match subject {
            Subject::Game(id) => self.game(id)?.check_single()?,
            Subject::Event(_) if listing == Listing::Hidden => {
                return Err(refuse!("bad-setting", name = "listing", allowed = "usual, public"));
            }
            Subject::Event(id) => drop(self.event(id)?),
        }
        let was_public = !self.store.is_private(subject)?;
        self.write(|store| Ok(store.set_listing(subject, listing)?))?;
        if let Subject::Game(id) = subject {
            self.announce_change(id, was_public)?;
        }
        Ok(())
    }
}
