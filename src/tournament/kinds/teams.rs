//! A match between two teams. Its table has a row for each team.

use super::{Kind, ONLY_BLOCK, StageRules, in_block, join_only_block, named, owed, present};
use crate::event::Criterion;
use crate::event::draw::Lawns;
use crate::tournament::forecast::Outline;
use crate::tournament::proposal::Proposal;
use crate::tournament::{BlockId, EntrantId, Flaw, Intake, Refusal, StageId, Tournament};

/// A stage between the two teams that its entrants play for.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Teams {
    /// The names in each match, in order of play. With none, each player meets each player of the
    /// other team, and each pair each pair.
    pub matches: Vec<[String; 2]>,
}

impl Teams {
    /// Each match with its round.
    fn fixtures(
        &self,
        tournament: &Tournament,
        entrants: &[EntrantId],
    ) -> Result<Vec<(u32, [EntrantId; 2])>, Flaw> {
        let teams = two_teams(tournament, entrants)?;
        let fixtures = match self.matches.is_empty() {
            true => each_meets_each(tournament, &teams),
            false => self.as_listed(tournament)?,
        };
        if fixtures.is_empty() { Err(Flaw::NoTeamMatches) } else { Ok(fixtures) }
    }

    /// A listed match is in the round after the last that either of its entrants is in.
    fn as_listed(&self, tournament: &Tournament) -> Result<Vec<(u32, [EntrantId; 2])>, Flaw> {
        let (mut fixtures, mut rounds) = (Vec::new(), vec![0; tournament.entrants().len()]);
        for names in &self.matches {
            let pair = [named(tournament, &names[0])?, named(tournament, &names[1])?];
            if !are_opponents(tournament, pair) {
                return Err(Flaw::SameTeam(names.clone()));
            }
            let round = rounds[pair[0].index()].max(rounds[pair[1].index()]) + 1;
            pair.iter().for_each(|entrant| rounds[entrant.index()] = round);
            fixtures.push((round, pair));
        }
        Ok(fixtures)
    }
}

fn are_opponents(tournament: &Tournament, [one, other]: [EntrantId; 2]) -> bool {
    tournament[one].team != tournament[other].team
}

/// The entrants of each team. The first entrant's team is the first.
fn two_teams(tournament: &Tournament, entrants: &[EntrantId]) -> Result<[Vec<EntrantId>; 2], Flaw> {
    let (mut names, mut teams) = (Vec::new(), Vec::<Vec<EntrantId>>::new());
    for &entrant in entrants {
        let team = tournament[entrant].team.as_ref();
        let team = team.ok_or_else(|| Flaw::NoTeam(tournament.name(entrant).to_owned()))?;
        match names.iter().position(|known| known == team) {
            Some(at) => teams[at].push(entrant),
            None => {
                names.push(team.clone());
                teams.push(vec![entrant]);
            }
        }
    }
    teams.try_into().map_err(|_| Flaw::NotTwoTeams(names))
}

/// The singles and then the doubles. In each round, everyone moves on to the next opponent.
fn each_meets_each(
    tournament: &Tournament,
    teams: &[Vec<EntrantId>; 2],
) -> Vec<(u32, [EntrantId; 2])> {
    let (mut fixtures, mut round) = (Vec::new(), 0);
    for are_pairs in [false, true] {
        let [first, second] = teams.each_ref().map(|team| {
            Vec::from_iter(
                team.iter().copied().filter(|&own| tournament[own].is_pair() == are_pairs),
            )
        });
        let rounds = first.len().max(second.len());
        for shift in 0..rounds {
            round += 1;
            for (at, &own) in first.iter().enumerate() {
                fixtures
                    .extend(second.get((at + shift) % rounds).map(|&other| (round, [own, other])));
            }
        }
    }
    fixtures
}

impl StageRules for Teams {
    fn key(&self) -> &'static str {
        "teams"
    }

    fn usual_order(&self) -> &'static [Criterion] {
        &[Criterion::Wins]
    }

    fn outline(&self, tournament: &Tournament, stage: StageId, _: usize) -> Result<Outline, Flaw> {
        if tournament[stage].intake != Intake::Everyone {
            return Err(Flaw::TakesEveryone);
        }
        let fixtures = self.fixtures(tournament, &tournament.everyone_present())?;
        let mut games = std::collections::HashMap::<&String, usize>::new();
        for entrant in fixtures.iter().flat_map(|(_, pair)| pair) {
            tournament[*entrant].players.iter().for_each(|own| *games.entry(own).or_default() += 1);
        }
        let most = games.values().copied().max().unwrap_or(0);
        Ok(Outline::all_at_once(fixtures.len(), most, games.into_values()))
    }

    fn draw(
        &self,
        proposal: &mut Proposal<'_>,
        stage: StageId,
        seeds: &[EntrantId],
        _lawns: Option<Lawns>,
    ) -> Result<(), Refusal> {
        let mut fixtures = self.fixtures(&proposal.now, seeds).map_err(|flaw| flaw.of(stage))?;
        fixtures.retain(|(_, pair)| pair.iter().all(|entrant| seeds.contains(entrant)));
        join_only_block(proposal, stage, seeds);
        for (round, pair) in fixtures {
            proposal.add_match(in_block(stage, ONLY_BLOCK, round, pair));
        }
        Ok(())
    }

    fn keeps_draw_of(&self, other: &Kind) -> bool {
        matches!(other, Kind::Teams(other) if other == self)
    }

    fn follow(&self, proposal: &mut Proposal<'_>, stage: StageId) {
        let tournament = &proposal.now;
        let Ok(teams) = two_teams(tournament, &tournament.members(stage)) else { return };
        if self.matches.is_empty() {
            let fixtures = each_meets_each(tournament, &teams.map(|own| present(tournament, &own)));
            let pairs = Vec::from_iter(fixtures.into_iter().map(|(_, pair)| (ONLY_BLOCK, pair)));
            owed::add(proposal, stage, &pairs, 1);
        }
    }

    fn admit(
        &self,
        proposal: &mut Proposal<'_>,
        stage: StageId,
        entrant: EntrantId,
        _block: Option<BlockId>,
    ) -> Result<(), Refusal> {
        join_only_block(proposal, stage, &[entrant]);
        two_teams(&proposal.now, &proposal.now.members(stage))
            .map(drop)
            .map_err(|flaw| flaw.of(stage))
    }

    fn round_of_added(
        &self,
        tournament: &Tournament,
        stage: StageId,
        pair: [EntrantId; 2],
    ) -> Option<u32> {
        are_opponents(tournament, pair).then(|| tournament.last_round(stage) + 1)
    }
}
