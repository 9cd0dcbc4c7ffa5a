//! Runs the program in a scratch folder of its own.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

/// A run that has yet to start.
pub struct Referee {
    command: Command,
    folder: TempDir,
    stdin: Vec<u8>,
}

/// `referee` with these arguments, which white space parts.
pub fn referee(arguments: &str) -> Referee {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_referee"));
    command.args(arguments.split_whitespace()).current_dir(&folder).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    Referee { command, folder, stdin: Vec::new() }
}

impl Referee {
    pub fn arg(mut self, argument: &str) -> Self {
        self.command.arg(argument);
        self
    }

    pub fn env(mut self, key: &str, value: &str) -> Self {
        self.command.env(key, value);
        self
    }

    pub fn file(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.folder.path().join(name), contents).unwrap();
        self
    }

    pub fn stdin(mut self, input: impl AsRef<[u8]>) -> Self {
        self.stdin = input.as_ref().to_vec();
        self
    }

    /// Starts it with all three streams piped, for a test that works them itself.
    pub fn spawn(&mut self) -> Child {
        self.command.spawn().unwrap()
    }

    /// Runs it to its end, and checks its exit status.
    #[track_caller]
    pub fn exits(self, status: i32) -> Output {
        let command = format!("{:?}", self.command);
        let (found, output) = self.run();
        assert_eq!(found, Some(status), "{command}\n{}", output.stderr);
        output
    }

    /// Runs it to its end, and gives its exit status.
    pub fn run(mut self) -> (Option<i32>, Output) {
        let mut child = self.spawn();
        let mut pipe = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            // The program may rightly stop before it has read everything.
            scope.spawn(move || pipe.write_all(&self.stdin).ok());
            child.wait_with_output().unwrap()
        });
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        (output.status.code(), Output { stdout, stderr })
    }

    /// The results of a run that must succeed with no message.
    #[track_caller]
    pub fn prints(self) -> String {
        let output = self.exits(0);
        assert_eq!(output.stderr, "");
        output.stdout
    }

    /// The results of a run that must succeed with no message but a note of what it read.
    #[track_caller]
    pub fn shows(self) -> String {
        let output = self.exits(0);
        assert!(output.stderr.lines().all(|line| !line.contains("warning")), "{}", output.stderr);
        output.stdout
    }

    /// The messages of a run that must fail with no result.
    #[track_caller]
    pub fn fails(self, status: i32) -> String {
        let output = self.exits(status);
        assert_eq!(output.stdout, "");
        output.stderr
    }
}

pub struct Output {
    pub stdout: String,
    pub stderr: String,
}

#[track_caller]
pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[impl AsRef<str>]) {
    for part in parts.iter().map(AsRef::as_ref) {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

#[track_caller]
pub fn assert_fits(text: &str) {
    assert!(text.lines().all(|line| line.width() <= 80), "wider than 80 columns:\n{text}");
}
