//! Files that a release has made must open whole in every later one. Never make them again.

use serde_json::{Value, json};

use crate::harness::{Folder, Server, assert_has, output};
use crate::manager::Manager;

const DATABASE: &[u8] = include_bytes!("../fixtures/live/schema-1.db");
const LOG: &[u8] = include_bytes!("../fixtures/live/log-1.json");

#[test]
fn a_file_of_schema_1_opens_whole() {
    let server = Folder::holding(DATABASE).serve().read_by_manager();
    let games = json!([
        { "game": "croquet", "names": ["Cy", "Di"], "score": [2, 1], "status": "in_progress" },
        { "game": "prvok", "names": ["Žofia", "Ján"], "rounds": [0, 0], "status": "drawn" },
        { "games": [[6, 4], [1, 1]], "winner": 1, "ended_by": "concession", "actions": 14 },
    ]);
    assert_has(&server.get("/api/games").expect(200)["games"], games);
    let log = server.get("/api/games/1/log.json").expect(200);
    let then: Value = serde_json::from_slice(LOG).unwrap();
    assert_has(&log, json!({ "setup": then["setup"], "actions": then["actions"] }));
    server.make_public("games/3");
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
fn a_log_of_version_2_gives_its_typed_result() {
    let log = include_bytes!("../fixtures/live/log-2.json");
    let fields = serde_json::from_str(&output("replay --format json", log)).unwrap();
    assert_has(&fields, json!({ "score": [0, 7], "winner": 2 }));
}

#[test]
fn a_log_of_version_3_has_each_players_extra_strokes() {
    let log = include_str!("../fixtures/live/log-3.json");
    let fields = serde_json::from_str(&output("replay --format json", log.as_bytes())).unwrap();
    assert_has(&fields, json!({ "games": [[2, 1]], "score": [0, 1], "actions": 9 }));
    let row = output("replay --format csv", log.as_bytes());
    assert!(row.ends_with(",handicap,,,0 & 2,3 & 0\n"), "{row}");
}

#[test]
fn an_event_of_schema_2_opens_whole() {
    let server =
        Folder::holding(include_bytes!("../fixtures/live/schema-2.db")).serve().read_by_manager();
    let event = server.get("/api/events/1").expect(200);
    assert_has(&event, json!({ "champion": "Ada", "stage": "finished", "unplayed": 0 }));
    let corrected = json!({ "names": ["Bea", "Eva"], "score": "7-4, 5-7, 7-6" });
    assert_has(&event["matches"][31], corrected);
    assert_has(&event["blocks"][1]["rows"][5], json!({ "name": "Kim", "place": null }));
    assert_has(&server.get("/api/games/1").expect(200), json!({ "score": [7, 0], "actions": 9 }));
}

#[test]
fn a_file_of_schema_3_remembers_its_requests() {
    let server =
        Folder::holding(include_bytes!("../fixtures/live/schema-3.db")).serve().read_by_manager();
    let game = server.try_start(json!({ "request_id": "game-1" })).expect(201);
    assert_eq!(game, json!({ "id": 5, "key": "f1ac037c0b8778db2d5cb3523b9ea8c6" }));
    let event = Manager::start(&server, json!({ "request_id": "event-2" })).state();
    assert_has(&event, json!({ "id": 2, "game": "rps" }));
    assert_has(&event["matches"][0], json!({ "score": "w/o", "winner": 2 }));
}

#[test]
fn a_stored_set_up_is_not_held_to_the_limits_for_a_new_one() {
    let server = Server::new();
    server.start(json!({}));
    Manager::start(&server, json!({ "lawns": 1 }));
    let folder = server.kill();
    // What a release with looser limits might have stored, and then a row that cannot be read.
    let rows = "
        INSERT INTO games (setup, created)
        SELECT json_set(setup, '$.best_of', 7, '$.names[1]', 'ADA'), 0 FROM games WHERE id = 1;
        INSERT INTO events (setup, created)
        SELECT json_set(setup, '$.terms.best_of', 7, '$.stages[0].order', json('[]')), 0 FROM events;
        INSERT INTO games (setup, created) VALUES ('{}', 0)";
    rusqlite::Connection::open(folder.db()).unwrap().execute_batch(rows).unwrap();

    let server = folder.serve().read_by_manager();
    let state = server.scorer("/api/games/3", &server.manager).play("1");
    assert_has(&state, json!({ "names": ["Ada", "ADA"], "settings": { "best_of": 7 } }));
    let event = server.get("/api/events/2").expect(200);
    assert_has(&event, json!({ "order": [], "settings": { "best_of": 7 } }));
    server.get("/api/games/4").refused(500, "storage");
    let listed = json!({ "games": [{ "id": 3 }, { "id": 2 }, { "id": 1 }] });
    assert_has(&server.get("/api/games").expect(200), listed);
}
