//! Blocks that a list shows by its layout.

use crate::run::json_lines;
use crate::sheet::{assert_refused, standings, suspected};

const HEADER: &str = "Player 1,Player 2,Score\n";
const FIRST: &str = "Ada,Bea,7-4\nAda,Cyr,7-2\n";
const SECOND: &str = "Dov,Eva,7-4\nDov,Fil,7-2\n";

/// Each block as its name and its number of players.
#[track_caller]
pub fn blocks(flags: &str, sheet: impl AsRef<[u8]>) -> String {
    let standings = json_lines(&standings(flags, sheet).exits(0).stdout).remove(0);
    let block = |own: &serde_json::Value| {
        format!("{} {}", own["name"].as_str().unwrap_or("-"), own["rows"].as_array().unwrap().len())
    };
    Vec::from_iter(standings["blocks"].as_array().unwrap().iter().map(block)).join(", ")
}

#[test]
fn headings_and_repeated_headers_part_blocks() {
    for (sheet, expected) in [
        (
            format!("{HEADER}Block A\n{FIRST}Rain\nBlock B (lawn 2)\n{SECOND}Final\nAda,Dov,7-0"),
            "A 3, B 3",
        ),
        (format!("Turnaj\nSkupina 1\n{HEADER}{FIRST}\nSkupina 2\n{HEADER}{SECOND}"), "1 3, 2 3"),
        (format!("{HEADER}{FIRST}{HEADER}{SECOND}"), "A 3, B 3"),
        (format!("Juniors\n{HEADER}{FIRST}Seniors\n{HEADER}{SECOND}"), "Juniors 3, Seniors 3"),
        (format!("{HEADER}{FIRST}{HEADER}Bea,Cyr,7-1\n{SECOND}"), "- 6"),
        (format!("{HEADER}Round 1\nAda,Bea,7-4\nCyr,Dov,7-1\nRound 2\nAda,Cyr,7-1"), "- 4"),
    ] {
        assert_eq!(blocks("", &sheet), expected, "{sheet}");
    }
}

#[test]
fn a_merged_cell_names_the_block_of_the_rows_under_it() {
    let sheet = format!("Group,{HEADER}A,Ada,Bea,7-4\n,Ada,Cyr,7-2\nB,Dov,Eva,7-4\n,Dov,Fil,7-2\n");
    assert_eq!(blocks("", &sheet), "A 3, B 3");
    assert_refused("", &format!("{sheet},Dov,Ada,7-1"), "A6", "no block");
}

#[test]
fn a_layout_that_may_mean_blocks_is_refused() {
    assert_refused("", &format!("{HEADER}{FIRST}Block B\n{SECOND}"), "A2", "no block");
    let titled = format!("{HEADER}Juniors\n{FIRST}Seniors\n{SECOND}");
    assert_eq!(suspected("", &titled, "A5", "heading of a block").len(), 6);
    let slipped = format!("Block,{HEADER}Blue,Ada,Bea,7-4\nBleu,Ada,Cyr,7-2");
    assert_eq!(suspected("", &slipped, "A3", "very like the block 'Blue'").len(), 4);
}

#[test]
fn each_grid_under_a_heading_is_a_block() {
    let grid =
        |[one, other]: [&str; 2]| format!(",{one},{other}\n{one},,7\n{other},4,\nTotal,4,7\n");
    let (first, second) = (grid(["Ada", "Bea"]), grid(["Cyr", "Dov"]));
    assert_eq!(
        blocks("--grid", format!("Club day\nBlock A\n{first}\nBlock B{second}")),
        "A 2, B 2"
    );
    standings("--grid", first + &second).fails(1);
}
