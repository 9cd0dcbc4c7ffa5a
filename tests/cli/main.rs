//! Tests that run the `referee` program as a user would.

mod arguments;
mod cases;
mod encodings;
mod exports;
mod messages;
mod picture;
mod run;
mod streams;
mod table;
mod teaching;
mod verdicts;
