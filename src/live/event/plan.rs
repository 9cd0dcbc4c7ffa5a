//! What an event is started with, and its first draw.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::change::{Change, Stage};
use super::pasted;
use crate::event::draw::{self, BadDraw, Lawns};
use crate::event::{Criterion, player_key};
use crate::live::game::{Format, Terms, joined};
use crate::live::refusal::{Answer, Refusal, brief, checked_name, shaped};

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
    terms: Terms,
    knockout: Terms,
}

/// A set-up as the rules take it.
pub struct Plan {
    pub setup: Setup,
    pub order: Vec<Criterion>,
    format: Format,
    knockout: Format,
}

fn too_big() -> Refusal {
    refuse!("too-big-event", players = PLAYER_LIMIT, matches = MATCH_LIMIT)
}

pub fn checked_lawns(count: usize) -> Answer<Change> {
    let refusal = || refuse!("bad-setting", name = "lawns", allowed = format!("1–{LAWN_LIMIT}"));
    (1..=LAWN_LIMIT).contains(&count).then_some(Change::Lawns { count }).ok_or_else(refusal)
}

impl From<BadDraw> for Refusal {
    fn from(fault: BadDraw) -> Self {
        if matches!(fault, BadDraw::TooFewPlayers | BadDraw::TooManyBlocks) {
            refuse!("too-few-players")
        } else {
            too_big()
        }
    }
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
        setup.terms = Format::check(setup.terms)?.terms;
        setup.knockout = Format::check(setup.knockout)?.terms;
        Plan::load(setup)
    }

    /// Reads a stored set-up. As in [`Format::load`], no limit belongs here.
    pub fn load(setup: Setup) -> Answer<Plan> {
        let order = setup.order.iter().map(|key| Criterion::from_key(key).ok_or_else(bad_order));
        Ok(Plan {
            order: order.collect::<Answer<_>>()?,
            format: Format::load(setup.terms.clone())?,
            knockout: Format::load(setup.knockout.clone())?,
            setup,
        })
    }

    pub fn format(&self, stage: Stage) -> &Format {
        if stage == Stage::Knockout { &self.knockout } else { &self.format }
    }
}

impl Request {
    /// The first name, if it looks like a column's heading.
    pub fn heading(&self) -> Option<&str> {
        pasted::heading(&self.names)
    }

    /// The plan, and the first entry of the log.
    pub fn draw(self) -> Answer<(Plan, Vec<Change>)> {
        if self.names.len() > PLAYER_LIMIT {
            return Err(too_big());
        }
        pasted::check_one_column(&self.names)?;
        let names = self.names.iter().map(|name| checked_name(name)).collect::<Answer<Vec<_>>>()?;
        let mut keys = HashSet::new();
        if let Some(name) = names.iter().find(|name| !keys.insert(player_key(name))) {
            return Err(refuse!("repeated-name", name = brief(name)));
        }
        let (blocks, lawns) = (self.blocks.unwrap_or(1), self.lawns.unwrap_or(1));
        let qualify = self.qualify.filter(|_| blocks > 0).unwrap_or(0);
        let mut changes = vec![checked_lawns(lawns)?];

        let dealt = if blocks == 0 { Vec::new() } else { draw::deal(names.len(), blocks)? };
        if let Some(size) = dealt.iter().map(Vec::len).min().filter(|&size| size < qualify) {
            return Err(refuse!("too-many-qualifiers", size = size));
        }
        if qualify * blocks == 1 {
            return Err(refuse!("too-few-qualifiers"));
        }
        if dealt.iter().map(|seeds| seeds.len() * (seeds.len() - 1) / 2 + qualify).sum::<usize>()
            > MATCH_LIMIT
        {
            return Err(too_big());
        }
        let fixtures = if blocks == 0 {
            draw::knockout(names.len())?
        } else {
            draw::all_play_all(names.len(), blocks, Lawns::new(lawns))?
        };
        let enter = |(seed, name)| Change::Enter {
            name,
            block: dealt.iter().position(|seeds| seeds.contains(&seed)),
        };
        changes.extend(names.into_iter().enumerate().map(enter));
        changes.extend(fixtures.iter().map(|fixture| Change::of_fixture(fixture, |seed| seed, 0)));
        changes.extend((blocks == 0).then_some(Change::EndBlocks {}));

        let setup = Setup {
            name: checked_name(self.name.as_deref().unwrap_or("Referee"))?,
            blocks,
            qualify,
            order: self.order.unwrap_or_else(|| {
                Criterion::DEFAULT_ORDER
                    .iter()
                    .map(|criterion| criterion.key().to_owned())
                    .collect()
            }),
            knockout: knockout_terms(self.terms.clone(), self.knockout.unwrap_or_default())?,
            terms: shaped(self.terms.into())?,
        };
        Ok((Plan::check(setup)?, changes))
    }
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
    shaped(joined(joined(terms.into(), own.into()), json!({ "allow_draw": false })))
}
