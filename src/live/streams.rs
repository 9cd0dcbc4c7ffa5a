//! Hands each new state to those who are watching. Sending never waits for a watcher.

use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;
use tokio::sync::broadcast::{self, Receiver, Sender};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    AllGames,
    Game(i64),
}

impl Topic {
    /// How many states a watcher may fall behind before it is cut off.
    fn backlog(self) -> usize {
        match self {
            Topic::AllGames => 512,
            Topic::Game(_) => 64,
        }
    }
}

/// One server-sent event.
#[derive(Clone)]
pub struct Update {
    /// `None` is a state, which a browser gives to `onmessage`.
    pub name: Option<&'static str>,
    pub data: Arc<str>,
}

impl Update {
    pub fn state(state: &Value) -> Update {
        Update { name: None, data: state.to_string().into() }
    }
}

/// What a watcher gets at once, and then what follows. Both come from under one lock, so no change
/// falls between them.
pub struct Subscription {
    pub first: Vec<Update>,
    pub rest: Receiver<Update>,
}

#[derive(Default)]
pub struct Streams(HashMap<Topic, Sender<Update>>);

impl Streams {
    pub fn subscribe(&mut self, topic: Topic, first: Vec<Update>) -> Subscription {
        self.0.retain(|_, sender| sender.receiver_count() > 0);
        let rest = self
            .0
            .entry(topic)
            .or_insert_with(|| broadcast::channel(topic.backlog()).0)
            .subscribe();
        Subscription { first, rest }
    }

    pub fn publish(&self, topics: &[Topic], update: &Update) {
        for sender in topics.iter().filter_map(|topic| self.0.get(topic)) {
            // It fails only when the last watcher has gone.
            let _ = sender.send(update.clone());
        }
    }
}
