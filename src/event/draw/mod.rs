//! Who plays whom, when and where. Players are seeds, numbered from 0 for the best.
//!
//! ```
//! use referee::event::draw::{self, Entrant};
//!
//! let fixtures = draw::knockout(3)?;
//! assert_eq!(fixtures[1].sides.into_array(), [Entrant::Seed(0), Entrant::WinnerOf(1)]);
//! # Ok::<(), draw::BadDraw>(())
//! ```

mod all_play_all;
mod knockout;
mod lawns;
mod matching;
mod qualifiers;
mod swiss;

pub(crate) use all_play_all::all_play_all_in;
pub use all_play_all::{all_play_all, deal};
pub use knockout::knockout;
pub use lawns::Lawns;
pub use qualifiers::seed_qualifiers;
pub use swiss::{SwissRound, swiss_round};

use crate::Language;
use crate::PerSide;
use crate::words::Wording;

/// The most players in a draw.
pub const PLAYER_LIMIT: usize = 2048;
/// The most matches in a draw.
const MATCH_LIMIT: usize = 100_000;

/// One match of a draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixture {
    /// Its number from 1, in the order of play.
    pub id: usize,
    /// Its block from 0, unless it is in a knockout.
    pub block: Option<usize>,
    /// Its round, from 1.
    pub round: usize,
    /// Its lawn from 1, if lawns were given.
    pub lawn: Option<usize>,
    /// Whether it is the second game on its lawn, and so is played in second colours.
    pub second_colours: bool,
    /// Who plays.
    pub sides: PerSide<Entrant>,
}

/// Who fills one side of a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entrant {
    /// This seed, from 0.
    Seed(usize),
    /// The winner of the match with this [id](Fixture::id), which counts from 1.
    WinnerOf(usize),
}

/// Why no draw can be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", Wording::from(*self).message(Language::English))]
#[non_exhaustive]
pub enum BadDraw {
    /// There are fewer than two players.
    TooFewPlayers,
    /// There are no blocks, or some block would have fewer than two players.
    TooManyBlocks,
    /// There are more than [`PLAYER_LIMIT`] players.
    TooManyPlayers,
    /// There would be more matches than a draw may have.
    TooManyMatches,
}

impl From<BadDraw> for Wording {
    fn from(fault: BadDraw) -> Wording {
        Wording::new(match fault {
            BadDraw::TooFewPlayers => "value-too-few-players",
            BadDraw::TooManyBlocks => "value-too-many-blocks",
            BadDraw::TooManyPlayers => "value-too-many-players",
            BadDraw::TooManyMatches => "value-too-many-matches",
        })
    }
}

pub(crate) fn check_players(players: usize) -> Result<(), BadDraw> {
    match players {
        0 | 1 => Err(BadDraw::TooFewPlayers),
        2..=PLAYER_LIMIT => Ok(()),
        _ => Err(BadDraw::TooManyPlayers),
    }
}
