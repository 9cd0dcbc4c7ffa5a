//! The manual's examples, run as they are printed.

use std::process::Command;

#[test]
fn docs_show_what_the_commands_print() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}

#[test]
fn docs_picture_is_the_one_that_the_product_draws() {
    let drawn = Command::new(env!("CARGO_BIN_EXE_referee"))
        .args([
            "judge",
            "prvok",
            "VPKOVPKVVOVKOVPKOKOKPVOVPKOVKPOK",
            "--lang",
            "en",
            "--format",
            "svg",
        ])
        .output()
        .unwrap();
    assert_eq!(String::from_utf8(drawn.stdout).unwrap(), include_str!("../docs/scorecard.svg"));
}
