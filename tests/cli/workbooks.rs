//! Standings from xlsx and ods. LibreOffice saved the files in `tests/workbooks` from CSV.

use std::fs;
use std::path::Path;

use crate::draws::filled_in;
use crate::layouts::blocks;
use crate::run::{assert_has, referee};
use crate::sheet::{lines, ods, ranked, standings, zipped};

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

fn cell(text: &str) -> String {
    format!(
        "<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>"
    )
}

pub fn row(cells: [&str; 2]) -> String {
    format!("<table:table-row>{}</table:table-row>", cells.map(cell).concat())
}

fn list(cells: [&str; 2]) -> String {
    row(["winner", "loser"]) + &row(cells)
}

#[test]
fn the_one_sheet_with_a_header_is_read_and_among_several_the_user_chooses() {
    let (cover, may) = (("Cover", &*row(["Club", "day"])), ("May", &*list(["Ada", "Dov"])));
    let output = standings("", ods(&[cover, may])).exits(0);
    assert_has(&output.stderr, &["reading the sheet 'May'", "another: 'Cover'"]);
    let book =
        ods(&[cover, may, ("June", &list(["Bea", "Dov"])), ("Juniors", &list(["Eva", "Fil"]))]);
    assert_has(&standings("", &book).fails(1), &["'May', 'June', 'Juniors'", "--sheet \"May\""]);
    assert_eq!(blocks("--sheet JUNE", &book), "- 2");
    assert_eq!(blocks("--sheet 3 --sheet May", &book), "- 3");
    assert_eq!(blocks("--sheet May --sheet Juniors", &book), "May 2, Juniors 2");
    assert_has(&standings("--sheet July", &book).fails(2), &["'Cover', 'May', 'June'"]);
}

#[test]
fn a_draw_takes_the_sheet_of_names_or_the_one_that_is_chosen() {
    let names = |one, other| row(["Name", "Seed"]) + &row([one, "2"]) + &row([other, "1"]);
    let book = ods(&[("Men", &names("Cyr", "Dov")), ("Women", &names("Ada", "Bea"))]);
    let draw = |flags: &str| referee(&format!("draw knockout --format json {flags}")).stdin(&book);
    assert_has(&draw("").fails(1), &["--sheet"]);
    assert_has(&draw("--sheet women").exits(0).stdout, &[r#"["Bea","Ada"]"#]);
}

#[test]
fn an_ods_cell_is_its_own_text_and_what_is_unseen_is_refused() {
    let with = |row: &str| ods(&[("Results", &(list(["Ada", "Bea"]) + row))]);
    let shape = "<draw:custom-shape><text:p>Well done!</text:p></draw:custom-shape><text:p>C&amp;";
    let shaped = with(&row(["Cyr", "Bea"]).replacen("<text:p>C", shape, 1));
    assert_eq!(lines(&standings("", shaped).exits(0).stdout)[1], "1 C&yr 1-0-0 0 0 null");

    let hidden = with(&row(["Cyr", "Bea"]).replacen("-row>", "-row table:visibility='filter'>", 1));
    assert_has(&standings("", &hidden).fails(1), &["row 3, column A: this row is hidden"]);
    assert_eq!(blocks("--as-written", &hidden), "- 3");

    let formula = with(
        &row(["Cyr", "?"]).replace(&cell("?"), "<table:table-cell table:formula='of:=[.A2]'/>"),
    );
    assert_has(&standings("", formula).fails(1), &["row 3, column B: this cell has a formula"]);
}

/// An xlsx file with a chart, and then a sheet that has these rows under one result.
fn after_a_chart(rows: &str) -> Vec<u8> {
    let link = |id: &str, kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!("<Relationship Id='{id}' Type='{kind}' Target='{target}'/>")
    };
    let links = link("c", "chartsheet", "chartsheets/sheet2.xml")
        + &link("s", "worksheet", "worksheets/sheet1.xml");
    let top =
        ["home away score", "Ada Bea 7-4"].map(|row| format!("<row>{}</row>", texts(row))).concat();
    let sheets = "<sheet name='Chart' r:id='c'/><sheet name='R&amp;D' r:id='s'/>";
    zipped(&[
        (
            "_rels/.rels",
            &format!(
                "<Relationships>{}</Relationships>",
                link("w", "officeDocument", "xl/workbook.xml")
            ),
        ),
        ("xl/_rels/workbook.xml.rels", &format!("<Relationships>{links}</Relationships>")),
        ("xl/workbook.xml", &format!("<workbook><sheets>{sheets}</sheets></workbook>")),
        ("xl/chartsheets/sheet2.xml", "<chartsheet/>"),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{top}{rows}</sheetData></worksheet>"),
        ),
    ])
}

fn texts(words: &str) -> String {
    words.split(' ').map(|word| format!("<c t='inlineStr'><is><t>{word}</t></is></c>")).collect()
}

#[test]
fn an_xlsx_chart_is_passed_over_and_what_is_unseen_is_refused() {
    let book = |attributes: &str, score: &str| {
        after_a_chart(&format!("<row {attributes}>{}{score}</row>", texts("Ada Cyr")))
    };
    assert_eq!(blocks("", book("hidden='false'", "<c t='str'><f>D3</f><v></v></c>")), "- 3");
    for (book, words) in [
        (book("hidden='1'", &texts("7-1")), "row 3, column A: this row is hidden"),
        (book("", "<c><f>D3</f><v/></c>"), "row 3, column C: this cell has a formula"),
        (book("", "<c t='e'><f>D3</f><v>#N/A</v></c>"), "'#N/A' is a formula's error"),
    ] {
        assert_has(&standings("", book).fails(1), &[words]);
    }
}

#[test]
fn a_workbook_that_cannot_be_read_says_how_to_save_it() {
    assert_has(&standings("", &saved("filled.xlsx")[..2000]).fails(1), &["save it again"]);
    assert_has(&standings("", b"\xd0\xcf\x11\xe0").fails(1), &["old xls"]);
}
