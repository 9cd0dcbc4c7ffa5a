//! A match against another program.

use std::io::ErrorKind;

use crate::Language;
use crate::cli::fault::CommandFault;
use crate::cli::input::Decoding;
use crate::cli::messages::{Failure, Messages};
use crate::cli::output::print;
use crate::cli::{Done, typed};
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
    let rounds = u64::from(rounds);
    for round in 1..=rounds {
        let choice = opponent.choose();
        let own = choice.throw();
        print(written(own, language) + "\n").map_err(|failure| match failure {
            Failure::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                Failure::input(CommandFault::ReaderLeft { round, rounds })
            }
            other => other,
        })?;
        let line = typed::line(Decoding::default())?
            .ok_or_else(|| Failure::input(CommandFault::InputEnded { round, rounds }))?;
        let other = rules.find(&line).ok_or_else(|| {
            Failure::input(CommandFault::NoMove {
                line: round,
                fault: no_move(&line, rules, messages.language),
            })
        })?;
        choice.meet(other)?;
        played.play(other, own)?;
    }
    let [other, own] = played.score().into_array();
    messages.note(&say!(
        messages.language,
        "command-pipe-score",
        rounds = rounds,
        own = own,
        other = other
    ));
    Ok(())
}
