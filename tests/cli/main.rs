//! Tests that run the `referee` program as a user would.

mod advantage;
mod arguments;
mod cards;
mod cases;
mod club_lists;
mod completions;
mod draws;
mod encodings;
mod exercises;
mod exports;
mod grids;
mod habits;
mod handicap_draws;
mod layouts;
mod lists;
mod logs;
mod manual;
mod messages;
mod on_paper;
mod out_file;
mod picture;
mod playing;
mod run;
mod sheet;
mod sheet_limits;
mod slides;
mod slovak;
mod solving;
mod streams;
mod table;
mod teaching;
#[cfg(target_os = "linux")]
mod terminal;
mod ties;
mod verdicts;
mod workbooks;
