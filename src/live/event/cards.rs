//! An event's handicaps and cards: in its state, for one player, and as files.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Event;
use crate::Language;
use crate::event::{PlayKind, partner_names};
use crate::handicap::{Cards, Member};
use crate::live::json::Json;
use crate::live::refusal::{Answer, brief};
use crate::report::csv::Rows;
use crate::report::document::Document;
use crate::report::handicap::cards as report;

/// What an event says of its handicaps, if it has any use for them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Handicapping"))]
pub(super) struct HandicapsState {
    /// Whether every player must have one.
    are_needed: bool,
    has_advantage: bool,
    /// How many rows its table of targets has.
    targets: Option<usize>,
    cards: Option<CardsState>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CardsState {
    hold: bool,
    doubles: bool,
    has_own_scheme: bool,
}

impl Event {
    pub(super) fn handicaps_state(&self) -> Option<HandicapsState> {
        let tournament = &self.tournament;
        let (are_needed, has_advantage) =
            (tournament.needs_handicaps(), tournament.has_play(PlayKind::Advantage));
        let cards = self.plan.setup.cards.as_ref();
        (are_needed || has_advantage).then(|| HandicapsState {
            are_needed,
            has_advantage,
            targets: tournament.club().targets.as_ref().map(|table| table.rows().len()),
            cards: cards.map(|own| CardsState {
                hold: own.hold,
                doubles: own.doubles,
                has_own_scheme: own.is_own_scheme,
            }),
        })
    }

    /// The players in a name, with the figures that they started on.
    pub(super) fn members_named(&self, name: &str) -> Vec<Member> {
        let listed = |name: String| {
            self.tournament
                .club()
                .members
                .find(&name)
                .cloned()
                .unwrap_or(Member { name, ..Member::default() })
        };
        partner_names(name).into_iter().map(listed).collect()
    }

    fn cards(&self) -> Answer<&Cards> {
        self.tournament.cards().ok_or_else(|| refuse!("no-cards"))
    }

    /// Anyone may see the cards of those who are entered. The rest of the club's list is the manager's.
    fn entered(&self) -> Vec<usize> {
        let players =
            self.tournament.entrants().filter_map(|(id, _)| self.tournament.members_in(id).ok());
        BTreeSet::from_iter(players.flatten()).into_iter().collect()
    }

    fn shown(&self, player: Option<&str>) -> Answer<Vec<usize>> {
        let (entered, members) = (self.entered(), &self.tournament.club().members);
        let Some(name) = player else { return Ok(entered) };
        let own =
            members.players_in(name).ok().filter(|own| own.iter().all(|at| entered.contains(at)));
        own.ok_or_else(|| refuse!("unknown-player", name = brief(name)))
    }

    pub fn cards_state(&self, player: Option<&str>, language: Language) -> Answer<Json> {
        Ok(Json::of(&report::Json::new(self.cards()?, &self.shown(player)?, language)))
    }

    pub fn cards_page(&self, player: Option<&str>, language: Language) -> Answer<String> {
        let document = report::document(self.cards()?, &self.shown(player)?, language);
        Ok(Document { title: format!("{}: {}", self.plan.setup.name, document.title), ..document }
            .for_paper())
    }

    /// The club's whole list, as the event started from it or as it `is_next` to be used.
    pub fn players_csv(&self, is_next: bool, separator: u8) -> Answer<Vec<u8>> {
        let members = if is_next {
            self.cards()?.next_list()
        } else {
            self.tournament.club().members.list().to_vec()
        };
        let mut out = Vec::new();
        report::write_list(&mut out, &mut Rows::for_excel(separator), &members);
        Ok(out)
    }

    pub fn scheme_file(&self) -> Answer<Vec<u8>> {
        self.plan
            .setup
            .cards
            .as_ref()
            .map(|own| own.scheme.clone().into())
            .ok_or_else(|| refuse!("no-cards"))
    }
}
