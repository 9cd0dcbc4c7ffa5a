//! Puts a backup's games and events in the place of the file's, which are set aside first.

use std::io;

use rusqlite::backup::{self, StepResult};

use super::open::upgrade;
use super::{Backups, CHOSEN_ADDRESS, OF_THIS_COMPUTER, PUBLIC_ADDRESS, Store};
use crate::live::refusal::Answer;

impl Store {
    /// The copy is one transaction, so after a kill the file holds all of the one or all of the other.
    /// It keeps its name, and so the next start opens it.
    pub fn go_back_to(&mut self, number: u64) -> Answer<()> {
        self.check_in_place()?;
        let backups = Backups::of(self.path());
        let backup = backups.good_one(number).and_then(|snapshot| snapshot.open().ok());
        let mut backup = backup.ok_or_else(|| refuse!("bad-backup"))?;
        upgrade(&mut backup).map_err(|_| refuse!("bad-backup"))?;
        for name in OF_THIS_COMPUTER.into_iter().chain([PUBLIC_ADDRESS, CHOSEN_ADDRESS]) {
            match self.setting(name)? {
                Some(value) => {
                    backup.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, &value])
                }
                None => backup.execute("DELETE FROM settings WHERE name = ?", [name]),
            }?;
        }
        let not_kept =
            |error: io::Error| refuse!(SERVICE_UNAVAILABLE, "not-set-aside", detail = error);
        backups.set_aside(self.snapshot()?).map_err(not_kept)?;
        match backup::Backup::new(&backup, &mut self.connection)?.step(-1)? {
            StepResult::Done => Ok(()),
            _ => Err(super::snapshot::busy().into()),
        }
    }
}
