//! One JSON object a line. Rounds come before the score, since a long record's are never all held.

use referee::croquet::{Ball, Hoop};
use referee::hand::Rounds;
use referee::{PerSide, Side};
use serde::Serialize;

use super::outcome::{Origin, Outcome, status};
use super::round_list::RoundList;

#[derive(Serialize)]
pub struct Standing<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<[&'a str; 2]>,
    score: [u64; 2],
    status: &'static str,
    winner: Option<u8>,
    leader: Option<u8>,
    #[serde(flatten)]
    next: Option<NextUp>,
}

#[derive(Serialize)]
struct NextUp {
    next_hoop: Option<u8>,
    next_ball: Option<&'static str>,
}

impl<'a> From<&Outcome<'a>> for Standing<'a> {
    fn from(outcome: &Outcome<'a>) -> Self {
        Standing {
            names: outcome.names.map(PerSide::into_array),
            score: outcome.score.into_array(),
            status: status(outcome.verdict),
            winner: outcome.verdict.winner().map(Side::number),
            leader: outcome.leader.map(Side::number),
            next: outcome.next.map(|(hoop, ball)| NextUp {
                next_hoop: hoop.map(Hoop::number),
                next_ball: ball.map(Ball::colour),
            }),
        }
    }
}

pub fn push(out: &mut Vec<u8>, value: &(impl Serialize + ?Sized)) {
    serde_json::to_writer(out, value).expect("plain data always serialises into memory");
}

pub struct JsonLines {
    game: String,
    /// Whether the object is begun, and its list of rounds still open.
    in_rounds: bool,
    list: Option<RoundList>,
}

impl JsonLines {
    pub fn new(game: &str) -> Self {
        JsonLines { game: game.to_owned(), in_rounds: false, list: None }
    }

    fn begin(&self, out: &mut Vec<u8>, origin: Origin<'_>) {
        out.extend_from_slice(b"{\"game\":");
        push(out, &self.game);
        out.extend_from_slice(b",\"file\":");
        push(out, origin.file);
        out.extend_from_slice(b",\"line\":");
        push(out, &origin.line);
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
        out.pop();
    }

    pub fn finish(&mut self, out: &mut Vec<u8>, origin: Origin<'_>, outcome: &Outcome<'_>) {
        if std::mem::take(&mut self.in_rounds) {
            out.push(b']');
        } else {
            self.begin(out, origin);
        }
        // The standing's fields join the open object: its brace becomes a comma.
        let brace = out.len();
        push(out, &Standing::from(outcome));
        out[brace] = b',';
        out.push(b'\n');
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
