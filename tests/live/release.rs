//! What a release stored opens with the pairings, results and places that it gave.

use serde_json::{Value, json};

use crate::harness::{Folder, Server, assert_has, tap};
use crate::manager::{Manager, list};

const EVERY_ENTRY: &[u8] = include_bytes!("../fixtures/live/9dc4979/every-entry.db");

fn as_released() -> Value {
    serde_json::from_str(include_str!("../fixtures/live/9dc4979/every-entry.json")).unwrap()
}

fn serve(folder: &Folder) -> Server {
    folder.serve_with_own_key().read_by_manager()
}

#[test]
fn every_kind_of_entry_opens_as_it_was() {
    assert_opens_twice_as(EVERY_ENTRY, &as_released());
}

#[test]
fn so_does_a_file_of_schema_4() {
    let then = serde_json::from_str(include_str!("../fixtures/live/schema-4.json")).unwrap();
    assert_opens_twice_as(include_bytes!("../fixtures/live/schema-4.db"), &then);
}

#[test]
fn so_does_a_file_of_schema_5() {
    let then = serde_json::from_str(include_str!("../fixtures/live/schema-5.json")).unwrap();
    assert_opens_twice_as(include_bytes!("../fixtures/live/schema-5.db"), &then);
}

#[test]
fn so_does_a_file_of_schema_6() {
    let then = serde_json::from_str(include_str!("../fixtures/live/schema-6.json")).unwrap();
    assert_opens_twice_as(include_bytes!("../fixtures/live/schema-6.db"), &then);
}

/// The first opening may upgrade the file, and the second reads what that wrote.
fn assert_opens_twice_as(database: &[u8], then: &Value) {
    let folder = Folder::holding(database);
    for _ in 0..2 {
        let server = serve(&folder);
        for event in list(&then["events"]) {
            let now = server.get(&format!("/api/events/{}", event["id"])).expect(200);
            assert_has(&now, event.clone());
        }
        for game in list(&then["games"]) {
            let mut now = server.get(&format!("/api/games/{}", game["id"])).expect(200);
            now["is_closed"] = json!(!now["closed"].is_null());
            assert_has(&now, game.clone());
        }
    }
}

#[test]
fn its_keys_still_work_and_its_events_go_on() {
    let (server, keys) = (serve(&Folder::holding(EVERY_ENTRY)), &as_released()["keys"]);
    let phone =
        |game: u8, key: &Value| server.scorer(&format!("/api/games/{game}"), key.as_str().unwrap());
    assert_eq!(keys["manager"], server.manager);
    for path in ["games/1", "games/2", "events/2"] {
        server.make_public(path);
    }
    assert_eq!(phone(1, &keys["games"]["1"]).play("1")["score"], json!([5, 4]));
    phone(2, &keys["replaced"]["2"]).try_act(tap("V/V")).refused(403, "wrong-key");
    assert_eq!(phone(2, &keys["games"]["2"]).play("V/V")["actions"], 3);
    phone(27, &keys["lawns"]["2"][0]).play("2 2 2 2 2 2");
    assert_eq!(Manager::of(&server, "/api/events/2").state()["champion"], "Bea");

    let mut cup = Manager::of(&server, "/api/events/3");
    cup.play_to_seed();
    let state = cup.state();
    assert_eq!(state["champion"], "Ada");
    let server = serve(&server.kill());
    assert_eq!(Manager::of(&server, "/api/events/3").state(), state);
}

const WRONG_QUALIFIERS: &[u8] = include_bytes!("../fixtures/live/9dc4979/wrong-qualifiers.db");

fn pairings(event: &Value) -> Vec<[&Value; 3]> {
    list(&event["matches"])
        .iter()
        .map(|own| [&own["names"], &own["score"], &own["winner"]])
        .collect()
}

#[test]
fn a_corrected_rule_tells_the_manager_and_redraws_nothing() {
    let server = Folder::holding(WRONG_QUALIFIERS).serve().read_by_manager();
    let then = include_str!("../fixtures/live/9dc4979/wrong-qualifiers.json");
    let then: Value = serde_json::from_str(then).unwrap();
    let told = [
        json!({ "notices": [{ "code": "wrong-qualifiers", "drawn": ["Ada"], "left_out": ["Bea"] }] }),
        json!({ "ties": [{ "is_across_line": true, "is_ruled": false }] }),
        json!({ "notices": [{ "code": "wrong-qualifiers", "drawn": ["Bea"], "left_out": ["Cyr"] }] }),
        json!({ "notices": [{ "code": "voided-results", "name": "Hal" }] }),
        json!({ "notices": [{ "code": "other-winner", "match": 1 }] }),
    ];
    for (released, told) in list(&then["events"]).iter().zip(told) {
        let mut event = Manager::of(&server, &format!("/api/events/{}", released["id"]));
        // Nor does an action that has nothing to do with it.
        let state = event.act(json!({ "type": "lawns", "count": 2, "confirm": true }));
        assert_eq!((pairings(&state), &state["walkover"]), (pairings(released), &json!("none")));
        assert_has(&state, told);
    }
}

#[test]
fn the_manager_can_put_wrong_qualifiers_right() {
    let server = Folder::holding(WRONG_QUALIFIERS).serve().read_by_manager();
    let mut event = Manager::of(&server, "/api/events/1");
    let question = event.0.try_act(json!({ "type": "requalify" })).refused(422, "affected");
    assert_has(&question, json!({ "going_out": ["Ada"], "coming_in": ["Bea"] }));
    let state = event.act(json!({ "type": "requalify", "confirm": true }));
    assert_eq!(
        [&state["matches"][3]["names"], &state["notices"]],
        [&json!(["Bea", "Cyr"]), &json!([])]
    );
    event.0.cannot(json!({ "type": "requalify" }), "right-qualifiers");

    let mut event = Manager::of(&server, "/api/events/4");
    event.act(json!({ "type": "reinstate", "name": "Hal", "confirm": true }));
    let state = event.act(json!({ "type": "withdraw", "name": "Hal" }));
    assert_eq!(state["notices"], json!([]));
    assert!(list(&state["matches"][12]["names"]).contains(&json!("Ada")));
}

#[test]
fn a_stored_score_that_cannot_be_read_is_an_error_of_that_event_alone() {
    let folder = Folder::holding(WRONG_QUALIFIERS);
    let damage = "DROP TRIGGER event_entries_stay;
        UPDATE event_entries SET changes = replace(changes, '6-7, 6-7', 'six') WHERE event = 1";
    rusqlite::Connection::open(folder.db()).unwrap().execute_batch(damage).unwrap();
    let server = folder.serve().read_by_manager();
    let refusal = server.get("/api/events/1").refused(500, "storage");
    assert!(refusal["message"].as_str().unwrap().contains("is not a score"), "{refusal}");
    server.get("/api/events/2").expect(200);
}
