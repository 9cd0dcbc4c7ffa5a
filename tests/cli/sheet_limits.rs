//! A sheet past a limit is refused, in little memory.

use std::fs::{self, File};
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use zip::{ZipArchive, ZipWriter};

use crate::run::{assert_has, referee};
use crate::sheet::{ods, ranked, zipped};

const HEADER: &str = "winner,loser,block\n";

#[track_caller]
fn assert_file_refused(flags: &[&str], file: &Path, words: &str) {
    assert_refused_within(256, &[&["standings"], flags].concat(), &[file], words);
}

#[track_caller]
fn assert_refused_within(mebibytes: u32, arguments: &[&str], files: &[&Path], words: &str) {
    let program = env!("CARGO_BIN_EXE_referee");
    // Under qemu the cap would hold for the emulator too, which needs more than that by itself.
    let is_capped = cfg!(target_os = "linux") && std::env::var_os("REFEREE_EMULATED").is_none();
    let mut command = Command::new(if is_capped { "sh" } else { program });
    if is_capped {
        command.args([
            "-c",
            &format!("ulimit -v {} && exec \"$0\" \"$@\"", mebibytes << 10),
            program,
        ]);
    }
    let output = command.args(arguments).args(files).output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), &[words]);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
}

#[track_caller]
fn assert_refused(flags: &[&str], sheet: impl AsRef<[u8]>, words: &str) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet");
    fs::write(&file, sheet).unwrap();
    assert_file_refused(flags, &file, words);
}

fn repeated(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

#[test]
fn a_file_of_too_many_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet");
    File::create(&file).unwrap().set_len((128 << 20) + 1).unwrap();
    assert_file_refused(&[], &file, "at most 128 MiB");
}

#[test]
fn too_many_rows_or_too_long_a_line() {
    let rows = HEADER.to_owned() + &"a,b\r\n".repeat(2_000_000);
    assert_refused(&[], rows, "row 2000001, column A: a sheet has at most 2000000 rows");
    assert_refused(&[], HEADER.to_owned() + &",".repeat((1 << 20) + 1), "row 2, column A: a line");
    assert_refused(&[], HEADER.to_owned() + &",".repeat(16_384), "16384 columns");
}

#[test]
fn too_many_players_or_blocks() {
    let players = repeated(10_001, |row| format!("a{row},b{row}\n"));
    assert_refused(
        &[],
        HEADER.to_owned() + &players,
        "row 10002, column A: the standings have at most 20000 players",
    );
    let blocks = repeated(50_001, |row| format!("Ada,Bea,{row}\n"));
    assert_refused(
        &[],
        HEADER.to_owned() + &blocks,
        "row 50002, column A: the standings have at most 100000 lines",
    );
    let grid = repeated(1001, |at| format!(",P{at}")) + &repeated(1001, |at| format!("\nP{at}"));
    assert_refused(&["--grid"], grid, "at most 1000 players");
}

#[test]
fn the_limits_hold_for_the_whole_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet");
    let refused = |command: &str, text: String, copies: usize, words: &str| {
        fs::write(&file, text).unwrap();
        let arguments = Vec::from_iter(command.split(' '));
        assert_refused_within(1024, &arguments, &vec![&*file; copies], words);
    };
    let games = format!("a,b,{}\n", "+1 ".repeat(99)).repeat(4100);
    refused("standings", format!("home,away,score\n{games}"), 10, "and 4000000 games");
    let full = folder.path().join("full");
    File::create(&full).unwrap().set_len(128 << 20).unwrap();
    fs::write(&file, HEADER).unwrap();
    assert_refused_within(1024, &["standings"], &[&file, &full], "128 MiB together");
    let long = "x".repeat(990);
    let blocks = repeated(2000, |row| format!("a{long},b{long},{row}\n"));
    refused("standings", HEADER.to_owned() + &blocks, 1, "names in all the tables");
    refused("draw block", repeated(400, |row| format!("{row}{long}\n")), 1, "names in a draw");
    refused(
        "standings",
        HEADER.to_owned() + &"\"\n\",,,,,,,,".repeat(200_000),
        1,
        "inside its quotes",
    );
}

#[test]
fn a_header_too_far_down() {
    let sheet = |titles| "Title\n\n".repeat(titles) + HEADER + "Ada,Bea\n";
    assert_eq!(ranked("", &sheet(49)).len(), 2);
    assert_refused(&[], sheet(50), "no row is a header");
}

#[test]
fn a_small_ods_that_expands_hugely() {
    let book = |rows: &str, columns: &str, text: &str| {
        let row = format!(
            "<table:table-row table:number-rows-repeated=\"{rows}\">\
             <table:table-cell table:number-columns-repeated=\"{columns}\" office:value-type=\"string\">\
             <text:p>{text}</text:p></table:table-cell></table:table-row>"
        );
        ods(&[("Results", &row)])
    };
    assert_refused(&[], book("3000", "1000", "x"), "at most 2000000 cells");
    for (rows, text) in [
        ("5000000000", "x".to_owned()),
        ("&#57;0000", "x".to_owned()),
        ("1", "<text:s text:c=\"2000000000\"/>".to_owned()),
        ("1000", " ".repeat(100_000)),
        ("1000", "&amp;".repeat(1000)),
        ("1000", format!("<![CDATA[{}]]>", "x".repeat(1000))),
    ] {
        assert_refused(&[], book(rows, "1000", &text), "unpacks to at most 128 MiB");
    }
}

#[test]
fn an_ods_that_hides_its_size() {
    let wide = "<table:table-cell table:number-columns-repeated='16000' office:value='1'/>";
    let row = |attributes: &str, cells: &str| {
        format!("<table:table-row {attributes}>{cells}</table:table-row>")
    };
    let inner_table = "<table:table-cell><table:table/></table:table-cell>";
    for (rows, words) in [
        (row("table:number-rows-repeated='0'", wide).repeat(1000), "at most 2000000 cells"),
        (row("a b='' table:number-rows-repeated='1000'", wide), "unpacks to at most"),
        (row("table:number-rows-repeated='1000'", &format!("{inner_table}{wide}")), "out of place"),
    ] {
        assert_refused(&[], ods(&[("Results", &rows)]), words);
    }
}

/// An xlsx file with one row of `cells`, and one more part.
fn xlsx(cells: &str, part: (&str, &str)) -> Vec<u8> {
    let relation = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id=\"r1\" Type=\"{kind}\" Target=\"{target}\"/></Relationships>"
        )
    };
    zipped(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/workbook.xml",
            "<workbook><sheets><sheet name=\"Results\" r:id=\"r1\"/></sheets></workbook>",
        ),
        part,
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"),
        ),
    ])
}

#[test]
fn a_small_xlsx_that_expands_hugely() {
    let long = "x".repeat(1 << 20);
    let strings = format!("<sst><si><t>{long}</t></si></sst>");
    let styles = |font: &str, styles: String| {
        let fonts = format!("<fonts><font><name val='{font}'/></font></fonts>");
        let sheet = format!("<styleSheet>{fonts}<cellXfs>{styles}</cellXfs></styleSheet>");
        xlsx("", ("xl/styles.xml", &sheet))
    };
    for book in [
        xlsx(&"<c t=\"s\"><v>0</v></c>".repeat(1000), ("xl/sharedStrings.xml", &strings)),
        styles(&long, "<xf fontId='0'/>".repeat(1000)),
        styles("Arial", "<xf/>".repeat(2_000_000)),
    ] {
        assert_refused(&[], book, "unpacks to at most 128 MiB");
    }
}

#[test]
fn an_archive_that_unpacks_to_too_much() {
    // Copies of one packed file, since packing 129 MiB would be slow.
    let mut one = ZipArchive::new(Cursor::new(zipped(&[("0", &" ".repeat(1 << 20))]))).unwrap();
    let mut many = ZipWriter::new(Cursor::new(Vec::new()));
    for copy in 0..129 {
        many.raw_copy_file_rename(one.by_index(0).unwrap(), copy.to_string()).unwrap();
    }
    assert_refused(&[], many.finish().unwrap().into_inner(), "unpacks to at most 128 MiB");
}

#[test]
fn a_large_block_is_shown_without_its_cross_table() {
    let table = |players: usize| {
        let rows = repeated(players - 1, |row| format!("Ada,b{row},\n"));
        referee("standings").stdin(format!("home,away,score\n{rows}")).shows()
    };
    assert_has(&table(48), &["Cross-table, with", "First side"]);
    let large = table(202);
    assert_has(&large, &["left out above 48 players", "Still to play: 201"]);
    assert!(!large.contains("First side"));
}
