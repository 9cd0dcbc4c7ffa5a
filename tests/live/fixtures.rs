//! Files that a release has made must open whole in every later one. Never make them again.

use serde_json::{Value, json};

use crate::harness::{Folder, assert_has, output};

const DATABASE: &[u8] = include_bytes!("../fixtures/live/schema-1.db");
const LOG: &[u8] = include_bytes!("../fixtures/live/log-1.json");

#[test]
fn a_file_of_schema_1_opens_whole() {
    let server = Folder::holding(DATABASE).serve();
    let games = json!([
        { "game": "croquet", "names": ["Cy", "Di"], "score": [2, 1], "status": "in_progress" },
        { "game": "prvok", "names": ["Žofia", "Ján"], "rounds": [0, 0], "status": "drawn" },
        { "games": [[6, 4], [1, 1]], "winner": 1, "ended_by": "concession", "actions": 14 },
    ]);
    assert_has(&server.get("/api/games").expect(200)["games"], games);
    let log = server.get("/api/games/1/log.json").expect(200);
    let then: Value = serde_json::from_slice(LOG).unwrap();
    assert_has(&log, json!({ "setup": then["setup"], "actions": then["actions"] }));
    let state = server.scorer("/api/games/3", "bb6ee7663a6fc70158ff718cdb179c7b").play("2");
    assert_eq!(state["score"], json!([2, 2]));
}

#[test]
fn a_log_of_version_1_replays_whole() {
    let fields = serde_json::from_str(&output("replay --format json", LOG)).unwrap();
    let whole = json!({ "games": [[6, 4], [1, 1]], "winner": 1, "actions": 14, "last": "14" });
    assert_has(&fields, whole);
}

#[test]
fn an_event_of_schema_2_opens_whole() {
    let server = Folder::holding(include_bytes!("../fixtures/live/schema-2.db")).serve();
    let event = server.get("/api/events/1").expect(200);
    assert_has(&event, json!({ "champion": "Ada", "stage": "finished", "unplayed": 0 }));
    let corrected = json!({ "names": ["Bea", "Eva"], "score": "7-4, 5-7, 7-6" });
    assert_has(&event["matches"][31], corrected);
    assert_has(&event["blocks"][1]["rows"][5], json!({ "name": "Kim", "place": null }));
    assert_has(&server.get("/api/games/1").expect(200), json!({ "score": [7, 0], "actions": 9 }));
}
