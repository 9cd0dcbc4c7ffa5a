//! A match against a person, who presses keys or types lines.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use unicode_width::UnicodeWidthStr;

use super::keyboard::{Keyboard, Press};
use crate::Language;
use crate::cli::fault::CommandFault;
use crate::cli::input::{Decoding, Input};
use crate::cli::messages::{Failure, Messages};
use crate::cli::output::print;
use crate::cli::{Done, typed};
use crate::hand::{Match, Rules, Throw};
use crate::report::play::{self as report, no_move};
use crate::report::terminal::shorten;
use crate::study::Opponent;
use crate::text::printable;

/// Input with no move in this many lines is no player's, and may never end.
const PATIENCE: u64 = 100;

pub fn play<'r>(
    rules: &'r Rules,
    mut opponent: Opponent<'r>,
    length: u32,
    seed: u64,
    language: Language,
    messages: &mut Messages,
) -> Done {
    let mut person = Person::new(rules, language, messages)?;
    person.show(&report::opening(rules, length, person.keyboard.is_some(), language))?;
    let (mut played, mut rounds) = (Match::new(rules), Vec::new());
    let mut ending = Ok(());
    for number in 1..=length {
        let choice = opponent.choose();
        match person.throw(number, length) {
            Ok(Some(thrown)) => {
                let round = played.play(thrown, choice.throw())?;
                choice.meet(thrown)?;
                person.show(&report::round(round, &played, length, language))?;
                rounds.push(round);
            }
            stopped => {
                ending = stopped.map(drop);
                break;
            }
        }
    }
    let count = person.typed_ahead.len();
    drop(person);
    if count > 0 {
        let rounds = u64::from(length);
        messages.warn(|| CommandFault::ExtraMoves { count, rounds, all: rounds + count as u64 });
    }
    // However the match ended, its rounds are not lost.
    print(report::closing(&played, &rounds, length, seed, language)).and(ending)
}

struct Person<'r, 'm> {
    rules: &'r Rules,
    language: Language,
    messages: &'m mut Messages,
    /// How many lines or keys it has read.
    answers: u64,
    is_present: bool,
    keyboard: Option<Keyboard>,
    /// The rest of a line that held several letters.
    typed_ahead: VecDeque<Throw<'r>>,
}

impl<'r, 'm> Person<'r, 'm> {
    fn new(
        rules: &'r Rules,
        language: Language,
        messages: &'m mut Messages,
    ) -> Result<Self, Failure> {
        let is_present = io::stdin().is_terminal();
        let has_keys = is_present && io::stdout().is_terminal();
        let keyboard = has_keys.then(Keyboard::take_over).transpose();
        let keyboard = keyboard.map_err(|error| Input::Standard.cannot_read(&error))?;
        Ok(Person {
            rules,
            language,
            messages,
            answers: 0,
            is_present,
            keyboard,
            typed_ahead: VecDeque::new(),
        })
    }

    fn show(&self, text: &str) -> Done {
        // A terminal that sends single keys does not return to the margin by itself.
        if self.keyboard.is_some() { print(text.replace('\n', "\r\n")) } else { print(text) }
    }

    /// Asks until it gets a move, or the person stops.
    fn throw(&mut self, number: u32, length: u32) -> Result<Option<Throw<'r>>, Failure> {
        let prompt = say!(self.language, "play-prompt", number = number, length = length) + " ";
        let first = self.answers;
        while self.typed_ahead.is_empty() {
            if !self.is_present && self.answers - first == PATIENCE {
                return Err(Failure::input(CommandFault::NoMoves { lines: PATIENCE }));
            }
            self.answers += 1;
            let typed = match &self.keyboard {
                Some(keyboard) => self.ask(keyboard, &prompt)?,
                None => typed::line(Decoding::default())?,
            };
            let Some(typed) = typed else {
                let early =
                    CommandFault::InputEnded { round: number.into(), rounds: length.into() };
                return if self.is_present { Ok(None) } else { Err(Failure::input(early)) };
            };
            let letters = || {
                let letters = typed.chars().filter(|&c| c != ',' && !c.is_whitespace());
                letters.map(|letter| self.rules.by_letter(letter)).collect()
            };
            match self.rules.find(&typed).map(|named| [named].into()).or_else(letters) {
                Some(throws) => self.typed_ahead = throws,
                None if self.keyboard.is_some() => {
                    self.show(&report::remark(&no_move(&typed, self.rules, self.language)))?;
                }
                None => {
                    let fault = no_move(&typed, self.rules, self.messages.language);
                    self.messages
                        .warn(|| CommandFault::LinePassedOver { line: self.answers, fault });
                }
            }
        }
        Ok(self.typed_ahead.pop_front())
    }

    /// One letter, or in a game without letters a name and Enter.
    fn ask(&self, keyboard: &Keyboard, prompt: &str) -> Result<Option<String>, Failure> {
        let mut typed = String::new();
        loop {
            let line = format!("{prompt}{}", shorten(&printable(&typed), 50));
            print(line.as_str())?;
            let press = keyboard.read().map_err(|error| Input::Standard.cannot_read(&error))?;
            let press = press.ok_or_else(|| Failure::input(CommandFault::TerminalGone))?;
            print(format!("\r{}\r", " ".repeat(line.width())))?;
            match press {
                Press::Letter(letter) if self.rules.has_letters() => {
                    return Ok(Some(letter.into()));
                }
                Press::Letter(letter) => typed.push(letter),
                Press::Erase => drop(typed.pop()),
                Press::Enter => return Ok(Some(typed)),
                Press::Stop => return Ok(None),
                Press::Interrupt => return Err(Failure::Interrupted),
            }
        }
    }
}
