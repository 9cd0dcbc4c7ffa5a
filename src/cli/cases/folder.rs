//! Puts a set of files in a folder: all of them, or none.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use crate::cli::fault::CommandFault;
use crate::cli::messages::Failure;
use crate::cli::{Done, stop};

/// Its path inside the folder, and what it holds.
type File = (String, String);

pub fn write_all(folder: &Path, files: &[File], may_replace: bool) -> Done {
    for (name, _) in files {
        let path = folder.join(name);
        let (Ok(found), file) = (path.symlink_metadata(), path.display().to_string()) else {
            continue;
        };
        if found.is_dir() {
            return Err(Failure::usage(CommandFault::FolderInTheWay { file }));
        } else if !may_replace {
            return Err(Failure::usage(CommandFault::FileInTheWay { file }));
        }
    }
    let is_new = !folder.exists();
    let written =
        stop::instead_of_exiting().and_then(|is_stopped| stage_and_move(folder, files, is_stopped));
    written.map_err(|error| {
        if is_new {
            let _ = fs::remove_dir(folder);
        }
        match error.kind() {
            io::ErrorKind::Interrupted => Failure::Interrupted,
            _ => Failure::usage(CommandFault::BadFolder {
                folder: folder.display().to_string(),
                reason: error.to_string(),
            }),
        }
    })
}

/// A full disk and Ctrl-C are met while staging, before the folder has changed. A staged file has no
/// ending, so that not even a kill leaves one that looks like a case.
fn stage_and_move(folder: &Path, files: &[File], is_stopped: &AtomicBool) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let stage = tempfile::Builder::new().prefix(".referee-").tempdir_in(folder)?;
    let mut moves = Vec::new();
    for (number, (name, contents)) in files.iter().enumerate() {
        if is_stopped.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let (staged, path) = (stage.path().join(number.to_string()), folder.join(name));
        fs::write(&staged, contents)?;
        if path.symlink_metadata().is_ok() {
            moves.push([path.clone(), stage.path().join(format!("{number}-old"))]);
        }
        moves.push([staged, path]);
    }
    for (name, _) in files.iter().filter(|(name, _)| name.contains('/')) {
        fs::create_dir_all(folder.join(name).parent().unwrap_or(folder))?;
    }
    move_all(&moves)
}

/// Moves each file, or else puts them all back.
fn move_all(moves: &[[PathBuf; 2]]) -> io::Result<()> {
    for (done, [from, to]) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            for [from, to] in moves[..done].iter().rev() {
                let _ = fs::rename(to, from);
            }
            return Err(error);
        }
    }
    Ok(())
}

/// How many of the folder's files have this ending.
pub fn count(folder: &Path, ending: &str) -> usize {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.path().extension().is_some_and(|found| found == ending)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_fails_puts_the_earlier_ones_back() {
        let folder = tempfile::tempdir().unwrap();
        let [kept, aside, staged, missing] =
            ["kept", "aside", "staged", "missing"].map(|name| folder.path().join(name));
        fs::write(&kept, "old").unwrap();
        fs::write(&staged, "new").unwrap();
        let moves = [[kept.clone(), aside.clone()], [staged, kept.clone()], [missing, aside]];
        assert!(move_all(&moves).is_err());
        assert_eq!(fs::read_to_string(kept).unwrap(), "old");
    }
}
