//! Single keys from a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::terminal;

/// The terminal sends each key at once and unechoed while this lives.
pub struct Keyboard(());

pub enum Press {
    Letter(char),
    Enter,
    Erase,
    Stop,
    Interrupt,
}

impl Keyboard {
    pub fn take_over() -> io::Result<Keyboard> {
        terminal::enable_raw_mode().map(|()| Keyboard(()))
    }

    /// `None` once the terminal has closed. crossterm would then try to read it for ever, so it
    /// waits on a thread of its own while this one watches the terminal.
    pub fn read(&self) -> io::Result<Option<Press>> {
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || sender.send(Keyboard::wait_for_press()))?;
        loop {
            match receiver.recv_timeout(Duration::from_millis(200)) {
                Ok(press) => return press.map(Some),
                Err(RecvTimeoutError::Timeout) if io::stdin().is_terminal() => {}
                Err(_) => return Ok(None),
            }
        }
    }

    fn wait_for_press() -> io::Result<Press> {
        loop {
            let Some(key) = event::read()?.as_key_press_event() else { continue };
            // Windows reports AltGr, which types letters, as Control with Alt.
            let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
            match (key.code, is_control) {
                (KeyCode::Char('c'), true) => return Ok(Press::Interrupt),
                (KeyCode::Char('d'), true) | (KeyCode::Esc, _) => return Ok(Press::Stop),
                (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => return Ok(Press::Enter),
                (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => return Ok(Press::Erase),
                (KeyCode::Char(letter), false) if !letter.is_control() => {
                    return Ok(Press::Letter(letter));
                }
                _ => {}
            }
        }
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        // If this fails the terminal has gone, and nobody is left to tell.
        let _ = terminal::disable_raw_mode();
    }
}
