//! A scorer's action, as it travels and as it is stored.

use serde::{Deserialize, Serialize};

use crate::croquet::{Ball, Stroke};
use crate::hand::Rules;
use crate::live::refusal::{Answer, brief};
use crate::{IllegalMove, PerSide, Side, contest};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Action {
    Point {
        side: u8,
    },
    Stroke {
        letter: char,
    },
    Extra {
        side: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        letter: Option<char>,
        /// In doubles off handicaps, 1 or 2 for whose stroke it is.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        player: Option<u8>,
    },
    Join {
        score: [u32; 2],
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        ball: Option<String>,
    },
    Round {
        moves: [String; 2],
    },
    Time {},
    Concede {
        side: u8,
    },
    Next {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        ball: Option<String>,
    },
    Undo {},
}

pub fn side(number: u8) -> Answer<Side> {
    Side::from_number(number).ok_or_else(|| refuse!("bad-setting", name = "side", allowed = "1, 2"))
}

fn stroke(letter: char) -> Answer<Stroke> {
    Stroke::from_letter(letter).ok_or_else(|| refuse!("unknown-move", name = letter))
}

fn ball(colour: Option<&String>) -> Answer<Option<Ball>> {
    let unknown = || refuse!("bad-setting", name = "ball", allowed = "blue, red, black, yellow");
    colour.map(|colour| Ball::from_colour(colour).ok_or_else(unknown)).transpose()
}

impl Action {
    /// What it means to the rules. An undo means nothing to them: it takes another action out.
    pub fn meaning<'r>(&self, rules: Option<&'r Rules>) -> Answer<Option<contest::Action<'r>>> {
        Ok(Some(match self {
            Action::Point { side: number } => contest::Action::Point(side(*number)?),
            Action::Stroke { letter } => contest::Action::Stroke(stroke(*letter)?),
            Action::Extra { side: number, letter, player } => {
                let (side, stroke) = (side(*number)?, letter.map_or(Ok(Stroke::Miss), stroke)?);
                match *player {
                    None => contest::Action::Extra(side, stroke),
                    Some(player @ (1 | 2)) => {
                        contest::Action::ExtraBy(side, usize::from(player - 1), stroke)
                    }
                    Some(_) => {
                        return Err(refuse!("bad-setting", name = "player", allowed = "1, 2"));
                    }
                }
            }
            Action::Join { score, ball: colour } => {
                contest::Action::Join(PerSide::from(*score).map(u64::from), ball(colour.as_ref())?)
            }
            Action::Round { moves } => {
                let rules = rules.ok_or(IllegalMove::OtherFamily)?;
                let throw = |name: &String| {
                    rules
                        .find(name)
                        .filter(|_| name.len() <= 1000)
                        .ok_or_else(|| refuse!("unknown-move", name = brief(name)))
                };
                contest::Action::Round(throw(&moves[0])?, throw(&moves[1])?)
            }
            Action::Time {} => contest::Action::Time,
            Action::Concede { side: number } => contest::Action::Concede(side(*number)?),
            Action::Next { ball: colour } => contest::Action::Next(ball(colour.as_ref())?),
            Action::Undo {} => return Ok(None),
        }))
    }
}
