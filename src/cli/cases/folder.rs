//! Puts a set of files in a folder: all of them, or none.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::cli::Done;
use crate::cli::messages::Failure;

type File<'a> = (String, &'a [u8]);

pub fn write_all(folder: &Path, files: &[File<'_>], may_replace: bool) -> Done {
    for (name, _) in files {
        let path = folder.join(name);
        let Ok(found) = path.symlink_metadata() else { continue };
        let obstacle = match (found.is_dir(), may_replace) {
            (true, _) => "is a folder",
            (false, false) => "already exists; give another folder, or --force to replace it",
            (false, true) => continue,
        };
        return Err(Failure::in_english(format!(
            "nothing was written: {} {obstacle}",
            path.display()
        )));
    }
    let is_new = !folder.exists();
    stage_and_move(folder, files).map_err(|error| {
        if is_new {
            let _ = fs::remove_dir(folder);
        }
        Failure::in_english(format!(
            "nothing was written: cannot use {}: {error}",
            folder.display()
        ))
    })
}

/// A full disk is met while staging, before the folder has changed.
fn stage_and_move(folder: &Path, files: &[File<'_>]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let stage = tempfile::Builder::new().prefix(".referee-").tempdir_in(folder)?;
    let mut moves = Vec::new();
    for (name, contents) in files {
        let (staged, path) = (stage.path().join(name), folder.join(name));
        fs::write(&staged, contents)?;
        if path.symlink_metadata().is_ok() {
            moves.push([path.clone(), stage.path().join(format!("{name}.old"))]);
        }
        moves.push([staged, path]);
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
