//! A game that is played off handicaps: its settings, and what its state says of them.

use serde::{Deserialize, Serialize};

use super::setup::{FirstTo, require};
use super::{Conditions, Replay, Terms};
use crate::croquet::Length;
use crate::event::PlayKind;
use crate::handicap::{Aid, Allowance, HANDICAPS, STROKE_LIMIT, TARGETS};
use crate::live::json::Translated;
use crate::live::refusal::{Answer, Refusal};
use crate::report::handicap::allowance::{AllowanceFields, Named};
use crate::{Language, PerSide, Side};

/// A figure for each player of a side. In singles it needs no list.
#[derive(Debug, Clone, PartialEq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "each side has a whole number, or a list of one for each player")]
pub enum PerPlayer<T> {
    Each(Vec<T>),
    Only(T),
}

impl<T: Copy> PerPlayer<T> {
    pub fn list(both: &[PerPlayer<T>; 2]) -> [Vec<T>; 2] {
        both.each_ref().map(|own| match own {
            PerPlayer::Each(each) => each.clone(),
            PerPlayer::Only(only) => vec![*only],
        })
    }
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "GameAllowance"))]
pub(super) struct AllowanceState {
    /// The name of each side's one player, or two.
    players: [Vec<String>; 2],
    /// The extra strokes that each has left in this game.
    left: [Vec<u32>; 2],
    why: Translated,
}

impl Terms {
    pub fn play(&self) -> PlayKind {
        self.play.unwrap_or_default()
    }

    fn has_strokes_by_seat(&self) -> bool {
        self.extra_strokes.is_some_and(|own| own != [0, 0])
    }

    /// Gives a game the allowance of its match.
    pub fn allow(&mut self, Allowance { aid, handicaps, .. }: Allowance) {
        self.handicaps = handicaps.map(|both| both.map(PerPlayer::Each));
        match aid {
            Aid::Targets(targets) => self.first_to = Some(FirstTo::Each(targets)),
            Aid::Strokes(strokes) => {
                self.extra_strokes = Some(strokes.each_ref().map(|own| own.iter().sum()));
                self.strokes = Some(strokes.map(PerPlayer::Each));
            }
        }
    }

    /// Holds a new game's allowance to the limits, and works out any strokes that only its handicaps give.
    pub(super) fn check_allowance(&mut self, length: Length) -> Answer<()> {
        let handicaps = self.handicaps.as_ref().map(PerPlayer::list);
        let are_handicaps = |own: &Vec<i8>| {
            (1..=2).contains(&own.len()) && own.iter().all(|own| HANDICAPS.contains(own))
        };
        require(handicaps.iter().flatten().all(are_handicaps), "handicaps", "−6…20")?;
        let strokes = self.strokes.as_ref().map(PerPlayer::list);
        let are_strokes = |own: &Vec<u32>| {
            (1..=2).contains(&own.len()) && own.iter().all(|&own| own <= STROKE_LIMIT)
        };
        require(strokes.iter().flatten().all(are_strokes), "strokes", "0–99")?;
        let is_given = handicaps.is_some() || strokes.is_some();
        if is_given {
            self.play.get_or_insert(PlayKind::Handicap);
        }
        match self.play() {
            PlayKind::Level => require(!is_given, "play", "handicap, advantage"),
            PlayKind::Advantage => {
                require(strokes.is_none() && !self.has_strokes_by_seat(), "play", "handicap")?;
                require(self.win_by_two != Some(true), "win_by_two", "false")?;
                let mut targets = self.first_to.iter().flat_map(|own| own.each());
                require(targets.all(|own| TARGETS.contains(&own)), "first_to", "1–99")
            }
            PlayKind::Handicap => {
                let allowance = match (strokes, handicaps) {
                    (None, None) => return Ok(()),
                    (Some(strokes), handicaps) => {
                        Allowance { aid: Aid::Strokes(strokes), handicaps }
                    }
                    (None, Some(own)) => Allowance::of_strokes(own, length)
                        .ok_or_else(|| refuse!("uneven-handicaps"))?,
                };
                let by_seat = self.extra_strokes.filter(|_| self.has_strokes_by_seat());
                self.allow(allowance);
                let agrees = by_seat.is_none() || by_seat == self.extra_strokes;
                agrees
                    .then_some(())
                    .ok_or_else(|| Refusal::phrased("bad-setting", "refusal-strokes-twice"))
            }
        }
    }

    /// A game of its own has nothing else to take its allowance from.
    pub(super) fn check_has_allowance(&self, is_doubles: bool) -> Answer<()> {
        let mut handicaps = self.handicaps.iter().flat_map(PerPlayer::list);
        let lacks_a_partners = is_doubles && handicaps.any(|own| own.len() < 2);
        match self.play() {
            PlayKind::Handicap if lacks_a_partners => Err(refuse!("game-needs-handicaps")),
            PlayKind::Handicap if self.strokes.is_none() && !self.has_strokes_by_seat() => {
                Err(refuse!("game-needs-handicaps"))
            }
            PlayKind::Advantage if self.first_to.is_none() => Err(refuse!("game-needs-targets")),
            _ => Ok(()),
        }
    }

    /// In an event, each match's allowance follows its players.
    pub fn check_suits_event(&self) -> Answer<()> {
        let is_uneven = self.first_to.is_some_and(|own| own.each()[0] != own.each()[1]);
        let by_seat = [
            ("handicaps", self.handicaps.is_some()),
            ("strokes", self.strokes.is_some()),
            ("extra_strokes", self.play() != PlayKind::Level && self.has_strokes_by_seat()),
            ("first_to", self.play() == PlayKind::Handicap && is_uneven),
            ("first_to", self.play() == PlayKind::Advantage && self.first_to.is_some()),
        ];
        by_seat
            .iter()
            .find(|own| own.1)
            .map_or(Ok(()), |(name, _)| Err(refuse!("by-seat", name = name)))
    }

    /// The extra strokes of each player. A side's own are its first player's.
    pub(super) fn strokes_by_player(&self) -> PerSide<[u32; 2]> {
        let by_seat = || self.extra_strokes.unwrap_or_default().map(|count| vec![count]);
        let strokes = self.strokes.as_ref().map_or_else(by_seat, PerPlayer::list);
        PerSide::from(strokes).map(|own| [0, 1].map(|at| own.get(at).copied().unwrap_or(0)))
    }
}

impl Conditions {
    pub fn allowance(&self) -> Option<AllowanceFields> {
        let (terms, targets) = (&self.terms, self.format.own_targets().and(self.terms.first_to));
        (terms.strokes.is_some() || targets.is_some()).then(|| AllowanceFields {
            strokes: terms.strokes.as_ref().map(PerPlayer::list),
            targets: targets.map(FirstTo::each),
            handicaps: terms.handicaps.as_ref().map(PerPlayer::list),
        })
    }
}

impl Replay<'_> {
    pub(super) fn allowance_state(&self) -> Option<AllowanceState> {
        let (setup, conditions) = (&self.game.setup, &self.game.conditions);
        let allowance = conditions.allowance()?;
        let count =
            |side: Side| allowance.strokes.as_ref().map_or(1, |own| own[side as usize].len());
        let names = PerSide::from_fn(|side| {
            let Named { side: name, players } = Named::of(&setup.names[side as usize]);
            let players = setup.players.as_ref().map_or(players, |own| own[side as usize].to_vec());
            // A pair that has only a team's name is told apart by numbers.
            let players = match count(side) {
                1 => vec![name.clone()],
                count if count == players.len() => players,
                count => (1..=count).map(|number| format!("{name} ({number})")).collect(),
            };
            Named { side: name, players }
        });
        let left = self.now.contest.extra_strokes_left_by_player();
        let why = |language: Language| {
            allowance.explain(&names, conditions.format.length(), language).join(" ")
        };
        Some(AllowanceState {
            left: Side::BOTH.map(|side| left[side].into_iter().take(count(side)).collect()),
            why: Translated::new(&why),
            players: names.map(|own| own.players).into_array(),
        })
    }
}
