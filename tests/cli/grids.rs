//! Standings from a cross-table.

use crate::sheet::{assert_refused, ranked, suspected};

const TABLE: [&str; 3] = ["1 Cyr 1-0-1 0 1 13", "2 Ada 1-0-1 0 1 12", "3 Bea 1-0-1 0 -2 11"];
const FLAGS: &str = "--grid --order net-points,points";
const ROWS: &str = "Ada,,7,5\nBea,4,,7\nCyr,7,6,\n";

#[test]
fn every_layout_gives_the_same_table() {
    for grid in [
        &format!(",Ada,Bea,Cyr\n{ROWS}"),
        &format!("Club day,June,2026\n\nPlayer,1,2,3\n{ROWS}"),
        &format!(",A,B.,cy\n{ROWS}"),
        ";Ada;Bea;Cyr;Wins;Net\nAda;x;7-4;5-7;1;+1\nBea;4-7;x;7-6;1;-2\nCyr;7-5;6-7;x;1;+1\n",
        ",Ada,Bea,Cyr\nAda,,7-4,5-7,1\nBea,,,7-6,1\nCyr\n",
        ",Ada,Bea,Cyr\nAda\nBea,4-7\nCyr,7-5,6-7\n",
        ",Ada,Bea,Cyr\nAda,,7-4,-2\nBea,4,,7-6\nCyr,7-5,-1,\n",
        "Meno;Klub;Hcp;1;2;3;Výhry\nAda;Nitra;4;;7;5;1\nBea;Hove;6;4;;7;1\nCyr;Hove;9;7;6;;1\nSpolu;;;11;13;12",
        "No.,Player,1,2,3\n1,Ada,,7,5\n2,Bea,4,,7\n3,Cyr,7,6,\n",
    ] {
        assert_eq!(ranked(FLAGS, grid), TABLE, "{grid}");
    }
}

#[test]
fn margins_may_have_lost_their_plus() {
    for cells in [["+3", "-3"], ["3", "-3"], ["+3t", ""], ["", "-3"]] {
        let grid = format!(",Ada,Bea\nAda,,{}\nBea,{},\n", cells[0], cells[1]);
        assert_eq!(ranked("--grid", &grid)[0], "1 Ada 1-0-0 1 3 null");
    }
}

#[test]
fn each_error_names_its_cell_and_gives_no_standings() {
    for (rows, cell, words) in [
        ("Ada,,7-4\nBea,7-4\nCyr", "C2", "contradicts '7-4' in row 3, column B"),
        ("Ada,,+3\nBea,3\nCyr", "C2", "contradicts"),
        ("Ada,,7-4\nBea,5\nCyr", "C2", "contradicts"),
        ("Ada,,7\nBea,,,7-1\nCyr", "C2", "half a result"),
        ("Ada,7-4,7-1\nBea\nCyr", "B2", "against themselves"),
        ("Ada,04-Jul,7-1\nBea\nCyr", "B2", "against themselves"),
        ("Ada,,04-Jul\nBea\nCyr", "C2", "date or time"),
        ("Ada,,7-4, 7-5,\nBea\nCyr", "D2", "second score"),
        ("Ada,,7-4,7-5,7-1\nBea\nCyr", "D2", "second score"),
        ("Bea,,7,5\nAda,4,,7\nCyr,7,6", "B1", "order of the rows puts 'Bea'"),
        ("Ada,,7,5\nBea,4,,7\nada,7,6", "A4", "two rows"),
    ] {
        assert_refused("--grid", &format!(",Ada,Bea,Cyr\n{rows}\n"), cell, words);
    }
    assert_refused("--grid", &format!(",Ada,Cyr,Bea\n{ROWS}"), "C1", "order of the rows");
    assert_refused("--grid", ",A,B\nBea,,7\nAda,4,\n", "B1", "order of the rows");
    assert_refused("--grid --game croquet", ",A,B\nAda,,8\nBea,3,\n", "C2", "cannot happen");
}

#[test]
fn a_note_is_passed_over_but_a_column_of_results_is_not() {
    assert_eq!(ranked(FLAGS, &format!(",Ada,Bea,Cyr\n{ROWS}Rain stopped play\n")), TABLE);
    assert_refused(
        "--grid",
        ",Ada,Bea\nAda,,7-4\nBea\nForbes,7-1,7-2",
        "D1",
        "no column for 'Forbes'",
    );
    let rowless = ",Ada,Bea,Cyr\nAda,,7-4,5-7\nBea,,,7-6\n";
    assert_eq!(suspected("--grid", rowless, "D1", "no row in the grid").len(), 2);
}

#[test]
fn words_stand_for_scores() {
    for (cells, first) in [
        (["L", "W"], "1 Bea 1-0-0 0 0 null"),
        (["1/2", "1/2"], "1 Ada 0-1-0 0 0 null"),
        (["scr", ""], "1 Bea 1-0-0 1 7 7"),
        (["scr", "scr"], "1 Ada 0-0-0 0 0 0"),
        (["0", "0"], "1 Ada 0-0-0 0 0 0"),
    ] {
        let grid = format!(",Ada,Bea\nAda,,{}\nBea,{},\n", cells[0], cells[1]);
        assert_eq!(ranked("--grid --game croquet", &grid)[0], first);
    }
    assert_refused("--grid", ",Ada,Bea\nAda,,7-4\nBea,W,\n", "C2", "contradicts");
    assert_refused("--grid", ",Ada,Bea\nAda,,7-4\nBea,7-2,\n", "C2", "--twice");
    assert_refused("--grid --twice", ",Ada,Bea\nAda,,7\nBea,2,\n", "C2", "one side's points");
}
