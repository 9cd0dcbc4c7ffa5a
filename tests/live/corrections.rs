//! The manager finds, corrects and hides single games.

use serde_json::{Value, json};

use crate::harness::{MANAGER, Reply, Scorer, Server, assert_has, output, tap};
use crate::manager::{Manager, list};

fn correct(game: &Scorer, correction: Value) -> Reply {
    game.client.post(&game.at("corrections"), MANAGER, &correction)
}

#[test]
fn any_game_is_found_by_a_name_or_its_number() {
    let server = Server::new();
    let first = server.start(json!({ "names": ["Ľubica Nová", "Bea"] }));
    server.start(json!({ "players": [["Ann", "Abe"], ["Zoe", "100%"]] }));
    Manager::start(&server, json!({ "names": ["Ľubica", "Bea"] }));
    for _ in 0..50 {
        server.start(json!({}));
    }
    let find = |query: &str| {
        let found = server.get_as_manager(&format!("/api/games?find={query}")).expect(200);
        Vec::from_iter(list(&found["games"]).iter().map(|game| game["id"].as_u64().unwrap()))
    };
    assert_eq!(
        [find("LUBICA%20nov"), find("%25"), find("2"), find("&before=4")],
        [&[1][..], &[2], &[2], &[2, 1]]
    );
    assert_eq!(find("").len(), 50);
    correct(&first, json!({ "type": "rename", "names": ["Lucia", "Bea"] })).expect(200);
    assert_eq!([find("lubica"), find("lucia")], [&[][..], &[1]]);
}

#[test]
fn corrected_names_and_results_reach_every_view_and_outlast_a_restart() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    game.play("1 1 1");
    let mut watcher = server.watch(&game.at("stream"));
    watcher.state();
    correct(&game, json!({ "type": "rename", "names": ["Cy", "cy"] }))
        .refused(422, "repeated-name");
    let renamed = correct(&game, json!({ "type": "rename", "names": [" Cy", "Di"] })).expect(200);
    assert_eq!((&renamed["names"], &watcher.state()), (&json!(["Cy", "Di"]), &renamed));

    let typed = |score: &str, more: Value| {
        let mut correction = json!({ "type": "result", "score": score });
        correction.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        correct(&game, correction)
    };
    typed("9-3", json!({})).refused(422, "impossible-result");
    typed("w/o", json!({})).refused(422, "no-winner");
    typed("1-4", json!({})).refused(422, "doubtful");
    let seen = json!({ "seen": { "names": ["Cy", "Di"], "actions": 2 } });
    assert_has(&typed("3-7", seen).refused(422, "changed"), json!({ "seen": { "actions": 3 } }));
    let state = typed("1-4", json!({ "confirm": true })).expect(200);
    assert_has(&state, json!({ "result": { "winner": 2, "score": "1-4", "typed": true } }));
    game.cannot(tap("1"), "result-typed");

    let server = server.kill().serve();
    let mut game = server.scorer(&game.path, &game.key);
    assert_eq!(game.state(), state);
    let replayed = output("replay --format json", &server.get(&game.at("log.json")).body);
    let replayed = serde_json::from_str(&replayed).unwrap();
    assert_has(
        &replayed,
        json!({ "names": ["Cy", "Di"], "score": [1, 4], "winner": 2, "typed": true }),
    );
    correct(&game, json!({ "type": "reopen" })).expect(200);
    assert_has(&game.play("1"), json!({ "score": [4, 0], "result": null }));
}

#[test]
fn an_events_game_is_corrected_only_through_its_event() {
    let server = Server::new();
    Manager::start(&server, json!({}));
    correct(&server.scorer("/api/games/1", MANAGER), json!({ "type": "reopen" }))
        .refused(422, "in-event");
}

#[test]
fn a_hidden_game_leaves_the_board_and_can_be_brought_back() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    let mut board = server.watch("/api/stream");
    board.state();
    board.event();
    let list_as = |listing| {
        server.post("/api/games/1/listing", MANAGER, &json!({ "listing": listing })).expect(200)
    };
    list_as("hidden");
    assert_eq!(board.state()["hidden"], true);
    assert_eq!(server.get("/api/games").expect(200), json!({ "games": [] }));
    server.get(&game.path).refused(401, "private");
    game.try_act(tap("1")).refused(403, "private");
    server.post(&game.at("actions"), MANAGER, &game.wrap(tap("1"))).refused(422, "hidden");
    list_as("usual");
    assert_eq!(board.state()["hidden"], false);
    game.play("1");
}
