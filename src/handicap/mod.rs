//! Handicaps in golf croquet: what each match allows its players, and the index that results move.
//!
//! ```
//! use referee::PerSide;
//! use referee::croquet::Length;
//! use referee::handicap::extra_strokes;
//!
//! let strokes = extra_strokes(PerSide::new(&[4, 9][..], &[10, 6]), Length::ThirteenPoint).unwrap();
//! let counts = strokes.map(|side| Vec::from_iter(side.iter().map(|own| own.count)));
//! assert_eq!(counts, PerSide::new(vec![0, 2], vec![3, 0]));
//! ```

mod allowance;
mod cards;
mod lack;
mod members;
mod scheme;
mod strokes;
mod targets;

pub use allowance::{Aid, Allowance};
pub use cards::{Card, CardLine, Cards, Counting, Figures, Move, Played};
pub use lack::Lack;
pub use members::{HANDICAPS, INDEXES, Member, Members};
pub use scheme::{BadScheme, Exchange, Scheme};
pub(crate) use strokes::STROKE_LIMIT;
pub use strokes::{Strokes, extra_strokes};
pub use targets::{BadTargets, TARGETS, TargetRow, TargetTable, side_handicap};
