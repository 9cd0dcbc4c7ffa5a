//! An event's state as the API gives it.

use serde::Serialize;
use serde_json::{Value, json};

use super::Event;
use crate::event::{Ending, MatchResult};
use crate::live::game::result_status;
use crate::live::refusal::in_each_language;
use crate::report::event::bracket::round_name;
use crate::report::event::draw::DrawLine;
use crate::report::event::standings::{Ranked, explain_ties};
use crate::tournament::{
    Entered, EntrantId, LawnId, Match, MatchId, Outcome, SharedPlace, StageId, Table,
};
use crate::{Language, Side};

#[derive(Serialize)]
struct MatchState<'a> {
    #[serde(flatten)]
    drawn: DrawLine<'a>,
    stage: &'static str,
    status: &'static str,
    winner: Option<Side>,
    score: Option<String>,
    conceded_by: Option<Side>,
    game: Option<i64>,
    typed: bool,
    /// What to put in the form that corrects its result.
    as_typed: Option<AsTyped>,
    can_reopen: bool,
    round_name: Option<Value>,
}

#[derive(Serialize)]
struct AsTyped {
    score: Option<String>,
    winner: Option<Side>,
}

#[derive(Serialize)]
struct EntrantState<'a> {
    name: &'a str,
    block: Option<String>,
    withdrawn: bool,
    matches_left: usize,
}

#[derive(Serialize)]
struct LawnState {
    lawn: LawnId,
    #[serde(rename = "match")]
    id: Option<MatchId>,
    game: Option<i64>,
}

#[derive(Serialize)]
struct BlockState<'a> {
    #[serde(flatten)]
    ranked: Ranked<'a>,
    sentences: Value,
    qualifiers: Vec<&'a str>,
}

#[derive(Serialize)]
pub(super) struct TieState<'a> {
    block: String,
    place: usize,
    names: Vec<&'a str>,
    is_ruled: bool,
    is_across_line: bool,
}

impl Event {
    pub fn state(&self) -> Value {
        let (tournament, setup, conditions) =
            (&self.tournament, &self.plan.setup, &self.plan.conditions);
        let with_blocks = tournament.stages().filter(|&stage| !tournament.blocks(stage).is_empty());
        let (mut unplayed, mut ties, mut blocks) = (0, Vec::new(), Vec::new());
        for stage in with_blocks {
            let tables = tournament.tables(stage);
            unplayed += tournament.unplayed(stage).count();
            ties.extend(tournament.shared_places(&tables));
            let qualifiers = tournament.qualifiers(&tables);
            blocks.extend(
                tables.iter().zip(qualifiers).map(|(table, own)| self.block_state(table, &own)),
            );
        }
        let mut state = json!({
            "id": self.id,
            "name": setup.name,
            "created": self.created,
            "game": conditions.rulebook.key(),
            "title": in_each_language(&|language| conditions.title(language)),
            "order": setup.order,
            "walkover": setup.walkover,
            "qualify": setup.qualify,
            "settings": conditions.settings(),
            "knockout": self.plan.knockout.settings(),
            "stage": self.stage_word(),
            "champion": self.champion(),
            "last": self.action_ids.last().map(|id| &**id),
            "unplayed": unplayed,
            "notices": self.notices(),
            "queue": tournament.queue(),
            "ties": self.tie_states(&ties),
            "lawns": Vec::from_iter(tournament.lawns().map(|lawn| self.lawn_state(lawn))),
            "players": self.entrant_states(),
        });
        // Set apart, since `json!` would copy these long lists once more.
        state["blocks"] = blocks.into();
        state["matches"] = self.match_states();
        state
    }

    /// The kind of the first stage that is not over.
    pub(super) fn stage_word(&self) -> &'static str {
        self.tournament.current_stage().map_or("finished", |stage| self.tournament.kind_key(stage))
    }

    pub(super) fn champion(&self) -> Option<&str> {
        self.tournament.champion().map(|entrant| self.tournament.name(entrant))
    }

    fn lawn_state(&self, lawn: LawnId) -> LawnState {
        LawnState { lawn, id: self.on_lawn.get(&lawn).copied(), game: self.game_on(lawn) }
    }

    fn entrant_states(&self) -> Vec<EntrantState<'_>> {
        let tournament = &self.tournament;
        let entrants = tournament.entrants().zip(tournament.block_matches_left());
        entrants
            .map(|((id, entrant), matches_left)| EntrantState {
                name: &entrant.name,
                block: tournament.block_of(id, StageId(0)).map(|block| block.to_string()),
                withdrawn: entrant.has_withdrawn,
                matches_left,
            })
            .collect()
    }

    fn block_state(&self, table: &Table, qualifiers: &[EntrantId]) -> Value {
        let sentences = Language::ALL.iter().map(|&own| (own.code(), explain_ties(table, own)));
        json!(BlockState {
            ranked: Ranked::new(Some(table.id.to_string()), table, Language::English),
            sentences: sentences.collect(),
            qualifiers: self.names(qualifiers),
        })
    }

    pub(super) fn tie_states(&self, ties: &[SharedPlace]) -> Vec<TieState<'_>> {
        let ties = ties.iter().map(|tie| TieState {
            block: tie.block.to_string(),
            place: tie.place,
            names: self.names(&tie.entrants),
            is_ruled: tie.is_ruled,
            is_across_line: tie.is_across_line,
        });
        ties.collect()
    }

    fn match_states(&self) -> Value {
        let last_rounds = Vec::from_iter(self.tournament.stages().map(|own| self.last_round(own)));
        let states = self.tournament.matches().iter().map(|fixture| {
            let last_round = fixture.pairing.stage.and_then(|stage| last_rounds[stage.index()]);
            json!(self.match_state(fixture, last_round))
        });
        states.collect()
    }

    /// The round of the match that decides a stage, by which its rounds are named.
    pub(super) fn last_round(&self, stage: StageId) -> Option<u32> {
        self.tournament.deciding_match(stage).map(|last| last.pairing.round)
    }

    fn match_state(&self, fixture: &Match, last_round: Option<u32>) -> MatchState<'_> {
        let outcome = self.tournament.outcome(fixture);
        let (result, is_open) = (outcome.result(), outcome == Outcome::Open);
        let so_far = fixture.taps().filter(|_| is_open).and_then(|taps| taps.score.as_ref());
        let score = result.and_then(MatchResult::score).or(so_far);
        let is_untouched = is_open && fixture.lawn.is_none() && !fixture.has_begun();
        let lawn = fixture.lawn.or(fixture.last_lawn.filter(|_| !is_open));
        MatchState {
            drawn: DrawLine {
                lawn: lawn.map(|lawn| lawn.0),
                ..DrawLine::new(&self.tournament, fixture)
            },
            stage: self.stage_of(fixture),
            status: self.status(fixture),
            winner: result.and_then(MatchResult::winner),
            score: score.map(|score| score.conceded(None).to_string()),
            conceded_by: result.and_then(MatchResult::conceded_by),
            game: self.game_of.get(&fixture.id).copied().filter(|_| !is_untouched),
            typed: fixture.is_typed(),
            as_typed: result.and_then(|result| as_typed(fixture, result)),
            can_reopen: fixture.entered().is_some()
                && self.tournament.check_can_reopen(fixture.id).is_ok(),
            round_name: round_names(fixture, last_round),
        }
    }

    /// What JSON and CSV call a match's stage.
    pub(super) fn stage_of(&self, fixture: &Match) -> &'static str {
        match fixture.pairing.stage {
            _ if fixture.pairing.block.is_some() => "block",
            Some(stage) => self.tournament.kind_key(stage),
            None => "extra",
        }
    }

    pub(super) fn status(&self, fixture: &Match) -> &'static str {
        match self.tournament.outcome(fixture) {
            Outcome::Open if fixture.lawn.is_some() => "in_progress",
            Outcome::Open => "waiting",
            ended => result_status(ended.result()),
        }
    }
}

/// The score and winner to type for a result, where its score alone would not give it.
fn as_typed(fixture: &Match, result: &MatchResult) -> Option<AsTyped> {
    let is_stated =
        fixture.entered() == Some(Entered::ByManager) || result.ending() != Ending::Played;
    let score = result.score().map(ToString::to_string);
    is_stated.then_some(AsTyped { score, winner: result.winner() })
}

pub(super) fn round_names(fixture: &Match, last_round: Option<u32>) -> Option<Value> {
    let (round, last) = (fixture.pairing.round, last_round?);
    Some(in_each_language(&|language| round_name(round, last, language)))
}
