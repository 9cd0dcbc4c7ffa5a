//! Hands each new state to those who are watching. Sending never waits for a watcher.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Bytes;
use tokio::sync::broadcast::{self, Receiver, Sender};

use super::json::Json;
use crate::tournament::LawnId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    AllGames,
    Game(i64),
    Event(i64),
    Lawn(i64, LawnId),
}

impl Topic {
    /// How many states a watcher may fall behind before it is cut off.
    fn backlog(self) -> usize {
        match self {
            Topic::AllGames => 512,
            Topic::Event(_) => 128,
            Topic::Game(_) | Topic::Lawn(..) => 64,
        }
    }
}

/// One server-sent event, written out once for all its watchers. axum's own type would copy an
/// event's large state for each of them.
#[derive(Clone)]
pub struct Update(pub Bytes);

impl Update {
    /// With no `name`, a browser gives it to `onmessage`. Compact JSON has no line end in it.
    pub fn new(name: Option<&str>, Json(data): &Json) -> Update {
        let name = name.map(|name| format!("event: {name}\n")).unwrap_or_default();
        Update([name.as_bytes(), b"data: ", data, b"\n\n"].concat().into())
    }
}

/// What a watcher gets at once, and then what follows. Both come from under one lock, so no change
/// falls between them.
pub struct Subscription {
    pub first: Arc<[Update]>,
    pub rest: Receiver<Update>,
}

#[derive(Default)]
pub struct Streams(HashMap<Topic, Sender<Update>>);

impl Streams {
    pub fn subscribe(&mut self, topic: Topic, first: Arc<[Update]>) -> Subscription {
        let rest = self
            .0
            .entry(topic)
            .or_insert_with(|| broadcast::channel(topic.backlog()).0)
            .subscribe();
        Subscription { first, rest }
    }

    pub fn forget_unwatched(&mut self) {
        self.0.retain(|_, sender| sender.receiver_count() > 0);
    }

    pub fn is_watched(&self, topic: Topic) -> bool {
        self.0.get(&topic).is_some_and(|sender| sender.receiver_count() > 0)
    }

    pub fn watched_games(&self) -> impl Iterator<Item = i64> {
        self.0.keys().filter_map(|topic| if let Topic::Game(id) = topic { Some(*id) } else { None })
    }

    /// `update` is called only if anyone is watching.
    pub fn publish(&self, topics: &[Topic], update: &dyn Fn() -> Update) {
        let mut written = None;
        for topic in topics.iter().filter(|&&topic| self.is_watched(topic)) {
            // It fails only when the last watcher has just gone.
            let _ = self.0[topic].send(written.get_or_insert_with(update).clone());
        }
    }
}
