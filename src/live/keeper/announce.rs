//! Tells the watchers of a game, a lawn or an event what has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde_json::{Value, json};

use super::Keeper;
use crate::live::event::Event;
use crate::live::game::{Replay, joined};
use crate::live::patch;
use crate::live::refusal::Answer;
use crate::live::streams::{Subscription, Topic, Update};
use crate::tournament::LawnId;

/// States that have been built already, by game, so that no log is replayed twice.
pub(super) type GameStates = BTreeMap<i64, Value>;

/// A game's state, with what its event adds.
pub(super) fn state(replay: &Replay<'_>, id: i64, event: Option<&Event>) -> Value {
    joined(replay.state(id), event.map_or(json!({ "event": null }), |event| event.game_fields(id)))
}

/// The game on a lawn, and the one before it.
fn games_at(event: &Event, lawn: LawnId) -> [Option<i64>; 2] {
    [event.game_on(lawn), event.previous_on(lawn)]
}

/// Whether an event says anything else of a game than it did.
fn has_changed(game: i64, before: &Event, now: &Event) -> bool {
    let names = [before, now].map(|event| event.game_terms(game).map(|(names, _)| names));
    names[0] != names[1] || before.game_fields(game) != now.game_fields(game)
}

impl Keeper {
    pub(super) fn announce_game(&self, id: i64, state: &Value) {
        self.streams.publish(&[Topic::Game(id), Topic::AllGames], || Update::new(None, state));
    }

    fn announce_event_game(&self, event: i64, game: i64, state: &Value) {
        self.announce_game(game, state);
        self.streams.publish(&[Topic::Event(event)], || Update::new(Some("game"), state));
    }

    /// After a tap that changed nothing but its own game.
    pub(super) fn announce_score(&mut self, event: &Event, game: i64, state: &Value) -> Answer<()> {
        self.announce_event_game(event.id, game, state);
        let Some(lawn) = event.lawn_of(game) else { return Ok(()) };
        let mut known = self.shown_at_lawns.remove(&(event.id, lawn)).unwrap_or_default();
        known.insert(game, state.clone());
        self.announce_lawn(event, lawn, &known)
    }

    /// After an entry in an event's log. `states` are those of the games that were tapped.
    pub(super) fn announce_entry(
        &mut self,
        before: Option<&Event>,
        event: &Event,
        mut states: GameStates,
    ) -> Answer<()> {
        let mut games = BTreeSet::new();
        for version in before.into_iter().chain([event]) {
            games.extend(
                version.tournament.lawns().flat_map(|lawn| games_at(version, lawn)).flatten(),
            );
        }
        games.extend(self.streams.watched_games().filter(|&game| event.has_game(game)));
        games.retain(|&game| before.is_none_or(|before| has_changed(game, before, event)));
        games.extend(states.keys());
        // A board or a phone may still show a game that left its lawn long ago.
        games.extend(before.into_iter().flat_map(|before| event.overruled_since(before)));
        for &game in &games {
            let state = states.remove(&game).map_or_else(|| self.game_state(game), Ok)?;
            self.announce_event_game(event.id, game, &state);
            states.insert(game, state);
        }

        let has_moved_on = before
            .is_none_or(|before| before.lawn_fields(LawnId(1)) != event.lawn_fields(LawnId(1)));
        let touched: BTreeSet<_> = games.iter().filter_map(|&game| event.lawn_of(game)).collect();
        for lawn in event.tournament.lawns() {
            let has_other_games =
                before.map(|own| games_at(own, lawn)) != Some(games_at(event, lawn));
            if has_moved_on || has_other_games || touched.contains(&lawn) {
                self.announce_lawn(event, lawn, &states)?;
            }
        }
        Ok(())
    }

    fn announce_lawn(&mut self, event: &Event, lawn: LawnId, known: &GameStates) -> Answer<()> {
        let topic = Topic::Lawn(event.id, lawn);
        self.shown_at_lawns.remove(&(event.id, lawn));
        if self.streams.is_watched(topic) {
            let (state, games) = self.lawn_state_from(event, lawn, known)?;
            self.streams.publish(&[topic], || Update::new(None, &state));
            self.shown_at_lawns.insert((event.id, lawn), games);
        }
        Ok(())
    }

    pub fn lawn_state(&mut self, event: i64, lawn: LawnId) -> Answer<Value> {
        let event = self.event_with_lawn(event, lawn)?;
        Ok(self.lawn_state_from(&event, lawn, &GameStates::new())?.0)
    }

    /// A lawn's state, and the states of its games.
    fn lawn_state_from(
        &mut self,
        event: &Event,
        lawn: LawnId,
        known: &GameStates,
    ) -> Answer<(Value, GameStates)> {
        let (mut state, mut games) = (event.lawn_fields(lawn), GameStates::new());
        for (field, game) in ["game", "previous"].into_iter().zip(games_at(event, lawn)) {
            state[field] = Value::Null;
            if let Some(game) = game {
                state[field] =
                    known.get(&game).cloned().map_or_else(|| self.game_state(game), Ok)?;
                games.insert(game, state[field].clone());
            }
        }
        Ok((state, games))
    }

    pub(super) fn show_if_watched(&mut self, event: &Event) -> Option<Arc<Value>> {
        if self.streams.is_watched(Topic::Event(event.id)) {
            return Some(self.show(event));
        }
        self.shown.remove(&event.id);
        None
    }

    /// Brings the event's watchers up to date, and gives the state that they then have.
    fn show(&mut self, event: &Event) -> Arc<Value> {
        let state = Arc::new(event.state());
        let old = self.shown.insert(event.id, Arc::clone(&state));
        if let Some(patch) = old.and_then(|old| patch::between(&old, &state)) {
            self.streams.publish(&[Topic::Event(event.id)], || Update::new(Some("patch"), &patch));
        }
        state
    }

    pub fn watch_lawn(&mut self, event: i64, lawn: LawnId) -> Answer<Subscription> {
        let first = vec![Update::new(None, &self.lawn_state(event, lawn)?)];
        Ok(self.streams.subscribe(Topic::Lawn(event, lawn), first))
    }

    pub fn watch_event(&mut self, id: i64) -> Answer<Subscription> {
        let event = self.event(id)?;
        let mut first = vec![Update::new(None, &self.show(&event))];
        for game in event.tournament.lawns().filter_map(|lawn| event.game_on(lawn)) {
            first.push(Update::new(Some("game"), &self.game_state(game)?));
        }
        Ok(self.streams.subscribe(Topic::Event(id), first))
    }
}
