//! What a walkover adds to a table.

use std::fmt;
use std::str::FromStr;

use super::{BadScore, Ending, GameScore, MatchResult, Scoreline};
use crate::{Score, Side};

/// What a walkover counts as, besides a win. It parses from `greatest`, `none` or a score.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Walkover {
    /// The greatest win in its block. Where the rules limit one game, it is that game as many times
    /// as any winner in the block won one.
    Greatest(Option<GameScore>),
    /// This score, with the winner's points first.
    Score(Scoreline),
    /// No games and no points.
    Nothing,
}

impl Default for Walkover {
    fn default() -> Self {
        Walkover::Greatest(None)
    }
}

impl FromStr for Walkover {
    type Err = BadScore;

    fn from_str(text: &str) -> Result<Self, BadScore> {
        match text.trim().to_ascii_lowercase().as_str() {
            "greatest" => Ok(Walkover::default()),
            "none" => Ok(Walkover::Nothing),
            text => {
                let score: Scoreline = text.parse()?;
                let result = MatchResult::from_score(score.clone());
                let is_win = (result.ending, result.winner) == (Ending::Played, Some(Side::First));
                is_win.then_some(Walkover::Score(score)).ok_or(BadScore::Impossible)
            }
        }
    }
}

impl fmt::Display for Walkover {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Walkover::Greatest(_) => out.write_str("greatest"),
            Walkover::Score(score) => score.fmt(out),
            Walkover::Nothing => out.write_str("none"),
        }
    }
}

/// What one match adds to the totals of a side.
#[derive(Debug, Clone, Copy)]
pub(super) struct Gain {
    pub net_games: i64,
    pub net_points: i64,
    pub net_share: Option<i64>,
    /// The side's own points first, unless only a margin or a winner is known.
    pub points: Option<Score>,
}

impl Gain {
    const NOTHING: Gain =
        Gain { net_games: 0, net_points: 0, net_share: Some(0), points: Some(Score::new(0, 0)) };

    pub fn of(result: &MatchResult, side: Side) -> Gain {
        let won = result.games_won.map(i64::from);
        let mut gain = Gain {
            net_games: won[Side::First] - won[Side::Second],
            net_points: 0,
            net_share: result.net_share.map(i64::from),
            points: result.score.as_ref().map(|_| Score::default()),
        };
        for game in result.score.iter().flat_map(Scoreline::games) {
            gain.net_points += game.margin();
            gain.points = gain.points.zip(game.points()).map(|(sum, points)| sum.plus(points));
        }
        if side == Side::First { gain } else { gain.for_opponent() }
    }

    pub fn for_opponent(self) -> Gain {
        let points = self.points.map(Score::swapped);
        Gain {
            net_games: -self.net_games,
            net_points: -self.net_points,
            net_share: self.net_share.map(|net| -net),
            points,
        }
    }
}

impl Walkover {
    /// What the winner of a walkover gains, in a block that has these results.
    pub(super) fn gain<'a>(&self, results: impl Iterator<Item = &'a MatchResult>) -> Gain {
        let wins = results.filter_map(|result| Some((result, result.winner?)));
        let gain = match self {
            Walkover::Nothing => Gain::NOTHING,
            Walkover::Score(score) => gain_of_score(score.clone()),
            Walkover::Greatest(Some(game)) => {
                let games = wins.map(|(result, winner)| result.games_won[winner]).fold(1, u8::max);
                gain_of_score(Scoreline::new(vec![*game; games.into()]))
            }
            Walkover::Greatest(None) => {
                wins.map(|(result, winner)| Gain::of(result, winner)).fold(Gain::NOTHING, greater)
            }
        };
        // Whatever the targets would have been, one side has all of its own and the other none.
        Gain { net_share: Some(100 * gain.net_games), ..gain }
    }
}

fn gain_of_score(score: Scoreline) -> Gain {
    Gain::of(&MatchResult::from_score(score), Side::First)
}

/// The widest win in points need not be the widest in games, and staying away must beat neither.
/// Of two wins by one margin, the one that left the loser fewer points is the greater.
fn greater(first: Gain, second: Gain) -> Gain {
    let width = |gain: &Gain| {
        (gain.net_points, gain.points.map(|points| std::cmp::Reverse(points[Side::Second])))
    };
    let wider = std::cmp::max_by_key(first, second, width);
    Gain { net_games: first.net_games.max(second.net_games), ..wider }
}
