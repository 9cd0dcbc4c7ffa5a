//! What an event is started with, and the stages that it stands for.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::pasted;
use crate::event::{Criterion, Walkover, draw};
use crate::live::game::{Conditions, Terms};
use crate::live::refusal::{Answer, Refusal, checked_name, shaped};
use crate::tournament::{Command, Intake, Kind, Stage, StageId, Tournament};

pub const PLAYER_LIMIT: usize = 1000;
const MATCH_LIMIT: usize = 5000;
/// Leaves the largest draw room for late entries and added matches.
pub const GROWN_MATCH_LIMIT: usize = 6000;
const LAWN_LIMIT: usize = 200;

#[derive(Deserialize)]
pub struct Request {
    name: Option<String>,
    names: Vec<String>,
    blocks: Option<usize>,
    qualify: Option<usize>,
    lawns: Option<usize>,
    order: Option<Vec<String>>,
    walkover: Option<String>,
    knockout: Option<Map<String, Value>>,
    #[serde(flatten)]
    terms: Map<String, Value>,
}

/// What is stored of a request. Its players and lawns can change, so they are in the log.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    pub name: String,
    pub blocks: usize,
    pub qualify: usize,
    pub order: Vec<String>,
    pub walkover: String,
    terms: Terms,
    knockout: Terms,
}

/// A set-up as the rules take it.
pub struct Plan {
    pub setup: Setup,
    pub conditions: Conditions,
    pub knockout: Conditions,
    order: Vec<Criterion>,
    walkover: Walkover,
}

pub(super) fn too_big() -> Refusal {
    refuse!("too-big-event", players = PLAYER_LIMIT, matches = MATCH_LIMIT)
}

pub fn checked_lawns(count: usize) -> Answer<u32> {
    if !(1..=LAWN_LIMIT).contains(&count) {
        return Err(refuse!("bad-setting", name = "lawns", allowed = format!("1–{LAWN_LIMIT}")));
    }
    Ok(count as u32)
}

fn walkover(text: &str) -> Answer<Walkover> {
    text.parse().map_err(|_| refuse!("bad-walkover"))
}

fn bad_order() -> Refusal {
    let keys: Vec<_> = Criterion::ALL.iter().map(|known| known.key()).collect();
    refuse!("bad-setting", name = "order", allowed = keys.join(", "))
}

impl Plan {
    /// Holds a new set-up to this release's limits, and fills in its defaults.
    fn check(mut setup: Setup) -> Answer<Plan> {
        if setup.order.is_empty() || setup.order.len() > 2 * Criterion::ALL.len() {
            return Err(bad_order());
        }
        let conditions = Conditions::check(setup.terms)?;
        // The score is stored, so that the tables never depend on a later release's default.
        setup.walkover = match walkover(&setup.walkover)? {
            Walkover::Greatest(_) => conditions.format.walkover().to_string(),
            given => given.to_string(),
        };
        setup.terms = conditions.terms;
        setup.knockout = Conditions::check(setup.knockout)?.terms;
        Plan::load(setup)
    }

    /// Reads a stored set-up. As in [`Conditions::load`], no limit belongs here.
    pub fn load(setup: Setup) -> Answer<Plan> {
        let order = setup.order.iter().map(|key| Criterion::from_key(key).ok_or_else(bad_order));
        Ok(Plan {
            order: order.collect::<Answer<_>>()?,
            walkover: walkover(&setup.walkover)?,
            conditions: Conditions::load(setup.terms.clone())?,
            knockout: Conditions::load(setup.knockout.clone())?,
            setup,
        })
    }

    /// The event before anything has been decided.
    pub(super) fn tournament(&self) -> Tournament {
        let mut blocks =
            Stage::new(Kind::Blocks(self.setup.blocks), self.conditions.format.clone());
        (blocks.order, blocks.walkover) = (self.order.clone(), self.walkover.clone());
        let mut knockout = Stage::new(Kind::Knockout, self.knockout.format.clone());
        let stages = match (self.setup.blocks, self.setup.qualify) {
            (0, _) => vec![knockout],
            (_, 0) => vec![blocks],
            (_, count) => {
                knockout.intake = Intake::Leaders { of: StageId(0), count };
                vec![blocks, knockout]
            }
        };
        Tournament::new(stages).with_extra_format(self.conditions.format.clone())
    }

    /// What the matches of a kind of stage are played by, or with none, the extra matches.
    pub(super) fn conditions_of(&self, kind: Option<Kind>) -> &Conditions {
        if kind == Some(Kind::Knockout) { &self.knockout } else { &self.conditions }
    }
}

impl Request {
    /// The first name, if it looks like a column's heading.
    pub fn heading(&self) -> Option<&str> {
        pasted::heading(&self.names)
    }

    /// The plan, and the command that starts the event.
    pub fn plan(self) -> Answer<(Plan, Command)> {
        let blocks = self.blocks.unwrap_or(1);
        let qualify = self.qualify.filter(|_| blocks > 0).unwrap_or(0);
        check_size(self.names.len(), blocks, qualify)?;
        pasted::check_one_column(&self.names)?;
        let lawns = checked_lawns(self.lawns.unwrap_or(1))?;
        let usual_order = Criterion::DEFAULT_ORDER.iter().map(|criterion| criterion.key().into());
        let setup = Setup {
            name: checked_name(self.name.as_deref().unwrap_or("Referee"))?,
            blocks,
            qualify,
            order: self.order.unwrap_or(usual_order.collect()),
            walkover: self.walkover.unwrap_or(Walkover::default().to_string()),
            knockout: knockout_terms(self.terms.clone(), self.knockout.unwrap_or_default())?,
            terms: shaped(self.terms.into())?,
        };
        Ok((Plan::check(setup)?, Command::Start { names: self.names, lawns }))
    }
}

/// Refuses too large an event before any work is done on its draw.
fn check_size(entrants: usize, blocks: usize, qualify: usize) -> Answer<()> {
    if entrants > PLAYER_LIMIT {
        return Err(too_big());
    }
    let sizes =
        draw::deal(entrants, blocks).unwrap_or_default().into_iter().map(|seeds| seeds.len());
    let matches: usize = sizes.map(|size| size * (size - 1) / 2 + qualify.min(size)).sum();
    if matches > MATCH_LIMIT { Err(too_big()) } else { Ok(()) }
}

fn knockout_terms(mut terms: Map<String, Value>, own: Map<String, Value>) -> Answer<Terms> {
    if let Some(name) = ["game", "rules"].into_iter().find(|name| own.contains_key(*name)) {
        return Err(refuse!("foreign-setting", name = format!("knockout.{name}")));
    }
    // A length of its own replaces the blocks', however either is given.
    let lengths = ["length", "first_to", "rounds"];
    if lengths.iter().any(|name| own.get(*name).is_some_and(|value| !value.is_null())) {
        terms.retain(|name, _| !lengths.contains(&name.as_str()));
    }
    terms.extend(own);
    terms.insert("allow_draw".to_owned(), false.into());
    shaped(terms.into())
}
