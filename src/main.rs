//! The `referee` program.

fn main() -> std::process::ExitCode {
    referee::cli::run()
}
