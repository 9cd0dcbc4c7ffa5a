//! Files and folders for their owner alone, since the file holds every key. On Windows they take
//! their folder's permissions, and a user's own folders are private there.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

/// Options for a file that is private from its first moment, if they create it.
pub(super) fn options() -> OpenOptions {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    #[cfg(unix)]
    options.mode(0o600);
    options
}

pub(super) fn make_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)
}

/// Shuts others out of what is at `path`. It fails on a disk that keeps no permissions, and for
/// another user's file, and scoring goes on regardless.
#[cfg(unix)]
pub(super) fn restrict(path: &Path) {
    const STICKY: u32 = 0o1000;
    // A sticky folder, such as /tmp, is meant to be shared.
    if let Ok(mode) = fs::metadata(path).map(|found| found.permissions().mode())
        && mode & STICKY == 0
    {
        let _ = fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700));
    }
}

#[cfg(not(unix))]
pub(super) fn restrict(_: &Path) {}

/// Whether other users may read what is at `path`.
pub(super) fn is_exposed(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|_found| {
        #[cfg(unix)]
        return _found.permissions().mode() & 0o044 != 0;
        #[cfg(not(unix))]
        false
    })
}

/// Restricts a database, the files beside it, and its backups. Its folder is restricted too if it
/// is Referee's own, or holds nothing else.
pub(super) fn restrict_all(file: &Path, is_own_folder: bool) {
    let own = ["", "-wal", "-shm", "-lock", "-backups", "-ticket"]
        .map(|end| super::place::beside(file, end));
    let backups = fs::read_dir(&own[4]).into_iter().flatten().flatten();
    for path in own.iter().cloned().chain(backups.map(|entry| entry.path())) {
        restrict(&path);
    }
    let Some(folder) = file.parent() else { return };
    let holds_nothing_else = fs::read_dir(folder)
        .is_ok_and(|mut all| all.all(|entry| entry.is_ok_and(|entry| own.contains(&entry.path()))));
    if is_own_folder || holds_nothing_else {
        restrict(folder);
    }
}
