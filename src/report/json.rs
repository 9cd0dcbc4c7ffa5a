//! One JSON object a line. Rounds come before the score, since a long record's are never all held.

use serde::Serialize;

use super::outcome::{Origin, Outcome, status};
use super::piece::push_number;
use super::round_list::RoundList;
use crate::croquet::{Ball, Hoop};
use crate::hand::Rounds;
use crate::{Score, Side, Verdict};

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Judged"))]
pub struct Standing {
    score: [u64; 2],
    status: &'static str,
    winner: Option<Side>,
    leader: Option<Side>,
    /// Croquet has these two, even where they are null.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    next_hoop: Option<Option<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    next_ball: Option<Option<&'static str>>,
}

impl From<&Outcome<'_>> for Standing {
    fn from(outcome: &Outcome<'_>) -> Self {
        Standing {
            score: outcome.score.into_array(),
            status: status(outcome.verdict),
            winner: outcome.verdict.winner(),
            leader: outcome.leader,
            next_hoop: outcome.next.map(|(hoop, _)| hoop.map(Hoop::number)),
            next_ball: outcome.next.map(|(_, ball)| ball.map(Ball::colour)),
        }
    }
}

pub fn push(out: &mut Vec<u8>, value: &(impl Serialize + ?Sized)) {
    serde_json::to_writer(out, value).expect("plain data always serialises into memory");
}

/// How objects end, for standings that have come up. Serialising one costs more than judging.
#[derive(Default)]
struct Endings(Vec<Option<(Key, Vec<u8>)>>);

/// All of an [`Outcome`] but its names.
type Key = (Score, Verdict, Option<Side>, Option<(Option<Hoop>, Option<Ball>)>);

impl Endings {
    fn get(&mut self, outcome: &Outcome<'_>) -> &[u8] {
        let Outcome { names: _, score, verdict, leader, next } = *outcome;
        let key = (score, verdict, leader, next);
        let [first, second] = [score[Side::First] as usize % 32, score[Side::Second] as usize % 32];
        let ball = next.and_then(|(_, ball)| ball).map_or(0, |ball| ball as usize);
        let slot = (ball * 32 + first) * 32 + second;
        if self.0.len() <= slot {
            self.0.resize(slot + 1, None);
        }
        self.0[slot].take_if(|(known, _)| *known != key);
        let (_, text) = self.0[slot].get_or_insert_with(|| {
            let mut text = Vec::with_capacity(128);
            push(&mut text, &Standing::from(outcome));
            // The standing's fields join the open object: its brace becomes a comma.
            text[0] = b',';
            text.push(b'\n');
            (key, text)
        });
        text
    }
}

pub struct JsonLines {
    game: String,
    /// The last record's file, and how its objects start.
    file: String,
    opening: Vec<u8>,
    endings: Endings,
    /// Whether the object is begun, and its list of rounds still open.
    in_rounds: bool,
    list: Option<RoundList>,
}

impl JsonLines {
    pub fn new(game: &str) -> Self {
        JsonLines {
            game: game.to_owned(),
            file: String::new(),
            opening: Vec::new(),
            endings: Endings::default(),
            in_rounds: false,
            list: None,
        }
    }

    fn begin(&mut self, out: &mut Vec<u8>, origin: Origin<'_>) {
        if self.opening.is_empty() || self.file != origin.file {
            origin.file.clone_into(&mut self.file);
            self.opening = b"{\"game\":".to_vec();
            push(&mut self.opening, &self.game);
            self.opening.extend_from_slice(b",\"file\":");
            push(&mut self.opening, origin.file);
            self.opening.extend_from_slice(b",\"line\":");
        }
        out.extend_from_slice(&self.opening);
        push_number(out, origin.line);
    }

    pub fn rounds(&mut self, out: &mut Vec<u8>, origin: Origin<'_>, rounds: Rounds<'_, '_>) {
        if !std::mem::replace(&mut self.in_rounds, true) {
            self.begin(out, origin);
            out.extend_from_slice(b",\"rounds\":[");
        } else {
            out.push(b',');
        }
        self.list
            .get_or_insert_with(|| RoundList::of_winners(rounds.rules()))
            .write(out, rounds.indexes());
        // No comma follows the last round.
        out.truncate(out.len() - usize::from(!rounds.indexes().is_empty()));
    }

    pub fn finish(&mut self, out: &mut Vec<u8>, origin: Origin<'_>, outcome: &Outcome<'_>) {
        if std::mem::take(&mut self.in_rounds) {
            out.push(b']');
        } else {
            self.begin(out, origin);
        }
        if let Some(logged) = origin.in_log {
            out.extend_from_slice(b",\"skipped\":");
            push_number(out, logged.skipped);
            out.extend_from_slice(b",\"match\":");
            push(out, &logged.id);
        }
        if let Some(names) = outcome.names {
            out.extend_from_slice(b",\"names\":");
            push(out, &names.into_array());
        }
        out.extend_from_slice(self.endings.get(outcome));
    }

    /// Closes the object of a bad record that has already shown some rounds.
    pub fn abandon(&mut self, out: &mut Vec<u8>, error: &str) {
        if std::mem::take(&mut self.in_rounds) {
            out.extend_from_slice(b"],\"error\":");
            push(out, error);
            out.extend_from_slice(b"}\n");
        }
    }
}

/// A whole output of one object.
pub fn line(value: &impl Serialize) -> Vec<u8> {
    let mut out = Vec::new();
    push(&mut out, value);
    out.push(b'\n');
    out
}

/// The word that a plain variant is written as.
pub fn word(variant: &impl Serialize) -> String {
    serde_json::to_string(variant).unwrap_or_default().trim_matches('"').to_owned()
}
