use std::cmp::Ordering;

use super::{Block, Totals, head_to_head};

/// One way to tell players apart. In each, higher is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Criterion {
    /// Matches won, a draw counting half.
    Wins,
    /// Those wins over the matches played.
    Share,
    /// Games won less games lost.
    NetGames,
    /// Points for less points against.
    NetPoints,
    /// Points for. It is passed over if they are unknown for anyone still level.
    Points,
    /// Wins in the matches among those still level, applied again to any smaller group that it
    /// leaves level.
    HeadToHead,
    /// A [ruling](Block::add_ruling). It follows every order, and is in none.
    Ruling,
}

/// A player's figure under one criterion, as an exact fraction.
#[derive(Debug, Clone, Copy)]
pub struct Figure {
    numerator: i64,
    denominator: u64,
}

impl Criterion {
    /// Every criterion that an order may have.
    pub const ALL: &[Criterion] =
        &[Self::Wins, Self::Share, Self::NetGames, Self::NetPoints, Self::Points, Self::HeadToHead];

    /// The order to use where a club has not chosen its own.
    pub const DEFAULT_ORDER: &[Criterion] =
        &[Self::Wins, Self::NetGames, Self::NetPoints, Self::HeadToHead, Self::Points];

    /// Its name on a command line and in JSON, such as `net-points`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Share => "share",
            Self::NetGames => "net-games",
            Self::NetPoints => "net-points",
            Self::Points => "points",
            Self::HeadToHead => "head-to-head",
            Self::Ruling => "ruling",
        }
    }

    /// The criterion with this key, in either case.
    pub fn from_key(key: &str) -> Option<Criterion> {
        Self::ALL.iter().copied().find(|criterion| criterion.key().eq_ignore_ascii_case(key))
    }

    /// The figure of each player in `group`, which is in order of entry, unless one is unknown.
    pub(super) fn measure(
        self,
        block: &Block,
        totals: &[Totals],
        group: &[usize],
    ) -> Option<Vec<Figure>> {
        let ruling = (self == Self::Ruling).then(|| block.ruling_on(group)).flatten();
        let figure = |&player: &usize| {
            let own = &totals[player];
            Some(match self {
                Self::Wins => wins(own, 1),
                Self::Share => own.share(),
                Self::Ruling => {
                    Figure::new(-(ruling?.iter().position(|&ruled| ruled == player)? as i64), 1)
                }
                Self::NetGames => Figure::new(own.net_games, 1),
                Self::NetPoints => Figure::new(own.net_points, 1),
                Self::Points => Figure::new(own.points_for? as i64, 1),
                Self::HeadToHead => {
                    let is_level = |opponent| group.binary_search(&opponent).is_ok();
                    Figure::new(head_to_head::half_wins(block, player, is_level), 2)
                }
            })
        };
        group.iter().map(figure).collect()
    }
}

fn wins(totals: &Totals, over: u64) -> Figure {
    Figure::new((2 * totals.wins + totals.draws) as i64, 2 * over)
}

impl Totals {
    /// The wins over the matches played, a draw counting half.
    pub fn share(&self) -> Figure {
        wins(self, self.played)
    }
}

impl Figure {
    /// Nothing over no matches is 0.
    pub(super) fn new(numerator: i64, denominator: u64) -> Figure {
        Figure { numerator, denominator: denominator.max(1) }
    }

    /// Its numerator and denominator, not reduced. Wins have an even denominator: one win is 2 over 2.
    pub fn fraction(self) -> (i64, u64) {
        (self.numerator, self.denominator)
    }
}

impl Ord for Figure {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |a: &Figure, b: &Figure| i128::from(a.numerator) * i128::from(b.denominator);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Figure {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Figure {}
