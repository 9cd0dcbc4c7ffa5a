//! An event's state as the API gives it.

use std::collections::HashSet;

use serde::Serialize;

use super::Event;
use super::refusals::NoticeState;
use crate::event::{Ending, MatchResult};
use crate::live::game::{Terms, result_status};
use crate::live::json::{Json, Named, Translated};
use crate::report::event::bracket::round_name;
use crate::report::event::draw::DrawLine;
use crate::report::event::standings::{Line, Ranked, explain_ties};
use crate::tournament::{
    Entered, EntrantId, LawnId, Match, MatchId, Outcome, SharedPlace, StageId, Table,
};
use crate::{Language, Side};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EventState<'a> {
    id: i64,
    name: &'a str,
    created: i64,
    game: &'a str,
    title: Translated,
    venue: &'static str,
    order: &'a [String],
    walkover: &'a str,
    qualify: usize,
    settings: Terms,
    knockout: Terms,
    stage: &'static str,
    champion: Option<&'a str>,
    last: Option<&'a str>,
    unplayed: usize,
    notices: Vec<NoticeState<'a>>,
    queue: Vec<MatchId>,
    ties: Vec<Tie<'a>>,
    lawns: Vec<Seat>,
    players: Vec<Entrant<'a>>,
    blocks: Vec<Block<'a>>,
    matches: Vec<MatchState<'a>>,
    /// A preview has this: the first name, if it looks like a column's heading.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    heading: Option<Option<&'a str>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Match"))]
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
    round_name: Option<Translated>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AsTyped {
    score: Option<String>,
    winner: Option<Side>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Entrant<'a> {
    name: &'a str,
    block: Option<String>,
    withdrawn: bool,
    matches_left: usize,
}

/// What is on a lawn.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Seat {
    lawn: LawnId,
    #[serde(rename = "match")]
    id: Option<MatchId>,
    game: Option<i64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Block<'a> {
    name: String,
    rows: Vec<Line<'a>>,
    ties: Vec<String>,
    sentences: Named<Vec<String>>,
    qualifiers: Vec<&'a str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Tie<'a> {
    block: String,
    place: usize,
    names: Vec<&'a str>,
    is_ruled: bool,
    is_across_line: bool,
    /// It decides who goes on, and its block has no match left that could break it.
    is_urgent: bool,
}

impl Event {
    pub fn state(&self) -> Json {
        self.write_state(None)
    }

    /// The state of an event that has not been started.
    pub fn preview(&self, heading: Option<&str>) -> Json {
        self.write_state(Some(heading))
    }

    fn write_state(&self, heading: Option<Option<&str>>) -> Json {
        let (tournament, setup, conditions) =
            (&self.tournament, &self.plan.setup, &self.plan.conditions);
        let with_blocks = tournament.stages().filter(|&stage| !tournament.blocks(stage).is_empty());
        let stages = Vec::from_iter(with_blocks.map(|stage| (stage, tournament.tables(stage))));
        let (mut unplayed, mut ties, mut blocks) = (0, Vec::new(), Vec::new());
        for (stage, tables) in &stages {
            unplayed += tournament.unplayed(*stage).count();
            ties.extend(tournament.shared_places(tables));
            for (table, qualifiers) in tables.iter().zip(tournament.qualifiers(tables)) {
                blocks.push(self.block_state(table, &qualifiers));
            }
        }
        Json::of(&EventState {
            id: self.id,
            name: &setup.name,
            created: self.created,
            game: conditions.rulebook.key(),
            title: Translated::new(&|language| conditions.title(language)),
            venue: conditions.venue(),
            order: &setup.order,
            walkover: &setup.walkover,
            qualify: setup.qualify,
            settings: conditions.settings(),
            knockout: self.plan.knockout.settings(),
            stage: self.stage_word(),
            champion: self.champion(),
            last: self.action_ids.last().map(|id| &**id),
            unplayed,
            notices: self.notices(),
            queue: tournament.queue(),
            ties: self.tie_states(&ties),
            lawns: tournament.lawns().map(|lawn| self.seat(lawn)).collect(),
            players: self.entrant_states(),
            blocks,
            matches: self.match_states(),
            heading,
        })
    }

    /// The kind of the first stage that is not over.
    pub(super) fn stage_word(&self) -> &'static str {
        self.tournament.current_stage().map_or("finished", |stage| self.tournament.kind_key(stage))
    }

    pub(super) fn champion(&self) -> Option<&str> {
        self.tournament.champion().map(|entrant| self.tournament.name(entrant))
    }

    fn seat(&self, lawn: LawnId) -> Seat {
        Seat { lawn, id: self.on_lawn.get(&lawn).copied(), game: self.game_on(lawn) }
    }

    fn entrant_states(&self) -> Vec<Entrant<'_>> {
        let tournament = &self.tournament;
        let entrants = tournament.entrants().zip(tournament.block_matches_left());
        entrants
            .map(|((id, entrant), matches_left)| Entrant {
                name: &entrant.name,
                block: tournament.block_of(id, StageId(0)).map(|block| block.to_string()),
                withdrawn: entrant.has_withdrawn,
                matches_left,
            })
            .collect()
    }

    fn block_state<'a>(&'a self, table: &'a Table, qualifiers: &[EntrantId]) -> Block<'a> {
        let Ranked { rows, ties, .. } = Ranked::new(None, table, Language::English);
        let mut sentences = Named::default();
        for &language in Language::ALL {
            let is_known = language == Language::English;
            let own = if is_known { ties.clone() } else { explain_ties(table, language) };
            sentences.add(language.code(), own);
        }
        Block {
            name: table.id.to_string(),
            rows,
            ties,
            sentences,
            qualifiers: self.names(qualifiers),
        }
    }

    pub(super) fn tie_states(&self, ties: &[SharedPlace]) -> Vec<Tie<'_>> {
        let unplayed = self.tournament.stages().flat_map(|stage| self.tournament.unplayed(stage));
        let in_play: HashSet<_> = unplayed.filter_map(|fixture| fixture.pairing.block).collect();
        let ties = ties.iter().map(|tie| Tie {
            block: tie.block.to_string(),
            place: tie.place,
            names: self.names(&tie.entrants),
            is_ruled: tie.is_ruled,
            is_across_line: tie.is_across_line,
            is_urgent: tie.is_across_line && !tie.is_ruled && !in_play.contains(&tie.block),
        });
        ties.collect()
    }

    fn match_states(&self) -> Vec<MatchState<'_>> {
        let last_rounds = Vec::from_iter(self.tournament.stages().map(|own| self.last_round(own)));
        let states = self.tournament.matches().iter().map(|fixture| {
            let last_round = fixture.pairing.stage.and_then(|stage| last_rounds[stage.index()]);
            self.match_state(fixture, last_round)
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

pub(super) fn round_names(fixture: &Match, last_round: Option<u32>) -> Option<Translated> {
    let (round, last) = (fixture.pairing.round, last_round?);
    Some(Translated::new(&|language| round_name(round, last, language)))
}
