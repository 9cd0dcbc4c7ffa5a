//! The tables of events.

use std::collections::HashMap;

use rusqlite::{OptionalExtension, Result, params};
use serde_json::Value;

use super::{Store, from_json, now, to_json, version_3};
use crate::live::event::{Entry, Event, Plan, Setup};
use crate::live::refusal::Answer;
use crate::tournament::{Decision, EntrantId, Taps};

/// The schema version whose shapes a new entry has.
pub(super) const ENTRY_VERSION: i64 = 4;

/// One row of an event's log, in today's shapes.
pub(super) struct StoredEntry {
    pub action_id: Option<String>,
    pub at: i64,
    pub entry: Entry,
    /// A ruling of version 3, which did not say what tie it was made on.
    pub old_ruling: Option<Vec<EntrantId>>,
}

impl Store {
    pub fn add_event(&self, setup: &Setup, created: i64, request_id: Option<&str>) -> Result<i64> {
        self.connection
            .prepare_cached("INSERT INTO events (setup, created, request_id) VALUES (?, ?, ?)")?
            .insert(params![to_json(setup), created, request_id])
    }

    /// The event that a request has started, and whether it was with this set-up, these entrants and
    /// these lawns. Who was then called to a lawn depended on other events too.
    pub fn event_started_by(
        &self,
        request_id: Option<&str>,
        setup: &Setup,
        draw: &Entry,
    ) -> Result<Option<(i64, bool)>> {
        let is_asked_for =
            |own: &&Decision| matches!(own, Decision::Enter { .. } | Decision::Lawns { .. });
        self.connection
            .prepare_cached(
                "SELECT events.id, version < 4, setup = ?, changes
                 FROM events JOIN event_entries ON event = events.id AND number = 1
                 WHERE request_id = ?",
            )?
            .query_row(params![to_json(setup), request_id], |row| {
                let is_same = row.get(1)? || {
                    let stored: Entry = from_json(row, 3)?;
                    let [stored, asked] =
                        [&stored, draw].map(|own| own.decisions.iter().filter(is_asked_for));
                    row.get(2)? && stored.eq(asked)
                };
                Ok((row.get(0)?, is_same))
            })
            .optional()
    }

    /// When each event was last started, managed or scored, for those since a time.
    pub fn events_in_use(&self, since: i64) -> Result<HashMap<i64, i64>> {
        let mut select = self.connection.prepare_cached(
            "SELECT id, max(
                 created,
                 (SELECT coalesce(max(at), 0) FROM event_entries AS entry
                  WHERE entry.event = events.id AND entry.id IS NOT NULL),
                 (SELECT coalesce(max(at), 0) FROM games JOIN game_actions ON game = games.id
                  WHERE games.event = events.id)) AS used
             FROM events WHERE used > ?",
        )?;
        select.query_map([since], |row| Ok((row.get(0)?, row.get(1)?)))?.collect()
    }

    /// The newest events whose set-up has this field, the newest first.
    pub fn newest_events_with(&self, field: &str, most: usize) -> Result<Vec<i64>> {
        let mut select = self.connection.prepare_cached(
            "SELECT id FROM events
             WHERE iif(json_valid(setup), json_type(setup, '$.' || ?), NULL) IN ('array', 'object')
             ORDER BY id DESC LIMIT ?",
        )?;
        select.query_map(params![field, most as i64], |row| row.get(0))?.collect()
    }

    /// An event as its log and its games' logs have left it.
    pub fn event(&self, id: i64) -> Answer<Event> {
        let (mut event, log) = self.event_and_log(id)?;
        for stored in log {
            event.apply(&stored.entry)?;
            event.count_entry(stored.action_id.as_deref());
        }
        for game in event.current_games() {
            let taps = self.taps_until(&event, game, i64::MAX)?;
            event.note_taps(game, taps)?;
        }
        Ok(event)
    }

    /// An event before its first entry, and its entries.
    pub(super) fn event_and_log(&self, id: i64) -> Answer<(Event, Vec<StoredEntry>)> {
        let mut select =
            self.connection.prepare_cached("SELECT setup, created FROM events WHERE id = ?")?;
        let row = select.query_row([id], |row| Ok((from_json(row, 0)?, row.get(1)?))).optional()?;
        let (setup, created): (Setup, _) = row.ok_or_else(|| refuse!(NOT_FOUND, "not-found"))?;
        let mut old_entries = version_3::Reader::new(&setup);
        let mut select = self.connection.prepare_cached(
            "SELECT id, at, changes, version, action ->> 'winner' IS NOT NULL FROM event_entries
             WHERE event = ? ORDER BY number",
        )?;
        let log = select.query_map([id], |row| {
            let (entry, old_ruling) = match row.get(3)? {
                ENTRY_VERSION => (from_json(row, 2)?, None),
                _ => old_entries.read(from_json(row, 2)?, row.get(4)?),
            };
            Ok(StoredEntry { action_id: row.get(0)?, at: row.get(1)?, entry, old_ruling })
        })?;
        let log = log.collect::<Result<_>>()?;
        Ok((Event::new(id, created, Plan::load(setup)?), log))
    }

    /// How one of an event's games stood at a time, in seconds since 1970.
    pub(super) fn taps_until(&self, event: &Event, game: i64, time: i64) -> Answer<Taps> {
        let mut stored = self.game(game)?;
        let later = stored.log.iter().position(|entry| entry.at > time);
        stored.log.truncate(later.unwrap_or(usize::MAX));
        Ok(stored.assemble(game, Some(event))?.replay()?.taps())
    }

    /// The manager's action that has this id.
    pub fn event_action(&self, event: i64, id: &str) -> Result<Value> {
        self.connection
            .prepare_cached("SELECT action FROM event_entries WHERE event = ? AND id = ?")?
            .query_row(params![event, id], |row| from_json(row, 0))
    }

    /// Adds an entry that the event has taken in to its log, with the games that it opens.
    pub fn append_to_event(
        &self,
        event: &mut Event,
        action: Option<(&str, &Value)>,
        entry: &Entry,
    ) -> Result<()> {
        // An event's game has no set-up of its own.
        let mut insert = self.connection.prepare_cached(
            "INSERT INTO games (id, setup, created, event) VALUES (?, 'null', ?, ?)",
        )?;
        for opened in &entry.opened {
            insert.execute(params![opened.game, now(), event.id])?;
        }
        let (id, action) = action.map(|(id, action)| (id, action.to_string())).unzip();
        event.count_entry(id);
        let mut insert = self
            .connection
            .prepare_cached("INSERT INTO event_entries VALUES (?, ?, ?, ?, ?, ?, ?)")?;
        let number = event.entries as i64;
        insert
            .execute(params![event.id, number, id, action, to_json(entry), now(), ENTRY_VERSION])
            .map(drop)
    }

    pub fn next_game_id(&self) -> Result<i64> {
        self.connection
            .prepare_cached("SELECT coalesce(max(id), 0) + 1 FROM games")?
            .query_row([], |row| row.get(0))
    }
}
