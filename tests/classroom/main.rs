//! `mark`, `arena` and packages, on real programs. Those in other languages than C need their tools, and
//! so are run only with `--ignored`, as `.ci/run` does.

#![cfg(target_os = "linux")]

mod arena;
mod class;
mod confinement;
mod marking;
mod packages;
mod room;
mod unruly;
