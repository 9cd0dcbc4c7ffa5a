//! What release 9dc4979 stored opens with the pairings, results and places that it gave.

use serde_json::{Value, json};

use crate::harness::{Folder, Server, assert_has, serve_command, tap};
use crate::manager::{Manager, list};

const EVERY_ENTRY: &[u8] = include_bytes!("../fixtures/live/9dc4979/every-entry.db");

fn as_released() -> Value {
    serde_json::from_str(include_str!("../fixtures/live/9dc4979/every-entry.json")).unwrap()
}

/// A server whose manager's key is the one in the file.
fn serve(folder: &Folder) -> Server {
    let mut command = serve_command(&folder.db(), 0);
    command.env_remove("REFEREE_MANAGER_KEY");
    folder.serve_by(command)
}

#[test]
fn every_kind_of_entry_opens_as_it_was_and_again_after_that() {
    let (folder, then) = (Folder::holding(EVERY_ENTRY), as_released());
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
