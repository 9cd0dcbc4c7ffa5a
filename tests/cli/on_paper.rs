//! A Swiss, a cup and a season, run from their sheets of results.

use crate::run::{assert_has, referee};
use crate::sheet::{lines, ranked, standings};

const BLOCK: &str = "player 1,player 2,score\nAda,Bea,7-1\nCyr,Dov,7-2\nAda,Cyr,7-3\n\
    Bea,Dov,7-4\nAda,Dov,7-5\nBea,Cyr,7-6\n";

#[test]
fn a_swiss_round_waits_for_its_results_and_then_gives_the_next() {
    let names = "Ada\nBea\nCyr";
    let first = referee("draw swiss --format csv").stdin(names).prints();
    let next = |sheet: &str| {
        referee("draw swiss --results s.csv --format csv").file("s.csv", sheet).stdin(names)
    };
    assert_has(&next(&first).fails(1), &["no result", "Ada – Bea"]);
    let second = next(&first.replace("Ada,Bea,,", "Ada,Bea,7,1")).prints();
    assert_has(&second, &["2,,2,,Ada,Cyr,", ",,2,,Bea,bye,,,,w/o"]);
}

#[test]
fn a_swiss_repeats_a_match_only_when_asked() {
    let draw = |flag: &str| {
        let command = format!("draw swiss --results s.csv {flag}");
        referee(&command).file("s.csv", BLOCK).stdin("Ada\nBea\nCyr\nDov")
    };
    assert_has(&draw("").fails(1), &["no round is left", "--repeats"]);
    assert_has(&draw("--repeats").exits(0).stderr, &["met before", "Ada – Bea"]);
}

#[test]
fn a_score_corrected_in_a_written_bracket_changes_its_winner() {
    let draw = |sheet: &str, flags: &str| {
        let command = format!("draw knockout --results k.csv {flags}");
        referee(&command).file("k.csv", sheet).stdin("Ada\nBea").prints()
    };
    let written = draw("player 1,player 2,score\nAda,Bea,7-2\n", "--format csv");
    assert_has(&draw(&written, ""), &["Champion: Ada"]);
    assert_has(&draw(&written.replace("7,2", "2,7"), ""), &["Champion: Bea"]);
}

#[test]
fn a_cup_passes_over_the_plate_but_not_over_strangers() {
    let cup = |row: &str| {
        referee("draw knockout --results d.csv --results k.csv --qualify 2")
            .file("d.csv", BLOCK)
            .file("k.csv", format!("round,player 1,player 2,score\nFinal,{row}\n"))
    };
    assert_has(&cup("Ada,Bea,3-7\nFinal,Cyr,Dov,7-0").prints(), &["Champion: Bea"]);
    assert_has(&cup("Adela,Beatrix,3-7").fails(1), &["no match for this result", "Beatrix"]);
}

#[test]
fn a_full_stop_makes_no_new_team() {
    let members = "name,team\nAda,Sussex\nBea,Sussex.\nCyr,Kent\nDov,Kent\n";
    let json = standings("--players m.csv --by team", BLOCK).file("m.csv", members).shows();
    assert_eq!(lines(&json), ["1 Sussex 4-0-0 4 10 28", "2 Kent 0-0-4 -4 -10 18"]);
}

#[test]
fn a_period_takes_in_both_of_its_ends() {
    let season = "date,player 1,player 2,score\n2026-04-30,Ada,Bea,0-7\n2026-05-01,Ada,Bea,7-1\n\
        2026-05-31,Ada,Bea,7-2\n2026-06-01,Ada,Bea,3-7\n";
    let table = ranked("--from 2026-05-01 --to 31.5.2026", season);
    assert_eq!(table, ["1 Ada 2-0-0 2 11 14", "2 Bea 0-0-2 -2 -11 3"]);
}

#[test]
fn a_swiss_round_that_is_pasted_twice_is_refused() {
    let rows = "1,Ada,Bea,7-1\n1,Cyr,Dov,7-2\n";
    let sheet = format!("round,player 1,player 2,score\n{rows}{rows}");
    let draw = referee("draw swiss --results s.csv").file("s.csv", sheet);
    assert_has(&draw.stdin("Ada\nBea\nCyr\nDov").fails(1), &["row 4", "is in row 2 too"]);
}

#[test]
fn a_void_match_does_not_bring_its_round_s_number_back() {
    let sheet = "round,player 1,player 2,score\n1,Ada,Bea,7-1\n2,Ada,Cyr,void\n";
    let draw = referee("draw swiss --results s.csv").file("s.csv", sheet);
    assert_has(&draw.stdin("Ada\nBea\nCyr").prints(), &["Round 3"]);
}

#[test]
fn a_bye_that_is_typed_twice_is_refused_but_one_in_another_round_counts() {
    let sheet = |round| {
        format!(
            "round,player 1,player 2,score\n1,Ada,Bea,7-1\n1,Cyr,bye,w/o\n{round},Cyr,bye,w/o\n"
        )
    };
    let draw = |round| {
        referee("draw swiss --results s.csv").file("s.csv", sheet(round)).stdin("Ada\nBea\nCyr")
    };
    assert_has(&draw(1).fails(1), &["row 4", "is in row 3 too"]);
    assert_has(&draw(2).prints(), &["Round 3"]);
}

#[test]
fn a_knockout_row_with_no_round_is_not_taken_for_another_block() {
    let draw = |round: &str| {
        let blocks = "block,player 1,player 2,score\nA,Ada,Bea,7-1\nB,Cyr,Dov,7-2\n";
        referee("draw knockout --results day.csv --results cup.csv --qualify 1")
            .file("day.csv", blocks)
            .file("cup.csv", format!("round,player 1,player 2,score\n{round},Ada,Cyr,7-3\n"))
    };
    assert_has(&draw("").fails(1), &["'Ada' is in two", "'round'"]);
    assert_has(&draw("final").prints(), &["Champion: Ada"]);
}

#[test]
fn a_void_swiss_match_keeps_its_number_and_a_misspelt_name_is_no_new_player() {
    let names = "Ada\nBea\nCyr\nDov";
    let first = referee("draw swiss --format csv").stdin(names).prints();
    let next = |sheet: &str| {
        referee("draw swiss --results s.csv --format csv").file("s.csv", sheet).stdin(names)
    };
    let played = first.replace("Ada,Bea,,", "Ada,Bea,7,1").replace("Dov,Cyr,,", "Dov,Cyr,void,");
    let second = next(&played).prints();
    assert_has(&second, &["\n3,,2,", "\n4,,2,"]);
    let filled = second
        .lines()
        .skip(1)
        .map(|row| row.replacen(",,,,,", ",7,2,,,", 1).replace("Ada", "Ada.") + "\n");
    assert_has(&next(&(played + &String::from_iter(filled))).fails(1), &["Ada.", "--as-written"]);
}

#[test]
fn a_flag_that_would_do_nothing_says_so() {
    assert_has(&standings("--minimum 3", BLOCK).fails(2), &["share or rating"]);
    let three = referee("draw knockout --third-place").stdin("Ada\nBea\nCyr").exits(0);
    assert_has(&three.stderr, &["no match for third place"]);
}
