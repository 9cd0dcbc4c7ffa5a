//! The numbers by which decisions name things.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::lettering::lettered;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident from $first:literal) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub struct $name(pub u32);

        impl $name {
            /// The one at this position in its list, counting from 0.
            pub fn at(index: usize) -> Self {
                $name(index as u32 + $first)
            }

            /// Its position in its list, counting from 0.
            pub fn index(self) -> usize {
                (self.0 as usize).wrapping_sub($first)
            }
        }
    };
}

id! {
    /// An entrant, from 0 in order of entry.
    EntrantId from 0
}
id! {
    /// A match, from 1 in the order that they were drawn.
    MatchId from 1
}
id! {
    /// A stage, from 0.
    StageId from 0
}
id! {
    /// One set-up that a stage has or once had, from 0 in the order that they were given.
    SetupId from 0
}
id! {
    /// One of a stage's blocks, from 0. It displays as its letter.
    BlockId from 0
}
id! {
    /// A lawn, from 1.
    LawnId from 1
}

impl StageId {
    /// The stage that an event begins with.
    pub const FIRST: StageId = StageId(0);
}

impl fmt::Display for BlockId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&lettered(self.index()))
    }
}
