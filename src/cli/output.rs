//! Standard output through one buffer, which is sent whenever the program might wait for input.

use std::cell::RefCell;
use std::io::{self, Read, Write};

use super::Done;
use super::messages::Failure;

/// The buffer is sent when it grows past this.
const FULL: usize = 128 * 1024;

#[derive(Default)]
pub struct Output {
    pub buffer: Vec<u8>,
    /// Once writing has failed, the rest is dropped, and the next read stops the command.
    error: Option<io::Error>,
}

impl Output {
    pub fn send(&mut self) {
        if self.error.is_none() && !self.buffer.is_empty() {
            let mut stdout = io::stdout().lock();
            self.error = stdout.write_all(&self.buffer).and_then(|()| stdout.flush()).err();
        }
        self.buffer.clear();
    }

    #[inline]
    pub fn send_if_full(&mut self) {
        if self.buffer.len() >= FULL {
            self.send();
        }
    }

    /// Sends what is left, and gives any error that writing has met.
    pub fn check(&mut self) -> Done {
        self.send();
        self.error.take().map_or(Ok(()), |error| Err(Failure::Output(error)))
    }
}

/// Writes a command's whole output.
pub fn print(text: impl Into<Vec<u8>>) -> Done {
    Output { buffer: text.into(), error: None }.check()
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
        match &output.error {
            Some(error) => Err(error.kind().into()),
            None => self.input.read(buffer),
        }
    }
}
