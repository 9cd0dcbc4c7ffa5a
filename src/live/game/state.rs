//! A game's state as the API gives it.

use serde_json::{Value, json};

use super::{OverruledBy, Replay, ahead, last_points, log_file};
use crate::contest::Stop;
use crate::event::{GameScore, MatchResult, Scoreline};
use crate::hand::Throw;
use crate::live::refusal::in_each_language;
use crate::report::json::Standing;
use crate::report::outcome::status;
use crate::{PerSide, Score, Side, Verdict};

/// The fields of both objects.
pub fn joined(mut object: Value, more: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
}

fn stop_word(stop: Stop) -> &'static str {
    if stop == Stop::Time { "time" } else { "concession" }
}

/// The word in JSON and CSV for a match that has ended. With no result it is void.
pub fn result_status(result: Option<&MatchResult>) -> &'static str {
    result.map_or("void", |result| status(Verdict::ended(result.winner())))
}

impl Replay<'_> {
    /// How the match stands by its taps.
    pub fn verdict_fields(&self) -> Value {
        let (contest, rulebook) = (&self.now.contest, &self.game.conditions.rulebook);
        let mut fields =
            joined(json!({ "game": rulebook.key() }), json!(Standing::from(&self.outcome())));
        if rulebook.hand_rules().is_some() {
            let rounds = self.current().rounds.iter();
            fields["rounds"] = rounds.map(|round| round.winner().map_or(0, Side::number)).collect();
        }
        let finished = contest.finished();
        let written = finished.iter().map(|game| GameScore::of_finished(game).to_string());
        let more = json!({
            "games": finished.iter().map(|game| game.score.into_array()).collect::<Vec<_>>(),
            "game_scores": written.collect::<Vec<_>>(),
            "game_winners": finished.iter().map(|game| game.winner).collect::<Vec<_>>(),
            "games_won": contest.games_won().into_array(),
            "ended_by": contest.stopped_by().map(stop_word),
            "conceded_by": contest.conceded_by(),
            "actions": self.game.log.len(),
            "last": self.game.last(),
        });
        joined(fields, more)
    }

    /// The same fields for the result that counts. Where that is not the taps', theirs are `tapped`.
    pub fn counted_fields(&self) -> Value {
        let tapped = self.verdict_fields();
        let Some(overruling) = &self.game.overruling else {
            return joined(tapped, json!({ "typed": false }));
        };
        let result = overruling.result.as_ref();
        let score = result.and_then(MatchResult::score);
        let games = score.map_or(&[][..], Scoreline::games);
        let verdict = result.map(|result| Verdict::ended(result.winner()));
        let winners = score.map(|score| self.game.conditions.format.game_winners(score, verdict));
        let conceded_by = result.and_then(MatchResult::conceded_by);
        let is_timed = games.last().is_some_and(|game| game.is_timed());
        let stop = conceded_by.map(|_| Stop::Concession).or(is_timed.then_some(Stop::Time));
        let standing = json!(Standing::from(&self.typed_outcome(result, Score::default())));
        let counted = json!({
            "game": tapped["game"],
            "score": result.and_then(last_points).map(PerSide::into_array),
            "status": result_status(result),
            "games": Vec::from_iter(games.iter().map(|game| game.points().map(PerSide::into_array))),
            "game_scores": Vec::from_iter(games.iter().map(GameScore::to_string)),
            "game_winners": Vec::from_iter(winners.into_iter().flatten()),
            "games_won": result.map(MatchResult::games_won).unwrap_or_default().into_array(),
            "ended_by": stop.map(stop_word),
            "conceded_by": conceded_by,
            "actions": tapped["actions"],
            "last": tapped["last"],
            "typed": overruling.by == OverruledBy::Manager,
            "overruled_by": overruling.by,
            "tapped": tapped,
        });
        joined(standing, counted)
    }

    pub fn state(&self, id: i64) -> Value {
        let (game, contest, current) = (self.game, &self.now.contest, self.current());
        let trail = self
            .trail()
            .iter()
            .map(|(action, before)| json!({ "action": action, "node": ahead::key(before) }));
        let sides = json!({ "names": game.setup.names, "players": game.setup.players });
        let last_round = current.rounds.last().map(|round| round.throws().map(Throw::index));
        let more = json!({
            "id": id,
            "title": in_each_language(&|language| game.conditions.title(language)),
            "settings": joined(json!(game.conditions.settings()), sides),
            "game_over": contest.is_game_over(),
            "decider": contest.is_in_decider(),
            "points": current.points.iter().map(|point| point.side.number()).collect::<Vec<_>>(),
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
