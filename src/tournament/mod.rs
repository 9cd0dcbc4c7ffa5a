//! The engine that runs every event, live or on paper.
//!
//! A [`Tournament`] is a list of [`Stage`]s and the [`Decision`]s made so far. It never changes by
//! itself: [`Tournament::decide`] works out all that a [`Command`] leads to, or refuses it, and
//! [`Tournament::apply`] takes each decision in. Store the decisions, and applying them again gives
//! the same tournament. Winners, tables and the champion are derived each time.
//!
//! ```
//! use referee::event::MatchFormat;
//! use referee::tournament::{Command, Kind, MatchId, Stage, Tournament, TypedResult};
//!
//! let mut cup = Tournament::new(vec![Stage::new(Kind::Knockout, MatchFormat::default())]);
//! let names = vec!["Ada".to_owned(), "Bea".to_owned()];
//! let result = TypedResult::of_score("4-7".parse()?);
//! for command in [Command::Start { names, lawns: 1 }, Command::Result(MatchId(1), result)] {
//!     for decision in cup.decide(command, false)? {
//!         cup.apply(&decision)?;
//!     }
//! }
//! assert_eq!(cup.champion().map(|winner| cup.name(winner)), Some("Bea"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod command;
mod decision;
mod entries;
mod fixture;
mod ids;
mod kinds;
mod notices;
mod paper;
mod proposal;
mod qualifying;
mod refusal;
mod results;
mod seating;
mod stage;
mod state;
mod table;
mod view;
mod walkovers;

pub use command::Command;
pub use decision::{Damaged, Decision, Grounds, Pairing, PlannedLawn, Slot};
pub use entries::PlayedResults;
pub use fixture::{Entered, Match, Outcome, Taps, Who};
pub use ids::{BlockId, EntrantId, LawnId, MatchId, StageId};
pub use notices::Notice;
pub use qualifying::SharedPlace;
pub use refusal::{Question, Refusal, Sighting};
pub use results::TypedResult;
pub use seating::QueueEnd;
pub use stage::{Intake, Kind, Stage};
pub use state::{Entrant, Tournament};
pub use table::Table;
#[cfg(feature = "cli")]
pub(crate) use table::ruling;
