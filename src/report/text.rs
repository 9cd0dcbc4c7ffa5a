//! The exercises' own output. Phrases are looked up once, since that costs more than judging.

use std::hint::select_unpredictable;

use super::outcome::Outcome;
use super::piece::{ByScore, Piece, push_number};
use crate::hand::Match;
use crate::{Language, PerSide, Score, Side, Verdict};

/// A hand game's last line: `7 : 9. Turnaj vyhral 2. hráč.`
pub struct HandVerdict {
    colon: String,
    won: PerSide<String>,
    drawn: String,
    in_progress: String,
    known: ByScore<Piece>,
}

impl HandVerdict {
    pub fn new(language: Language, plain_space: bool) -> Self {
        let colon = say!(language, "verdict-hand-colon");
        HandVerdict {
            colon: if plain_space { colon.replace('\u{a0}', " ") } else { colon },
            won: PerSide::from_fn(|side| {
                say!(language, "verdict-hand-won", number = side.number())
            }),
            drawn: say!(language, "verdict-hand-drawn"),
            in_progress: say!(language, "verdict-hand-in-progress"),
            known: ByScore::default(),
        }
    }

    #[inline(always)]
    pub fn write(&mut self, out: &mut Vec<u8>, played: &Match<'_>) {
        match self.known.get(played.score()) {
            Some(line) if !line.is_empty() => line.push(out),
            _ => self.compose(out, played.score(), played.verdict()),
        }
    }

    #[inline(never)]
    fn compose(&mut self, out: &mut Vec<u8>, score: Score, verdict: Verdict) {
        let start = out.len();
        self.write_line(out, score, verdict);
        self.known.note(score, || Piece::new(&out[start..]).unwrap_or_default());
    }

    pub fn write_line(&self, out: &mut Vec<u8>, score: Score, verdict: Verdict) {
        push_between(out, "", score[Side::First], &self.colon);
        push_between(out, "", score[Side::Second], ". ");
        let sentence = match verdict {
            Verdict::Won(side) => &self.won[side],
            Verdict::Drawn => &self.drawn,
            Verdict::InProgress => &self.in_progress,
        };
        for part in [sentence, "\n"] {
            out.extend_from_slice(part.as_bytes());
        }
    }
}

/// A verdict that names a side: `Team Sally 3 The dragons 1. Team Sally is winning.`
pub struct NamedVerdict {
    won: Sentence,
    leads: Sentence,
    level: Sentence,
    drawn: Sentence,
}

/// The words before a name and after it, and those again as the end of a line if they are short.
struct Sentence {
    before: String,
    after: String,
    ending: Option<Piece>,
}

impl NamedVerdict {
    pub fn new(language: Language) -> Self {
        let sentence = |id| {
            let text = say!(language, id, name = "\0");
            let (before, after) = text.split_once('\0').unwrap_or(("", &text));
            let ending = Piece::new(format!("{after}\n").as_bytes());
            Sentence { before: before.to_owned(), after: after.to_owned(), ending }
        };
        NamedVerdict {
            won: sentence("verdict-won"),
            leads: sentence("verdict-leads"),
            level: sentence("verdict-level"),
            drawn: sentence("verdict-drawn"),
        }
    }

    /// The last sentence alone.
    pub fn sentence(&self, outcome: &Outcome<'_>) -> String {
        let (sentence, name) = self.choose(outcome);
        [&sentence.before, name, &sentence.after].concat()
    }

    #[inline(always)]
    fn choose<'a>(&self, outcome: &Outcome<'a>) -> (&Sentence, &'a str) {
        // Indexing by a side would put the whole outcome in memory, with fields that are never read.
        let [first, second] = [outcome.name(Side::First), outcome.name(Side::Second)];
        let name = |side| select_unpredictable(side == Side::First, first, second);
        match (outcome.verdict, outcome.leader) {
            (Verdict::Won(side), _) => (&self.won, name(side)),
            (Verdict::Drawn, _) => (&self.drawn, ""),
            (Verdict::InProgress, Some(side)) => (&self.leads, name(side)),
            (Verdict::InProgress, None) => (&self.level, ""),
        }
    }

    #[inline(always)]
    pub fn write(&self, out: &mut Vec<u8>, outcome: &Outcome<'_>) {
        out.extend_from_slice(outcome.name(Side::First).as_bytes());
        match u8::try_from(outcome.score[Side::First]) {
            Ok(digit @ 0..10) => out.extend_from_slice(&[b' ', b'0' + digit, b' ']),
            _ => push_between(out, " ", outcome.score[Side::First], " "),
        }
        out.extend_from_slice(outcome.name(Side::Second).as_bytes());
        match u8::try_from(outcome.score[Side::Second]) {
            Ok(digit @ 0..10) => out.extend_from_slice(&[b' ', b'0' + digit, b'.', b' ']),
            _ => push_between(out, " ", outcome.score[Side::Second], ". "),
        }
        let (sentence, name) = self.choose(outcome);
        if !sentence.before.is_empty() {
            out.extend_from_slice(sentence.before.as_bytes());
        }
        out.extend_from_slice(name.as_bytes());
        match &sentence.ending {
            Some(ending) => ending.push(out),
            None => out.extend(sentence.after.bytes().chain([b'\n'])),
        }
    }
}

#[inline(never)]
fn push_between(out: &mut Vec<u8>, before: &str, number: u64, after: &str) {
    out.extend_from_slice(before.as_bytes());
    push_number(out, number);
    out.extend_from_slice(after.as_bytes());
}
