//! The SQLite file. It holds logs and keys, and never a score.

mod events;
mod open;
mod upgrade;
mod version_3;

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::types::{FromSql, ToSql, Type};
use rusqlite::{Connection, OpenFlags, OptionalExtension, Result, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::event::Event;
use super::game::{Entry, GameLog, Setup};
use super::refusal::Answer;

/// How long a write waits for another program's. It is rusqlite's default.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Store {
    connection: Connection,
    path: PathBuf,
    /// Held until the process ends, however it ends.
    _lock: std::fs::File,
}

pub struct StoredGame {
    /// An event's game has none of its own.
    pub setup: Option<Setup>,
    pub event: Option<i64>,
    pub created: i64,
    pub log: Vec<Entry>,
}

impl StoredGame {
    /// An event's game takes its names and conditions from the event, so that a rename reaches it.
    pub fn assemble(self, id: i64, event: Option<&Event>) -> Answer<GameLog> {
        let (setup, conditions) = match (self.setup, event.and_then(|event| event.game_terms(id))) {
            (Some(setup), _) => setup.load()?,
            (None, Some((names, own))) => (Setup::new(names, None, &own.terms), own.clone()),
            (None, None) => return Err(refuse!(NOT_FOUND, "not-found")),
        };
        let overruling = event.and_then(|event| event.overruling(id));
        Ok(GameLog { setup, conditions, created: self.created, log: self.log, overruling })
    }
}

/// Seconds since 1970.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_secs() as i64)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data always serialises")
}

fn from_json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
    })
}

impl Store {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Does `work` wholly or not at all. When this returns `Ok`, what it wrote is on the disk.
    pub fn atomically<T, E: From<rusqlite::Error>>(
        &self,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let transaction = self.connection.unchecked_transaction()?;
        let value = work()?;
        transaction.commit()?;
        Ok(value)
    }

    /// The one value that `query` gives for `key`, if any.
    fn find<T: FromSql>(&self, query: &str, key: impl ToSql) -> Result<Option<T>> {
        self.connection.prepare_cached(query)?.query_row([key], |row| row.get(0)).optional()
    }

    pub fn setting(&self, name: &str) -> Result<Option<String>> {
        self.find("SELECT value FROM settings WHERE name = ?", name)
    }

    pub fn set(&self, name: &str, value: &str) -> Result<()> {
        self.connection
            .prepare_cached("INSERT OR REPLACE INTO settings VALUES (?, ?)")?
            .execute([name, value])
            .map(drop)
    }

    pub fn add_game(&self, setup: &Setup, request_id: Option<&str>) -> Result<i64> {
        self.connection
            .prepare_cached("INSERT INTO games (setup, created, request_id) VALUES (?, ?, ?)")?
            .insert(params![to_json(setup), now(), request_id])
    }

    pub fn game_started_by(&self, request_id: Option<&str>) -> Result<Option<i64>> {
        self.find("SELECT id FROM games WHERE request_id = ?", request_id)
    }

    pub fn game(&self, id: i64) -> Result<Option<StoredGame>> {
        let mut select = self
            .connection
            .prepare_cached("SELECT setup, created, event FROM games WHERE id = ?")?;
        let Some((setup, created, event)) = select
            .query_row([id], |row| Ok((from_json(row, 0)?, row.get(1)?, row.get(2)?)))
            .optional()?
        else {
            return Ok(None);
        };
        let mut select = self.connection.prepare_cached(
            "SELECT id, at, action FROM game_actions WHERE game = ? ORDER BY number",
        )?;
        let log = select.query_map([id], |row| {
            Ok(Entry { id: row.get(0)?, at: row.get(1)?, action: from_json(row, 2)? })
        })?;
        Ok(Some(StoredGame { setup, event, created, log: log.collect::<Result<_>>()? }))
    }

    /// The newest games before `before`, newest first.
    pub fn newest_games(&self, before: i64, count: u32) -> Result<Vec<i64>> {
        let mut select = self
            .connection
            .prepare_cached("SELECT id FROM games WHERE id < ? ORDER BY id DESC LIMIT ?")?;
        select.query_map(params![before, count], |row| row.get(0))?.collect()
    }

    /// Adds the entry that is `number` in a game's log, from 1.
    pub fn append(&self, game: i64, number: usize, entry: &Entry) -> Result<()> {
        let mut insert =
            self.connection.prepare_cached("INSERT INTO game_actions VALUES (?, ?, ?, ?, ?)")?;
        insert
            .execute(params![game, number as i64, entry.id, to_json(&entry.action), entry.at])
            .map(drop)
    }

    /// How many rows have been written since the file was opened.
    pub fn writes(&self) -> u64 {
        self.connection.total_changes()
    }

    /// Moves all that is in the write-ahead file into the main one, so that it can be copied alone.
    /// False if a reader is in the way, which SQLite does not call an error.
    pub fn settle(&self) -> Result<bool> {
        // Taps would wait for as long as this waits for the reader.
        self.connection.busy_timeout(Duration::ZERO)?;
        let is_blocked: Result<bool> =
            self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
        self.connection.busy_timeout(BUSY_TIMEOUT)?;
        Ok(!is_blocked?)
    }
}

/// A whole copy of the file at `path`, from one snapshot. A reader never holds up the writer.
pub fn backup(path: &Path) -> Result<Vec<u8>> {
    let mut reader = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // `serialize` fills a page that it cannot read with zeros, so check them in the same snapshot.
    reader.execute_batch("BEGIN")?;
    let verdict: String = reader.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(rusqlite::Error::SqliteFailure(
            rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_CORRUPT),
            Some(verdict),
        ));
    }
    Ok(reader.serialize(rusqlite::MAIN_DB)?.to_vec())
}
