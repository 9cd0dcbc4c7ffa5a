//! One set-up of a stage: as it is stored, and as the rules take it.

use serde::{Deserialize, Serialize};

use super::plan::Setup;
use super::stage_request::{Fields, KindName, StageRequest, overlaid, round_named};
use crate::event::{Criterion, PlayKind, Walkover};
use crate::live::game::{Conditions, Terms};
use crate::live::json::Json;
use crate::live::refusal::{Answer, Refusal, checked_name, shaped};
use crate::report::event::standings::keys;
use crate::sheet::USUAL_BLOCKS;
use crate::text::fold;
use crate::tournament::{Intake, Round, Stage};
use crate::words::Wording;

/// What a match that counts for no stage has in place of a stage's name.
pub const EXTRA: &str = "extra";
/// The name of the knockout that `qualify` asks for.
pub const USUAL_KNOCKOUT: &str = "knockout";
const ROUND_FORMAT_LIMIT: usize = 16;

/// Every default is filled in, so that a stored stage never depends on a later release's.
#[derive(Clone, Serialize, Deserialize)]
pub struct StageSetup {
    /// It is kept as it was given, to be changed or copied.
    pub asked: StageRequest,
    intake: Intake,
    /// Terms are stored without the rules, which are the event's.
    terms: Terms,
    #[serde(default)]
    round_terms: Vec<(Round, Terms)>,
    pub order: Vec<String>,
    pub walkover: String,
    #[serde(default)]
    minimum: u32,
}

pub struct StagePlan {
    pub setup: StageSetup,
    pub conditions: Conditions,
    pub by_round: Vec<Conditions>,
    pub stage: Stage,
}

fn walkover(text: &str) -> Answer<Walkover> {
    text.parse().map_err(|_| refuse!("bad-walkover"))
}

fn bad_order() -> Refusal {
    refuse!("bad-setting", name = "order", allowed = keys(Criterion::ALL).join(", "))
}

impl StageSetup {
    /// Its own kind of play, and that of each round that has a format of its own.
    pub fn plays(&self) -> impl Iterator<Item = PlayKind> {
        [&self.terms].into_iter().chain(self.round_terms.iter().map(|own| &own.1)).map(Terms::play)
    }

    /// Holds a new stage to this release's limits, and fills in what it leaves to the `event`.
    pub fn check(mut asked: StageRequest, intake: Intake, event: &Setup) -> Answer<StageSetup> {
        asked.name = checked_name(&asked.name)?;
        if fold(&asked.name) == EXTRA {
            return Err(refuse!("bad-setting", name = "name", allowed = EXTRA));
        }
        let is_knockout = asked.kind == KindName::Knockout;
        let conditions =
            with_settings(&event.terms, &asked.settings.clone().unwrap_or_default(), is_knockout)?;
        let by_round = asked.by_round.clone().unwrap_or_default();
        if by_round.len() > ROUND_FORMAT_LIMIT {
            return Err(refuse!("too-many-round-formats", limit = ROUND_FORMAT_LIMIT));
        }
        let mut round_terms = Vec::new();
        for (key, own) in by_round {
            let own = with_settings(&conditions.terms, &shaped(own)?, is_knockout)?;
            round_terms.push((round_named(&key)?, own.settings()));
        }
        let usual_order =
            || keys(asked.kind().usual_order()).into_iter().map(str::to_owned).collect();
        let order: Vec<String> =
            asked.order.clone().or(event.order.clone()).unwrap_or_else(usual_order);
        if order.is_empty() {
            return Err(Refusal::phrased("bad-setting", "refusal-no-order"));
        }
        if order.len() > 2 * Criterion::ALL.len() {
            return Err(bad_order());
        }
        let given = asked.walkover.as_deref().or(event.walkover.as_deref());
        let walkover = match given.map(walkover).transpose()?.unwrap_or_default() {
            Walkover::Greatest(_) => conditions.format.walkover(),
            given => given,
        };
        let (terms, minimum) =
            (conditions.settings(), asked.minimum.or(event.minimum).unwrap_or(0));
        Ok(StageSetup {
            asked,
            intake,
            terms,
            round_terms,
            order,
            walkover: walkover.to_string(),
            minimum,
        })
    }
}

/// Some terms with the settings that differ from them.
fn with_settings(terms: &Terms, own: &Fields, is_knockout: bool) -> Answer<Conditions> {
    if let Some(name) = ["game", "rules", "secret"].into_iter().find(|name| own.contains_key(*name))
    {
        return Err(refuse!("foreign-setting", name = format!("settings.{name}")));
    }
    let mut terms: Terms = shaped(overlaid(Json::of(terms).fields(), own).into())?;
    let is_unsaid = own.get("allow_draw").is_none_or(|own| own.is_null());
    if is_knockout || (is_unsaid && terms.best_of > Some(1)) {
        terms.allow_draw = Some(false);
    }
    let conditions = Conditions::check(terms)?;
    conditions.terms.check_suits_event().map(|()| conditions)
}

impl StagePlan {
    /// Reads a stored set-up. As in [`Conditions::load`], no limit belongs here.
    pub fn load(setup: StageSetup, event: &Terms) -> Answer<StagePlan> {
        let load =
            |terms: &Terms| Conditions::load(Terms { rules: event.rules.clone(), ..terms.clone() });
        let conditions = load(&setup.terms)?;
        let by_round: Vec<Conditions> =
            setup.round_terms.iter().map(|(_, terms)| load(terms)).collect::<Answer<_>>()?;
        let mut stage =
            Stage::new(setup.asked.kind(), conditions.format.clone()).taking(setup.intake.clone());
        let rounds = setup.round_terms.iter().map(|(round, _)| *round);
        stage.by_round = rounds.zip(by_round.iter().map(|own| own.format.clone())).collect();
        let order = setup.order.iter().map(|key| Criterion::from_key(key).ok_or_else(bad_order));
        stage.order = order.collect::<Answer<_>>()?;
        (stage.walkover, stage.minimum) = (walkover(&setup.walkover)?, setup.minimum.into());
        Ok(StagePlan { setup, conditions, by_round, stage })
    }

    pub fn name(&self) -> &str {
        &self.setup.asked.name
    }

    /// Its name, unless that is only the word that programs know the usual blocks or knockout by.
    pub fn own_name(&self) -> Option<&str> {
        let usual = match self.setup.asked.kind {
            KindName::Blocks => USUAL_BLOCKS,
            KindName::Knockout => USUAL_KNOCKOUT,
            _ => "",
        };
        Some(self.name()).filter(|&name| name != usual)
    }

    /// What people call it.
    pub fn title(&self) -> Wording {
        match self.own_name() {
            Some(name) => Wording::new("event-stage-named").with("name", name.to_owned()),
            None if self.stage.kind.has_tables() => Wording::new("event-blocks"),
            None => Wording::new("event-knockout"),
        }
    }
}
