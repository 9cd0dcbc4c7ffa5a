//! Which games and events the public sees, and the lists of them.

use rusqlite::{Result, named_params};
use serde::{Deserialize, Serialize};

use super::{Store, now};
use crate::text::{fold, unaccented};

/// How long a game or an event stays public after it was last played, in seconds.
const IDLE_AFTER: i64 = 14 * 24 * 60 * 60;
/// How many games or events are listed at a time.
const PAGE: usize = 50;

/// Whether the row `game` has been played since `:since`.
const GAME_IS_ACTIVE: &str = "coalesce(
    (SELECT at FROM game_actions WHERE game = game.id ORDER BY number DESC LIMIT 1),
    iif(game.event IS NULL, game.created, 0)) > :since";

/// The same of the row `event`. An entry with no id is the program's own, as after an upgrade.
fn event_is_active() -> String {
    format!(
        "(event.created > :since
         OR EXISTS (SELECT 1 FROM event_entries
                    WHERE event = event.id AND id IS NOT NULL AND at > :since)
         OR EXISTS (SELECT 1 FROM games AS game WHERE game.event = event.id AND {GAME_IS_ACTIVE}))"
    )
}

/// Whether the row `kind`, which is `game` or `event`, is public.
fn is_public(kind: &str, is_active: &str) -> String {
    format!(
        "CASE (SELECT value FROM settings WHERE name = 'listing/{kind}/' || {kind}.id)
         WHEN 'public' THEN 1 WHEN 'hidden' THEN 0 ELSE {is_active} END"
    )
}

#[derive(Clone, Copy)]
pub enum Subject {
    Game(i64),
    Event(i64),
}

/// What the manager has chosen for a single game or an event.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Listing {
    /// It is public until it has been idle too long.
    Usual,
    Public,
    Hidden,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedEvent {
    pub id: i64,
    name: String,
    created: i64,
    cancelled: bool,
}

/// Something of the last action of these types on the row `event`. The `instr` is that of the index.
fn of_last_action(field: &str, types: &str) -> String {
    format!(
        "(SELECT {field} FROM event_entries
          WHERE event = event.id AND instr(action, '_event\"') > 0 AND action ->> 'type' IN ({types})
          ORDER BY number DESC LIMIT 1)"
    )
}

impl Subject {
    fn setting(self) -> String {
        match self {
            Subject::Game(id) => format!("listing/game/{id}"),
            Subject::Event(id) => format!("listing/event/{id}"),
        }
    }
}

impl Store {
    pub fn listing(&self, subject: Subject) -> Result<Listing> {
        Ok(match self.setting(&subject.setting())?.as_deref() {
            Some("public") => Listing::Public,
            Some("hidden") => Listing::Hidden,
            _ => Listing::Usual,
        })
    }

    pub fn set_listing(&self, subject: Subject, listing: Listing) -> Result<()> {
        let word = match listing {
            Listing::Usual => "usual",
            Listing::Public => "public",
            Listing::Hidden => "hidden",
        };
        self.set(&subject.setting(), word)
    }

    /// Whether only the manager may see it. An event's game is as private as its event.
    pub fn is_private(&self, subject: Subject) -> Result<bool> {
        let (id, table, is_public) = match subject {
            Subject::Event(id) => (id, "events AS event", is_public("event", &event_is_active())),
            Subject::Game(id) => match self.find("SELECT event FROM games WHERE id = ?", &id)? {
                Some(Some(event)) => return self.is_private(Subject::Event(event)),
                _ => (id, "games AS game", is_public("game", GAME_IS_ACTIVE)),
            },
        };
        let query = format!("SELECT 1 FROM {table} WHERE id = :id AND NOT {is_public}");
        let values = named_params! { ":id": id, ":since": now() - IDLE_AFTER };
        self.connection.prepare_cached(&query)?.exists(values)
    }

    /// The newest games before `before`, newest first: those that the public sees, or `all`.
    pub fn newest_games(&self, before: i64, all: bool) -> Result<Vec<i64>> {
        let mut select = self.connection.prepare_cached(&format!(
            "SELECT id FROM games AS game
             WHERE id < :before AND (:all OR CASE WHEN game.event IS NULL THEN {}
                 ELSE game.event IN (SELECT id FROM events AS event WHERE {}) END)
             ORDER BY id DESC LIMIT {PAGE}",
            is_public("game", GAME_IS_ACTIVE),
            is_public("event", &event_is_active()),
        ))?;
        let values = named_params! { ":before": before, ":all": all, ":since": now() - IDLE_AFTER };
        select.query_map(values, |row| row.get(0))?.collect()
    }

    /// The same of all single games whose number is `text`, or that have it in a name.
    pub fn find_games(&self, text: &str, before: i64) -> Result<Vec<i64>> {
        let mut select = self.connection.prepare_cached(
            "SELECT id, (SELECT group_concat(atom, ' ') FROM json_tree(names)) FROM (
                 SELECT id, coalesce(
                     (SELECT correction -> 'rename' AS rename FROM game_corrections
                      WHERE game = games.id AND rename IS NOT NULL ORDER BY number DESC LIMIT 1),
                     json_array(setup -> 'names', setup -> 'players')) AS names
                 FROM games WHERE id < ? AND event IS NULL)
             ORDER BY id DESC",
        )?;
        let (wanted, mut found) = (unaccented(&fold(text)), Vec::new());
        let mut rows = select.query([before])?;
        while found.len() < PAGE
            && let Some(row) = rows.next()?
        {
            let (id, names): (i64, Option<String>) = (row.get(0)?, row.get(1)?);
            let names = unaccented(&fold(&names.unwrap_or_default()));
            found.extend((id.to_string() == wanted || names.contains(&wanted)).then_some(id));
        }
        Ok(found)
    }

    /// As [`Store::newest_games`].
    pub fn newest_events(&self, before: i64, all: bool) -> Result<Vec<ListedEvent>> {
        let mut select = self.connection.prepare_cached(&format!(
            "SELECT id, coalesce({}, setup ->> 'name'), created, {} IS 'cancel_event'
             FROM events AS event
             WHERE id < :before AND (:all OR {}) ORDER BY id DESC LIMIT {PAGE}",
            of_last_action("changes ->> 'name'", "'rename_event'"),
            of_last_action("action ->> 'type'", "'cancel_event', 'restore_event'"),
            is_public("event", &event_is_active()),
        ))?;
        let values = named_params! { ":before": before, ":all": all, ":since": now() - IDLE_AFTER };
        let events = select.query_map(values, |row| {
            let (id, name) = (row.get(0)?, row.get(1)?);
            Ok(ListedEvent { id, name, created: row.get(2)?, cancelled: row.get(3)? })
        })?;
        events.collect()
    }
}
