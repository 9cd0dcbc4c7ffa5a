//! Keeps the manager from overwriting taps unseen. An envelope's `after` ignores them.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::day::Day;
use crate::Side;
use crate::live::refusal::{Answer, brief};

/// A match as the manager saw it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seen {
    /// An undo in an earlier match can change who plays.
    names: [String; 2],
    /// The length of its game's log.
    actions: usize,
}

impl Day {
    pub(super) fn check_seen(&self, id: usize, seen: Option<Seen>) -> Answer<()> {
        let fixture = self.find_match(id)?;
        let Some((seen, players)) = seen.zip(self.resolved(fixture).players()) else {
            return Ok(());
        };
        let progress = self.link(fixture).map(|link| link.progress.clone()).unwrap_or_default();
        let names = players.map(|player| self.players[player].name.clone());
        let has_new_taps = progress.has_begun && progress.actions != seen.actions;
        if names == seen.names && !has_new_taps {
            return Ok(());
        }
        let [first, second] = names.each_ref().map(|name| brief(name));
        let score = progress.result.as_ref().and_then(|result| result.score());
        let score = score.or(progress.score.as_ref()).map_or("0-0".into(), ToString::to_string);
        let outcome = match progress.result.as_ref().map(|result| result.winner()) {
            Some(Some(Side::First)) => "first",
            Some(Some(Side::Second)) => "second",
            Some(None) => "drawn",
            None => "open",
        };
        let refusal =
            refuse!("changed", first = first, second = second, score = score, outcome = outcome);
        Err(refusal.with(json!({ "seen": Seen { names, actions: progress.actions } })))
    }
}
