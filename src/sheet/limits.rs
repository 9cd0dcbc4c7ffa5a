//! How much of a sheet is read.

/// The most bytes in a file, and in a workbook once it is unpacked.
pub const SIZE_LIMIT: usize = 128 << 20;
pub const ROW_LIMIT: u64 = 2_000_000;
/// As many as a spreadsheet has.
pub const COLUMN_LIMIT: usize = 16_384;
/// A header is looked for in this many rows that are not empty.
pub const TITLE_LIMIT: usize = 50;
