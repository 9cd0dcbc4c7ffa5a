//! Starting and running events.

use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};

use super::announce::{GameStates, state};
use super::{Envelope, Keeper, PAGE, Start, check_id};
use crate::live::event::{ActionRequest, Event, Request};
use crate::live::game::Replay;
use crate::live::refusal::{Answer, shaped};
use crate::live::store::{Store, now};
use crate::live::streams::Topic;
use crate::tournament::{Command, LawnId};

const ACTION_LIMIT: usize = 20_000;
/// How many folded events are kept in memory.
const EVENTS_KEPT: usize = 64;

impl Keeper {
    pub fn event(&mut self, id: i64) -> Answer<Arc<Event>> {
        match self.events.get(&id) {
            Some(event) => Ok(Arc::clone(event)),
            None => Ok(self.keep(self.store.event(id)?)),
        }
    }

    /// The event, if it has this lawn.
    pub fn event_with_lawn(&mut self, id: i64, lawn: LawnId) -> Answer<Arc<Event>> {
        let event = self.event(id)?;
        event
            .tournament
            .has_lawn(lawn)
            .then_some(event)
            .ok_or_else(|| refuse!(NOT_FOUND, "not-found"))
    }

    fn keep(&mut self, event: Event) -> Arc<Event> {
        if self.events.len() >= EVENTS_KEPT && !self.events.contains_key(&event.id) {
            self.events.clear();
            self.shown_at_lawns.clear();
            self.shown.retain(|&id, _| self.streams.is_watched(Topic::Event(id)));
        }
        let event = Arc::new(event);
        self.events.insert(event.id, Arc::clone(&event));
        event
    }

    /// Keeps an event that has been stored, and tells all who watch a game or lawn that it changed.
    fn adopt(&mut self, before: Option<&Event>, event: Event, tapped: GameStates) -> Arc<Event> {
        let event = self.keep(event);
        // The entry is on the disk, so its sender is told so even if a watcher cannot be.
        let _ = self.announce_entry(before, &event, tapped);
        event
    }

    pub fn newest_events(&self, before: Option<i64>) -> Answer<Value> {
        let events = self.store.newest_events(before.unwrap_or(i64::MAX), PAGE)?;
        Ok(events
            .into_iter()
            .map(|(id, name, created)| json!({ "id": id, "name": name, "created": created }))
            .collect())
    }

    pub fn start_event(&mut self, start: Start<Request>) -> Answer<i64> {
        let request_id = start.request_id.as_deref();
        request_id.map_or(Ok(()), check_id)?;
        if let Some(id) = self.store.event_started_by(request_id)? {
            return Ok(id);
        }
        let ((plan, command), created) = (start.request.plan()?, now());
        let event = self.store.atomically(|| {
            let id = self.store.add_event(&plan.setup, created, request_id)?;
            let mut event = Event::new(id, created, plan);
            let entry = event.carry_out(command, false, self.store.next_game_id()?)?;
            self.store.append_to_event(&mut event, None, &entry)?;
            Answer::Ok(event)
        })?;
        Ok(self.adopt(None, event, GameStates::new()).id)
    }

    /// Gives the event after the action, and its state if that has been built for its watchers.
    pub fn manage(
        &mut self,
        id: i64,
        key: Option<&str>,
        body: Answer<Value>,
    ) -> Answer<(Arc<Event>, Option<Arc<Value>>)> {
        let before = self.event(id)?;
        self.check_manager(key)?;
        let envelope: Envelope = shaped(body?)?;
        if !envelope.is_new(before.action_ids.iter().map(|id| &**id), || Ok(before.state()))? {
            return Ok((before, None));
        }
        if before.action_ids.len() >= ACTION_LIMIT {
            return Err(refuse!("too-many-actions", limit = ACTION_LIMIT));
        }
        let (request, mut event) =
            (ActionRequest::read(envelope.action.clone())?, (*before).clone());
        let entry = event.manage(request, self.store.next_game_id()?)?;
        let action = Some((envelope.id.as_str(), &envelope.action));
        self.store.atomically(|| self.store.append_to_event(&mut event, action, &entry))?;
        let event = self.adopt(Some(&before), event, GameStates::new());
        let shown = self.show_if_watched(&event);
        Ok((event, shown))
    }

    /// Stores a tap with all that it leads to, in one transaction.
    pub(super) fn score_in_event(
        &mut self,
        before: Arc<Event>,
        game: i64,
        replay: &Replay<'_>,
        append: impl FnOnce(&Store) -> rusqlite::Result<()>,
    ) -> Answer<Value> {
        let (id, taps) =
            (before.match_scored_by(game).ok_or_else(|| refuse!("set-aside"))?, replay.taps());
        if !before.tournament[id].is_moved_by(&taps) {
            // Most taps change only a score, which must not cost a copy of the whole event.
            append(&self.store)?;
            self.events.remove(&before.id);
            let mut event = Arc::unwrap_or_clone(before);
            event.note_taps(game, taps)?;
            let event = self.keep(event);
            let state = state(replay, game, Some(&event));
            // As above, a stored tap is confirmed even if a watcher cannot be told.
            let _ = self.announce_score(&event, game, &state);
            return Ok(state);
        }
        let mut event = (*before).clone();
        let entry = event.carry_out(Command::Tap(id, taps), false, self.store.next_game_id()?)?;
        let is_news = !entry.decisions.is_empty();
        self.store.atomically(|| {
            append(&self.store)?;
            if is_news { self.store.append_to_event(&mut event, None, &entry) } else { Ok(()) }
        })?;
        let state = state(replay, game, Some(&event));
        let event = self.adopt(Some(&before), event, [(game, state.clone())].into());
        if is_news || !event.is_on_lawn(game) {
            self.show_if_watched(&event);
        }
        Ok(state)
    }

    pub fn hear(&mut self, event: i64, lawn: LawnId) {
        self.heard.insert((event, lawn), Instant::now());
    }

    pub fn seconds_since_heard(&self, event: i64, lawn: LawnId) -> Option<u64> {
        self.heard.get(&(event, lawn)).map(|when| when.elapsed().as_secs())
    }
}
