//! Who has won each stage, and who stands where in the whole event.

use std::collections::{BTreeMap, HashSet};

use super::{EntrantId, Intake, Match, StageId, Status, Tournament, qualifying};

/// One place in the whole event.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placing<'t> {
    /// From 1, and the same for all who share it.
    pub place: usize,
    /// The name of the entrant, or of the team.
    pub name: &'t str,
}

/// Some places that are shared, and those who are so far known to have them.
struct Level {
    places: usize,
    entrants: Vec<EntrantId>,
}

impl Level {
    fn of(places: usize, entrants: impl IntoIterator<Item = EntrantId>) -> Level {
        Level { places, entrants: entrants.into_iter().collect() }
    }
}

impl Tournament {
    /// The winner of a knockout's final, or whoever is alone at the top of a finished stage's tables.
    pub fn stage_winner(&self, stage: StageId) -> Option<&str> {
        if let Some(last) = self.final_of(stage) {
            return Some(self.name(self.winner(last).entrant()?));
        }
        let tables =
            (self.status(stage) == Status::Finished).then(|| self.remembered_tables(stage))?;
        let mut first = tables.iter().flat_map(|table| table.placed()).filter(|row| row.1 == 1);
        let (winner, ..) = first.next().filter(|_| first.next().is_none())?;
        Some(self.name_in(stage, winner))
    }

    /// Whoever stands alone in first place.
    pub fn champion(&self) -> Option<&str> {
        let takes_winners = |&fed: &StageId| {
            self.places_taken(fed).is_some_and(|[first, _]| first == 1) && !self.is_abandoned(fed)
        };
        let line = std::iter::successors(self.stages().next(), |&stage| {
            self.fed_from(stage).into_iter().find(takes_winners)
        });
        self.stage_winner(line.last()?)
    }

    /// The places that the first stage, and those that it leads to, have settled so far. The entrants
    /// of a stage that takes better places rank above those of one that takes worse.
    pub fn placings(&self) -> Vec<Placing<'_>> {
        let Some(stage) = self.stages().next() else { return Vec::new() };
        let (mut placings, mut placed, mut place) = (Vec::new(), HashSet::new(), 1);
        for Level { places, entrants } in self.levels(stage) {
            // Someone who is in two stages has the better place, and leaves no gap at the other.
            let (unplaced, again): (Vec<_>, Vec<_>) =
                entrants.into_iter().partition(|&entrant| placed.insert(entrant));
            placings.extend(
                unplaced.into_iter().map(|own| Placing { place, name: self.name_in(stage, own) }),
            );
            place += places - again.len();
        }
        placings
    }

    fn levels(&self, stage: StageId) -> Vec<Level> {
        if !self[stage].kind.has_tables() {
            self.levels_of_knockout(stage)
        } else if self.status(stage) == Status::Finished {
            self.levels_of_tables(stage)
        } else {
            Vec::new()
        }
    }

    /// A later stage's levels, with room kept for as many of its entrants as it has not yet placed.
    fn levels_among(&self, stage: StageId, entrants: usize) -> Vec<Level> {
        let mut levels = self.levels(stage);
        let settled: usize = levels.iter().map(|level| level.places).sum();
        levels.push(Level::of(entrants.max(self.members(stage).len()).saturating_sub(settled), []));
        levels
    }

    /// Those who go no further rank by their place, which they share with the same place in each block.
    fn levels_of_tables(&self, stage: StageId) -> Vec<Level> {
        let tables = self.remembered_tables(stage);
        let (mut by_place, mut gone_on, mut tied) =
            (BTreeMap::new(), HashSet::new(), HashSet::new());
        let (mut best, mut worst) = (usize::MAX, 0);
        for feed in qualifying::feeds_of(self, stage, tables) {
            let places = self.places_taken(feed.fed).filter(|_| !self.is_abandoned(feed.fed));
            let Some([first, last]) = places else { continue };
            for line in &feed.lines {
                let claims =
                    line.sure.iter().chain(&line.tied).filter(|_| self.is_waiting(feed.fed));
                tied.extend(line.tied.iter().copied());
                gone_on.extend(line.drawn.iter().chain(claims).copied());
            }
            let entrants = feed.lines.iter().map(|line| line.room).sum();
            by_place.insert((first, 0), self.levels_among(feed.fed, entrants));
            (best, worst) = (best.min(first), worst.max(last));
        }
        let rows = tables.iter().flat_map(|table| table.placed());
        // A place above all that go on is kept, even by someone who went on before a correction.
        for (entrant, place, _) in rows.filter(|row| row.1 < best || !gone_on.contains(&row.0)) {
            // Someone who left, and gave up a place in a later stage, ranks below all who played on.
            let key = (
                if (best..=worst).contains(&place) && self.has_given_way(entrant, stage) {
                    worst
                } else {
                    place
                },
                place,
            );
            let level = &mut by_place.entry(key).or_insert_with(|| vec![Level::of(0, [])])[0];
            level.places += 1;
            level.entrants.extend((!tied.contains(&entrant)).then_some(entrant));
        }
        by_place.into_values().flatten().collect()
    }

    /// Whether an entrant has no claim to go on from a stage, by having left or by coming back too late.
    pub fn has_given_way(&self, entrant: EntrantId, stage: StageId) -> bool {
        self[entrant].has_withdrawn || self[entrant].passed_over_in.contains(&stage)
    }

    /// Those who lose in one round share a place, unless a plate or a match for third place parts them.
    fn levels_of_knockout(&self, stage: StageId) -> Vec<Level> {
        let Some(last) = self.final_of(stage) else { return Vec::new() };
        let decided = [Some(last), self.third_place_of(stage)].into_iter().flatten();
        let each = decided.flat_map(|fixture| [self.winner(fixture), self.loser(fixture)]);
        let mut levels = Vec::from_iter(each.map(|who| Level::of(1, who.entrant())));
        let rounds_left = last.pairing.round - levels.len() as u32 / 2;
        let mut plates_placed = Vec::new();
        for round in (1..=rounds_left).rev() {
            let matches = Vec::from_iter(
                self.matches_in(Some(stage)).filter(|own| own.pairing.round == round),
            );
            match matches.first().and_then(|first| self.plate_for(first)) {
                Some(plate) if plates_placed.contains(&plate) => {}
                Some(plate) => {
                    levels.extend(self.levels_among(plate, self.feeding_matches(plate).len()));
                    plates_placed.push(plate);
                }
                None => {
                    let losers = matches.iter().filter_map(|fixture| self.loser(fixture).entrant());
                    levels.push(Level::of(matches.len(), losers));
                }
            }
        }
        levels
    }

    /// The stage that takes the loser of a match.
    pub(super) fn plate_for(&self, fixture: &Match) -> Option<StageId> {
        let round = self.round_as_drawn(fixture);
        self.fed_from(fixture.pairing.stage?).into_iter().find(|&fed| {
            let takes_it = matches!(&self[fed].intake, Intake::Losers { rounds, .. } if rounds.contains(&round));
            takes_it && !self.is_abandoned(fed)
        })
    }
}
