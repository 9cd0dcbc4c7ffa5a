//! What an event says of the games that score its matches, and of the lawns that they are on.

use serde::Serialize;

use super::Event;
use super::state::round_names;
use crate::live::game::{
    Conditions, GameEvent, GameState, OverruledBy, Overruling, OverrulingResult, Placing,
};
use crate::live::refusal::Refusal;
use crate::tournament::LawnId;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LawnState<'a> {
    event: i64,
    name: &'a str,
    lawn: LawnId,
    venue: &'static str,
    stage: &'static str,
    champion: Option<&'a str>,
    game: Option<&'a GameState>,
    previous: Option<&'a GameState>,
}

impl Event {
    pub fn has_game(&self, game: i64) -> bool {
        self.games.contains_key(&game)
    }

    pub fn game_on(&self, lawn: LawnId) -> Option<i64> {
        self.game_of.get(self.on_lawn.get(&lawn)?).copied()
    }

    /// The lawn that a game is on, or was on last.
    pub fn lawn_of(&self, game: i64) -> Option<LawnId> {
        self.games.get(&game)?.lawn
    }

    pub fn is_on_lawn(&self, game: i64) -> bool {
        self.lawn_of(game).and_then(|lawn| self.game_on(lawn)) == Some(game)
    }

    /// The last game that was scored at `lawn` and has left it.
    pub fn previous_on(&self, lawn: LawnId) -> Option<i64> {
        let mut left = self.left.get(&lawn)?.iter().rev().map(|&id| &self.tournament[id]);
        let previous = left.find(|fixture| {
            fixture.lawn.is_none() && fixture.last_lawn == Some(lawn) && fixture.has_begun()
        })?;
        self.game_of.get(&previous.id).copied()
    }

    pub fn lawn_state<'a>(
        &'a self,
        lawn: LawnId,
        [game, previous]: [Option<&'a GameState>; 2],
    ) -> LawnState<'a> {
        LawnState {
            event: self.id,
            name: &self.plan.setup.name,
            lawn,
            venue: self.plan.conditions.venue(),
            stage: self.stage_word(),
            champion: self.champion(),
            game,
            previous,
        }
    }

    /// Whether every lawn has something new to say of the event as a whole.
    pub fn has_moved_on_from(&self, before: &Event) -> bool {
        (self.stage_word(), self.champion()) != (before.stage_word(), before.champion())
    }

    /// The names and the conditions of one of its games, as they are now.
    pub fn game_terms(&self, game: i64) -> Option<([String; 2], &Conditions)> {
        let opened = self.games.get(&game)?.opened;
        let stage = self.tournament[opened.of_match].pairing.stage;
        Some((
            opened.pair.map(|entrant| self.tournament.name(entrant).to_owned()),
            self.plan.conditions_of(stage.map(|stage| self.tournament[stage].kind)),
        ))
    }

    /// What counts in place of a game's taps, if anything does.
    pub fn overruling(&self, game: i64) -> Option<Overruling> {
        let Some(id) = self.match_scored_by(game) else {
            return Some(Overruling { by: OverruledBy::Correction, result: None });
        };
        let fixture = &self.tournament[id];
        let outcome = self.tournament.outcome(fixture);
        let is_typed = fixture.is_typed() && !self.tournament.is_voided(fixture);
        let by = if is_typed { OverruledBy::Manager } else { OverruledBy::Withdrawal };
        (outcome != fixture.tapped()).then(|| Overruling { by, result: outcome.result().cloned() })
    }

    /// The games whose [overruling](Event::overruling) is not what it was `before`.
    pub fn overruled_since(&self, before: &Event) -> impl Iterator<Item = i64> {
        before
            .games
            .keys()
            .copied()
            .filter(|&game| self.overruling(game) != before.overruling(game))
    }

    /// Why one of its games takes no more taps.
    pub fn closure(&self, game: i64) -> Option<Refusal> {
        match self.match_scored_by(game) {
            Some(id) => self.tournament.check_takes_taps(id).err().map(|why| self.word(why)),
            None => Some(refuse!("set-aside")),
        }
    }

    /// What the event adds to one of its games' state.
    pub fn placing(&self, game: i64) -> Placing {
        let Some(link) = self.games.get(&game) else { return Placing::default() };
        let fixture = &self.tournament[link.opened.of_match];
        let last_round = fixture.pairing.stage.and_then(|stage| self.last_round(stage));
        let event = GameEvent {
            id: self.id,
            name: self.plan.setup.name.clone(),
            created: self.created,
            of_match: fixture.id,
            block: fixture.pairing.block.map(|block| block.to_string()),
            round_name: round_names(fixture, last_round),
            lawn: link.lawn,
            is_on_lawn: self.is_on_lawn(game),
            result: self.overruling(game).as_ref().map(OverrulingResult::from),
        };
        let closed = self.closure(game).map(|refusal| refusal.messages());
        Placing { event: Some(event), closed, hidden: false }
    }
}
