//! Hands each new state to those who are watching. Sending never waits for a watcher.
//!
//! The keeper only leaves orders for the courier. That wakes a few watchers at a time, because a tap
//! that came in after two thousand had been woken at once would wait for them all.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::body::Bytes;
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use tokio::time::{Instant, timeout_at};

use super::json::Json;
use crate::tournament::LawnId;

/// How many watchers are woken before other work gets a turn.
const BATCH: usize = 32;
/// How long a stream may be silent.
const QUIET: Duration = Duration::from_secs(10);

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

/// What a watcher gets at once, and then what follows, with `None` for a time that nothing has. The
/// courier takes its orders in turn, so no change falls between the two.
pub struct Subscription {
    pub first: Arc<[Update]>,
    pub rest: Receiver<Option<Update>>,
    /// Its topic counts as watched for as long as this is kept.
    pub presence: Arc<()>,
}

enum Order {
    Join(Topic, Sender<Option<Update>>),
    Deliver(Topic, Update),
}

pub struct Streams {
    watched: HashMap<Topic, Weak<()>>,
    orders: UnboundedSender<Order>,
}

pub struct Courier {
    orders: UnboundedReceiver<Order>,
    watchers: HashMap<Topic, Vec<Watcher>>,
}

struct Watcher {
    sender: Sender<Option<Update>>,
    /// How many of its topic's updates in the present round came before it joined.
    missed: usize,
    has_heard: bool,
}

impl Streams {
    pub fn new() -> (Streams, Courier) {
        let (sender, orders) = mpsc::unbounded_channel();
        let streams = Streams { watched: HashMap::new(), orders: sender };
        (streams, Courier { orders, watchers: HashMap::new() })
    }

    fn order(&self, order: Order) {
        // It fails only once serving has ended.
        let _ = self.orders.send(order);
    }

    pub fn subscribe(&mut self, topic: Topic, first: Arc<[Update]>) -> Subscription {
        let presence = self.watched.get(&topic).and_then(Weak::upgrade).unwrap_or_default();
        self.watched.insert(topic, Arc::downgrade(&presence));
        let (sender, rest) = mpsc::channel(topic.backlog());
        self.order(Order::Join(topic, sender));
        Subscription { first, rest, presence }
    }

    pub fn forget_unwatched(&mut self) {
        self.watched.retain(|_, presence| presence.strong_count() > 0);
    }

    pub fn is_watched(&self, topic: Topic) -> bool {
        self.watched.get(&topic).is_some_and(|presence| presence.strong_count() > 0)
    }

    pub fn watched_games(&self) -> impl Iterator<Item = i64> {
        let topics = self.watched.keys();
        topics.filter_map(|topic| if let Topic::Game(id) = topic { Some(*id) } else { None })
    }

    /// `update` is called only if anyone is watching.
    pub fn publish(&self, topics: &[Topic], update: &dyn Fn() -> Update) {
        let mut written = None;
        for &topic in topics.iter().filter(|&&topic| self.is_watched(topic)) {
            self.order(Order::Deliver(topic, written.get_or_insert_with(update).clone()));
        }
    }
}

impl Courier {
    pub async fn run(mut self) {
        // A look finds those who have heard nothing since the last one, so two must fit in the time.
        let mut next_sign = Instant::now() + QUIET / 2;
        loop {
            let mut orders = Vec::new();
            if timeout_at(next_sign, self.orders.recv_many(&mut orders, usize::MAX)).await == Ok(0)
            {
                return;
            }
            for (topic, updates) in self.sort(orders) {
                self.deliver(topic, &updates).await;
            }
            if Instant::now() >= next_sign {
                self.give_signs_of_life();
                next_sign = Instant::now() + QUIET / 2;
            }
        }
    }

    /// Lets new watchers in, and gathers each topic's updates, so that a watcher is woken once for all.
    fn sort(&mut self, orders: Vec<Order>) -> HashMap<Topic, Vec<Update>> {
        let mut round: HashMap<Topic, Vec<Update>> = HashMap::new();
        for order in orders {
            match order {
                Order::Deliver(topic, update) => round.entry(topic).or_default().push(update),
                Order::Join(topic, sender) => {
                    let missed = round.get(&topic).map_or(0, Vec::len);
                    let watcher = Watcher { sender, missed, has_heard: true };
                    self.watchers.entry(topic).or_default().push(watcher);
                }
            }
        }
        round
    }

    async fn deliver(&mut self, topic: Topic, updates: &[Update]) {
        let Some(watchers) = self.watchers.get_mut(&topic) else { return };
        for (index, mut watcher) in std::mem::take(watchers).into_iter().enumerate() {
            let mut own = updates[std::mem::take(&mut watcher.missed)..].iter();
            watcher.has_heard = true;
            // One that has missed a state is cut off. It gets the whole state on reconnecting.
            if own.all(|update| watcher.sender.try_send(Some(update.clone())).is_ok()) {
                watchers.push(watcher);
            }
            if index % BATCH == BATCH - 1 {
                tokio::task::yield_now().await;
            }
        }
    }

    fn give_signs_of_life(&mut self) {
        self.watchers.retain(|_, watchers| {
            watchers.retain_mut(|watcher| {
                let has_heard = std::mem::take(&mut watcher.has_heard);
                if has_heard {
                    return !watcher.sender.is_closed();
                }
                watcher.sender.try_send(None).is_ok()
            });
            !watchers.is_empty()
        });
    }
}
