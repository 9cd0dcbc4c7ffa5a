//! One player, or one pair, in an event.

use std::sync::Arc;

use super::StageId;
use crate::event::{partner_names, player_key, player_keys};

/// Someone who is to be entered.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Newcomer {
    /// The name of a player, or of a pair as in `Ada & Bea`.
    pub name: String,
    /// The team that they play for.
    pub team: Option<String>,
}

impl<Name: Into<String>> From<Name> for Newcomer {
    fn from(name: Name) -> Self {
        Newcomer { name: name.into(), team: None }
    }
}

/// One player, or a pair that plays as one.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Entrant {
    /// The name as it was typed.
    pub name: String,
    /// The team that they play for.
    pub team: Option<String>,
    /// Whether they have left.
    pub has_withdrawn: bool,
    /// Whether they are away for a while, so that no lawn takes their matches.
    pub is_paused: bool,
    /// The key of each of its players. One player may be in several entrants.
    pub(super) players: Arc<[String]>,
    /// The same in the order of its name, which is that of their handicaps and strokes.
    pub(super) partners: Arc<[String]>,
    /// The stage that the manager entered them in directly, so that its source has no say.
    pub(super) guest_in: Option<StageId>,
    /// The stages in which their leaving voided their matches.
    pub(super) voided_in: Vec<StageId>,
    /// The stages that they were away at the end of, and so have no claim to go on from.
    pub(super) passed_over_in: Vec<StageId>,
}

fn partner_keys(name: &str) -> Arc<[String]> {
    partner_names(name).iter().map(|own| player_key(own)).collect()
}

impl Entrant {
    pub(super) fn new(name: &str) -> Entrant {
        Entrant {
            name: name.to_owned(),
            team: None,
            has_withdrawn: false,
            is_paused: false,
            players: player_keys(name).into(),
            partners: partner_keys(name),
            guest_in: None,
            voided_in: Vec::new(),
            passed_over_in: Vec::new(),
        }
    }

    pub(super) fn rename(&mut self, name: &str) {
        (self.name, self.players, self.partners) =
            (name.to_owned(), player_keys(name).into(), partner_keys(name));
    }

    /// Whether their leaving voided their matches in this stage.
    pub fn is_voided_in(&self, stage: StageId) -> bool {
        self.voided_in.contains(&stage)
    }

    pub(super) fn is_pair(&self) -> bool {
        self.players.len() > 1
    }

    pub(super) fn shares_a_player_with(&self, other: &Entrant) -> bool {
        self.players.iter().any(|player| other.players.contains(player))
    }
}
