//! A match as it is scored on the day, in either family of games.
//!
//! A record holds only moves. On the day, time is called, a side concedes, a scorer joins late, and
//! a match may be the best of several games.
//!
//! ```
//! use referee::contest::{Action, Contest};
//! use referee::croquet::Settings;
//! use referee::{PerSide, Side, Verdict};
//!
//! let mut contest = Contest::croquet(Settings::default());
//! contest.apply(Action::Join(PerSide::new(5, 5), None))?;
//! contest.apply(Action::Time)?;
//! assert!(contest.is_in_decider());
//! contest.apply(Action::Point(Side::Second))?;
//! assert_eq!(contest.verdict(), Verdict::Won(Side::Second));
//! # Ok::<(), referee::IllegalMove>(())
//! ```

mod action;
mod current;
mod finished;
mod rulebook;

pub use action::Action;
pub use current::Play;
pub use finished::{Finished, Stop};
pub use rulebook::Rulebook;

use crate::croquet::{Ball, Game, Point, Settings};
use crate::hand::Match;
use crate::{IllegalMove, PerSide, Score, Side, Verdict};
use current::Current;

/// A match of one or more games, fed one [`Action`] at a time.
#[derive(Debug, Clone)]
pub struct Contest<'r> {
    fresh: Play<'r>,
    rounds: Option<u64>,
    best_of: u64,
    allows_draw: bool,
    /// Each player's extra strokes. A side's own are held as its first player's.
    allowance: PerSide<[u32; 2]>,
    finished: Vec<Finished>,
    conceded_by: Option<Side>,
    current: Current<'r>,
}

impl<'r> Contest<'r> {
    /// One game of croquet, in which a level score at time goes to the next hoop.
    pub fn croquet(settings: Settings) -> Self {
        Contest::new(Play::Croquet(Game::new(settings)), None)
    }

    /// One hand game that ends at the targets of `fresh`, or after `rounds`, whichever comes first.
    /// If it is then level, the next won round decides.
    pub fn hand(fresh: Match<'r>, rounds: Option<u64>) -> Self {
        Contest::new(Play::Hand(fresh), rounds)
    }

    fn new(fresh: Play<'r>, rounds: Option<u64>) -> Self {
        let allowance = PerSide::default();
        let current = Current::new(fresh, allowance);
        Contest {
            fresh,
            rounds,
            best_of: 1,
            allows_draw: false,
            allowance,
            finished: Vec::new(),
            conceded_by: None,
            current,
        }
    }

    /// Makes it the best of this many games. No game of a longer match is drawn, but with an even
    /// number the match itself can end level.
    #[must_use]
    pub fn best_of(self, games: u8) -> Self {
        Contest { best_of: games.max(1).into(), ..self }
    }

    /// Lets a single game that stops level be drawn.
    #[must_use]
    pub fn allow_draw(self) -> Self {
        Contest { allows_draw: true, ..self }
    }

    /// Gives each side this many extra strokes in every game.
    #[must_use]
    pub fn extra_strokes(self, allowance: PerSide<u32>) -> Self {
        self.extra_strokes_by_player(allowance.map(|count| [count, 0]))
    }

    /// Gives each player of each pair this many.
    #[must_use]
    pub fn extra_strokes_by_player(self, allowance: PerSide<[u32; 2]>) -> Self {
        Contest { allowance, current: Current { extra_strokes: allowance, ..self.current }, ..self }
    }

    /// Notes one action, and gives the hoops that it won. A refused one changes nothing.
    pub fn apply(&mut self, action: Action<'r>) -> Result<Vec<Point>, IllegalMove> {
        if self.verdict() != Verdict::InProgress {
            return Err(IllegalMove::GameOver);
        }
        let mut points = Vec::new();
        match action {
            Action::Concede(side) => self.conceded_by = Some(side),
            Action::Next(ball) => return self.next_game(ball).map(|()| points),
            _ if self.current.is_over => return Err(IllegalMove::BetweenGames),
            _ => {
                let mut current = self.current;
                current.apply(self.with_its_player(action)?, &mut points)?;
                self.current = Current { has_begun: true, ..current };
            }
        }
        if !self.current.is_over
            && let Some(finished) = self.ending()
        {
            self.finished.push(finished);
            self.current.is_over = true;
        }
        Ok(points)
    }

    /// A side's extra stroke is that of its only player who was given any.
    fn with_its_player(&self, action: Action<'r>) -> Result<Action<'r>, IllegalMove> {
        let Action::Extra(side, stroke) = action else { return Ok(action) };
        match self.allowance[side] {
            [_, 0] => Ok(Action::ExtraBy(side, 0, stroke)),
            [0, _] => Ok(Action::ExtraBy(side, 1, stroke)),
            _ => Err(IllegalMove::WhoseExtraStroke),
        }
    }

    fn ending(&self) -> Option<Finished> {
        let finished = |winner, stop| Some(Finished { score: self.score(), winner, stop });
        let has_reached_target = match self.current.play {
            Play::Hand(played) => {
                played.targets().is_some() && played.verdict() != Verdict::InProgress
            }
            Play::Croquet(game) => game.verdict() != Verdict::InProgress,
        };
        let can_stop = self.leader().is_some() || (self.allows_draw && self.best_of == 1);
        match self.conceded_by {
            Some(side) => finished(Some(side.other()), Some(Stop::Concession)),
            None if has_reached_target => finished(self.leader(), None),
            None if self.has_stopped() && can_stop => {
                finished(self.leader(), self.current.is_time_up.then_some(Stop::Time))
            }
            None => None,
        }
    }

    fn has_stopped(&self) -> bool {
        let is_out_of_rounds = match (self.current.play, self.rounds) {
            (Play::Hand(played), Some(rounds)) => played.rounds() >= rounds,
            _ => false,
        };
        self.current.is_time_up || is_out_of_rounds
    }

    fn next_game(&mut self, ball: Option<Ball>) -> Result<(), IllegalMove> {
        let last = self
            .finished
            .last()
            .filter(|_| self.current.is_over)
            .ok_or(IllegalMove::GameNotOver)?;
        let play = match self.fresh {
            Play::Hand(_) if ball.is_some() => return Err(IllegalMove::OtherFamily),
            Play::Hand(_) => self.fresh,
            Play::Croquet(game) => {
                let losers = |ball: &Ball| Some(ball.side()) != last.winner;
                let ball = ball
                    .or(Ball::ORDER.into_iter().find(losers))
                    .filter(losers)
                    .ok_or(IllegalMove::WinnerStarts)?;
                Play::Croquet(Game::new(game.settings().starts(ball)))
            }
        };
        self.current = Current::new(play, self.allowance);
        Ok(())
    }

    /// How the whole match stands.
    pub fn verdict(&self) -> Verdict {
        let won = self.games_won();
        let has_most = won.into_array().into_iter().any(|games| games > self.best_of / 2);
        match self.conceded_by {
            Some(side) => Verdict::Won(side.other()),
            None if has_most || self.finished.len() as u64 == self.best_of => {
                Verdict::ended(won.ahead())
            }
            None => Verdict::InProgress,
        }
    }

    /// The side that gave up the match, if one did.
    pub fn conceded_by(&self) -> Option<Side> {
        self.conceded_by
    }

    /// What ended the match early, or else its current game.
    pub fn stopped_by(&self) -> Option<Stop> {
        self.conceded_by.map(|_| Stop::Concession).or(self
            .finished
            .last()
            .filter(|_| self.current.is_over)?
            .stop)
    }

    /// Its finished games, the current one too if that is over.
    pub fn finished(&self) -> &[Finished] {
        &self.finished
    }

    /// The games that each side has won.
    pub fn games_won(&self) -> Score {
        PerSide::from_fn(|side| {
            self.finished.iter().filter(|game| game.winner == Some(side)).count() as u64
        })
    }

    /// The current game's moves so far. It does not know of time or a concession.
    pub fn current(&self) -> Play<'r> {
        self.current.play
    }

    /// The current game's score.
    pub fn score(&self) -> Score {
        match self.current.play {
            Play::Hand(played) => played.score(),
            Play::Croquet(game) => game.score(),
        }
    }

    /// The side that leads the current game.
    pub fn leader(&self) -> Option<Side> {
        match self.current.play {
            Play::Hand(played) => played.leader(),
            Play::Croquet(game) => game.leader(),
        }
    }

    /// Whether the current game has ended.
    pub fn is_game_over(&self) -> bool {
        self.current.is_over
    }

    /// Whether play has stopped with the sides level, so that the next hoop or won round decides.
    pub fn is_in_decider(&self) -> bool {
        self.has_stopped() && !self.current.is_over
    }

    /// The extra strokes that each side has left in the current game.
    pub fn extra_strokes_left(&self) -> PerSide<u32> {
        self.current.extra_strokes.map(|[first, second]| first.saturating_add(second))
    }

    /// The same for each player of each pair.
    pub fn extra_strokes_left_by_player(&self) -> PerSide<[u32; 2]> {
        self.current.extra_strokes
    }
}
