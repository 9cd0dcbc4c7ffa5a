//! One entry of the log in the making, on a copy of the day. A refusal just drops it.

use super::change::{Change, Slot};
use super::day::{Day, Progress};
use super::results::{Resolved, Who};
use crate::Language;
use crate::live::refusal::brief;

pub struct Draft {
    pub day: Day,
    pub changes: Vec<Change>,
    /// How the matches stood before it.
    pub(super) before: Vec<Resolved>,
    /// The id that the file will give its next game.
    next_game: i64,
}

impl Draft {
    pub fn new(day: Day, next_game: i64) -> Draft {
        Draft { before: day.resolve(), day, changes: Vec::new(), next_game }
    }

    pub(super) fn make(&mut self, change: Change) {
        self.day.apply(&change);
        self.changes.push(change);
    }

    pub(super) fn new_game(&mut self) -> i64 {
        self.next_game += 1;
        self.next_game - 1
    }

    /// The event's first entry.
    pub fn begin(&mut self, draw: Vec<Change>) {
        draw.into_iter().for_each(|change| self.make(change));
        self.fill_lawns();
    }

    /// What follows from a tap that began, ended or reopened a game.
    pub fn note(&mut self, game: i64, progress: Progress) {
        self.day.games.entry(game).and_modify(|link| link.progress = progress);
        // A game is closed once a later match has begun, so nothing that is set aside here has.
        self.set_aside_stale();
        self.fill_lawns();
    }

    /// Some matches by number and players as they stood, for a refusal.
    pub(super) fn describe(&self, ids: &[usize], language: Language) -> String {
        const SHOWN: usize = 12;
        let one = |&id: &usize| {
            let (sides, slots) = (self.before[id - 1].sides, self.day.matches[id - 1].slots);
            let [first, second] = [0, 1].map(|side| match (sides[side], slots[side]) {
                (Who::Player(player), _) => brief(&self.day.players[player].name),
                (Who::Unknown, Slot::WinnerOf(earlier)) => {
                    say!(language, "refusal-winner-of", id = earlier.to_string())
                }
                _ => "—".to_owned(),
            });
            say!(language, "refusal-match", id = id.to_string(), first = first, second = second)
        };
        ids.iter()
            .take(SHOWN)
            .map(one)
            .chain((ids.len() > SHOWN).then(|| "…".to_owned()))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
