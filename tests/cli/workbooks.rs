//! Standings from xlsx and ods. LibreOffice saved the files in `tests/workbooks` from CSV.

use std::fs;
use std::path::Path;

use crate::draws::filled_in;
use crate::run::assert_has;
use crate::sheet::{lines, ods, ranked, standings};

fn saved(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/workbooks").join(name)).unwrap()
}

#[test]
fn a_saved_draw_reads_as_its_csv_does() {
    let mut expected = ranked("", &filled_in("", ','));
    expected.sort();
    for name in ["filled.xlsx", "filled.ods"] {
        let output = standings("", saved(name)).exits(0);
        let mut read = lines(&output.stdout);
        read.sort();
        assert_eq!(read, expected);
        assert_eq!(output.stderr, "note: reading the sheet 'filled' of <stdin>\n");
    }
}

#[test]
fn a_score_that_became_a_date_or_time_is_refused() {
    // These were typed as 7:4 and 7/4, and as 7-4 and 7:4.
    for (name, rows) in [("dates.xlsx", [3, 4]), ("dates.ods", [2, 3])] {
        let errors = rows.map(|row| format!("row {row}, column C: this cell is a date or time"));
        assert_has(&standings("", saved(name)).fails(1), &errors);
    }
}

#[test]
fn margins_that_lost_their_plus_are_still_margins() {
    for (flags, name) in [("", "margins.xlsx"), ("--grid", "margin-grid.ods")] {
        assert_eq!(
            lines(&standings(flags, saved(name)).exits(0).stdout),
            ["1 Cyr 1-0-1 0 1 null", "2 Ada 1-0-1 0 1 null", "3 Bea 1-0-1 0 -2 null"]
        );
    }
}

#[test]
fn the_first_sheet_with_a_header_is_read_unless_another_is_chosen() {
    let cell = |text| {
        format!(
            "<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let row = |cells: [&'static str; 2]| {
        format!("<table:table-row>{}</table:table-row>", cells.map(cell).concat())
    };
    let list = |winner| row(["winner", "loser"]) + &row([winner, "Dov"]);
    let book =
        ods(&[("Cover", &row(["Club", "day"])), ("May", &list("Ada")), ("June", &list("Bea"))]);
    for (flags, sheet, winner, players) in [
        ("", "'May'", "1 Ada", 2),
        ("--sheet JUNE", "'June'", "1 Bea", 2),
        ("--sheet 3 --sheet May", "'June'", "1 Bea", 3),
    ] {
        let output = standings(flags, &book).exits(0);
        assert_has(&output.stderr, &[&format!("reading the sheet {sheet}"), "another: 'Cover'"]);
        let lines = lines(&output.stdout);
        assert_eq!((&lines[0][..5], lines.len()), (winner, players));
    }
    assert_has(&standings("--sheet July", &book).fails(2), &["'Cover', 'May', 'June'"]);
}

#[test]
fn a_workbook_that_cannot_be_read_says_how_to_save_it() {
    assert_has(&standings("", &saved("filled.xlsx")[..2000]).fails(1), &["save it again"]);
    assert_has(&standings("", b"\xd0\xcf\x11\xe0").fails(1), &["old xls"]);
}
