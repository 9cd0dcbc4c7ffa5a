//! An event's state as the API gives it.

use serde_json::{Value, json};

use super::change::{Slot, Stage};
use super::day::{Day, Match};
use super::ranking::{Group, Level};
use super::results::{Outcome, Resolved};
use crate::lettering::lettered;
use crate::live::game::{Format, joined};
use crate::live::refusal::in_each_language;
use crate::report::event::bracket::round_name;
use crate::report::event::draw::Pairing;
use crate::report::event::standings::{Ranked, explain_ties};
use crate::{Language, Side};

impl Stage {
    pub(super) fn block(self) -> Option<String> {
        if let Stage::Block(block) = self { Some(lettered(block)) } else { None }
    }

    pub(super) fn word(self) -> &'static str {
        match self {
            Stage::Block(_) => "block",
            Stage::Knockout => "knockout",
            Stage::Extra => "extra",
        }
    }
}

/// A match that has ended, for a page that would otherwise show its game's taps.
fn result_json(outcome: &Outcome) -> Value {
    let score = outcome.result().and_then(|result| result.score());
    let last_game = score.and_then(|score| score.games().last()?.points());
    json!({
        "status": outcome.status(),
        "winner": outcome.result().and_then(|result| result.winner()).map(Side::number),
        "score": score.map(ToString::to_string),
        "last_game": last_game.map(|points| points.into_array()),
    })
}

impl Group {
    pub(super) fn ranked<'a>(&'a self, name: &'a str, language: Language) -> Ranked<'a> {
        Ranked::new(Some(name), &self.block, &self.unplayed, &self.standings, language)
    }

    fn json(&self, number: usize) -> Value {
        let mut block = json!(self.ranked(&lettered(number), Language::English));
        let sentences = |&language: &Language| {
            (language.code(), explain_ties(&self.block, &self.standings, language))
        };
        block["sentences"] = Language::ALL.iter().map(sentences).collect();
        block
    }
}

impl Outcome {
    fn status(&self) -> &'static str {
        match self {
            Outcome::Open => "waiting",
            Outcome::Played(result) if result.winner().is_some() => "won",
            Outcome::Played(_) => "drawn",
            Outcome::Void => "void",
        }
    }
}

impl Day {
    pub fn state(&self) -> Value {
        let (resolved, groups, setup) = (self.resolve(), self.groups(), &self.plan.setup);
        let format = self.plan.format(Stage::Extra);
        let lawn = |lawn| {
            json!({
                "lawn": lawn,
                "match": self.on_lawn(lawn).map(|fixture| fixture.id),
                "game": self.game_on(lawn),
            })
        };
        let players = self.players.iter().map(|player| {
            json!({
                "name": player.name,
                "block": player.block.map(lettered),
                "withdrawn": player.has_withdrawn,
            })
        });
        let mut state = json!({
            "id": self.id,
            "name": setup.name,
            "created": self.created,
            "game": format.key(),
            "title": in_each_language(|language| format.title(language)),
            "order": setup.order,
            "qualify": setup.qualify,
            "settings": format.settings(),
            "knockout": self.plan.format(Stage::Knockout).settings(),
            "stage": self.stage(),
            "champion": self.champion(),
            "last": self.ids.last().map(|id| &**id),
            "unplayed": self.unplayed().len(),
            "queue": self.queue(&resolved),
        });
        // Set apart, since `json!` would copy these long lists once more.
        state["ties"] = self.ties_json(&self.levels(&groups));
        state["lawns"] = (1..=self.lawns).map(lawn).collect();
        state["players"] = players.collect();
        state["blocks"] =
            groups.iter().enumerate().map(|(number, group)| group.json(number)).collect();
        state["matches"] = self
            .matches
            .iter()
            .zip(&resolved)
            .map(|(fixture, resolved)| self.match_json(fixture, resolved))
            .collect();
        state
    }

    fn stage(&self) -> &'static str {
        match self.final_match() {
            Some(last) if self.resolved(last).outcome == Outcome::Open => "knockout",
            None if !self.have_blocks_ended
                && (self.plan.setup.qualify > 0 || !self.unplayed().is_empty()) =>
            {
                "blocks"
            }
            _ => "finished",
        }
    }

    pub(super) fn ties_json(&self, levels: &[Level]) -> Value {
        let tie = |level: &Level| {
            let names: Vec<&str> =
                level.players.iter().map(|&player| self.players[player].name.as_str()).collect();
            json!({
                "block": lettered(level.block),
                "place": level.place,
                "names": names,
                "is_ruled": level.is_ruled,
                "is_across_line": level.is_across_line,
            })
        };
        levels.iter().map(tie).collect()
    }

    /// The match as `referee draw` would give it.
    pub(super) fn pairing(&self, fixture: &Match, resolved: &Resolved) -> Pairing<'_> {
        let from =
            fixture.slots.map(|slot| if let Slot::WinnerOf(id) = slot { Some(id) } else { None });
        let played_at = || self.link(fixture).filter(|_| resolved.outcome != Outcome::Open)?.lawn;
        Pairing {
            id: fixture.id,
            block: fixture.stage.block(),
            round: fixture.round,
            lawn: fixture.seat.or_else(played_at),
            second_colours: false,
            names: resolved
                .sides
                .map(|side| side.player().map(|player| self.players[player].name.as_str())),
            from: (fixture.stage == Stage::Knockout).then_some(from),
        }
    }

    fn round_name(&self, fixture: &Match) -> Option<Value> {
        let last = (fixture.stage == Stage::Knockout).then(|| self.final_match())??;
        Some(in_each_language(|language| round_name(fixture.round, last.round, language)))
    }

    pub(super) fn status(fixture: &Match, resolved: &Resolved) -> &'static str {
        match &resolved.outcome {
            Outcome::Open if fixture.seat.is_some() => "in_progress",
            outcome => outcome.status(),
        }
    }

    fn match_json(&self, fixture: &Match, resolved: &Resolved) -> Value {
        let so_far = || {
            self.link(fixture)
                .filter(|_| resolved.outcome == Outcome::Open)?
                .progress
                .score
                .as_ref()
        };
        let is_waiting_untouched =
            resolved.outcome == Outcome::Open && fixture.seat.is_none() && !self.has_begun(fixture);
        let score = resolved.result().and_then(|result| result.score()).or_else(so_far);
        let more = json!({
            "stage": fixture.stage.word(),
            "status": Day::status(fixture, resolved),
            "winner": resolved.result().and_then(|result| result.winner()).map(Side::number),
            "score": score.map(ToString::to_string),
            "game": fixture.game.filter(|_| !is_waiting_untouched),
            "typed": fixture.typed.is_some(),
            "round_name": self.round_name(fixture),
        });
        joined(json!(self.pairing(fixture, resolved)), more)
    }

    pub fn game_on(&self, lawn: usize) -> Option<i64> {
        self.on_lawn(lawn)?.game
    }

    pub fn is_on_lawn(&self, game: i64) -> bool {
        self.games.get(&game).and_then(|link| self.game_on(link.lawn?)) == Some(game)
    }

    /// The last game that was scored at `lawn` and has left it.
    pub fn previous_on(&self, lawn: usize) -> Option<i64> {
        let was_here = |fixture: &&Match| {
            fixture.seat.is_none()
                && self
                    .link(fixture)
                    .is_some_and(|link| link.lawn == Some(lawn) && link.progress.has_begun)
        };
        self.left.get(&lawn)?.iter().rev().map(|&id| &self.matches[id - 1]).find(was_here)?.game
    }

    /// A lawn's own fields. The desk adds its games' states.
    pub fn lawn_fields(&self, lawn: usize) -> Value {
        json!({
            "event": self.id,
            "name": self.plan.setup.name,
            "lawn": lawn,
            "stage": self.stage(),
            "champion": self.champion(),
        })
    }

    /// The names and the format of one of its games, as they are now.
    pub fn game_terms(&self, game: i64) -> Option<([String; 2], &Format)> {
        let link = self.games.get(&game)?;
        Some((
            link.players.map(|player| self.players[player].name.clone()),
            self.plan.format(self.matches[link.of_match - 1].stage),
        ))
    }

    /// What the event adds to one of its games' state.
    pub fn game_fields(&self, game: i64) -> Value {
        let Some(link) = self.games.get(&game) else { return json!({}) };
        let fixture = &self.matches[link.of_match - 1];
        let event = json!({
            "id": self.id,
            "name": self.plan.setup.name,
            "match": fixture.id,
            "block": fixture.stage.block(),
            "round_name": self.round_name(fixture),
            "lawn": link.lawn,
            "is_on_lawn": self.is_on_lawn(game),
            "result": self.overruling(game, link).map(|outcome| result_json(&outcome)),
        });
        json!({ "event": event, "closed": self.closure(game).map(|refusal| refusal.messages()) })
    }
}
