//! Whether the file at the store's path is still the one that is being written.
//!
//! Unix lets a file be deleted, moved or replaced while it is open, and SQLite then goes on writing
//! to what it has. A sync folder may also write another version over the same file. That shows in the
//! stamp, a number that goes up each time the write-ahead log is moved into the file.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use rusqlite::config::DbConfig;

use super::snapshot::has_write_ahead_log;
use super::{BUSY_TIMEOUT, STAMP, Snapshot, Store};
use crate::live::refusal::Answer;

pub(super) struct Place {
    pub path: PathBuf,
    /// Another handle could never be closed, since that would drop SQLite's locks.
    file: File,
    /// Those of the file and of its write-ahead log.
    identities: [Option<Identity>; 2],
    /// The file's length and time when it was last looked into, and whether it was the store's own.
    seen: Cell<Option<((u64, SystemTime), bool)>>,
    /// The last stamp that is surely in the file itself, and the last that was written.
    stamps: Cell<(u64, u64)>,
}

/// What stays the same for a file under any name.
pub(super) type Identity = (u64, u64);

#[cfg(unix)]
pub(super) fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|found| (found.dev(), found.ino()))
}

#[cfg(not(unix))]
pub(super) fn identity(path: &Path) -> Option<Identity> {
    let created = fs::metadata(path).ok()?.created().ok()?;
    let since = created.duration_since(SystemTime::UNIX_EPOCH).ok()?;
    Some((since.as_secs(), since.subsec_nanos().into()))
}

#[cfg(unix)]
fn is_deleted(file: &File) -> bool {
    file.metadata().is_ok_and(|found| std::os::unix::fs::MetadataExt::nlink(&found) == 0)
}

#[cfg(not(unix))]
fn is_deleted(_: &File) -> bool {
    false
}

/// The path of a file that goes with a database, such as its `-wal`.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Windows lets nobody move or delete an open database, so there it is enough that one is in its place.
/// Its time of creation would not do: any program may set that, and Wine changes it with each write.
fn identities(path: &Path) -> [Option<Identity>; 2] {
    [path, &beside(path, "-wal")]
        .map(|path| if cfg!(windows) { path.exists().then_some((0, 0)) } else { identity(path) })
}

impl Place {
    pub fn new(path: PathBuf, file: File) -> Place {
        // No earlier start, and no other computer's, has used the stamps that follow this one.
        let first = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
        let (identities, stamps) = (identities(&path), Cell::new((0, first)));
        let place = Place { path, file, identities, seen: Cell::new(None), stamps };
        place.note_own_change();
        place
    }

    fn look(&self) -> io::Result<(u64, SystemTime)> {
        let found = self.file.metadata()?;
        Ok((found.len(), found.modified()?))
    }

    fn note_own_change(&self) {
        self.seen.set(self.look().ok().map(|look| (look, true)));
    }

    fn stamps(&self) -> RangeInclusive<u64> {
        let (settled, written) = self.stamps.get();
        settled..=written
    }

    fn is_overwritten(&self) -> bool {
        let Ok(look) = self.look() else { return false };
        let is_own = match self.seen.get() {
            Some((seen, is_own)) if seen == look => is_own,
            // SQLite changes the file by itself when its log is long, and a mere touch does no harm.
            _ => self.holds_own_stamp(),
        };
        self.seen.set(Some((look, is_own)));
        !is_own
    }

    fn holds_own_stamp(&self) -> bool {
        let (mut file, mut bytes) = (&self.file, Vec::new());
        let is_read = file.rewind().and_then(|()| file.read_to_end(&mut bytes)).is_ok();
        is_read
            && has_write_ahead_log(&bytes)
            && self.stamps().contains(&Snapshot(bytes).stamp().unwrap_or(0))
    }
}

impl Store {
    pub fn check_in_place(&self) -> Answer<()> {
        if identities(self.path()) != self.place.identities || self.place.is_overwritten() {
            return Err(refuse!(SERVICE_UNAVAILABLE, "file-gone"));
        }
        Ok(())
    }

    /// A file that has gone is still open, so all that it holds can be rescued. But one that was
    /// written over is a mixture, and a backup would make a moved folder anew, in the way of putting
    /// it back.
    pub fn may_be_backed_up(&self) -> bool {
        let has_folder = self.path().parent().is_some_and(Path::exists);
        !self.place.is_overwritten() && (has_folder || is_deleted(&self.place.file))
    }

    /// Moves all that is in the write-ahead file into the main one, so that it can be copied alone.
    /// False if a reader is in the way, which SQLite does not call an error.
    pub fn settle(&self) -> rusqlite::Result<bool> {
        if self.place.is_overwritten() {
            return Ok(false);
        }
        // Taps would wait for as long as this waits for the reader.
        self.connection.busy_timeout(Duration::ZERO)?;
        let (settled, mut written) = self.place.stamps.get();
        // A full disk may have no room for the stamp, and emptying the log is what makes some.
        let is_stamped = self.set(STAMP, &(written + 1).to_string()).is_ok();
        written += u64::from(is_stamped);
        let is_blocked: rusqlite::Result<bool> =
            self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
        let has_settled = is_stamped && matches!(is_blocked, Ok(false));
        self.place.stamps.set((if has_settled { written } else { settled }, written));
        self.place.note_own_change();
        self.connection.busy_timeout(BUSY_TIMEOUT)?;
        Ok(!is_blocked?)
    }
}

impl Drop for Store {
    /// The log belongs to a file that is gone, and SQLite would mix it into the one that is there.
    fn drop(&mut self) {
        let log = beside(self.path(), "-wal");
        if self.place.is_overwritten() && identities(self.path())[1] == self.place.identities[1] {
            let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
            let _ = fs::rename(log, beside(self.path(), "-wal.old"));
        }
    }
}
