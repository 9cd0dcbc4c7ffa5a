//! Keeps an input's first bytes, which may explain why its first record is none.

use std::cell::RefCell;
use std::io::{self, Read};

use crate::sheet::log::OPENING;

pub struct Opening<'k, R> {
    pub input: R,
    pub kept: &'k RefCell<Vec<u8>>,
}

impl<R: Read> Read for Opening<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (count, mut kept) = (self.input.read(buffer)?, self.kept.borrow_mut());
        let room = OPENING - kept.len();
        kept.extend_from_slice(&buffer[..count.min(room)]);
        Ok(count)
    }
}
