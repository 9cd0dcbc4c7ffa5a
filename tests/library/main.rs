//! Tests of the library through its public API. They pass without the `cli` feature.

mod built_in;
mod by_round;
mod contest;
mod croquet_faults;
mod croquet_game;
mod croquet_properties;
mod days;
mod draws;
mod habits;
mod hand_faults;
mod hand_properties;
mod limits;
mod match_format;
mod naive;
mod opponent;
mod qualifiers;
mod random;
mod ranking;
mod read;
mod read_ready;
mod rules_file;
mod scorelines;
mod solving;
mod split_reads;
mod strict;
mod tournament;
