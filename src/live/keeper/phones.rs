//! When each scorer's phone was last heard. One that is silent may hold taps that nobody else knows of.

use std::time::Instant;

use serde::{Deserialize, Serialize};

use super::Keeper;
use crate::Verdict;
use crate::live::keys::Lock;
use crate::live::refusal::Answer;
use crate::live::store::now;
use crate::tournament::Seat;

/// In seconds. A scorer's page that is in view is heard every ten.
const QUIET_AFTER: u64 = 45;

/// Where one scorer stands. A lawn with two games has two scorers, who have one key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Post {
    pub lock: Lock,
    pub second_colours: bool,
}

impl Post {
    pub fn at_lawn(event: i64, seat: Seat) -> Post {
        Post { lock: Lock::Lawn(event, seat.lawn), second_colours: seat.second_colours }
    }
}

pub(super) struct Sign {
    at: Instant,
    waiting: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Heartbeat {
    device: Option<String>,
    /// How many taps the phone holds.
    waiting: u32,
    /// Whether it scores a lawn's second game.
    pub second_colours: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Heard {
    seconds: Option<u64>,
    /// How many taps the phone then held.
    waiting: u32,
    /// For how many seconds a game in play has given no sign, if that is too long.
    quiet: Option<u64>,
}

impl Keeper {
    pub(super) fn hear(&mut self, post: Post, waiting: u32) {
        self.heard.insert(post, Sign { at: Instant::now(), waiting });
    }

    /// Notes a heartbeat from a lawn or a single game, where `game` is being played.
    pub fn hear_beat(&mut self, post: Post, game: Option<i64>, beat: &Heartbeat) -> Answer<()> {
        let game = game.map(|id| self.game(id)).transpose()?;
        let scorer = game.as_ref().and_then(|game| game.device());
        // A second phone that only watches must not hide that the scorer's has gone quiet.
        let is_watcher =
            scorer.zip(beat.device.as_deref()).is_some_and(|(one, other)| one != other);
        if !is_watcher || beat.waiting > 0 {
            self.hear(post, beat.waiting);
        }
        self.store.check_in_place()
    }

    pub fn heard(&mut self, post: Post, game: Option<i64>) -> Answer<Heard> {
        let sign = self.heard.get(&post);
        let seconds = sign.map(|sign| sign.at.elapsed().as_secs());
        let waiting = sign.map_or(0, |sign| sign.waiting);
        let mut quiet = None;
        if let Some(id) = game.filter(|_| seconds.is_none_or(|seconds| seconds >= QUIET_AFTER)) {
            let game = self.game(id)?.log;
            // A secret game has no scorer, and so no phone that could hold its score.
            let is_in_play = game.overruling.is_none()
                && !game.conditions.is_secret()
                && game.replay()?.now.contest.verdict() == Verdict::InProgress;
            // After a restart, the last tap is the last sign.
            let since_tap = game.log.last().map(|entry| (now() - entry.at).max(0) as u64);
            quiet = seconds.or(since_tap).filter(|&silence| is_in_play && silence >= QUIET_AFTER);
        }
        Ok(Heard { seconds, waiting, quiet })
    }
}
