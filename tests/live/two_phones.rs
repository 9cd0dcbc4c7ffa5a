//! What the server tells a phone of other phones, and of its own version of a game.

use serde_json::{Value, json};

use crate::harness::{MANAGER, Scorer, Server, assert_has, tap};
use crate::manager::{Manager, list};

fn play_on(game: &mut Scorer, device: &str, taps: &str) -> Value {
    let mut state = Value::Null;
    for word in taps.split_whitespace() {
        let mut envelope = game.wrap(tap(word));
        envelope["device"] = json!(device);
        state = game.send(&envelope).expect(200);
    }
    state
}

fn log_of(game: &Scorer) -> Vec<Value> {
    let history = game.client.send("GET", &game.at("actions"), Some(&game.key), &[]).expect(200);
    list(&history["log"]).to_vec()
}

/// The versions, for a phone that saw the first `shared` actions saved and then made these taps.
fn versions(game: &Scorer, shared: usize, taps: &str) -> Value {
    let mut log = log_of(game)[..shared].to_vec();
    log.extend(taps.split_whitespace().map(|word| game.wrap(tap(word))));
    game.client.post(&game.at("versions"), &game.key, &json!({ "log": log })).expect(200)
}

#[test]
fn a_takeover_is_told_to_watchers_and_locks_nobody_out() {
    let server = Server::new();
    Manager::start(&server, json!({}));
    for mut game in [server.start(json!({})), server.scorer("/api/games/1", MANAGER)] {
        assert_eq!(play_on(&mut game, "first", "1")["device"], "first");
        let mut watcher = server.watch(&game.at("stream"));
        watcher.state();
        server.post(&game.at("takeover"), &game.key, &json!({ "device": "second" })).expect(200);
        assert_has(&watcher.state(), json!({ "device": "second", "actions": 1 }));
        assert_eq!(server.watch(&game.at("stream")).state()["device"], "second");
        assert_eq!(play_on(&mut game, "first", "1")["device"], "first");

        play_on(&mut game, "first", "1 undo");
        play_on(&mut game, "second", "undo");
        let set_aside = Vec::from_iter(log_of(&game).iter().map(|own| own["set_aside"] == true));
        assert_eq!(set_aside, [false, true, false, false, false]);
        assert!(!server.get(&game.at("log.json")).text().contains("second\""));
    }
}

#[test]
fn two_versions_are_given_whole_with_the_way_to_each() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    game.play("1 2 1 1");
    assert_has(
        &versions(&game, 2, "1 2 2"),
        json!({
            "is_equal": false,
            "server": { "score": "3-1", "undos": 0, "steps": [] },
            "phone": { "score": "2-3", "undos": 1, "steps": [tap("2"), tap("2")] },
            "both": { "score": "4-3", "undos": 0, "steps": [tap("1"), tap("2"), tap("2")] },
        }),
    );
    assert_eq!(versions(&game, 2, "2 undo 1 1")["is_equal"], true);
    // The same score by other hoops is another version.
    assert_eq!(versions(&game, 1, "1 2 1")["is_equal"], false);
    // Together these would go past the end of the game.
    assert_has(
        &versions(&game, 2, "1 1 1 1 1"),
        json!({ "phone": { "score": "6-1" }, "both": null }),
    );
    assert_has(
        &versions(&game, 4, "H 2"),
        json!({ "phone": { "score": "3-2", "left_out": [tap("H")], "steps": [tap("2")] } }),
    );
}

#[test]
fn taps_that_give_the_typed_result_are_no_other_version() {
    let server = Server::new();
    let game = server.start(json!({ "first_to": 2 }));
    server
        .post(&game.at("corrections"), MANAGER, &json!({ "type": "result", "score": "2-1" }))
        .expect(200);
    assert_eq!(versions(&game, 0, "1 2 1")["is_equal"], true);
    assert_eq!(versions(&game, 0, "1 2 2")["is_equal"], false);
}

#[test]
fn a_managers_id_that_comes_again_with_another_action_is_refused() {
    let server = Server::new();
    let Manager(mut event) = Manager::start(&server, json!({}));
    let mut envelope =
        event.wrap(json!({ "type": "result", "match": 1, "score": "1-4", "confirm": true }));
    let state = event.send(&envelope).expect(200);
    envelope["action"] = json!({ "score": "1-4", "match": 1, "type": "result" });
    assert_eq!(event.send(&envelope).expect(200), state);
    envelope["action"]["score"] = json!("7-4");
    event.send(&envelope).refused(409, "id-reused");
}

#[test]
fn the_manager_hears_of_a_quiet_lawn_and_of_taps_that_a_phone_holds() {
    let server = Server::new();
    Manager::start(&server, json!({}));
    let key = server.get_as_manager("/api/events/1/keys").expect(200)["lawns"][0]["key"].clone();
    let key = key.as_str().unwrap();
    play_on(&mut server.scorer("/api/games/1", key), "scorer", "1");
    let folder = server.kill();
    let earlier = "DROP TRIGGER game_actions_stay; UPDATE game_actions SET at = at - 300";
    rusqlite::Connection::open(folder.db()).unwrap().execute_batch(earlier).unwrap();

    let server = folder.serve();
    let heard = || server.get_as_manager("/api/events/1/heard").expect(200)["lawns"].clone();
    let beat = |beat| server.post("/api/events/1/lawns/1/heard", key, &beat).expect(200);
    beat(json!({ "device": "onlooker" }));
    assert!(heard()[0]["quiet"].as_u64() >= Some(300) && heard()[1]["quiet"].is_null());
    beat(json!({ "device": "scorer", "waiting": 3 }));
    assert_has(&heard()[0], json!({ "quiet": null, "waiting": 3 }));
    assert_has(&server.get_as_manager("/api/games/1/heard").expect(200), json!({ "waiting": 3 }));
}
