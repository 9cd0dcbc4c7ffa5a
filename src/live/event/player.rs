//! What one player is told: what is next for them, their matches and their places.

use std::collections::HashSet;

use serde::Serialize;

use super::Event;
use super::match_state::{MatchState, round_names};
use crate::Side;
use crate::event::draw::Lawns;
use crate::event::{partner_names, player_key};
use crate::live::game::guide::BallState;
use crate::live::json::{Json, Translated};
use crate::live::refusal::{Answer, brief};
use crate::tournament::{EntrantId, Hold, Match, Outcome, Prospect, StageId};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerState<'a> {
    name: String,
    next: Next<'a>,
    /// The match that `next` tells of.
    #[serde(rename = "match")]
    fixture: Option<OwnMatch<'a>>,
    /// Each set of balls that it may be played with. A hand game has none.
    colours: Vec<Vec<BallState>>,
    /// Their other matches that have not ended.
    later: Vec<OwnMatch<'a>>,
    results: Vec<OwnMatch<'a>>,
    places: Vec<OwnPlace<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "status", rename_all = "snake_case")]
enum Next<'a> {
    On,
    Queued { ahead: usize },
    Uncalled,
    OpponentPaused { name: &'a str },
    NoAllowance,
    Ruling,
    Opponent,
    Bye { round: u32 },
    Round { round: u32 },
    Pairing,
    Unpaired,
    Draw { stage: Translated },
    Undecided,
    Paused,
    Withdrawn,
    Done,
    Over,
    Cancelled,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnMatch<'a> {
    side: Side,
    /// Its result's score, with theirs first.
    own_score: Option<String>,
    #[serde(flatten)]
    state: MatchState<'a>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnPlace<'a> {
    /// Its table's title. A place in the whole event has none.
    table: Option<Translated>,
    /// Who has it: the player, their pair or their team.
    name: &'a str,
    place: usize,
    is_shared: bool,
}

impl Event {
    pub fn player_state(&self, player: &str) -> Answer<Json> {
        // A pair's own code has the pair's name, and its first player stands for it.
        let of_pair = self
            .tournament
            .find_entrant(player)
            .map(|own| partner_names(self.tournament.name(own)));
        let player =
            of_pair.as_ref().and_then(|names| names.first()).map_or(player, String::as_str);
        let (tournament, key) = (&self.tournament, player_key(player));
        let name = tournament.player_names().into_iter().find(|own| player_key(own) == key);
        let (name, prospect) = (name.zip(tournament.prospect(player)))
            .ok_or_else(|| refuse!("unknown-player", name = brief(player)))?;
        let entrants = tournament.entrants_with(player);
        let own = |fixture: &Match| self.own_match(fixture, &entrants);
        let others = (tournament.matches().iter())
            .filter(|fixture| !fixture.is_cancelled && Some(fixture.id) != prospect.match_id());
        let (mut later, mut results): (Vec<_>, Vec<_>) =
            others.partition(|fixture| tournament.outcome(fixture) == Outcome::Open);
        later.retain(|_| !matches!(prospect, Prospect::Withdrawn | Prospect::Cancelled));
        results.sort_by_key(|fixture| (fixture.day.is_none(), fixture.day));
        Ok(Json::of(&PlayerState {
            name,
            next: self.next(prospect),
            fixture: prospect.match_id().and_then(|id| own(&tournament[id])),
            colours: self.colours(prospect),
            later: later.into_iter().filter_map(own).collect(),
            results: results.into_iter().filter_map(own).collect(),
            places: self.own_places(&entrants),
        }))
    }

    fn next(&self, prospect: Prospect) -> Next<'_> {
        match prospect {
            Prospect::On(..) => Next::On,
            Prospect::Queued { ahead, .. } => Next::Queued { ahead },
            Prospect::Uncalled(_) => Next::Uncalled,
            Prospect::Held(_, Hold::Pause(entrant)) => {
                Next::OpponentPaused { name: self.tournament.name(entrant) }
            }
            Prospect::Held(_, Hold::Allowance) => Next::NoAllowance,
            Prospect::Held(_, Hold::Ruling) => Next::Ruling,
            Prospect::Opponent(_) => Next::Opponent,
            Prospect::Bye(round) => Next::Bye { round },
            Prospect::Round(round) => Next::Round { round },
            Prospect::Pairing => Next::Pairing,
            Prospect::Unpaired => Next::Unpaired,
            Prospect::Draw(stage) => Next::Draw {
                stage: Translated::new(&|language| self.stage(stage).title().message(language)),
            },
            Prospect::Undecided => Next::Undecided,
            Prospect::Paused => Next::Paused,
            Prospect::Withdrawn => Next::Withdrawn,
            Prospect::Done => Next::Done,
            Prospect::Over => Next::Over,
            Prospect::Cancelled => Next::Cancelled,
        }
    }

    /// Where a lawn takes two games, a match's colours are not known until it is called.
    fn colours(&self, prospect: Prospect) -> Vec<Vec<BallState>> {
        let conditions = &self.plan.conditions;
        let has_two = self.tournament.lawn_plan().is_some_and(Lawns::has_second_colours);
        let sets = match prospect {
            _ if conditions.rulebook.hand_rules().is_some() => vec![],
            _ if prospect.match_id().is_none() => vec![],
            Prospect::On(_, seat) => vec![seat.second_colours],
            _ if has_two => vec![false, true],
            _ => vec![false],
        };
        let always_second = conditions.terms.second_colours == Some(true);
        sets.into_iter().map(|is_second| BallState::all(is_second || always_second, None)).collect()
    }

    fn own_match(&self, fixture: &Match, entrants: &[EntrantId]) -> Option<OwnMatch<'_>> {
        let side = self.tournament.side_of(fixture, entrants)?;
        let result = self.tournament.outcome(fixture).result().map(|own| own.seen_by(side));
        Some(OwnMatch {
            side,
            own_score: result.and_then(|own| Some(own.score()?.conceded(None).to_string())),
            state: self.match_state(fixture, round_names(&self.tournament, fixture)),
        })
    }

    fn own_places(&self, entrants: &[EntrantId]) -> Vec<OwnPlace<'_>> {
        let (tournament, mut places) = (&self.tournament, Vec::new());
        let placings = tournament.placings();
        for &entrant in entrants {
            let name = tournament.stages().next().map(|first| tournament.name_in(first, entrant));
            let settled = placings.iter().find(|own| Some(own.name) == name);
            places.extend(settled.map(|own| OwnPlace {
                table: None,
                name: own.name,
                place: own.place,
                is_shared: placings.iter().filter(|other| other.place == own.place).count() > 1,
            }));
            places.extend(tournament.stages().filter_map(|own| self.place_in(own, entrant)));
        }
        // A player who is in a team both alone and in a pair has the team's place once.
        let mut seen = HashSet::new();
        places.retain(|own| seen.insert(Json::of(own).0));
        places
    }

    /// A place says nothing until its holder has played.
    fn place_in(&self, stage: StageId, entrant: EntrantId) -> Option<OwnPlace<'_>> {
        let block = self.tournament.block_of(entrant, stage)?;
        let table = &self.tournament.remembered_tables(stage)[block.index()];
        let (name, rows) = (self.tournament.name_in(stage, entrant), &table.standings.rows);
        let row = rows.iter().find(|row| table.block.name(row.player) == name)?;
        Some(OwnPlace {
            table: Some(self.table_title(stage, block)),
            name,
            place: row.place.filter(|_| row.totals.played > 0)?,
            is_shared: rows.iter().filter(|other| other.place == row.place).count() > 1,
        })
    }
}
