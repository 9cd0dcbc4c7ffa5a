//! A draw that is played off handicaps, and its sheet once it is filled in.

use serde_json::json;

use crate::advantage::TABLE;
use crate::cards::{CLUB, cards, changes};
use crate::run::{Referee, assert_fits, assert_has, json_lines, referee};
use crate::sheet::ranked;

fn draw(arguments: &str, names: &str) -> Referee {
    let run = referee(&format!("draw {arguments}")).stdin(names);
    run.file("club.csv", CLUB).file("table.csv", TABLE)
}

/// Gives each match of a drawn sheet its score.
fn filled_in(sheet: &str, scores: [(&str, &str); 3]) -> String {
    scores.iter().fold(sheet.to_owned(), |sheet, (names, score)| {
        assert_has(&sheet, &[format!("{names},,")]);
        sheet.replace(&format!("{names},,"), &format!("{names},{score}"))
    })
}

#[test]
fn every_kind_of_draw_shows_the_strokes_by_player() {
    for kind in ["block", "knockout", "swiss"] {
        let run = |format: &str| {
            let flags = format!("{kind} --play handicap --players club.csv --format {format}");
            draw(&flags, "Ada & Bea\nCyr & Dov\n").shows()
        };
        assert_eq!(
            json_lines(&run("json"))[0]["matches"][0]["strokes"],
            json!([[0, 2], [0, 4]]),
            "{kind}"
        );
        assert_has(&run("csv"), &["handicap,,,0 & 2,0 & 4"]);
        assert_has(&run("html"), &["Bea +2 (10 v 7), Dov +4 (12 v 4)"]);
    }
}

#[test]
fn the_list_of_names_can_give_the_handicaps() {
    let shown =
        draw("block --play handicap --length 7-point --lang sk", "meno;hendikep\nAda;4\nBea;10\n")
            .shows();
    assert_has(&shown, &["Údery navyše", "Bea +3 (10 proti 4)"]);
    assert_fits(&shown);
    assert!(!draw("block", CLUB).shows().to_lowercase().contains("strokes"));
}

#[test]
fn a_draw_that_lacks_a_figure_names_the_player() {
    assert_has(&draw("block --play handicap", CLUB).fails(1), &["'Eva' has no handicap"]);
    let off = |flags: &str, names| draw(&format!("knockout --players club.csv {flags}"), names);
    assert_has(&off("--play handicap", "Ada\nBeaa\n").fails(1), &["'Beaa'", "did you mean 'Bea'?"]);
    assert_has(
        &off("--play handicap", "Ada\nBea & Cyr\n").fails(1),
        &["neither singles nor doubles"],
    );
    let messages = off("--play advantage --targets table.csv", "Ada\nDov\n").fails(1);
    assert_has(&messages, &["4 against 12", "'Ada' and 'Dov'"]);
    assert_has(&off("", "Ada\nBea\n").fails(2), &["--players changes nothing"]);
}

#[test]
fn a_filled_in_draw_is_read_with_no_flag_for_its_play() {
    let drawn = |flags: &str| {
        let sheet =
            draw(&format!("block --players club.csv --format csv {flags}"), "Ada\nBea\nCyr\n");
        filled_in(&sheet.shows(), [("Bea,Cyr", "5,7"), ("Cyr,Ada", "2,7"), ("Ada,Bea", "7,6")])
    };
    let sheet = drawn("--play handicap");
    assert_eq!(ranked("", &sheet)[0], "1 Ada 2-0-0 2 6 14");
    assert_eq!(changes(cards("", &sheet)), [20, -20, 0, 0, 0]);
    let sheet = drawn("--play advantage --targets table.csv");
    assert_eq!(ranked("", &sheet)[0], "1 Ada 1-0-1 0 6 14");
    assert_eq!(changes(cards("", &sheet)), [0; 5]);
    // With no table the targets are left to be written in, and nobody wins until they are.
    let messages = referee("standings").stdin(drawn("--play advantage")).fails(1);
    assert_has(&messages, &["row 2", "fill in the columns 'target 1' and 'target 2'"]);
}
