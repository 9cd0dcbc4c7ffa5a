//! `mark`, `arena` and packages, on real programs. Those in other languages than C need their tools, and
//! so are run only with `--ignored`, as `.ci/run` does.

// Pupils' C is built with GCC, which Windows is sure to have only if Rust itself links with it.
#![cfg(any(target_os = "linux", all(windows, target_env = "gnu")))]

mod arena;
mod class;
#[cfg(target_os = "linux")]
mod confinement;
mod marking;
mod packages;
mod room;
#[cfg(target_os = "linux")]
mod unruly;
#[cfg(windows)]
mod windows;
