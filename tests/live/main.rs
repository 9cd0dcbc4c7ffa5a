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
mod members;
mod one_result;
mod open_stages;
mod plates;
mod previews;
mod privacy;
mod questions;
mod refusals;
mod release;
mod restaging;
mod results_csv;
mod scoring;
mod second_colours;
mod simulation;
mod start_up;
mod streams;
mod swiss;
mod teams;
mod two_events;
mod two_phones;
