//! Events that run at once share their players, and their lawns or desks by number.

use std::collections::HashMap;
use std::sync::Arc;

use super::Keeper;
use crate::live::event::{Entry, Event};
use crate::live::refusal::Answer;
use crate::live::store::{Store, now};
use crate::tournament::{Command, Elsewhere};

/// In seconds. An event that nobody has touched for this long holds nothing up, so one that was left
/// unfinished yesterday does not keep today's off the lawns.
const IN_USE_FOR: i64 = 6 * 60 * 60;
/// Far more events than one club runs at once. Only the most recently used are counted.
const MOST_AT_ONCE: usize = 16;

/// What a change in one event has led to in another.
pub(super) struct Neighbour {
    before: Arc<Event>,
    event: Event,
    entry: Entry,
}

fn elsewhere<'e>(own: &Event, others: impl Iterator<Item = &'e Event>) -> Elsewhere {
    let mut elsewhere = Elsewhere::default();
    for other in others.filter(|other| other.id != own.id) {
        other.add_claims(own, &mut elsewhere);
    }
    elsewhere
}

/// Stores the entries, in the transaction of the change that led to them.
pub(super) fn append(store: &Store, neighbours: &mut [Neighbour]) -> Answer<()> {
    Ok(neighbours
        .iter_mut()
        .try_for_each(|own| store.append_to_event(&mut own.event, None, &own.entry))?)
}

impl Keeper {
    fn in_use(&mut self) -> Answer<&mut HashMap<i64, i64>> {
        let since = now() - IN_USE_FOR;
        let known = self.in_use.take().map_or_else(|| self.store.events_in_use(since), Ok)?;
        let known = self.in_use.insert(known);
        known.retain(|_, used| *used > since);
        Ok(known)
    }

    pub(super) fn note_use(&mut self, id: i64) {
        if let Some(in_use) = &mut self.in_use {
            in_use.insert(id, now());
        }
    }

    /// The other events that have a match on a lawn, or may call one.
    pub fn running_beside(&mut self, id: i64) -> Answer<Vec<Arc<Event>>> {
        let mut used = Vec::from_iter(self.in_use()?.iter().map(|(&id, &used)| (used, id)));
        used.sort_unstable();
        let mut running = Vec::new();
        for (_, other) in used.into_iter().rev().filter(|own| own.1 != id).take(MOST_AT_ONCE) {
            // A damaged event must not stop the others. Its own calls say what is wrong.
            match self.event(other).ok().filter(|event| event.wants_lawns()) {
                Some(event) => running.push(event),
                None => drop(self.in_use()?.remove(&other)),
            }
        }
        Ok(running)
    }

    /// Has `change` carry out a command, given the number of the next game. Whatever is then free goes
    /// first to the event with the fewest matches on the lawns, so that none is shut out by another.
    pub(super) fn change_beside_others(
        &mut self,
        event: &mut Event,
        change: impl FnOnce(&mut Event, i64) -> Answer<Entry>,
    ) -> Answer<(Entry, Vec<Neighbour>)> {
        let (others, first_game) = (self.running_beside(event.id)?, self.store.next_game_id()?);
        let in_use = elsewhere(event, others.iter().map(|other| &**other));
        event.tournament.note_elsewhere(if others.is_empty() {
            in_use
        } else {
            in_use.going_first()
        });
        let mut entry = change(event, first_game)?;
        if others.is_empty() {
            return Ok((entry, Vec::new()));
        }
        let with_copies = others.into_iter().map(|before| Neighbour {
            event: (*before).clone(),
            before,
            entry: Entry::default(),
        });
        let mut neighbours = Vec::from_iter(with_copies);
        let next_game = first_game + entry.opened.len() as i64;
        let mut all =
            Vec::from_iter(neighbours.iter_mut().map(|own| (&mut own.event, &mut own.entry)));
        all.push((event, &mut entry));
        fill_lawns_in_turn(all, next_game)?;
        neighbours.retain(|own| !own.entry.decisions.is_empty());
        Ok((entry, neighbours))
    }

    /// Keeps the other events once they are stored, and tells their watchers.
    pub(super) fn adopt_neighbours(&mut self, neighbours: Vec<Neighbour>) {
        for Neighbour { before, event, .. } in neighbours {
            let event = self.adopt(Some(&before), event, None);
            self.show_if_watched(&event);
        }
    }
}

fn fill_lawns_in_turn(mut all: Vec<(&mut Event, &mut Entry)>, mut next_game: i64) -> Answer<()> {
    all.sort_by_key(|(event, _)| event.tournament.seated().count());
    for at in 0..all.len() {
        let in_use = elsewhere(all[at].0, all.iter().map(|(other, _)| &**other));
        let (event, entry) = &mut all[at];
        event.tournament.note_elsewhere(in_use);
        let later = event.carry_out(Command::Settle, true, next_game)?;
        next_game += later.opened.len() as i64;
        entry.extend(later);
    }
    Ok(())
}
