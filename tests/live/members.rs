//! The club's list of members is read once, kept with an event, and offered again.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::harness::{Reply, Server, assert_has};
use crate::manager::{Manager, each, try_start};

fn offered(server: &Server) -> Value {
    server.get_as_manager("/api/roster").expect(200)["members"].clone()
}

fn read(server: &Server, list: &[u8]) -> Reply {
    server.send("POST", "/api/roster/read", Some(&server.manager), list)
}

#[test]
fn the_list_is_offered_again_with_those_who_did_not_come_and_those_who_came_late() {
    let server = Server::new();
    assert_eq!(offered(&server), json!([]));
    let list =
        read(&server, "name;team;handicap\nAda;Bath;4\nBea;Bath;\nJán;Nitra;-1\n".as_bytes());
    let roster = list.expect(200)["members"].clone();
    let members = json!([
        { "name": "Ada", "team": "Bath", "handicap": 4 },
        { "name": "Bea", "team": "Bath", "handicap": null },
        { "name": "Ján", "team": "Nitra", "handicap": -1 },
    ]);
    assert_has(&roster, members);
    let mut event = Manager::start(&server, json!({ "names": ["Ada", "Bea"], "roster": roster }));
    assert_eq!(offered(&server), roster);
    assert_eq!(event.act(json!({ "type": "enter", "name": "Ján" }))["players"][2]["team"], "Nitra");
    event.act(json!({ "type": "enter", "name": "Zoe" }));

    let server = server.kill().serve();
    assert_eq!(each(&offered(&server), "name"), json!(["Ada", "Bea", "Ján", "Zoe"]));
    // An event that is given no list does not make the club lose its own.
    Manager::start(&server, json!({ "names": ["Ada & Bea", "Ján & Zoe"] }));
    assert_eq!(offered(&server)[2], roster[2]);
}

#[test]
fn only_the_manager_sees_the_list() {
    let server = Server::new();
    let roster = json!([{ "name": "Ada" }, { "name": "Stayed Home" }]);
    let event = Manager::start(&server, json!({ "roster": roster }));
    for (method, path) in [("GET", "/api/roster"), ("POST", "/api/roster/read")] {
        server.send(method, path, None, &[]).refused(401, "no-key");
        server.send(method, path, Some(&event.lawn_key(1)), &[]).refused(403, "wrong-key");
    }
    assert!(!event.state().to_string().contains("Stayed Home"));
}

#[test]
fn pasted_cells_and_plain_names_are_read() {
    let server = Server::new();
    let cells = read(&server, b"Name\tTeam\r\nAda\tBath\r\n").expect(200);
    assert_has(&cells["members"], json!([{ "name": "Ada", "team": "Bath" }]));
    let names = read(&server, b"Ada\n\nBea\n").expect(200);
    assert_eq!(each(&names["members"], "name"), json!(["Ada", "Bea"]));
}

#[test]
fn a_workbook_of_members_is_read() {
    let cell = |text: &str| {
        format!(
            "<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let rows = [["Name", "GC handicap", "Index"], ["Ján", "scr", "2,010"], ["Ada", "−2", "-"]]
        .map(|row| format!("<table:table-row>{}</table:table-row>", row.map(cell).concat()));
    let sheet = format!(
        "<office:spreadsheet><table:table table:name=\"Members\">{}</table:table></office:spreadsheet>",
        rows.concat()
    );
    let mut book = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &sheet),
    ] {
        book.start_file(name, SimpleFileOptions::default()).unwrap();
        book.write_all(text.as_bytes()).unwrap();
    }
    let members = json!([
        { "name": "Ján", "handicap": 0, "index": 2010 },
        { "name": "Ada", "handicap": -2, "index": null },
    ]);
    assert_has(
        &read(&Server::new(), book.finish().unwrap().get_ref()).expect(200)["members"],
        members,
    );
}

#[test]
fn a_bad_list_says_where_it_is_wrong() {
    let server = Server::new();
    let refusal = read(&server, b"name,handicap\nAda,4\nBea,lots\n").refused(422, "bad-roster");
    assert!(refusal["message"].as_str().unwrap().starts_with("Row 3 "), "{refusal}");
    // This is "Ján" as an older Excel saves it, which must not be kept with a letter lost.
    let refusal = read(&server, b"name\nJ\xe1n\n").refused(422, "bad-roster");
    assert!(refusal["message"].as_str().unwrap().contains("UTF-8"), "{refusal}");
    read(&server, b"PK\x03\x04 and no workbook").refused(422, "bad-roster");
    for (roster, code) in [
        (json!([{ "name": "Ada" }, { "name": "ADA" }]), "repeated-name"),
        (json!([{ "name": "Ada", "handicap": 21 }]), "bad-handicap"),
    ] {
        try_start(&server, json!({ "roster": roster })).refused(422, code);
    }
}
