//! A club's list of players.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Lack;
use crate::event::{partner_names, player_key};
use crate::text::nearest;

/// The handicaps that a player may have.
pub const HANDICAPS: RangeInclusive<i8> = -6..=20;
/// The indexes that a list may give. No limit of games takes one from here past what an `i32` holds.
pub const INDEXES: RangeInclusive<i32> = -999_999_999..=999_999_999;

/// One player of a club's list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// Their name.
    pub name: String,
    /// The team that they play for.
    pub team: Option<String>,
    /// Their handicap.
    pub handicap: Option<i8>,
    /// Their index. Without one they start on their handicap's trigger.
    pub index: Option<i32>,
}

/// A list in which a player is found by [any spelling](player_key) of their name.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Members {
    list: Vec<Member>,
    by_key: HashMap<String, usize>,
}

impl FromIterator<Member> for Members {
    fn from_iter<I: IntoIterator<Item = Member>>(all: I) -> Self {
        let mut members = Members::default();
        all.into_iter().for_each(|member| members.put(member, None));
        members
    }
}

impl Members {
    /// Everyone, in the list's order.
    pub fn list(&self) -> &[Member] {
        &self.list
    }

    /// Adds a member, or replaces the one of that name, or else the one who `was` called otherwise.
    pub fn put(&mut self, member: Member, was: Option<&str>) {
        let key = player_key(&member.name);
        let known = self.by_key.get(&key).copied();
        let at = known.or_else(|| self.by_key.remove(&player_key(was?))).unwrap_or(self.list.len());
        self.by_key.insert(key, at);
        match self.list.get_mut(at) {
            Some(earlier) => *earlier = member,
            None => self.list.push(member),
        }
    }

    /// The member with this name.
    pub fn find(&self, name: &str) -> Option<&Member> {
        self.position(&player_key(name)).map(|at| &self.list[at])
    }

    pub(crate) fn position(&self, key: &str) -> Option<usize> {
        self.by_key.get(key).copied()
    }

    /// The place in the list of each player in a name: one, or both of a pair.
    pub fn players_in(&self, name: &str) -> Result<Vec<usize>, Lack> {
        let place =
            |name: String| self.position(&player_key(&name)).ok_or_else(|| self.stranger(name));
        partner_names(name).into_iter().map(place).collect()
    }

    /// The handicap of each player in a name.
    pub fn handicaps_in(&self, name: &str) -> Result<Vec<i8>, Lack> {
        self.players_in(name)?.into_iter().map(|at| self.handicap_at(at)).collect()
    }

    pub(crate) fn handicap_at(&self, at: usize) -> Result<i8, Lack> {
        let Member { name, handicap, .. } = &self.list[at];
        handicap.ok_or_else(|| Lack::NoHandicap { name: name.clone() })
    }

    /// The fault of a name that is not in the list, with the one that is most like it.
    pub(crate) fn stranger(&self, name: String) -> Lack {
        let meant = nearest(&name, self.list.iter().map(|member| member.name.as_str()));
        Lack::NotListed { meant: meant.map(str::to_owned), name }
    }
}
