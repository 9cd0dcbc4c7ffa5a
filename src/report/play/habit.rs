//! Habits that can be put in a sentence.

use crate::hand::{Round, Throw};
use crate::{Language, Side};

const PERSON: Side = Side::First;

#[derive(Clone, Copy)]
pub enum Habit<'r> {
    Favourite(Throw<'r>),
    /// After this side threw the first, the person throws the second.
    Follows(Side, Throw<'r>, Throw<'r>),
    /// The person throws what this side threw last.
    Copies(Side),
    /// The person throws what beats this side's last throw.
    Beats(Side),
    /// The person throws what loses to this side's last throw.
    LosesTo(Side),
    StaysAfterWin,
    StaysAfterLoss,
    SwitchesAfterLoss,
    Switches,
    NextInOrder {
        moves: usize,
    },
    /// The person's throws come round again after this many rounds.
    Cycle(usize),
}

impl Habit<'_> {
    /// Whether `throw` would follow the habit after `earlier`, if the habit has a say there.
    pub fn fits(self, earlier: &[Round<'_>], throw: Throw<'_>) -> Option<bool> {
        let last = |side: Side| earlier.last().map(|round| round.throws()[side]);
        let after_win_of = |side| earlier.last()?.winner().filter(|&winner| winner == side);
        Some(match self {
            Habit::Favourite(favourite) => throw == favourite,
            Habit::Follows(side, cue, next) => (last(side)? == cue).then_some(throw == next)?,
            Habit::Copies(side) => throw == last(side)?,
            Habit::Beats(side) => throw.beats(last(side)?),
            Habit::LosesTo(side) => last(side)?.beats(throw),
            Habit::StaysAfterWin => throw == after_win_of(PERSON).and(last(PERSON))?,
            Habit::StaysAfterLoss => throw == after_win_of(PERSON.other()).and(last(PERSON))?,
            Habit::SwitchesAfterLoss => !Habit::StaysAfterLoss.fits(earlier, throw)?,
            Habit::Switches => throw != last(PERSON)?,
            Habit::NextInOrder { moves } => throw.index() == (last(PERSON)?.index() + 1) % moves,
            Habit::Cycle(rounds) => {
                throw == earlier[earlier.len().checked_sub(rounds)?].throws()[PERSON]
            }
        })
    }

    pub fn describe(self, language: Language) -> String {
        let whose = |side, what| {
            format!("play-habit-{what}-{}", if side == PERSON { "own" } else { "computer" })
        };
        match self {
            Habit::Favourite(throw) => {
                say!(language, "play-habit-favourite", name = throw.name_in(language))
            }
            Habit::Follows(side, cue, next) => {
                let (cue, name) = (cue.name_in(language), next.name_in(language));
                say!(language, &whose(side, "follows"), cue = cue, name = name)
            }
            Habit::Copies(side) => say!(language, &whose(side, "copies")),
            Habit::Beats(side) => say!(language, &whose(side, "beats")),
            Habit::LosesTo(side) => say!(language, &whose(side, "loses-to")),
            Habit::StaysAfterWin => say!(language, "play-habit-win-stay"),
            Habit::StaysAfterLoss => say!(language, "play-habit-lose-stay"),
            Habit::SwitchesAfterLoss => say!(language, "play-habit-lose-switch"),
            Habit::Switches => say!(language, "play-habit-switches"),
            Habit::NextInOrder { .. } => say!(language, "play-habit-in-order"),
            Habit::Cycle(rounds) => say!(language, "play-habit-cycle", rounds = rounds),
        }
    }
}
