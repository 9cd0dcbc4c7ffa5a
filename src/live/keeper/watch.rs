//! What a new watcher gets first.

use std::sync::Arc;

use serde::Serialize;

use super::Keeper;
use crate::live::json::Json;
use crate::live::refusal::Answer;
use crate::live::streams::{Subscription, Topic, Update};

#[derive(Serialize)]
struct Ready {}

impl Keeper {
    pub fn watch(&mut self, topic: Topic) -> Answer<Subscription> {
        let first = match self.openings.get(&topic) {
            Some(first) => Arc::clone(first),
            None => self.opening(topic)?.into(),
        };
        self.openings.insert(topic, Arc::clone(&first));
        Ok(self.streams.subscribe(topic, first))
    }

    fn opening(&mut self, topic: Topic) -> Answer<Vec<Update>> {
        let mut first = Vec::new();
        match topic {
            Topic::Game(id) => first.push(Update::new(None, &Json::of(&self.game_state(id)?))),
            Topic::Lawn(event, lawn) => {
                first.push(Update::new(None, &self.lawn_state(event, lawn)?))
            }
            Topic::AllGames => {
                let ids = self.store.newest_games(i64::MAX, false)?;
                for state in self.game_states(ids).iter().rev() {
                    first.push(Update::new(None, &Json::of(state)));
                }
                first.push(Update::new(Some("ready"), &Json::of(&Ready {})));
            }
            Topic::Event(id) => {
                let event = self.event(id)?;
                first.push(Update::new(None, &self.show(&event)));
                for game in event.tournament.seats().filter_map(|seat| event.game_on(seat)) {
                    first.push(Update::new(Some("game"), &Json::of(&self.game_state(game)?)));
                }
            }
        }
        Ok(first)
    }

    /// Lets go of what is kept for watchers who have left. Time alone also changes what is public.
    pub fn tidy(&mut self) {
        self.openings.clear();
        self.streams.forget_unwatched();
        self.shown.retain(|&id, _| self.streams.is_watched(Topic::Event(id)));
    }
}
