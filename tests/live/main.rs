//! Tests of `referee serve` and `referee replay`, through the program itself and over loopback.

mod ahead;
mod api_docs;
mod downloads;
mod durability;
mod fixtures;
mod harness;
mod keys;
mod refusals;
mod scoring;
mod start_up;
mod streams;
