//! Whether a database is whole. SQLite alone reads some damage as rows that are not there.

use rusqlite::{Connection, Error, Result, ffi};

/// Each table of entries, its column of JSON, and the column that says whose log an entry is in.
const TABLES: [(&str, &str, Option<&str>); 5] = [
    ("games", "setup", None),
    ("game_actions", "action", Some("game")),
    ("game_corrections", "correction", Some("game")),
    ("events", "setup", None),
    ("event_entries", "changes", Some("event")),
];

fn damaged(detail: String) -> Error {
    Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), Some(detail))
}

/// Checks a database of any version, and counts its entries.
pub(super) fn count_if_whole(connection: &Connection) -> Result<u64> {
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(damaged(verdict));
    }
    let mut entries = 0;
    for (table, json, owner) in TABLES {
        if !connection.table_exists(None, table)? {
            continue;
        }
        // SQLite's check does not look inside a value, nor for a gap in a log.
        let query = match owner {
            Some(owner) => format!(
                "SELECT count(*), min(json_valid({json})) AND max(number) = count(*) FROM {table}
                 GROUP BY {owner}"
            ),
            None => format!("SELECT count(*), coalesce(min(json_valid({json})), 1) FROM {table}"),
        };
        let mut select = connection.prepare(&query)?;
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            if !row.get::<_, bool>(1)? {
                return Err(damaged(format!("an entry of {table} is missing or broken")));
            }
            entries += row.get::<_, i64>(0)? as u64;
        }
    }
    Ok(entries)
}
