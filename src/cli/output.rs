//! Standard output through one buffer, which is sent whenever the program might wait for input.

use std::cell::RefCell;
use std::io::{self, Read, Write};

use super::Done;
use super::messages::Failure;
use super::out_file;
use super::progress::Progress;

/// The buffer is sent when it grows past this.
const FULL: usize = 128 * 1024;

#[derive(Default)]
pub struct Output {
    pub buffer: Vec<u8>,
    /// Once writing has failed, the rest is dropped, and the next read stops the command.
    error: Option<io::Error>,
    progress: Option<Progress>,
}

impl Output {
    pub fn new(progress: Option<Progress>) -> Self {
        Output { progress, ..Output::default() }
    }

    fn send(&mut self) {
        if self.error.is_none() && !self.buffer.is_empty() {
            if let Some(progress) = &mut self.progress {
                progress.before_output(&self.buffer);
            }
            self.error =
                out_file::write(&self.buffer).unwrap_or_else(|| write_out(&self.buffer)).err();
        }
        self.buffer.clear();
    }

    #[inline]
    pub fn send_if_full(&mut self) {
        if self.buffer.len() >= FULL {
            self.send();
        }
    }

    /// Lets a message follow the output so far.
    pub fn make_way(&mut self) {
        self.send();
        if let Some(progress) = &mut self.progress {
            progress.clear();
        }
    }

    /// Sends what is left, and gives any error that writing has met.
    pub fn check(&mut self) -> Done {
        self.make_way();
        self.error.take().map_or(Ok(()), |error| Err(Failure::Output(error)))
    }
}

/// Goes around `Stdout`'s line buffering, which would search every byte for a line end.
#[cfg(unix)]
fn write_out(bytes: &[u8]) -> io::Result<()> {
    use std::{fs::File, os::fd::AsFd, sync::OnceLock};
    static STDOUT: OnceLock<io::Result<File>> = OnceLock::new();
    match STDOUT.get_or_init(|| io::stdout().as_fd().try_clone_to_owned().map(File::from)).as_ref()
    {
        Ok(mut file) => file.write_all(bytes),
        Err(error) => Err(error.kind().into()),
    }
}

#[cfg(not(unix))]
fn write_out(bytes: &[u8]) -> io::Result<()> {
    /// Rust knows two of the ways in which Windows says that the reader has gone, and not this third.
    const PIPE_NOT_CONNECTED: i32 = 233;
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(|error| {
        match error.raw_os_error() {
            Some(PIPE_NOT_CONNECTED) => io::ErrorKind::BrokenPipe.into(),
            _ => error,
        }
    })
}

/// Writes a command's whole output.
pub fn print(text: impl Into<Vec<u8>>) -> Done {
    Output { buffer: text.into(), ..Output::default() }.check()
}

/// Input that sends the output before each read, so that a typed record is answered at once.
pub struct Answering<'a, R> {
    pub input: R,
    pub output: &'a RefCell<Output>,
}

impl<R: Read> Read for Answering<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut output = self.output.borrow_mut();
        output.send();
        if let Some(error) = &output.error {
            return Err(error.kind().into());
        }
        let count = self.input.read(buffer)?;
        if let Some(progress) = &mut output.progress {
            progress.advance(count);
        }
        Ok(count)
    }
}
