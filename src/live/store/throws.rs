//! The table of secret throws.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::Store;
use crate::Side;
use crate::live::game::SecretThrow;

fn throw(row: &Row<'_>) -> Result<SecretThrow> {
    Ok(SecretThrow { round: row.get::<_, i64>(0)? as u64, thrown: row.get(1)? })
}

/// A backup can be downloaded, so it must not hold a move that is still secret.
pub(super) fn leave_out(backup: &Connection) -> Result<()> {
    if backup.table_exists(None, "secret_throws")? {
        backup.execute("DELETE FROM secret_throws", [])?;
    }
    Ok(())
}

impl Store {
    /// The side that has thrown since a game's log had `after` actions. It reads no move.
    pub(super) fn lone_thrower(&self, game: i64, after: usize) -> Result<Option<Side>> {
        let number = self
            .connection
            .prepare_cached("SELECT side FROM secret_throws WHERE game = ? AND after = ?")?
            .query_row(params![game, after as i64], |row| row.get(0));
        Ok(number.optional()?.and_then(Side::from_number))
    }

    pub fn throw_after(&self, game: i64, after: usize, side: Side) -> Result<Option<SecretThrow>> {
        self.connection
            .prepare_cached(
                "SELECT round, move FROM secret_throws WHERE game = ? AND after = ? AND side = ?",
            )?
            .query_row(params![game, after as i64, side.number()], throw)
            .optional()
    }

    /// Each side has ids of its own, so that trying the other's tells it nothing.
    pub fn throw_with_id(&self, game: i64, side: Side, id: &str) -> Result<Option<SecretThrow>> {
        self.connection
            .prepare_cached(
                "SELECT round, move FROM secret_throws WHERE game = ? AND side = ? AND id = ?",
            )?
            .query_row(params![game, side.number(), id], throw)
            .optional()
    }

    pub fn add_throw(
        &self,
        (game, after, side): (i64, usize, Side),
        id: &str,
        own: &SecretThrow,
    ) -> Result<()> {
        self.connection
            .prepare_cached("INSERT INTO secret_throws VALUES (?, ?, ?, ?, ?, ?)")?
            .execute(params![game, after as i64, side.number(), id, own.round as i64, own.thrown])
            .map(drop)
    }
}
