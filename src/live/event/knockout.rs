//! Draws the knockout, and keeps the right players in it.

use serde_json::json;

use super::Draft;
use super::change::{Change, Slot, Stage, Typed};
use super::day::Match;
use super::results::Outcome;
use crate::event::draw;
use crate::live::refusal::{Answer, Refusal, brief};

impl Draft {
    pub(super) fn advance(&mut self, is_confirmed: bool) -> Answer<()> {
        if self.day.have_blocks_ended {
            return Err(refuse!("blocks-ended"));
        }
        let unplayed = self.day.unplayed();
        if !unplayed.is_empty() && !is_confirmed {
            let message = |language| {
                say!(language, "refusal-unplayed", matches = self.describe(&unplayed, language))
            };
            return Err(
                Refusal::forbidden("unplayed", message).with(json!({ "unplayed": unplayed }))
            );
        }
        let groups = self.day.groups();
        let ties = self.day.open_ties(&groups);
        if !ties.is_empty() {
            let names = ties.iter().map(|tie| {
                tie.players
                    .iter()
                    .map(|&player| brief(&self.day.players[player].name))
                    .collect::<Vec<_>>()
                    .join(", ")
            });
            return Err(refuse!("tie", names = names.clone().collect::<Vec<_>>().join("; "))
                .with(json!({ "ties": self.day.ties_json(&ties) })));
        }
        unplayed
            .into_iter()
            .for_each(|id| self.make(Change::Result { id, result: Some(Typed::Void) }));
        self.make(Change::EndBlocks {});
        if self.day.plan.setup.qualify == 0 {
            return Ok(());
        }

        let leaders: Vec<_> =
            groups.iter().map(|group| group.leaders(self.day.plan.setup.qualify)).collect();
        let totals: Vec<Vec<_>> =
            leaders.iter().map(|block| block.iter().map(|&(_, totals)| totals).collect()).collect();
        let seeds: Vec<usize> = draw::seed_qualifiers(&totals)
            .into_iter()
            .map(|(block, place)| leaders[block][place].0)
            .collect();
        let earlier = self.day.matches.len();
        for fixture in draw::knockout(seeds.len()).map_err(|_| refuse!("too-few-qualifiers"))? {
            self.make(Change::of_fixture(&fixture, |seed| seeds[seed], earlier));
        }
        Ok(())
    }

    fn knockout(&self) -> impl Iterator<Item = &Match> {
        self.day.matches.iter().filter(|fixture| fixture.stage == Stage::Knockout)
    }

    /// After a correction, each player who should have qualified takes the place of one who should
    /// not. The pairings are otherwise never derived again. Gives the matches that it changes.
    pub(super) fn replace_wrong_qualifiers(&mut self) -> Vec<usize> {
        let entered: Vec<Slot> = self.knockout().flat_map(|fixture| fixture.slots).collect();
        if entered.is_empty() {
            return Vec::new();
        }
        let groups = self.day.groups();
        let undecided = self.day.undecided(&groups);
        let mut swaps = Vec::new();
        for group in &groups {
            // Those who are tied across the line keep their places, in or out, until the ruling.
            let right: Vec<usize> = group
                .leaders(self.day.plan.setup.qualify)
                .into_iter()
                .map(|(player, _)| player)
                .collect();
            let is_in = |player: &usize| entered.contains(&Slot::Player(*player));
            let ranked: Vec<usize> =
                group.leaders(usize::MAX).into_iter().map(|(player, _)| player).collect();
            let wrongly_in = ranked.iter().filter(|player| {
                is_in(player) && !right.contains(player) && !undecided.contains(player)
            });
            let wrongly_out =
                right.iter().filter(|player| !is_in(player) && !undecided.contains(player));
            swaps.extend(
                wrongly_in
                    .zip(wrongly_out)
                    .map(|(&out, &taker)| (Slot::Player(out), Slot::Player(taker))),
            );
        }
        let mut changed = Vec::new();
        for (out, taker) in swaps {
            let Some(fixture) = self.knockout().find(|fixture| fixture.slots.contains(&out)) else {
                continue;
            };
            let (id, slots) =
                (fixture.id, fixture.slots.map(|slot| if slot == out { taker } else { slot }));
            self.make(Change::Pair { id, slots });
            changed.push(id);
        }
        changed
    }

    /// Starts afresh each knockout match that has lost a player who was in it, and gives those.
    pub(super) fn set_aside_stale(&mut self) -> Vec<usize> {
        let mut rounds: Vec<(usize, usize)> =
            self.knockout().map(|fixture| (fixture.round, fixture.id)).collect();
        // Setting one aside unsettles the match that it feeds, so earlier rounds go first.
        rounds.sort_unstable();
        let mut stale = Vec::new();
        for (_, id) in rounds {
            let (fixture, Some(before)) = (&self.day.matches[id - 1], self.before.get(id - 1))
            else {
                continue;
            };
            let now = self.day.resolved(fixture).sides;
            if before.sides.iter().zip(now).any(|(was, is)| was.player().is_some() && *was != is) {
                if fixture.typed.is_some() || fixture.game.is_some() {
                    self.make(Change::SetAside { id });
                }
                stale.push(id);
            }
        }
        stale
    }

    /// A late entry meets the lowest seed whose bye has not yet led to anything.
    pub(super) fn fill_bye(&mut self, entrant: usize) -> Answer<()> {
        let is_untouched = |fixture: &&Match| {
            fixture.round == 2
                && !self.day.has_begun(fixture)
                && self.day.resolved(fixture).outcome == Outcome::Open
        };
        let byes = self.knockout().filter(is_untouched).flat_map(|fixture| {
            fixture.slots.into_iter().filter_map(move |slot| {
                if let Slot::Player(seed) = slot {
                    Some((seed, fixture.id, fixture.slots))
                } else {
                    None
                }
            })
        });
        let (seed, id, slots) =
            byes.max_by_key(|&(seed, ..)| seed).ok_or_else(|| refuse!("no-bye"))?;
        self.make(Change::AddMatch {
            stage: Stage::Knockout,
            round: 1,
            slots: [Slot::Player(seed), Slot::Player(entrant)],
        });
        let added = Slot::WinnerOf(self.day.matches.len());
        self.make(Change::Pair {
            id,
            slots: slots.map(|slot| if slot == Slot::Player(seed) { added } else { slot }),
        });
        Ok(())
    }
}
