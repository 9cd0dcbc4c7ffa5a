//! Who plays each match, and how it has ended.

use super::change::{Slot, Stage, Typed};
use super::day::{Day, Link, Match};
use crate::event::{MatchResult, Scoreline};
use crate::live::refusal::Refusal;
use crate::{PerSide, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Who {
    Player(usize),
    /// The match that fills this side has no result yet.
    Unknown,
    /// The match that fills this side was void.
    Nobody,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Outcome {
    Open,
    Played(MatchResult),
    Void,
}

#[derive(Clone)]
pub(super) struct Resolved {
    pub sides: [Who; 2],
    pub outcome: Outcome,
}

impl Who {
    pub fn player(self) -> Option<usize> {
        if let Who::Player(player) = self { Some(player) } else { None }
    }
}

impl Outcome {
    pub fn result(&self) -> Option<&MatchResult> {
        if let Outcome::Played(result) = self { Some(result) } else { None }
    }
}

impl Resolved {
    pub fn players(&self) -> Option<[usize; 2]> {
        Some([self.sides[0].player()?, self.sides[1].player()?])
    }

    /// Its players, if it can be played and has not been.
    pub fn playable(&self) -> Option<[usize; 2]> {
        self.players().filter(|_| self.outcome == Outcome::Open)
    }

    pub fn result(&self) -> Option<&MatchResult> {
        self.outcome.result()
    }

    pub fn winner(&self) -> Who {
        match &self.outcome {
            Outcome::Open => Who::Unknown,
            Outcome::Played(result) => {
                result.winner().map_or(Who::Nobody, |side| PerSide::from(self.sides)[side])
            }
            Outcome::Void => Who::Nobody,
        }
    }
}

impl Day {
    /// Every match, in the order of their ids.
    pub(super) fn resolve(&self) -> Vec<Resolved> {
        self.matches.iter().map(|fixture| self.resolved(fixture)).collect()
    }

    pub(super) fn resolved(&self, fixture: &Match) -> Resolved {
        let sides = fixture.slots.map(|slot| match slot {
            Slot::Player(player) => Who::Player(player),
            Slot::WinnerOf(id) => self.resolved(&self.matches[id - 1]).winner(),
        });
        Resolved { sides, outcome: self.outcome(fixture, sides) }
    }

    /// Whether a withdrawal during the blocks has voided the match.
    pub(super) fn is_voided(&self, fixture: &Match) -> bool {
        let is_voided =
            |slot: &Slot| matches!(*slot, Slot::Player(player) if self.players[player].is_voided);
        matches!(fixture.stage, Stage::Block(_)) && fixture.slots.iter().any(is_voided)
    }

    fn outcome(&self, fixture: &Match, sides: [Who; 2]) -> Outcome {
        if self.is_voided(fixture) {
            return Outcome::Void;
        }
        match &fixture.typed {
            Some(Typed::Void) => return Outcome::Void,
            Some(Typed::Played { score, winner }) => {
                let winner = winner.and_then(Side::from_number);
                let score = score.as_deref().and_then(|score| score.parse().ok());
                return Outcome::Played(score.map_or(MatchResult::unscored(winner), |score| {
                    MatchResult::from_score(score).awarded_to(winner)
                }));
            }
            None => {}
        }
        if let Some(result) = self.link(fixture).and_then(|link| link.progress.result.clone()) {
            return Outcome::Played(result);
        }
        let can_play = PerSide::from(sides)
            .map(|side| side.player().is_some_and(|player| !self.players[player].has_withdrawn));
        match (sides.contains(&Who::Unknown), can_play.into_array()) {
            (true, _) | (_, [true, true]) => Outcome::Open,
            (_, [false, false]) => Outcome::Void,
            _ => Outcome::Played(
                MatchResult::from_score(Scoreline::new([])).awarded_to(can_play.ahead()),
            ),
        }
    }

    /// The knockout's last match.
    pub(super) fn final_match(&self) -> Option<&Match> {
        self.matches
            .iter()
            .filter(|fixture| fixture.stage == Stage::Knockout)
            .max_by_key(|fixture| fixture.round)
    }

    pub(super) fn champion(&self) -> Option<&str> {
        Some(&self.players[self.resolved(self.final_match()?).winner().player()?].name)
    }

    /// The block matches that have no result.
    pub(super) fn unplayed(&self) -> Vec<usize> {
        let in_blocks =
            self.matches.iter().filter(|fixture| matches!(fixture.stage, Stage::Block(_)));
        in_blocks
            .filter(|fixture| self.resolved(fixture).outcome == Outcome::Open)
            .map(|fixture| fixture.id)
            .collect()
    }

    /// How a game's match has ended, if that is not what its taps say.
    pub(super) fn overruling(&self, game: i64, link: &Link) -> Option<Outcome> {
        let fixture = &self.matches[link.of_match - 1];
        let is_set_aside = fixture.game != Some(game);
        let outcome = if is_set_aside { Outcome::Void } else { self.resolved(fixture).outcome };
        let tapped = link.progress.result.clone().map_or(Outcome::Open, Outcome::Played);
        (outcome != tapped).then_some(outcome)
    }

    /// The games whose [overruling](Day::overruling) is not what it was `before`.
    pub fn overruled_since(&self, before: &Day) -> impl Iterator<Item = i64> {
        before.games.iter().filter_map(move |(&game, was)| {
            let now = self.overruling(game, self.games.get(&game)?);
            (now != before.overruling(game, was)).then_some(game)
        })
    }

    /// Why one of the event's games takes no more taps.
    pub fn closure(&self, game: i64) -> Option<Refusal> {
        let link = self.games.get(&game)?;
        let fixture = &self.matches[link.of_match - 1];
        let has_lost_a_player =
            link.players.iter().any(|&player| self.players[player].has_withdrawn);
        let feeds = |later: &&Match| later.slots.contains(&Slot::WinnerOf(fixture.id));
        let is_built_on = fixture.stage == Stage::Knockout
            && self.matches.iter().find(feeds).is_some_and(|later| {
                later.typed.is_some()
                    || self.has_begun(later)
                    || self.resolved(later).outcome != Outcome::Open
            });
        if fixture.game != Some(game) {
            Some(refuse!("set-aside"))
        } else if fixture.typed.is_some() {
            Some(refuse!("result-typed"))
        } else if self.is_voided(fixture)
            || (has_lost_a_player
                && (link.progress.result.is_none() || fixture.stage != Stage::Knockout))
        {
            Some(refuse!("match-withdrawn"))
        } else if is_built_on
            || (self.have_blocks_ended && matches!(fixture.stage, Stage::Block(_)))
        {
            Some(refuse!("later-match"))
        } else {
            None
        }
    }
}
