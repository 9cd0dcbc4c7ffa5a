//! Golf croquet, scored by the World Croquet Federation's Golf Croquet Rules of 2013.
//!
//! ```
//! use referee::croquet::{Ball, Game, Stroke};
//! use referee::{PerSide, Verdict};
//!
//! let mut game = Game::default();
//! game.play(Stroke::Miss)?;
//! game.play(Stroke::Hoop)?;
//! assert_eq!((game.score(), game.verdict()), (PerSide::new(0, 1), Verdict::InProgress));
//! assert_eq!(game.next_ball(), Some(Ball::Black));
//! # Ok::<(), referee::IllegalMove>(())
//! ```

mod court;
mod game;
mod heading;
mod kernel;
mod notation;
mod plain_game;
mod plain_heading;
mod reader;
mod settings;
mod stroke;
#[cfg(test)]
mod tests;

pub use court::Hoop;
pub use game::{Game, Point};
pub(crate) use plain_game::PlainGame;
pub use reader::{Judged, Reader, Record, judge};
pub use settings::{Length, Settings};
pub use stroke::{Ball, Stroke};
