//! The exercises' own output. Phrases are looked up once, since that costs more than judging.

use referee::hand::{Round, Rules};
use referee::{Language, PerSide, Side, Verdict};

use super::outcome::{Outcome, winner_digit};

#[inline]
fn push_number(out: &mut Vec<u8>, number: u64) {
    out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

/// The line of rounds: `VP: 2`, and a tab, for each.
pub struct RoundLine {
    /// The text of each round, by its throws' indexes.
    pieces: Vec<Vec<Vec<u8>>>,
}

impl RoundLine {
    pub fn new(rules: &Rules, language: Language) -> Self {
        let piece = |round: Round<'_>| {
            let [first, second] = round.throws().into_array();
            let throws = match first.letter().zip(second.letter()) {
                Some((first, second)) => format!("{first}{second}"),
                None => format!("{} {}", first.name_in(language), second.name_in(language)),
            };
            [throws.as_bytes(), b": ", &[winner_digit(round), b'\t']].concat()
        };
        let row = |first| rules.throws().map(|second| piece(Round::new(first, second))).collect();
        RoundLine { pieces: rules.throws().map(row).collect() }
    }

    pub fn write(&self, out: &mut Vec<u8>, rounds: &[[u8; 2]]) {
        for &[first, second] in rounds {
            out.extend_from_slice(&self.pieces[usize::from(first)][usize::from(second)]);
        }
    }
}

/// A hand game's last line: `7 : 9. Turnaj vyhral 2. hráč.`
pub struct HandVerdict {
    colon: String,
    won: PerSide<String>,
    drawn: String,
    in_progress: String,
}

impl HandVerdict {
    pub fn new(language: Language, plain_space: bool) -> Self {
        let colon = say!(language, "verdict-hand-colon");
        let ending = |sentence: String| format!(". {sentence}\n");
        HandVerdict {
            colon: if plain_space { colon.replace('\u{a0}', " ") } else { colon },
            won: PerSide::from_fn(|side| {
                ending(say!(language, "verdict-hand-won", number = side.number()))
            }),
            drawn: ending(say!(language, "verdict-hand-drawn")),
            in_progress: ending(say!(language, "verdict-hand-in-progress")),
        }
    }

    #[inline]
    pub fn write(&self, out: &mut Vec<u8>, outcome: &Outcome<'_>) {
        push_number(out, outcome.score[Side::First]);
        out.extend_from_slice(self.colon.as_bytes());
        push_number(out, outcome.score[Side::Second]);
        let ending = match outcome.verdict {
            Verdict::Won(side) => &self.won[side],
            Verdict::Drawn => &self.drawn,
            Verdict::InProgress => &self.in_progress,
        };
        out.extend_from_slice(ending.as_bytes());
    }
}

/// A verdict that names a side: `Team Sally 3 The dragons 1. Team Sally is winning.`
pub struct NamedVerdict {
    won: Sentence,
    leads: Sentence,
    level: Sentence,
    drawn: Sentence,
}

/// The words before a name and after it.
struct Sentence(String, String);

impl NamedVerdict {
    pub fn new(language: Language) -> Self {
        let sentence = |id| {
            let text = say!(language, id, name = "\0");
            let (before, after) = text.split_once('\0').unwrap_or((&text, ""));
            Sentence(before.to_owned(), after.to_owned())
        };
        NamedVerdict {
            won: sentence("verdict-won"),
            leads: sentence("verdict-leads"),
            level: sentence("verdict-level"),
            drawn: sentence("verdict-drawn"),
        }
    }

    /// The last sentence, in three parts.
    #[inline]
    pub fn sentence<'a>(&'a self, outcome: &Outcome<'a>) -> [&'a str; 3] {
        let (Sentence(before, after), name) = match (outcome.verdict, outcome.leader) {
            (Verdict::Won(side), _) => (&self.won, outcome.name(side)),
            (Verdict::Drawn, _) => (&self.drawn, ""),
            (Verdict::InProgress, Some(side)) => (&self.leads, outcome.name(side)),
            (Verdict::InProgress, None) => (&self.level, ""),
        };
        [before, name, after]
    }

    #[inline]
    pub fn write(&self, out: &mut Vec<u8>, outcome: &Outcome<'_>) {
        for (side, gap) in [(Side::First, " "), (Side::Second, ". ")] {
            out.extend_from_slice(outcome.name(side).as_bytes());
            out.push(b' ');
            push_number(out, outcome.score[side]);
            out.extend_from_slice(gap.as_bytes());
        }
        for part in self.sentence(outcome) {
            out.extend_from_slice(part.as_bytes());
        }
        out.push(b'\n');
    }
}
