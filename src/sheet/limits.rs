//! How much is read. A limit holds for all the files of a run together, unless it names one part.

/// The most bytes in the files, with each workbook unpacked.
pub const SIZE_LIMIT: usize = 128 << 20;
/// The most rows in one sheet.
pub const ROW_LIMIT: u64 = 2_000_000;
/// As many as a spreadsheet has.
pub const COLUMN_LIMIT: usize = 16_384;
/// A header is looked for in this many rows that are not empty.
pub const TITLE_LIMIT: usize = 50;
pub const MATCH_LIMIT: usize = 2_000_000;
pub const GAME_LIMIT: usize = 4_000_000;
pub const PLAYER_LIMIT: usize = 20_000;
/// A few players could otherwise fill a million blocks.
pub const LINE_LIMIT: usize = 100_000;
/// The bytes of the names on all those lines. A table repeats each many times.
pub const NAMES_LIMIT: usize = 2 << 20;

/// A log of rounds is read alone, and has limits of its own. These are its bytes, if it is text.
pub const LOG_SIZE_LIMIT: usize = 1 << 30;
pub const LOG_ROW_LIMIT: u64 = 20_000_000;
pub const LOG_MATCH_LIMIT: usize = 4_000_000;
pub const LOG_PLAYER_LIMIT: usize = 2_000_000;
/// How many rows of a list of names are read. It is one more than a draw may have, so that a list that is
/// too long is seen to be.
pub const NAME_LIMIT: usize = crate::event::draw::PLAYER_LIMIT + 1;
