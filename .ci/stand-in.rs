//! Takes Referee's place for `.ci/launcher`. It is in Rust because Windows needs a real program.

use std::{env, fs, io, process};

fn main() -> io::Result<()> {
    fs::write("arguments", Vec::from_iter(env::args().skip(1)).join(" "))?;
    if env::var_os("STAND_IN_FAILS").is_some() {
        eprintln!("The stand-in failed.");
        process::exit(2);
    }
    Ok(())
}
