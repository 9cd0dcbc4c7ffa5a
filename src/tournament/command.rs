//! What can be asked of a tournament, and the consequences that every command has.

use super::proposal::Proposal;
use super::{
    BlockId, Decision, EntrantId, LawnId, MatchId, PlayedResults, QueueEnd, Refusal, Sighting,
    Taps, Tournament, TypedResult, entries, kinds, qualifying, results, seating, table, walkovers,
};
use crate::event::draw::Lawns;

/// One thing that the manager or a scorer does.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Command {
    /// Enters these names, the best seed first, and draws the stages that take everyone.
    Start {
        /// The entrants.
        names: Vec<String>,
        /// How many lawns take the matches as they come free.
        lawns: u32,
    },
    /// A scorer's tap has left a match like this. [Note](Tournament::note_taps) the taps before
    /// applying what is decided.
    Tap(MatchId, Taps),
    /// Types a result, or corrects one.
    Result(MatchId, TypedResult),
    /// Makes a match void, if it is still as the manager saw it.
    Void(MatchId, Option<Sighting>),
    /// Takes a typed result, a void or a walkover away.
    Reopen(MatchId),
    /// Adds a late entry, to this block or else to the smallest.
    Enter(String, Option<BlockId>),
    /// Takes an entrant out, and says what becomes of their results if they have block matches left.
    Withdraw(EntrantId, PlayedResults),
    /// Takes a withdrawal back.
    Reinstate(EntrantId),
    /// Gives an entrant another name.
    Rename(EntrantId, String),
    /// Adds a match, which counts if both are in one block that has not ended.
    AddMatch([EntrantId; 2]),
    /// Puts a match on a lawn now.
    MoveToLawn(MatchId, LawnId),
    /// Sends a match to one end of the queue.
    MoveInQueue(MatchId, QueueEnd),
    /// Changes the number of lawns.
    Lawns(u32),
    /// Settles a tie, naming everyone in it with the best first.
    Ruling(Vec<EntrantId>),
    /// Ends the stage that is being played, and draws the one that it feeds.
    Advance,
    /// Puts right what a [notice](super::Notice::WrongQualifiers) of wrong qualifiers tells of.
    Requalify,
    /// Nothing but the consequences of what has been applied, for decisions that came from elsewhere.
    Settle,
}

impl Tournament {
    /// All that a command leads to, for [`Tournament::apply`]. `is_confirmed` answers yes to the
    /// [question](Refusal::Ask) that it would otherwise be refused with.
    pub fn decide(&self, command: Command, is_confirmed: bool) -> Result<Vec<Decision>, Refusal> {
        let is_tap = matches!(command, Command::Tap(..));
        // Neither a tap nor a late entry is allowed to change a match that has seen play.
        let is_harmless = is_tap || matches!(command, Command::Enter(..));
        let mut proposal = Proposal::new(self, is_confirmed || is_harmless);
        carry_out(&mut proposal, command)?;

        qualifying::follow_corrections(&mut proposal);
        kinds::add_next_matches(&mut proposal);
        walkovers::follow_results(&mut proposal);
        proposal.ask()?;
        if is_tap {
            results::note_parted_pairs(&mut proposal);
        } else if !self.parted.is_empty() {
            proposal.decide(Decision::Acknowledge);
        }
        let held = qualifying::matches_awaiting_a_ruling(&proposal.now);
        seating::fill_lawns(&mut proposal, &held);
        Ok(proposal.decisions)
    }
}

fn carry_out(proposal: &mut Proposal<'_>, command: Command) -> Result<(), Refusal> {
    match command {
        Command::Start { names, lawns } => {
            proposal.decide(Decision::Lawns { count: lawns });
            entries::start(proposal, &names, Lawns::new(lawns as usize))
        }
        Command::Tap(id, taps) => results::tap(proposal, id, taps),
        Command::Result(id, typed) => results::type_result(proposal, id, typed),
        Command::Void(id, seen) => results::void(proposal, id, seen.as_ref()),
        Command::Reopen(id) => results::reopen(proposal, id),
        Command::Enter(name, block) => entries::enter_late(proposal, &name, block),
        Command::Withdraw(entrant, results) => entries::withdraw(proposal, entrant, results),
        Command::Reinstate(entrant) => entries::reinstate(proposal, entrant),
        Command::Rename(entrant, name) => entries::rename(proposal, entrant, &name),
        Command::AddMatch(pair) => entries::add_match(proposal, pair),
        Command::MoveToLawn(id, lawn) => seating::move_to_lawn(proposal, id, lawn),
        Command::MoveInQueue(id, end) => seating::move_in_queue(proposal, id, end),
        Command::Lawns(count) => {
            proposal.decide(Decision::Lawns { count });
            Ok(())
        }
        Command::Ruling(order) => {
            proposal.decide(table::ruling(proposal.before, order).ok_or(Refusal::NotATie)?);
            Ok(())
        }
        Command::Advance => qualifying::advance(proposal),
        Command::Requalify => qualifying::requalify(proposal),
        Command::Settle => Ok(()),
    }
}
