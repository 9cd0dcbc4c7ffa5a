//! A secret that lets one browser in as the manager, once. A browser is started with its link on a
//! command line, which other users of the computer can read, so that link must not hold the key.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::place::beside;
use super::private;

const LIFE: Duration = Duration::from_secs(10 * 60);

/// It is kept beside the file, where a second start of the program can leave one for the first.
pub struct Tickets(PathBuf);

impl Tickets {
    pub fn of(file: &Path) -> io::Result<Tickets> {
        Ok(Tickets(beside(&fs::canonicalize(file)?, "-ticket")))
    }

    pub fn issue(&self, ticket: &str) -> io::Result<()> {
        private::options().truncate(true).open(&self.0)?.write_all(ticket.as_bytes())
    }

    /// Whether there is a fresh one that `is_shown`, which is then used up.
    pub fn take(&self, is_shown: impl Fn(&str) -> bool) -> bool {
        let issued = fs::metadata(&self.0).and_then(|found| found.modified());
        issued.is_ok_and(|time| time.elapsed().unwrap_or_default() < LIFE)
            && fs::read_to_string(&self.0).is_ok_and(|own| !own.is_empty() && is_shown(&own))
            && fs::remove_file(&self.0).is_ok()
    }
}
