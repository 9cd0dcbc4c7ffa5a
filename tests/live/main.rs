//! Tests of `referee serve` and `referee replay`, through the program itself and over loopback.

mod ahead;
mod api_docs;
mod backups;
mod corrections;
mod downloads;
mod durability;
mod events;
#[cfg(unix)]
mod file_in_play;
mod fixtures;
mod harness;
mod keys;
mod knockouts;
mod manager;
mod one_result;
mod privacy;
mod questions;
mod refusals;
mod release;
mod results_csv;
mod scoring;
mod simulation;
mod start_up;
mod streams;
mod two_phones;
