//! A game's state as the API gives it.

use serde_json::{Value, json};

use super::{Replay, ahead, log_file};
use crate::contest::Stop;
use crate::hand::Throw;
use crate::live::refusal::in_each_language;
use crate::report::json::Standing;
use crate::{PerSide, Side};

/// The fields of both objects.
pub fn joined(mut object: Value, more: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
}

impl Replay<'_> {
    /// The fields that `referee replay` prints too.
    pub fn verdict_fields(&self) -> Value {
        let (contest, format) = (&self.now.contest, &self.game.format);
        let mut fields =
            joined(json!({ "game": format.key() }), json!(Standing::from(&self.outcome())));
        if format.rules.is_some() {
            fields["rounds"] = self
                .current()
                .rounds
                .iter()
                .map(|round| round.winner().map_or(0, Side::number))
                .collect();
        }
        let finished = contest.finished();
        let winners = finished.iter().map(|game| game.winner.map(Side::number));
        let stop_word = |stop| if stop == Stop::Time { "time" } else { "concession" };
        let more = json!({
            "games": finished.iter().map(|game| game.score.into_array()).collect::<Vec<_>>(),
            "game_winners": winners.collect::<Vec<_>>(),
            "games_won": contest.games_won().into_array(),
            "ended_by": contest.stopped_by().map(stop_word),
            "actions": self.game.log.len(),
            "last": self.game.last(),
        });
        joined(fields, more)
    }

    pub fn state(&self, id: i64) -> Value {
        let (game, contest, sheet) = (self.game, &self.now.contest, self.current());
        let trail = self
            .trail()
            .iter()
            .map(|(action, before)| json!({ "action": action, "node": ahead::key(before) }));
        let sides = json!({ "names": game.setup.names, "players": game.setup.players });
        let last_round = sheet.rounds.last().map(|round| round.throws().map(Throw::index));
        let more = json!({
            "id": id,
            "title": in_each_language(|language| game.format.title(language)),
            "settings": joined(json!(game.format.settings()), sides),
            "game_over": contest.is_game_over(),
            "decider": contest.is_in_decider(),
            "points": sheet.points.iter().map(|point| point.side.number()).collect::<Vec<_>>(),
            "scoring": self.now.scoring(),
            "extra_strokes": contest.extra_strokes_left().into_array(),
            "last_round": last_round.map(PerSide::into_array),
            "node": ahead::key(&self.now),
            "trail": trail.collect::<Vec<_>>(),
            "has_record": log_file::plain_record(self).is_some(),
            "closed": null,
            "created": game.created,
            "updated": game.log.last().map_or(game.created, |entry| entry.at),
        });
        joined(self.verdict_fields(), more)
    }
}
