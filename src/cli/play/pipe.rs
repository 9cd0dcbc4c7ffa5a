//! A match against another program.

use std::io::ErrorKind;

use super::lines;
use crate::Language;
use crate::cli::Done;
use crate::cli::messages::{Failure, Messages};
use crate::cli::output::print;
use crate::hand::{Match, Rules};
use crate::report::play::{no_move, written};
use crate::study::Opponent;

pub fn play<'r>(
    rules: &'r Rules,
    mut opponent: Opponent<'r>,
    rounds: u32,
    language: Language,
    messages: &mut Messages,
) -> Done {
    let mut played = Match::new(rules);
    for round in 1..=rounds {
        let cut_short = |what| Failure::Input(format!("{what} in round {round} of {rounds}"));
        let choice = opponent.choose();
        let own = choice.throw();
        print(written(own, language) + "\n").map_err(|failure| match failure {
            Failure::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                cut_short("the other program stopped reading")
            }
            other => other,
        })?;
        let line = lines::read()?.ok_or_else(|| cut_short("the input ended"))?;
        let other = rules.find(&line).ok_or_else(|| {
            Failure::Input(format!("<stdin>:{round}: {}", no_move(&line, rules, Language::English)))
        })?;
        choice.meet(other)?;
        played.play(other, own)?;
    }
    let [other, own] = played.score().into_array();
    messages.note(&format!("of {rounds} rounds, the computer won {own} and lost {other}"));
    Ok(())
}
