//! What the tests of `referee standings` share.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::run::{Referee, assert_has, referee};

pub fn standings(flags: &str, sheet: impl AsRef<[u8]>) -> Referee {
    referee(&format!("standings --format json {flags}")).stdin(sheet)
}

/// Each row as "place name wins-draws-losses net-games net-points points-for".
pub fn lines(json: &str) -> Vec<String> {
    let standings: Value = serde_json::from_str(json).unwrap();
    let blocks = standings["blocks"].as_array().unwrap();
    let line = |row: &Value| {
        let [place, wins, draws, losses, games, net, points] =
            ["place", "wins", "draws", "losses", "net_games", "net_points", "points_for"]
                .map(|key| &row[key]);
        let name = row["name"].as_str().unwrap();
        format!("{place} {name} {wins}-{draws}-{losses} {games} {net} {points}")
    };
    blocks.iter().flat_map(|block| block["rows"].as_array().unwrap()).map(line).collect()
}

/// The lines of a sheet that earns no message.
#[track_caller]
pub fn ranked(flags: &str, sheet: &str) -> Vec<String> {
    lines(&standings(flags, sheet).prints())
}

/// `cell` is as a spreadsheet names it, such as C2.
fn place(cell: &str) -> String {
    format!("row {}, column {}: ", &cell[1..], &cell[..1])
}

#[track_caller]
pub fn assert_refused(flags: &str, sheet: &str, cell: &str, words: &str) {
    assert_has(&standings(flags, sheet).fails(1), &["error", &place(cell), words]);
}

/// The lines, as written, of a sheet that is otherwise refused for this one suspicion.
#[track_caller]
pub fn suspected(flags: &str, sheet: &str, cell: &str, words: &str) -> Vec<String> {
    let messages = standings(flags, sheet).fails(1);
    assert_has(&messages, &[&place(cell), words, "--as-written"]);
    assert_eq!(messages.matches("error:").count(), 1, "{messages}");
    ranked(&format!("{flags} --as-written"), sheet)
}

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// An ods file of named sheets, each given as the XML of its rows.
pub fn ods(sheets: &[(&str, &str)]) -> Vec<u8> {
    let table = |(name, rows): &(&str, &str)| {
        format!("<table:table table:name=\"{name}\">{rows}</table:table>")
    };
    let tables = String::from_iter(sheets.iter().map(table));
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:spreadsheet>{tables}</office:spreadsheet>")),
    ])
}
