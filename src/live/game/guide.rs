//! What a page needs to know of a game, and that never changes during it.

use serde::Serialize;

use super::Conditions;
use crate::croquet::{Ball, Hoop};
use crate::hand::{Round, Rules};
use crate::report::why;
use crate::{Language, Side};

/// A hand game has the first three fields, and croquet the others.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Guide<'r> {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    moves: Option<Vec<Move<'r>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    winners: Option<Vec<Vec<u8>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    why: Option<Vec<Vec<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    hoops: Option<Vec<HoopPlace>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    balls: Option<Vec<BallSide>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Move<'r> {
    name: &'r str,
    label: &'r str,
    letter: Option<char>,
    icon: Option<&'r str>,
    colour: Option<&'r str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HoopPlace {
    number: u8,
    x: f32,
    y: f32,
    northward: bool,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BallSide {
    ball: &'static str,
    side: Side,
}

/// A ball as one game has it.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BallState {
    #[serde(flatten)]
    own: BallSide,
    /// The colour that is seen on the lawn.
    colour: &'static str,
    /// In doubles, who plays it.
    player: Option<String>,
}

impl From<Ball> for BallSide {
    fn from(ball: Ball) -> Self {
        BallSide { ball: ball.colour(), side: ball.side() }
    }
}

impl BallState {
    /// The balls in their order of play. A side's first player has the first of its two.
    pub fn all(second_colours: bool, players: Option<&[[String; 2]; 2]>) -> Vec<BallState> {
        let balls = Ball::ORDER.into_iter().enumerate().map(|(turn, ball)| BallState {
            own: ball.into(),
            colour: if second_colours { ball.second_colour() } else { ball.colour() },
            player: players.map(|players| players[ball.side() as usize][turn / 2].clone()),
        });
        balls.collect()
    }
}

pub fn guide(conditions: &Conditions, language: Language) -> Guide<'_> {
    conditions.rulebook.hand_rules().map_or_else(croquet, |rules| hand(rules, language))
}

fn hand(rules: &Rules, language: Language) -> Guide<'_> {
    let (mut moves, mut winners, mut why) = (Vec::new(), Vec::new(), Vec::new());
    for throw in rules.throws() {
        moves.push(Move {
            name: throw.name(),
            label: throw.name_in(language),
            letter: throw.letter(),
            icon: throw.icon(),
            colour: throw.colour(),
        });
        let rounds = Vec::from_iter(rules.throws().map(|second| Round::new(throw, second)));
        winners.push(rounds.iter().map(|round| round.winner().map_or(0, Side::number)).collect());
        why.push(rounds.iter().map(|&round| why::round(round, language)).collect());
    }
    Guide { moves: Some(moves), winners: Some(winners), why: Some(why), ..Guide::default() }
}

fn croquet<'r>() -> Guide<'r> {
    let hoops = Hoop::all().map(|hoop| {
        let (x, y) = hoop.position();
        HoopPlace { number: hoop.number(), x, y, northward: hoop.is_northward() }
    });
    let balls = Ball::ORDER.map(BallSide::from);
    Guide { hoops: Some(hoops.collect()), balls: Some(balls.into()), ..Guide::default() }
}
