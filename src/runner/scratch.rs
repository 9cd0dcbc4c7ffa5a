//! A temporary folder that goes away whatever a program has done in it.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Scratch(PathBuf);

#[cfg(unix)]
pub fn give_owner_all_rights(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o700))
}

#[cfg(not(unix))]
pub fn give_owner_all_rights(path: &Path) -> io::Result<()> {
    fs::metadata(path).map(drop)
}

impl Scratch {
    pub fn new_in(parent: &Path) -> io::Result<Scratch> {
        let scratch =
            Scratch(tempfile::Builder::new().prefix("referee-").tempdir_in(parent)?.keep());
        give_owner_all_rights(&scratch.0)?;
        Ok(scratch)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A program can make folders that cannot be listed, and nest them deeper than a path or the limit
    /// on open files allows. So each is opened up, and its own folders are moved to the top.
    fn remove_by_levels(&self) -> io::Result<()> {
        let (mut waiting, mut moved) = (vec![self.0.clone()], 0_u64);
        while let Some(folder) = waiting.pop() {
            for entry in fs::read_dir(&folder)?.collect::<io::Result<Vec<_>>>()? {
                if !entry.file_type()?.is_dir() {
                    fs::remove_file(entry.path())?;
                    continue;
                }
                give_owner_all_rights(&entry.path())?;
                moved += 1;
                let top = self
                    .0
                    .join(format!("{}-{moved}", self.0.file_name().unwrap_or_default().display()));
                fs::rename(entry.path(), &top)?;
                waiting.push(top);
            }
            if folder != self.0 {
                fs::remove_dir(folder)?;
            }
        }
        fs::remove_dir(&self.0)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Nearly every run leaves its folder empty.
        let _ = fs::remove_dir(&self.0).or_else(|_| self.remove_by_levels());
    }
}
