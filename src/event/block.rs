use std::collections::HashMap;

use super::walkover::Gain;
use super::{Ending, MatchResult, Walkover, player_key, rating};
use crate::{PerSide, Side};

/// Some players and the results of their matches. A player is a number from 0, in order of entry.
#[derive(Debug, Clone, Default)]
pub struct Block {
    players: Vec<Player>,
    by_key: HashMap<String, usize>,
    matches: Vec<(PerSide<usize>, MatchResult)>,
    /// Wins against nobody, each from the view of its player.
    byes: Vec<(usize, MatchResult)>,
    rulings: Vec<Vec<usize>>,
    walkover: Walkover,
    minimum: u64,
}

#[derive(Debug, Clone)]
struct Player {
    name: String,
    withdrawn: bool,
    /// Indexes into the block's matches.
    matches: Vec<usize>,
}

/// Why a match cannot be recorded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadMatch {
    /// Both sides are one player.
    #[error("a player cannot play against themselves")]
    AgainstSelf,
    /// A side is not a player of this block.
    #[error("that player is not in the block")]
    UnknownPlayer,
}

/// What one player's matches add up to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// Matches that count, walkovers too.
    pub played: u64,
    /// Matches won.
    pub wins: u64,
    /// Matches drawn.
    pub draws: u64,
    /// Matches lost.
    pub losses: u64,
    /// Games won less games lost.
    pub net_games: i64,
    /// Points for less points against.
    pub net_points: i64,
    /// Percents of their own targets less those of their opponents', unless some match has no targets.
    pub net_share: Option<i64>,
    /// Points for, unless some match has only a margin or only a winner.
    pub points_for: Option<u64>,
    /// The Egyptian rating, from the block's matches in the order that they were recorded.
    pub rating: i64,
    pub(super) minimum: u64,
}

impl Block {
    /// The player with this name, who is added if no [spelling of it](player_key) is here yet.
    pub fn enter(&mut self, name: &str) -> usize {
        let next = self.players.len();
        let player = *self.by_key.entry(player_key(name)).or_insert(next);
        if player == next { self.enter_another(name) } else { player }
    }

    /// Adds a player who is known to be new. [`Block::find`] does not find them.
    pub(crate) fn enter_another(&mut self, name: &str) -> usize {
        self.players.push(Player { name: name.to_owned(), withdrawn: false, matches: Vec::new() });
        self.players.len() - 1
    }

    /// The player with any spelling of this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.by_key.get(&player_key(name)).copied()
    }

    /// Every player.
    pub fn players(&self) -> std::ops::Range<usize> {
        0..self.players.len()
    }

    /// A player's name as it was first spelled, or nothing for a number that is no player.
    pub fn name(&self, player: usize) -> &str {
        self.players.get(player).map_or("", |known| &known.name)
    }

    /// Adds a finished match. A pair may meet any number of times.
    pub fn record(&mut self, players: PerSide<usize>, result: MatchResult) -> Result<(), BadMatch> {
        let higher = players.ahead().ok_or(BadMatch::AgainstSelf)?;
        if players[higher] >= self.players.len() {
            return Err(BadMatch::UnknownPlayer);
        }
        for side in Side::BOTH {
            self.players[players[side]].matches.push(self.matches.len());
        }
        self.matches.push((players, result));
        Ok(())
    }

    /// Voids all of a player's matches, and leaves them without a place.
    pub fn withdraw(&mut self, player: usize) {
        if let Some(known) = self.players.get_mut(player) {
            known.withdrawn = true;
        }
    }

    /// Sets what a walkover counts as. The default is the greatest win in the block.
    pub fn count_walkovers_as(&mut self, walkover: Walkover) {
        self.walkover = walkover;
    }

    /// Sets how many matches a player needs. A share is taken over at least that many, and under the
    /// rating those with fewer rank below the rest.
    pub fn set_minimum(&mut self, matches: u64) {
        self.minimum = matches;
    }

    /// What a walkover counts as, if any match that counts is one.
    pub fn walkover(&self) -> Option<&Walkover> {
        self.results().any(|result| result.ending() == Ending::Walkover).then_some(&self.walkover)
    }

    /// Settles the order of these players, the best first, wherever no criterion separates them.
    pub fn add_ruling(&mut self, order: &[usize]) {
        self.rulings.push(order.to_vec());
    }

    /// The latest ruling that names everyone in `group`.
    pub(super) fn ruling_on(&self, group: &[usize]) -> Option<&[usize]> {
        let names_all = |order: &&Vec<usize>| group.iter().all(|player| order.contains(player));
        self.rulings.iter().rev().find(names_all).map(Vec::as_slice)
    }

    /// Whether a player has withdrawn.
    pub fn is_withdrawn(&self, player: usize) -> bool {
        self.players.get(player).is_some_and(|known| known.withdrawn)
    }

    /// A player's matches that count: the opponent, the player's own side, and the result.
    pub fn matches_of(&self, player: usize) -> impl Iterator<Item = (usize, Side, &MatchResult)> {
        let known = self.players.get(player).filter(|known| !known.withdrawn);
        known.into_iter().flat_map(|known| &known.matches).filter_map(move |&index| {
            let (players, result) = &self.matches[index];
            let side = if players[Side::First] == player { Side::First } else { Side::Second };
            let opponent = players[side.other()];
            (!self.is_withdrawn(opponent)).then_some((opponent, side, result))
        })
    }

    /// The results of the matches that count.
    fn results(&self) -> impl Iterator<Item = &MatchResult> {
        let played = self.counted_matches().map(|(_, result)| result);
        played.chain(self.counted_byes().map(|(_, result)| result))
    }

    fn counted_matches(&self) -> impl Iterator<Item = &(PerSide<usize>, MatchResult)> {
        self.matches.iter().filter(|(players, _)| {
            !players.into_array().into_iter().any(|player| self.is_withdrawn(player))
        })
    }

    pub(super) fn counted_byes(&self) -> impl Iterator<Item = &(usize, MatchResult)> {
        self.byes.iter().filter(|&&(player, _)| !self.is_withdrawn(player))
    }

    /// Counts a result against nobody, with the player as its first side.
    pub(crate) fn record_bye(&mut self, player: usize, result: MatchResult) {
        self.byes.push((player, result));
    }

    /// What each player's matches add up to.
    pub(super) fn totals(&self) -> Vec<Totals> {
        let walkover = self.walkover().unwrap_or(&Walkover::Nothing).gain(self.results());
        let mut totals = vec![Totals { minimum: self.minimum, ..Totals::NONE }; self.players.len()];
        for (player, own) in totals.iter_mut().enumerate() {
            self.matches_of(player).for_each(|(_, side, result)| own.add(result, side, walkover));
        }
        for (player, result) in self.counted_byes() {
            totals[*player].add(result, Side::First, walkover);
        }
        for (players, result) in self.counted_matches() {
            let Some(side) = result.winner() else { continue };
            let (winner, loser) = (players[side], players[side.other()]);
            let taken = rating::points_taken(totals[winner].rating, totals[loser].rating);
            totals[winner].rating += taken;
            totals[loser].rating -= taken;
        }
        totals
    }
}

impl Totals {
    const NONE: Totals = Totals {
        played: 0,
        wins: 0,
        draws: 0,
        losses: 0,
        net_games: 0,
        net_points: 0,
        net_share: Some(0),
        points_for: Some(0),
        rating: rating::START,
        minimum: 0,
    };

    fn add(&mut self, result: &MatchResult, side: Side, walkover: Gain) {
        self.played += 1;
        match result.winner() {
            Some(winner) if winner == side => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
        let gain = match result.ending() {
            Ending::Walkover if result.winner() == Some(side) => walkover,
            Ending::Walkover => walkover.for_opponent(),
            _ => Gain::of(result, side),
        };
        self.net_games += gain.net_games;
        self.net_points += gain.net_points;
        self.net_share = self.net_share.zip(gain.net_share).map(|(sum, net)| sum + net);
        self.points_for =
            self.points_for.zip(gain.points).map(|(sum, points)| sum + points[Side::First]);
    }
}
