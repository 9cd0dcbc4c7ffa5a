//! Opens the file, or says why not and leaves it untouched.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::Path;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::Store;

const MIGRATIONS: &[M<'_>] = &[
    M::up(include_str!("../../../migrations/1-games.sql")),
    M::up(include_str!("../../../migrations/2-events.sql")),
    M::up(include_str!("../../../migrations/3-request-ids.sql")),
    M::up(include_str!("../../../migrations/4-decisions.sql")),
];

/// The first migration sets this as the file's application id.
const APPLICATION: &[u8; 4] = b"Rfre";

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("it is not a Referee file; give --db a new file, or one that Referee made")]
    Foreign,
    #[error("it is from a newer release of Referee; use that release, or give --db another file")]
    Newer,
    #[error("another `referee serve` is using it; stop that one, or give --db another file")]
    InUse,
    #[error("it is damaged, or was not copied whole; give --db a backup, or a new file")]
    Damaged,
    #[error("{0}; give --db a file in a folder that you can write to")]
    Io(#[from] io::Error),
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error("{0}")]
    Migration(rusqlite_migration::Error),
}

impl From<rusqlite::Error> for Unusable {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Unusable::Damaged,
            _ => Unusable::Sqlite(error),
        }
    }
}

impl From<rusqlite_migration::Error> for Unusable {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            // Its own message would quote the whole migration.
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Unusable::Migration(other),
        }
    }
}

fn check_version(version: u32) -> Result<(), Unusable> {
    if version as usize > MIGRATIONS.len() { Err(Unusable::Newer) } else { Ok(()) }
}

/// Reads the header itself, since SQLite may write to a file just by opening it.
fn check_header(path: &Path) -> Result<(), Unusable> {
    let mut header = Vec::new();
    match File::options().read(true).write(true).open(path) {
        Ok(file) => file.take(100).read_to_end(&mut header)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => 0,
        Err(error) => return Err(error.into()),
    };
    let is_sqlite = header.len() == 100 && header.starts_with(b"SQLite format 3\0");
    match header.as_chunks::<4>().0 {
        _ if header.is_empty() => Ok(()),
        // SQLite's file format puts the user version at byte 60, and the application id at 68.
        [.., version, _, application, _, _, _, _, _, _, _]
            if is_sqlite && application == APPLICATION =>
        {
            check_version(u32::from_be_bytes(*version))
        }
        _ => Err(Unusable::Foreign),
    }
}

/// The lock is on a file of its own, because on Windows a lock would shut SQLite out too.
fn lock(path: &Path) -> Result<File, Unusable> {
    let mut name = fs::canonicalize(path).unwrap_or(path.to_owned()).into_os_string();
    name.push("-lock");
    let file = File::options().create(true).truncate(false).write(true).open(name)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Unusable::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

impl Store {
    pub fn open(path: &Path) -> Result<Store, Unusable> {
        // An absolute path is never taken for `:memory:` or a URI.
        let path = std::path::absolute(path)?;
        check_header(&path)?;
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let lock = lock(&path)?;

        let mut connection = Connection::open_with_flags(
            &path,
            OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE,
        )?;
        // A newer release that was killed may have left its version in the write-ahead file alone.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        check_version(connection.pragma_query_value(None, "user_version", |row| row.get(0))?)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;

        // With less than FULL, a commit to the write-ahead file can be lost in a power cut; EXTRA
        // also covers the first migration, before that file exists. macOS needs `fullfsync` too.
        connection.execute_batch(
            "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
        )?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        connection.pragma_update_and_check(None, "journal_mode", "WAL", |_| Ok(()))?;
        let store = Store { connection, path, _lock: lock };
        store.finish_old_logs()?;
        Ok(store)
    }
}
