//! `include_dir!` cannot tell Cargo of a file that is new in `web/`, so this does.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
