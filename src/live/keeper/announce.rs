//! Tells the watchers of a game, a lawn or an event what has changed.

use super::Keeper;
use crate::live::event::Event;
use crate::live::game::GameState;
use crate::live::json::Json;
use crate::live::patch;
use crate::live::refusal::Answer;
use crate::live::store::Subject;
use crate::live::streams::{Topic, Update};
use crate::tournament::LawnId;

/// Whether an event says anything else of a game than it did.
fn has_changed(game: i64, before: &Event, now: &Event) -> bool {
    before.game_basis(game) != now.game_basis(game) || before.placing(game) != now.placing(game)
}

impl Keeper {
    /// For a game that has just been played, or whose event has, and that is therefore public.
    pub(super) fn announce_game(&self, state: &GameState, event: Option<&Event>) -> Json {
        let json = Json::of(state);
        self.streams
            .publish(&[Topic::Game(state.id), Topic::AllGames], &|| Update::new(None, &json));
        if let Some(event) = event {
            self.streams.publish(&[Topic::Event(event.id)], &|| Update::new(Some("game"), &json));
        }
        json
    }

    /// After a change to a single game that is not play. Boards hear of it if it is or `was_public`.
    pub(super) fn announce_change(&mut self, id: i64, was_public: bool) -> Answer<Json> {
        let state = self.game_state(id)?;
        if was_public || !self.store.is_private(Subject::Game(id))? {
            return Ok(self.announce_game(&state, None));
        }
        let json = Json::of(&state);
        self.streams.publish(&[Topic::Game(id)], &|| Update::new(None, &json));
        Ok(json)
    }

    /// After a change to nothing but one game of an event.
    pub(super) fn announce_score(&mut self, event: &Event, state: GameState) -> Json {
        let json = self.announce_game(&state, Some(event));
        if let Some(lawn) = event.lawn_of(state.id) {
            let mut known = self.shown_at_lawns.remove(&(event.id, lawn)).unwrap_or_default();
            known.insert(0, state);
            // The change stands, so its sender is told so even if a watcher cannot be.
            let _ = self.announce_lawn(event, lawn, &known);
        }
        json
    }

    /// After an entry in an event's log. `tapped` is the state of a game whose tap led to it.
    pub(super) fn announce_entry(
        &mut self,
        before: Option<&Event>,
        event: &Event,
        mut tapped: Option<GameState>,
    ) -> Answer<()> {
        let mut games = Vec::new();
        for version in before.into_iter().chain([event]) {
            for lawn in version.tournament.lawns() {
                games.extend(version.games_at(lawn).into_iter().flatten());
            }
        }
        games.extend(self.streams.watched_games().filter(|&game| event.has_game(game)));
        games.sort_unstable();
        games.dedup();
        games.retain(|&game| before.is_none_or(|before| has_changed(game, before, event)));
        games.extend(tapped.as_ref().map(|state| state.id));
        if let Some(before) = before {
            // A board or a phone may still show a game that left its lawn long ago.
            games.extend(event.overruled_since(before));
        }
        games.sort_unstable();
        games.dedup();

        let mut states = Vec::new();
        for &game in &games {
            let known = tapped.take_if(|state| state.id == game);
            let state = known.map_or_else(|| self.game_state(game), Ok)?;
            self.announce_game(&state, Some(event));
            states.push(state);
        }
        let has_moved_on = before.is_none_or(|before| event.has_moved_on_from(before));
        for lawn in event.tournament.lawns() {
            let has_other_games =
                before.map(|own| own.games_at(lawn)) != Some(event.games_at(lawn));
            let is_touched = games.iter().any(|&game| event.lawn_of(game) == Some(lawn));
            if has_moved_on || has_other_games || is_touched {
                self.announce_lawn(event, lawn, &states)?;
            }
        }
        Ok(())
    }

    fn announce_lawn(&mut self, event: &Event, lawn: LawnId, known: &[GameState]) -> Answer<()> {
        let topic = Topic::Lawn(event.id, lawn);
        self.shown_at_lawns.remove(&(event.id, lawn));
        if self.streams.is_watched(topic) {
            let (state, games) = self.lawn_state_from(event, lawn, known)?;
            self.streams.publish(&[topic], &|| Update::new(None, &state));
            self.shown_at_lawns.insert((event.id, lawn), games);
        }
        Ok(())
    }

    pub fn lawn_state(&mut self, event: i64, lawn: LawnId) -> Answer<Json> {
        let event = self.event_with_lawn(event, lawn)?;
        Ok(self.lawn_state_from(&event, lawn, &[])?.0)
    }

    /// A lawn's state, and the states of its games. A game that is `known` is not replayed again.
    fn lawn_state_from(
        &mut self,
        event: &Event,
        lawn: LawnId,
        known: &[GameState],
    ) -> Answer<(Json, Vec<GameState>)> {
        let mut states = [const { None }; 4];
        for (state, game) in states.iter_mut().zip(event.games_at(lawn)) {
            let Some(game) = game else { continue };
            let known = known.iter().find(|state| state.id == game).cloned();
            *state = Some(known.map_or_else(|| self.game_state(game), Ok)?);
        }
        let json = Json::of(&event.lawn_state(lawn, states.each_ref().map(Option::as_ref)));
        Ok((json, states.into_iter().flatten().collect()))
    }

    pub(super) fn show_if_watched(&mut self, event: &Event) -> Option<Json> {
        if self.streams.is_watched(Topic::Event(event.id)) {
            return Some(self.show(event));
        }
        self.shown.remove(&event.id);
        None
    }

    /// Brings the event's watchers up to date, and gives the state that they then have.
    pub(super) fn show(&mut self, event: &Event) -> Json {
        let state = event.state();
        let old = self.shown.insert(event.id, state.clone());
        if let Some(patch) = old.and_then(|old| patch::between(&old, &state)) {
            self.streams.publish(&[Topic::Event(event.id)], &|| Update::new(Some("patch"), &patch));
        }
        state
    }
}
