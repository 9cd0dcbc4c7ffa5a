//! Starts a program, or its compiler.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::Runner;
use super::ending::{Ending, Mishap, telling_line};
#[cfg(unix)]
use super::gate;
use super::process::{Limits, Process};
use super::scratch::Scratch;
use super::tools::Tools;

/// In mebibytes.
const MEMORY: u64 = 512;
pub(super) const BUILDING: Limits = Limits { time: Some(Duration::from_secs(30)), mebibytes: 2048 };
pub(super) const COMPILER_OUTPUT: usize = 1 << 20;

/// A program that can be started.
pub struct Built<'r> {
    pub(super) runner: &'r Runner,
    pub(super) tools: &'r Tools,
    pub(super) search_path: OsString,
    /// It holds a copy of the source, and what was built from that. A run can only read it.
    pub(super) folder: Scratch,
    pub(super) words: Vec<OsString>,
    /// Whether its exit status means anything.
    pub(super) has_status: bool,
}

impl Built<'_> {
    /// A command that works in `folder`, and knows nothing of the teacher's environment.
    fn command(&self, mut words: Vec<OsString>, folder: &Path) -> io::Result<Command> {
        self.runner.check_not_interrupted()?;
        words[0] = self.tools.path_of(words[0].clone());
        #[cfg(unix)]
        let mut command = {
            let readable = [&self.tools.readable[..], &[self.folder.path().to_owned()]].concat();
            let mut command = gate::command(words, self.runner.is_confined.then_some(readable))?;
            if self.runner.is_confined {
                command.env_clear().env("HOME", folder);
            }
            command
        };
        #[cfg(not(unix))]
        let mut command = {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]);
            command
        };
        command.current_dir(folder).env("PATH", &self.search_path).env("LC_ALL", "C.UTF-8");
        command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, folder)));
        command.envs(["PYTHONUTF8", "PYTHONUNBUFFERED"].map(|name| (name, "1")));
        Ok(command)
    }

    /// Gives the compiler's first error, if it has one.
    pub(super) fn compile(&self, words: Vec<OsString>) -> io::Result<Option<Mishap>> {
        let command = self.command(words, self.folder.path())?;
        let process = Process::start(command, BUILDING, None, self.runner.is_interrupted)?;
        let (output, mut ending) = process.answer(&[], COMPILER_OUTPUT)?;
        ending.complaint += &String::from_utf8_lossy(&output);
        self.hide_folder(&mut ending);
        Ok(match telling_line(&ending.complaint).filter(|_| ending.excess.is_none()) {
            _ if ending.is_clean() => None,
            Some(words) => Some(Mishap::Compiler { words }),
            None => Some(Mishap::Building { mishap: ending.mishap() }),
        })
    }

    /// The temporary folder's name means nothing to a reader, and differs each time.
    pub fn hide_folder(&self, ending: &mut Ending) {
        let folder = self.folder.path().join("");
        ending.complaint = ending.complaint.replace(&*folder.to_string_lossy(), "");
    }

    /// Starts a run in a folder of its own.
    pub fn start(&self, time: Option<Duration>) -> io::Result<Process> {
        let folder = Scratch::new_in(self.runner.scratch.path())?;
        let command = self.command(self.words.clone(), folder.path())?;
        let limits = Limits { time, mebibytes: MEMORY };
        Process::start(command, limits, Some(folder), self.runner.is_interrupted)
    }

    pub fn has_failed(&self, ending: &Ending) -> bool {
        let is_excused = !self.has_status && ending.excess.is_none() && !ending.is_by_signal();
        !ending.is_clean() && !is_excused
    }
}
