//! One side of one match. A program writes its move on a line, and then reads the other side's.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use serde::Serialize;

use super::house::{Players, Playing};
use super::{Arena, Player};
use crate::hand::Throw;
use crate::report::play::written;
use crate::report::terminal::shorten;
use crate::runner::{Built, Excess, Process};
use crate::text::printable;
use crate::words::Wording;

/// What the first move has beyond the others.
const START_UP: Duration = Duration::from_secs(3);
/// How long a program has to end by itself, once its input has.
const FAREWELL: Duration = Duration::from_millis(100);
/// In bytes. No move's name is as long.
const LONGEST_LINE: u64 = 1024;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Timeout,
    /// It ended cleanly, but too soon.
    Stopped,
    Crash,
    NoMove,
    NoBuild,
}

#[derive(Clone)]
pub struct Forfeit {
    pub round: u64,
    pub reason: Reason,
    pub detail: Wording,
    /// Whether it was known before the match, which was then not played.
    pub is_unplayed: bool,
}

faults! {
    enum Lapse {
        Silent { mishap: Wording } = "arena-silent",
        Stopped = "arena-stopped",
        NoMove { line: String, moves: String } = "arena-no-move",
    }
}

pub(super) enum Seat<'a> {
    House(Playing<'a>),
    Program(Piped<'a>),
}

pub(super) struct Piped<'a> {
    arena: &'a Arena<'a>,
    built: &'a Built<'a>,
    /// Until it has forfeited.
    process: Option<Process>,
    line: Vec<u8>,
}

impl<'a> Piped<'a> {
    fn throw(&mut self, round: u64) -> io::Result<Result<Throw<'a>, Forfeit>> {
        let (rules, process) =
            (self.arena.rules, self.process.as_mut().expect("a forfeit ends the match"));
        if process.output.buffer().is_empty() {
            process.set_read(true);
        } else {
            process.allow(Some(self.arena.move_time));
        }
        self.line.clear();
        process.output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line)?;
        let line = String::from_utf8_lossy(&self.line);
        // What is left of a line when a program is stopped is not its move.
        let is_whole = line.ends_with('\n')
            || self.line.len() as u64 == LONGEST_LINE
            || (!line.is_empty() && !process.was_stopped());
        if let Some(throw) = rules.find(&line).filter(|_| is_whole) {
            process.allow(None);
            return Ok(Ok(throw));
        }
        let process = self.process.take().expect("it was there just now");
        let (reason, detail) = if is_whole {
            let moves = rules.some_moves(|throw| written(throw, rules.language()));
            let line = shorten(&printable(line.trim_end_matches(['\r', '\n'])), 40);
            (Reason::NoMove, Lapse::NoMove { line, moves }.into())
        } else {
            let mut ending = process.finish()?;
            self.built.hide_folder(&mut ending);
            match ending.excess {
                Some(Excess::Time(_)) if round == 1 => {
                    (Reason::Timeout, Lapse::Silent { mishap: ending.mishap() }.into())
                }
                Some(Excess::Time(_)) => (Reason::Timeout, ending.mishap()),
                _ if self.built.has_failed(&ending) => (Reason::Crash, ending.mishap()),
                _ => (Reason::Stopped, Lapse::Stopped.into()),
            }
        };
        Ok(Err(Forfeit { round, reason, detail, is_unplayed: false }))
    }

    fn meet(&mut self, other: Throw<'_>) {
        let Some(process) = &mut self.process else { return };
        let line = written(other, self.arena.rules.language()) + "\n";
        // A program that never reads fills the pipe, and is then late.
        process.allow(Some(self.arena.move_time));
        // One that has closed its input may still have moves to give.
        let _ = process.input.as_mut().map(|input| input.write_all(line.as_bytes()));
        // Its time runs on while the other side is waited for, unless it has written ahead.
        if process.output.buffer().is_empty() {
            process.set_read(false);
        } else {
            process.allow(None);
        }
    }
}

impl<'a> Seat<'a> {
    pub fn take(
        arena: &'a Arena<'a>,
        house: &'a Players<'_>,
        player: &'a Player<'a>,
        seed: u64,
    ) -> io::Result<Seat<'a>> {
        Ok(match player {
            &Player::House(own) => Seat::House(house.start(own, seed)),
            Player::Program(built) => {
                let process = built.start(Some(arena.move_time + START_UP))?;
                process.set_read(false);
                Seat::Program(Piped { arena, built, process: Some(process), line: Vec::new() })
            }
            Player::NotBuilt(_) => unreachable!("its matches are forfeited before they begin"),
        })
    }

    pub fn throw(&mut self, round: u64) -> io::Result<Result<Throw<'a>, Forfeit>> {
        match self {
            Seat::House(playing) => Ok(Ok(playing.throw(round))),
            Seat::Program(piped) => piped.throw(round),
        }
    }

    pub fn meet(&mut self, other: Throw<'a>) {
        match self {
            Seat::House(playing) => playing.meet(other),
            Seat::Program(piped) => piped.meet(other),
        }
    }

    /// Ends both programs' input, and lets them end. How they do so no longer matters.
    pub fn leave(seats: [Seat<'_>; 2]) -> io::Result<()> {
        let mut processes = Vec::from_iter(seats.into_iter().filter_map(|seat| match seat {
            Seat::House(_) => None,
            Seat::Program(piped) => piped.process,
        }));
        for process in &mut processes {
            process.input = None;
            process.allow(Some(FAREWELL));
        }
        processes.into_iter().try_for_each(|process| process.finish().map(drop))
    }
}
