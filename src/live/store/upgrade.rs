//! Adds to each log of version 3 the two things that it left unsaid.
//!
//! It derived its walkovers where they are now stored, and its rulings did not say which tie they
//! were made on. Both depend on how the games stood, which later taps change. So they are worked out
//! once, and added as one new entry. No old entry is touched.

use super::Store;
use super::events::ENTRY_VERSION;
use crate::live::event::{Entry, Event};
use crate::live::refusal::Answer;
use crate::tournament::{self, Command, Decision};

impl Store {
    pub fn finish_old_logs(&self) -> Answer<()> {
        let mut select = self
            .connection
            .prepare("SELECT event FROM event_entries GROUP BY event HAVING max(version) < ?")?;
        let ids = select.query_map([ENTRY_VERSION], |row| row.get(0))?;
        let ids: Vec<i64> = ids.collect::<Result<_, _>>()?;
        self.atomically(|| {
            for id in ids {
                // A damaged event must not shut the others out. Its own calls say what is wrong.
                if let Ok((mut event, entry)) = self.closing_entry(id) {
                    self.append_to_event(&mut event, None, &entry)?;
                }
            }
            Ok(())
        })
    }

    fn closing_entry(&self, id: i64) -> Answer<(Event, Entry)> {
        let rulings = Entry { decisions: self.old_rulings(id)?, ..Entry::default() };
        let mut event = self.event(id)?;
        event.apply(&rulings)?;
        let mut entry = event.carry_out(Command::Settle, true, self.next_game_id()?)?;
        entry.decisions.splice(..0, rulings.decisions);
        Ok((event, entry))
    }

    /// Each ruling with the tie as it stood then. One that today's rules find no tie for is dropped.
    fn old_rulings(&self, id: i64) -> Answer<Vec<Decision>> {
        let (mut event, log) = self.event_and_log(id)?;
        let mut rulings = Vec::new();
        for stored in log {
            if let Some(order) = stored.old_ruling {
                rulings.extend(tournament::ruling(
                    &self.as_at(&event, stored.at)?.tournament,
                    None,
                    order,
                ));
            }
            event.apply(&stored.entry)?;
        }
        Ok(rulings)
    }

    /// An event with the taps that its games had at a time, and the walkovers that followed from
    /// them. Times are in whole seconds, but a match that was still on its lawn had certainly not
    /// ended.
    fn as_at(&self, event: &Event, time: i64) -> Answer<Event> {
        let mut then = event.clone();
        for game in event.current_games().into_iter().filter(|&game| !event.is_on_lawn(game)) {
            then.note_taps(game, self.taps_until(event, game, time)?)?;
        }
        for decision in then.tournament.decide(Command::Settle, true).unwrap_or_default() {
            then.tournament.apply(&decision).expect("the engine's own decisions fit");
        }
        Ok(then)
    }
}
