//! What the stages will come to, and whether they can work at all.

use std::collections::BTreeMap;

use super::{Entrant, EntrantId, Flaw, Intake, Refusal, Round, StageId, Tournament};
use crate::event::draw::{BadDraw, Lawns};

/// The most matches that an event may plan.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MatchLimits {
    /// In the first draws of all its stages.
    pub first_draws: usize,
    /// With the later rounds of any Swiss or open stage.
    pub in_all: usize,
}

impl Default for MatchLimits {
    fn default() -> Self {
        MatchLimits { first_draws: usize::MAX, in_all: usize::MAX }
    }
}

/// How much play an event will have, if nobody comes late or leaves.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forecast {
    /// How many entrants each stage takes.
    pub entrants: BTreeMap<StageId, usize>,
    /// The matches of all its stages.
    pub matches: usize,
    /// The fewest matches that a player can get, and the most.
    pub games: [usize; 2],
    /// About how many times the lawns are filled, if it has any.
    pub turns: Option<usize>,
    /// Whether some stage goes on for as long as the manager lets it. The figures leave that one out.
    pub is_open_ended: bool,
}

/// What one stage will come to.
#[derive(Default)]
pub(super) struct Outline {
    pub entrants: usize,
    /// The size of each table that could send entrants on.
    pub tables: Vec<usize>,
    /// The matches of each round that must wait for the one before it.
    pub rounds: Vec<usize>,
    pub matches: usize,
    /// How many of those are drawn at its start.
    pub first_draw: usize,
    /// The turns that it takes with any number of lawns.
    pub least_turns: usize,
    pub games: [usize; 2],
    pub is_open_ended: bool,
}

impl Outline {
    /// For matches that are all drawn at the start, and played in any order.
    pub fn all_at_once(
        matches: usize,
        least_turns: usize,
        games: impl Iterator<Item = usize>,
    ) -> Outline {
        let games = games.map(|own| [own, own]).reduce(|[a, b], [c, d]| [a.min(c), b.max(d)]);
        Outline { matches, least_turns, games: games.unwrap_or_default(), ..Outline::default() }
            .drawn_at_once()
    }

    pub fn round_by_round(games: [usize; 2], rounds: Vec<usize>) -> Outline {
        let (matches, first_draw) = (rounds.iter().sum(), rounds[0]);
        Outline {
            matches,
            first_draw,
            least_turns: rounds.len(),
            games,
            rounds,
            ..Outline::default()
        }
    }

    pub fn drawn_at_once(self) -> Outline {
        Outline { first_draw: self.matches, ..self }
    }

    fn turns(&self, seats: usize) -> usize {
        let by_rounds = self.rounds.iter().map(|matches| matches.div_ceil(seats)).sum();
        self.matches.div_ceil(seats).max(self.least_turns).max(by_rounds)
    }
}

type Outlines = BTreeMap<StageId, Outline>;

impl Tournament {
    /// How much play it will have, from its stages and its entrants.
    pub fn forecast(&self) -> Result<Forecast, Refusal> {
        let outlines = self.outlines(&|_| true)?;
        let roots =
            Vec::from_iter(self.stages().filter(|&own| self[own].intake == Intake::Everyone));
        let games = roots.iter().map(|&stage| self.games_from(stage, &outlines));
        Ok(Forecast {
            entrants: outlines.iter().map(|(&stage, outline)| (stage, outline.entrants)).collect(),
            matches: outlines.values().map(|outline| outline.matches).sum(),
            games: games.fold([0, 0], |[a, b], [c, d]| [a + c, b + d]),
            turns: self.lawns.map(|lawns| self.turns_from(roots, &outlines, lawns)),
            is_open_ended: outlines.values().any(|outline| outline.is_open_ended),
        })
    }

    /// Refuses the first of the stages that `matters` and cannot work, or an event past its limits.
    pub(super) fn check_stages(&self, matters: &dyn Fn(StageId) -> bool) -> Result<(), Refusal> {
        let outlines = self.outlines(matters)?;
        let sum = |part: fn(&Outline) -> usize| outlines.values().map(part).sum::<usize>();
        if sum(|own| own.first_draw) > self.limits.first_draws
            || sum(|own| own.matches) > self.limits.in_all
        {
            return Err(BadDraw::TooManyMatches.into());
        }
        Ok(())
    }

    pub(super) fn everyone_present(&self) -> Vec<EntrantId> {
        self.present_for(None)
    }

    /// Those who are here and were entered straight into this stage, or with none, into the whole event.
    pub(super) fn present_for(&self, stage: Option<StageId>) -> Vec<EntrantId> {
        let guest_in = |entrant: &Entrant| {
            entrant
                .guest_in
                .filter(|&own| self.has_stage(own) && self[own].intake.source().is_some())
        };
        let present =
            self.entrants().filter(|(_, own)| !own.has_withdrawn && guest_in(own) == stage);
        present.map(|(id, _)| id).collect()
    }

    fn outlines(&self, matters: &dyn Fn(StageId) -> bool) -> Result<Outlines, Refusal> {
        let mut outlines = Outlines::new();
        for stage in self.stages() {
            let outline = match self.outline(stage, &outlines) {
                Err(flaw) if matters(stage) => return Err(flaw.of(stage)),
                outline => self.as_drawn(stage, outline.unwrap_or_default()),
            };
            outlines.insert(stage, outline);
        }
        Ok(outlines)
    }

    /// Late entries may have made a stage's tables larger than were dealt.
    fn as_drawn(&self, stage: StageId, outline: Outline) -> Outline {
        if !self.is_drawn(stage) || self[stage].kind.is_by_team() {
            return outline;
        }
        Outline { tables: self.blocks(stage).iter().map(Vec::len).collect(), ..outline }
    }

    fn outline(&self, stage: StageId, earlier: &Outlines) -> Result<Outline, Flaw> {
        let taken = self.count_taken(stage, earlier)?;
        let is_listed = self.is_drawn(stage) && !self[stage].is_drawn_with_its_source();
        let entrants = if is_listed { self.members(stage).len() } else { taken };
        if entrants < 2 {
            return Err(Flaw::TooFewEntrants);
        }
        let outline = self[stage].kind.rules().outline(self, stage, entrants)?;
        self.check_formats(stage, &outline)?;
        Ok(Outline { entrants, ..outline })
    }

    /// How many entrants a stage's intake gives it.
    fn count_taken(&self, stage: StageId, earlier: &Outlines) -> Result<usize, Flaw> {
        let intake = &self[stage].intake;
        let Some(source) = intake.source() else { return Ok(self.everyone_present().len()) };
        let outline = earlier.get(&source).ok_or(Flaw::FedByLater)?;
        let mut siblings = self.fed_from(source).into_iter().filter(|&other| other != stage);
        let count = match intake {
            &Intake::Places { first, last, .. } => count_places(first, last, outline)?,
            Intake::Losers { rounds, .. } if !self[source].kind.has_tables() => {
                let takes_semi_finals =
                    rounds.contains(&(outline.rounds.len().saturating_sub(1) as u32));
                if takes_semi_finals && outline.rounds.last() == Some(&2) {
                    return Err(Flaw::SentToThirdPlace);
                }
                match self.is_drawn(source) {
                    true => {
                        count_losers(rounds, outline).map(|_| self.feeding_matches(stage).len())?
                    }
                    false => count_losers(rounds, outline)?,
                }
            }
            _ => return Err(Flaw::NoLosers),
        };
        siblings
            .find(|&other| overlap(intake, &self[other].intake))
            .map_or(Ok(count), |other| Err(Flaw::SentTwice(other)))
    }

    fn check_formats(&self, stage: StageId, outline: &Outline) -> Result<(), Flaw> {
        let setup = &self[stage];
        let is_knockout = !setup.kind.has_tables();
        let has_round = |round: Round| match round {
            Round::Numbered(number) => (1..=outline.least_turns).contains(&(number as usize)),
            Round::BeforeFinal(_) | Round::ThirdPlace => is_knockout,
        };
        if let Some(&(round, _)) = setup.by_round.iter().find(|(round, _)| !has_round(*round)) {
            return Err(Flaw::NoRoundForFormat(round));
        }
        let mut formats = setup.by_round.iter().map(|(_, format)| format).chain([&setup.format]);
        if is_knockout && formats.any(|own| own.most_games().is_some_and(|games| games % 2 == 0)) {
            return Err(Flaw::CanEndLevel);
        }
        Ok(())
    }

    /// The fewest and the most matches of an entrant in a stage and in all that it leads to.
    fn games_from(&self, stage: StageId, outlines: &Outlines) -> [usize; 2] {
        let own = &outlines[&stage];
        let ([mut fewest, mut most], mut going_on) = (own.games, Vec::new());
        for fed in self.fed_from(stage) {
            let later = self.games_from(fed, outlines);
            if let Intake::Losers { rounds, .. } = &self[fed].intake {
                let has_byes = !own.entrants.is_power_of_two();
                if rounds.contains(&1) && (!has_byes || rounds.contains(&2)) {
                    fewest = 2;
                }
                most = most.max(rounds.iter().max().map_or(0, |&last| last as usize) + later[1]);
            } else {
                most = most.max(own.games[1] + later[1]);
                going_on.push((outlines[&fed].entrants, later[0]));
            }
        }
        if going_on.iter().map(|(entrants, _)| entrants).sum::<usize>() == own.entrants {
            fewest += going_on.iter().map(|&(_, games)| games).min().unwrap_or(0);
        }
        [fewest, most]
    }

    /// The turns of stages that start together and share the lawns, and then of those that they feed.
    /// A plate for a knockout's losers runs beside it, and starts some rounds later.
    fn turns_from(&self, starting: Vec<StageId>, outlines: &Outlines, lawns: Lawns) -> usize {
        if starting.is_empty() {
            return 0;
        }
        let mut together = Vec::from_iter(starting.into_iter().map(|stage| (stage, 0)));
        let (mut longest, mut matches, mut later) = (0, 0, Vec::new());
        while let Some((stage, delay)) = together.pop() {
            let own = &outlines[&stage];
            (longest, matches) =
                (longest.max(delay + own.turns(lawns.games())), matches + own.matches);
            for fed in self.fed_from(stage) {
                let Intake::Losers { rounds, .. } = &self[fed].intake else {
                    later.push(fed);
                    continue;
                };
                let before =
                    own.rounds.iter().take(rounds.iter().max().map_or(0, |&last| last as usize));
                let wait: usize = before.map(|matches| matches.div_ceil(lawns.games())).sum();
                together.push((fed, delay + wait));
            }
        }
        longest.max(matches.div_ceil(lawns.games())) + self.turns_from(later, outlines, lawns)
    }
}

fn count_places(first: usize, last: usize, source: &Outline) -> Result<usize, Flaw> {
    let largest = source.tables.iter().copied().max().ok_or(Flaw::NoPlaces)?;
    if first == 0 || first > last || last > largest {
        return Err(Flaw::NoSuchPlaces { largest });
    }
    Ok(source.tables.iter().map(|&size| size.min(last).saturating_sub(first - 1)).sum())
}

/// The loser of a final is the runner-up, and goes nowhere.
fn count_losers(rounds: &[u32], source: &Outline) -> Result<usize, Flaw> {
    let last = source.rounds.len().saturating_sub(1) as u32;
    if rounds.is_empty() || rounds.iter().any(|round| !(1..=last).contains(round)) {
        return Err(Flaw::NoSuchRounds { last });
    }
    let numbered = source.rounds.iter().zip(1..);
    Ok(numbered.filter(|(_, round)| rounds.contains(round)).map(|(matches, _)| matches).sum())
}

/// Whether two intakes from one source would take one entrant.
fn overlap(one: &Intake, other: &Intake) -> bool {
    match (one, other) {
        (
            Intake::Places { first, last, .. },
            Intake::Places { first: its_first, last: its_last, .. },
        ) => first.max(its_first) <= last.min(its_last),
        (Intake::Losers { rounds, .. }, Intake::Losers { rounds: its_rounds, .. }) => {
            rounds.iter().any(|round| its_rounds.contains(round))
        }
        _ => false,
    }
}
