//! What the next event is offered of the club: its members with their newest figures, and its own files.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Event;
use crate::event::player_keys;
use crate::handicap::{Cards, Member, Members, TargetRow};
use crate::sheet::NAME_LIMIT;

/// A result that comes late is followed in this many of the newest events that keep cards.
pub const EVENTS_FOLLOWED: usize = 10;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Roster"))]
pub struct Offer {
    pub members: Vec<Member>,
    /// To be sent back with them.
    pub counted: Option<Counted>,
    pub targets: Option<Vec<TargetRow>>,
    /// The club's own, if its last cards went by one.
    pub scheme: Option<String>,
}

/// What a list's indexes already hold. An event that was still being played when the list was taken, or
/// that has been corrected since, adds only the rest.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Counted {
    /// The newest event that there was.
    through: i64,
    /// How far each of the events that are followed had moved each player's index.
    changes: Vec<(i64, BTreeMap<String, i32>)>,
}

/// The events that an offer is made from.
pub struct Earlier {
    /// The newest that was given a list.
    pub listed: Option<Arc<Event>>,
    pub newest: Option<Arc<Event>>,
    /// Those that are followed, the oldest first.
    pub with_cards: Vec<Arc<Event>>,
    /// The newest that has a table of targets.
    pub with_table: Option<Arc<Event>>,
}

impl Earlier {
    pub fn offer(&self) -> Offer {
        let mut members =
            self.listed.as_ref().map(|event| self.brought_up_to_date(event)).unwrap_or_default();
        // An event that had no list may have been given handicaps during the day.
        for member in self.newest.iter().flat_map(|event| event.tournament.club().members.list()) {
            if members.find(&member.name).is_none() {
                members.put(member.clone(), None);
            }
        }
        let mut members = members.list().to_vec();
        let known =
            HashSet::<_>::from_iter(members.iter().flat_map(|member| player_keys(&member.name)));
        for (_, entrant) in self.newest.iter().flat_map(|event| event.tournament.entrants()) {
            if !player_keys(&entrant.name).iter().all(|key| known.contains(key)) {
                members.push(Member {
                    name: entrant.name.clone(),
                    team: entrant.team.clone(),
                    ..Member::default()
                });
            }
        }
        members.truncate(NAME_LIMIT - 1);
        let changes = self
            .with_cards
            .iter()
            .filter_map(|event| Some((event.id, changes(event.tournament.cards()?))));
        let cards = self.with_cards.last().and_then(|event| event.plan.setup.cards.as_ref());
        Offer {
            members,
            counted: Some(Counted {
                through: self.newest.as_ref().map_or(0, |event| event.id),
                changes: changes.collect(),
            }),
            targets: self
                .with_table
                .as_ref()
                .and_then(|event| Some(event.tournament.club().targets.as_ref()?.rows().collect())),
            scheme: cards.filter(|own| own.is_own_scheme).map(|own| own.scheme.clone()),
        }
    }

    fn brought_up_to_date(&self, listed: &Event) -> Members {
        let own = listed.tournament.cards().map(Cards::next_list);
        let mut members = own
            .map_or_else(|| Members::clone(&listed.tournament.club().members), Members::from_iter);
        let Some(counted) = &listed.plan.setup.counted else { return members };
        for event in self.with_cards.iter().filter(|event| event.id != listed.id) {
            let before =
                counted.changes.iter().find(|own| own.0 == event.id).map(|own| own.1.clone());
            let before = before.or((event.id > counted.through).then(BTreeMap::new));
            if let Some((cards, before)) = event.tournament.cards().zip(before) {
                add_the_rest(&mut members, cards, &before);
            }
        }
        members
    }
}

fn changes(cards: &Cards) -> BTreeMap<String, i32> {
    let members = cards.members().list().iter().enumerate();
    members
        .map(|(at, member)| (member.name.clone(), cards.change(at)))
        .filter(|own| own.1 != 0)
        .collect()
}

fn add_the_rest(members: &mut Members, cards: &Cards, before: &BTreeMap<String, i32>) {
    let next = cards.next_list();
    for (at, Member { name, .. }) in cards.members().list().iter().enumerate() {
        let rest = cards.change(at).saturating_sub(before.get(name).copied().unwrap_or(0));
        if rest == 0 {
            continue;
        }
        // Someone who was entered after the list was taken has no figures in it to move.
        let member = match members.find(name).filter(|own| own.handicap.is_some()) {
            Some(own) => cards.scheme().moved(own, rest),
            None => next[at].clone(),
        };
        members.put(member, None);
    }
}
