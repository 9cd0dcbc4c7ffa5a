//! Starting and running events.

use std::sync::Arc;

use serde_json::Value;

use super::{Envelope, Keeper, Save, Start, check_id, id_reused, sharing};
use crate::live::event::{ActionRequest, Event, Request};
use crate::live::game::{GameState, Replay};
use crate::live::json::Json;
use crate::live::refusal::{Answer, shaped};
use crate::live::store::now;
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
        }
        let event = Arc::new(event);
        self.events.insert(event.id, Arc::clone(&event));
        event
    }

    /// Keeps an event that has been stored, and tells all who watch a game or lawn that it changed.
    pub(super) fn adopt(
        &mut self,
        before: Option<&Event>,
        event: Event,
        tapped: Option<GameState>,
    ) -> Arc<Event> {
        let event = self.keep(event);
        // The entry is on the disk, so its sender is told so even if a watcher cannot be.
        let _ = self.announce_entry(before, &event, tapped);
        event
    }

    pub fn start_event(&mut self, start: Start<Request>) -> Answer<i64> {
        let request_id = start.request_id.as_deref();
        request_id.map_or(Ok(()), check_id)?;
        let (plan, command) = start.request.plan()?;
        let mut event = Event::new(0, now(), plan);
        let (entry, mut neighbours) = self.change_beside_others(&mut event, |event, game| {
            event.carry_out(command, false, game)
        })?;
        self.store.check_in_place()?;
        match self.store.event_started_by(request_id, &event.plan.setup, &entry)? {
            Some((id, true)) => return Ok(id),
            Some((_, false)) => return Err(id_reused()),
            None => {}
        }
        self.write(|store| {
            event.id = store.add_event(&event.plan.setup, event.created, request_id)?;
            store.append_to_event(&mut event, None, &entry)?;
            sharing::append(store, &mut neighbours)
        })?;
        self.note_use(event.id);
        self.adopt_neighbours(neighbours);
        Ok(self.adopt(None, event, None).id)
    }

    /// Gives the event after the action, and its state if that has been built for its watchers.
    pub fn manage(
        &mut self,
        id: i64,
        key: Option<&str>,
        body: Answer<Value>,
    ) -> Answer<(Arc<Event>, Option<Json>)> {
        let before = self.event(id)?;
        self.check_manager(key)?;
        self.store.check_in_place()?;
        let envelope: Envelope = shaped(body?)?;
        if before.action_ids.iter().any(|saved| **saved == envelope.id) {
            let saved = self.store.event_action(id, &envelope.id)?;
            if !ActionRequest::is_same(saved, envelope.action) {
                return Err(id_reused().with(&before.state()));
            }
            return Ok((before, None));
        }
        envelope.check_follows(before.action_ids.last().map(|id| &**id), &|| Ok(before.state()))?;
        if before.action_ids.len() >= ACTION_LIMIT {
            return Err(refuse!("too-many-actions", limit = ACTION_LIMIT));
        }
        let (request, mut event) =
            (ActionRequest::read(envelope.action.clone())?, (*before).clone());
        let (entry, mut neighbours) =
            self.change_beside_others(&mut event, |event, game| event.manage(request, game))?;
        let action = Some((envelope.id.as_str(), &envelope.action));
        self.write(|store| {
            store.append_to_event(&mut event, action, &entry)?;
            sharing::append(store, &mut neighbours)
        })?;
        self.note_use(id);
        let event = self.adopt(Some(&before), event, None);
        self.adopt_neighbours(neighbours);
        let shown = self.show_if_watched(&event);
        Ok((event, shown))
    }

    /// Stores a game's last tap with all that it leads to, in one transaction.
    pub(super) fn score_in_event(
        &mut self,
        before: Arc<Event>,
        game: i64,
        replay: &Replay<'_>,
        save: Save<'_>,
    ) -> Answer<Json> {
        let (id, taps) =
            (before.match_scored_by(game).ok_or_else(|| refuse!("set-aside"))?, replay.taps());
        self.note_use(before.id);
        if !before.tournament[id].is_moved_by(&taps) {
            // Most taps change only a score, which must not cost a copy of the whole event.
            self.write(|store| Ok(save(store)?))?;
            self.events.remove(&before.id);
            let mut event = Arc::unwrap_or_clone(before);
            event.note_taps(game, taps)?;
            let event = self.keep(event);
            return Ok(self.announce_score(&event, replay.state(game, event.placing(game))));
        }
        let mut event = (*before).clone();
        let tap = |event: &mut Event, game| event.carry_out(Command::Tap(id, taps), false, game);
        let (entry, mut neighbours) = self.change_beside_others(&mut event, tap)?;
        let is_news = !entry.decisions.is_empty();
        self.write(|store| {
            save(store)?;
            if is_news {
                store.append_to_event(&mut event, None, &entry)?;
            }
            sharing::append(store, &mut neighbours)
        })?;
        let state = replay.state(game, event.placing(game));
        let answer = Json::of(&state);
        let event = self.adopt(Some(&before), event, Some(state));
        self.adopt_neighbours(neighbours);
        if is_news || !event.is_on_lawn(game) {
            self.show_if_watched(&event);
        }
        Ok(answer)
    }
}
