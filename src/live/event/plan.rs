//! What an event is started with, and the stages that it stands for.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::club::{CardsSetup, CardsWanted, checked_table};
use super::offer::Counted;
use super::stage_plan::{StagePlan, StageSetup, USUAL_KNOCKOUT};
use super::stage_request::{Fields, StageRequest};
use super::{pasted, roster};
use crate::event::draw::{self, Lawns};
use crate::event::{player_key, player_keys};
use crate::handicap::{Member, TargetRow, TargetTable};
use crate::live::game::{Conditions, Terms};
use crate::live::refusal::{Answer, Refusal, brief, checked_name, shaped};
use crate::sheet::{TeamList, USUAL_BLOCKS};
use crate::text::fold;
use crate::tournament::{Club, Command, MatchLimits, Newcomer, StageId, Tournament};

pub const PLAYER_LIMIT: usize = 1000;
const MATCH_LIMITS: MatchLimits = MatchLimits { first_draws: 5000, in_all: 20_000 };
/// Leaves the largest draw room for late entries and added matches.
pub const GROWN_MATCH_LIMIT: usize = 6000;
pub const STAGE_LIMIT: usize = 16;
const LAWN_LIMIT: usize = 200;

#[derive(Deserialize)]
pub struct Request {
    name: Option<String>,
    names: Option<Vec<String>>,
    roster: Option<Vec<Member>>,
    counted: Option<Counted>,
    targets: Option<Vec<TargetRow>>,
    cards: Option<CardsWanted>,
    stages: Option<Vec<Fields>>,
    blocks: Option<usize>,
    qualify: Option<usize>,
    knockout: Option<Fields>,
    lawns: Option<usize>,
    per_lawn: Option<u8>,
    order: Option<Vec<String>>,
    walkover: Option<String>,
    minimum: Option<u32>,
    #[serde(flatten)]
    terms: Fields,
}

/// What is stored of a request. Its players, lawns and stages can change, and the log says how.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub name: String,
    pub terms: Terms,
    /// This and the next two are for any stage that has none of its own.
    pub order: Option<Vec<String>>,
    pub walkover: Option<String>,
    pub minimum: Option<u32>,
    pub roster: Option<Vec<Member>>,
    pub stages: Vec<StageSetup>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counted: Option<Counted>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub targets: Option<TargetTable>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cards: Option<CardsSetup>,
}

/// A set-up as the rules take it.
#[derive(Clone)]
pub struct Plan {
    pub setup: Setup,
    pub conditions: Conditions,
    club: Club,
    /// Every set-up that a stage has had, as the tournament numbers them.
    pub stages: Vec<Arc<StagePlan>>,
}

pub(super) fn too_big() -> Refusal {
    let MatchLimits { first_draws, in_all } = MATCH_LIMITS;
    refuse!("too-big-event", players = PLAYER_LIMIT, matches = first_draws, all = in_all)
}

pub(super) fn too_many_stages() -> Refusal {
    refuse!("too-many-stages", limit = STAGE_LIMIT)
}

impl Plan {
    /// Reads a stored set-up. As in [`Conditions::load`], no limit belongs here.
    pub fn load(setup: Setup) -> Answer<Plan> {
        let stages =
            setup.stages.iter().map(|own| StagePlan::load(own.clone(), &setup.terms).map(Arc::new));
        Ok(Plan {
            stages: stages.collect::<Answer<_>>()?,
            conditions: Conditions::load(setup.terms.clone())?,
            club: setup.club()?,
            setup,
        })
    }

    /// The event before anything has been decided.
    pub(super) fn tournament(&self) -> Tournament {
        Tournament::new(self.stages.iter().map(|own| own.stage.clone()).collect())
            .with_extra_format(self.conditions.format.clone())
            .with_club(self.club.clone())
            .with_limits(MATCH_LIMITS)
    }

    /// With secret throws nobody waits for a scorer, so everyone has a desk.
    pub(super) fn usual_lawns(&self, entrants: usize) -> usize {
        if self.conditions.is_secret() { (entrants / 2).clamp(1, LAWN_LIMIT) } else { 1 }
    }

    pub(super) fn checked_lawns(&self, count: usize, per_lawn: u8) -> Answer<Option<Lawns>> {
        if count > LAWN_LIMIT {
            return Err(refuse!(
                "bad-setting",
                name = "lawns",
                allowed = format!("0–{LAWN_LIMIT}")
            ));
        }
        match per_lawn {
            1 => Ok(Lawns::new(count)),
            2 if self.conditions.rulebook.hand_rules().is_some() => {
                Err(refuse!("foreign-setting", name = "per_lawn"))
            }
            2 if self.setup.terms.second_colours == Some(true) => Err(refuse!("colours-taken")),
            2 => Ok(Lawns::new(count).map(Lawns::with_second_colours)),
            _ => Err(refuse!("bad-setting", name = "per_lawn", allowed = "1, 2")),
        }
    }

    pub(super) fn teams(&self) -> TeamList<'_> {
        TeamList::new(self.setup.roster.as_deref().unwrap_or_default())
    }
}

impl Request {
    /// The first name, if it looks like a column's heading.
    pub fn heading(&self) -> Option<&str> {
        pasted::heading(self.names.as_deref()?)
    }

    /// The plan, and the command that starts the event.
    pub fn plan(mut self) -> Answer<(Plan, Command)> {
        let roster = self.roster.take().map(roster::checked).transpose()?;
        let everyone = || roster.iter().flatten().map(|member| member.name.clone()).collect();
        let mut names: Vec<String> = self.names.take().unwrap_or_else(everyone);
        if names.len() > PLAYER_LIMIT {
            return Err(too_big());
        }
        pasted::check_one_column(&names)?;
        let asked = self.stage_requests(names.len())?;
        add_listed_entrants(&mut names, &asked)?;

        let mut setup = Setup {
            name: checked_name(self.name.as_deref().unwrap_or("Referee"))?,
            terms: Conditions::check(shaped(self.terms.into())?)?.terms,
            order: self.order,
            walkover: self.walkover,
            minimum: self.minimum,
            roster,
            stages: Vec::new(),
            counted: self.counted,
            targets: self.targets.map(checked_table).transpose()?,
            cards: None,
        };
        setup.terms.check_suits_event()?;
        setup.stages = checked_stages(&asked, &setup)?;
        setup.cards = CardsSetup::check(self.cards, &setup)?;
        let plan = Plan::load(setup)?;
        let (lawns, teams) = (
            plan.checked_lawns(
                self.lawns.unwrap_or(plan.usual_lawns(names.len())),
                self.per_lawn.unwrap_or(1),
            )?,
            plan.teams(),
        );
        let entrants = names
            .into_iter()
            .map(|name| Newcomer { team: teams.team_of(&name).ok().map(str::to_owned), name });
        let start = Command::Start { entrants: entrants.collect(), lawns };
        Ok((plan, start))
    }

    /// `blocks`, `qualify` and `knockout` are the short way to ask for the commonest stages. Nothing past
    /// this knows them.
    fn stage_requests(&mut self, entrants: usize) -> Answer<Vec<StageRequest>> {
        if let Some(stages) = self.stages.take() {
            if self.blocks.is_some() || self.qualify.is_some() || self.knockout.is_some() {
                return Err(refuse!("stages-twice"));
            }
            if !(1..=STAGE_LIMIT).contains(&stages.len()) {
                return Err(too_many_stages());
            }
            return stages.into_iter().map(StageRequest::read).collect();
        }
        let (count, qualify) = (self.blocks.unwrap_or(1), self.qualify.unwrap_or(0));
        let smallest = draw::deal(entrants, count).unwrap_or_default().iter().map(Vec::len).min();
        if let Some(size) = smallest.filter(|&size| size < qualify) {
            return Err(refuse!("too-many-qualifiers", size = size));
        }
        let blocks = json!({ "name": USUAL_BLOCKS, "kind": "blocks", "blocks": count });
        let mut knockout =
            json!({ "name": USUAL_KNOCKOUT, "kind": "knockout", "settings": self.knockout });
        let stages = match (count, qualify) {
            (0, _) => vec![knockout],
            (_, 0) => vec![blocks],
            _ => {
                knockout["from"] = json!({ "stage": USUAL_BLOCKS, "places": [1, qualify] });
                vec![blocks, knockout]
            }
        };
        stages.into_iter().map(shaped).collect()
    }
}

fn checked_stages(asked: &[StageRequest], event: &Setup) -> Answer<Vec<StageSetup>> {
    let find = |name: &str| {
        let at = asked.iter().position(|own| fold(&own.name) == fold(name));
        at.map(StageId::at).ok_or_else(|| refuse!("unknown-stage", name = brief(name)))
    };
    let mut stages = Vec::new();
    for (at, own) in asked.iter().enumerate() {
        if find(&own.name)?.index() != at {
            return Err(refuse!("repeated-stage", name = brief(&own.name)));
        }
        stages.push(StageSetup::check(own.clone(), own.intake(&find)?, event)?);
    }
    Ok(stages)
}

/// A pair that a list of matches makes of two who are entered needs no entry of its own.
fn add_listed_entrants(names: &mut Vec<String>, stages: &[StageRequest]) -> Answer<()> {
    let mut entered = HashSet::<_>::from_iter(names.iter().map(|name| player_key(name)));
    let players = HashSet::<_>::from_iter(names.iter().flat_map(|name| player_keys(name)));
    for name in stages.iter().flat_map(|stage| stage.matches.iter().flatten().flatten()) {
        if player_keys(name).iter().all(|own| players.contains(own))
            && entered.insert(player_key(name))
        {
            names.push(name.clone());
        }
    }
    if names.len() > PLAYER_LIMIT { Err(too_big()) } else { Ok(()) }
}
