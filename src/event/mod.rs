//! An event of many matches: results, standings with their tie-breaks, and draws.
//!
//! ```
//! use referee::event::{Block, Criterion, MatchResult};
//!
//! let mut block = Block::default();
//! for (first, second, score) in [("Ada", "Bea", "7-4"), ("Cyr", "ada", "7-5"), ("Bea", "Cyr", "7-6")] {
//!     let players = [block.enter(first), block.enter(second)];
//!     block.record(players.into(), MatchResult::from_score(score.parse()?))?;
//! }
//! let standings = block.standings(Criterion::DEFAULT_ORDER);
//! assert_eq!(block.name(standings.rows[0].player), "Cyr");
//! assert_eq!(standings.rows[0].decided_by, Some(Criterion::HeadToHead));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod block;
mod criterion;
pub mod draw;
mod format;
mod head_to_head;
mod opponents;
mod play_kind;
mod player;
mod rating;
mod result;
mod scoreline;
mod standings;
mod walkover;

pub use block::{BadMatch, Block, Totals};
pub use criterion::{Criterion, Figure};
pub use format::{Doubt, MatchFormat};
pub use play_kind::PlayKind;
pub use player::{partner_names, player_key, player_keys};
pub use result::{Ending, MatchResult};
pub use scoreline::{BadScore, Concession, GameScore, Scoreline};
pub use standings::{Row, Standings, Tie};
pub use walkover::Walkover;
