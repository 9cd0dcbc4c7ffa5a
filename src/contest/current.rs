//! The one game of a match that actions go to.

use super::Action;
use crate::croquet::{Game, Point, Stroke};
use crate::hand::Match;
use crate::{IllegalMove, PerSide};

/// The game that is being played, or that was played last.
#[derive(Debug, Clone, Copy)]
pub enum Play<'r> {
    /// A hand game.
    Hand(Match<'r>),
    /// Golf croquet.
    Croquet(Game),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Current<'r> {
    pub play: Play<'r>,
    pub extra_strokes: PerSide<[u32; 2]>,
    pub has_begun: bool,
    pub is_time_up: bool,
    pub is_over: bool,
}

impl<'r> Current<'r> {
    pub fn new(play: Play<'r>, extra_strokes: PerSide<[u32; 2]>) -> Self {
        Current { play, extra_strokes, has_begun: false, is_time_up: false, is_over: false }
    }

    pub fn apply(
        &mut self,
        action: Action<'r>,
        points: &mut Vec<Point>,
    ) -> Result<(), IllegalMove> {
        match (action, &mut self.play) {
            (Action::Time, _) if self.is_time_up => return Err(IllegalMove::TimeIsUp),
            (Action::Time, _) => self.is_time_up = true,
            (Action::Round(first, second), Play::Hand(played)) => drop(played.play(first, second)?),
            (Action::Point(side), Play::Croquet(game)) => points.push(game.award(side)?),
            (Action::Stroke(stroke), Play::Croquet(game)) => {
                // After time the next hoop ends the game, so a stroke's second one never counts.
                let stroke =
                    if self.is_time_up && stroke == Stroke::Double { Stroke::Hoop } else { stroke };
                game.play_noting(stroke, |point| points.push(point))?;
            }
            (Action::ExtraBy(side, player, stroke), Play::Croquet(game)) => {
                let left = self.extra_strokes[side].get_mut(player).filter(|left| **left > 0);
                *left.ok_or(IllegalMove::NoExtraStroke)? -= 1;
                points.extend(game.play_extra(side, stroke)?);
            }
            (Action::Join(..), Play::Croquet(_)) if self.has_begun => {
                return Err(IllegalMove::LateJoin);
            }
            (Action::Join(score, ball), Play::Croquet(game)) => {
                let settings = game.settings();
                *game =
                    Game::joined(settings.starts(ball.unwrap_or(settings.first_ball())), score)?;
            }
            _ => return Err(IllegalMove::OtherFamily),
        }
        Ok(())
    }
}
