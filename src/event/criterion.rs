use std::cmp::Ordering;

use super::{Block, Totals, head_to_head, opponents};

/// One way to tell players apart. In each, higher is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Criterion {
    /// Matches won, a draw counting half.
    Wins,
    /// Those wins over the matches played, or over the [minimum](Block::set_minimum).
    Share,
    /// Games won less games lost.
    NetGames,
    /// Points for less points against.
    NetPoints,
    /// In Advantage play, whole percents of the target for, less those against. It is passed over if
    /// anyone still level has a match with no targets.
    NetShare,
    /// Points for. It is passed over if they are unknown for anyone still level.
    Points,
    /// Wins in the matches among those still level, applied again to any smaller group that it
    /// leaves level.
    HeadToHead,
    /// Head-to-head, but passed over unless those still level have all met, or one of them beat all
    /// the others.
    Met,
    /// The sum of the opponents' wins, which is Buchholz's score. A bye adds nothing.
    Opponents,
    /// The sum of the share of each opponent beaten.
    Beaten,
    /// The Egyptian rating. Those short of the [minimum](Block::set_minimum) rank below the rest.
    Rating,
    /// A [ruling](Block::add_ruling). It follows every order, and is in none.
    Ruling,
}

/// A player's figure under one criterion, as an exact fraction.
#[derive(Debug, Clone, Copy)]
pub struct Figure {
    numerator: i64,
    denominator: u64,
    is_short: bool,
}

impl Criterion {
    /// Every criterion that an order may have.
    pub const ALL: &[Criterion] = &[
        Self::Wins,
        Self::Share,
        Self::NetGames,
        Self::NetPoints,
        Self::NetShare,
        Self::Points,
        Self::HeadToHead,
        Self::Met,
        Self::Opponents,
        Self::Beaten,
        Self::Rating,
    ];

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
            Self::NetShare => "net-share",
            Self::Points => "points",
            Self::HeadToHead => "head-to-head",
            Self::Met => "met",
            Self::Opponents => "opponents",
            Self::Beaten => "beaten",
            Self::Rating => "rating",
            Self::Ruling => "ruling",
        }
    }

    /// The criterion with this key, in either case.
    pub fn from_key(key: &str) -> Option<Criterion> {
        Self::ALL.iter().copied().find(|criterion| criterion.key().eq_ignore_ascii_case(key))
    }

    /// Whether it counts only the matches among those still level.
    pub fn is_among_level(self) -> bool {
        matches!(self, Self::HeadToHead | Self::Met)
    }

    /// The figure of each player in `group`, which is in order of entry, unless one is unknown.
    pub(super) fn measure(
        self,
        block: &Block,
        totals: &[Totals],
        group: &[usize],
    ) -> Option<Vec<Figure>> {
        let each = |figure: &dyn Fn(usize, &Totals) -> Figure| {
            Some(group.iter().map(|&player| figure(player, &totals[player])).collect())
        };
        match self {
            Self::Wins => each(&|_, own| Figure::new(own.half_wins(), 2)),
            Self::Share => each(&|_, own| own.share()),
            Self::NetGames => each(&|_, own| Figure::new(own.net_games, 1)),
            Self::NetPoints => each(&|_, own| Figure::new(own.net_points, 1)),
            Self::NetShare => group
                .iter()
                .map(|&player| Some(Figure::new(totals[player].net_share?, 1)))
                .collect(),
            Self::Points => {
                let points = group.iter().map(|&player| totals[player].points_for);
                points.map(|sum| Some(Figure::new(sum? as i64, 1))).collect()
            }
            Self::Met if !head_to_head::can_decide(block, group) => None,
            Self::HeadToHead | Self::Met => each(&|player, _| {
                let is_level = |opponent| group.binary_search(&opponent).is_ok();
                Figure::new(head_to_head::half_wins(block, player, is_level), 2)
            }),
            Self::Opponents => each(&|player, _| opponents::their_wins(block, totals, player)),
            Self::Beaten => Some(opponents::shares_beaten(block, totals, group)),
            Self::Rating => each(&|_, own| Figure {
                is_short: own.played < own.minimum,
                ..Figure::new(own.rating, 1)
            }),
            Self::Ruling => {
                let ruling = block.ruling_on(group)?;
                let places = group.iter().map(|player| ruling.iter().position(|own| own == player));
                places.map(|place| Some(Figure::new(-(place? as i64), 1))).collect()
            }
        }
    }
}

impl Totals {
    /// The wins over the matches played, or over the block's minimum if that is more. A draw counts
    /// half.
    pub fn share(&self) -> Figure {
        Figure::new(self.half_wins(), 2 * self.played.max(self.minimum))
    }

    pub(super) fn half_wins(&self) -> i64 {
        (2 * self.wins + self.draws) as i64
    }
}

impl Figure {
    /// Nothing over no matches is 0.
    pub(super) fn new(numerator: i64, denominator: u64) -> Figure {
        Figure { numerator, denominator: denominator.max(1), is_short: false }
    }

    /// Its numerator and denominator, not reduced. Wins have an even denominator: one win is 2 over 2.
    pub fn fraction(self) -> (i64, u64) {
        (self.numerator, self.denominator)
    }

    /// Whether it is the rating of a player who is short of the minimum, and so below any other.
    pub fn is_short(self) -> bool {
        self.is_short
    }
}

impl Ord for Figure {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |a: &Figure, b: &Figure| i128::from(a.numerator) * i128::from(b.denominator);
        (other.is_short, cross(self, other)).cmp(&(self.is_short, cross(other, self)))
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
