//! Two games on a lawn, and a pause that keeps a player off the lawns.

use serde_json::json;

use crate::harness::{Server, assert_has};
use crate::manager::{Manager, NAMES, called, each, list};

#[test]
fn one_key_scores_both_games_of_a_lawn_each_in_its_own_colours() {
    let server = Server::new();
    let mut event =
        Manager::start(&server, json!({ "names": NAMES[..6], "lawns": 1, "per_lawn": 2 }));
    assert_eq!(each(&event.state()["lawns"], "second_colours"), json!([false, true]));
    let lawn = server.get(&event.0.at("lawns/1")).expect(200);
    let [first, second] = ["game", "second_game"].map(|own| each(&lawn[own]["balls"], "colour"));
    assert_eq!(first, json!(["blue", "red", "black", "yellow"]));
    assert_eq!(second, json!(["green", "pink", "brown", "white"]));

    let id = &lawn["second_game"]["id"];
    let mut watcher = server.watch(&event.0.at("lawns/1/stream"));
    watcher.state();
    let mut phone = server.scorer(&format!("/api/games/{id}"), &event.lawn_key(1));
    phone.play("2");
    let shown = json!({ "game": { "score": [0, 0] }, "second_game": { "score": [0, 1] } });
    assert_has(&watcher.state(), shown);
    phone.play("2 2 2 2 2 2");
    let now = server.get(&event.0.at("lawns/1")).expect(200);
    assert_has(&now, json!({ "previous": null, "second_previous": { "id": id } }));
    assert_eq!(now["game"]["id"], lawn["game"]["id"]);
    assert_eq!(now["second_game"]["event"]["second_colours"], true);
    event.restart(server);
}

#[test]
fn the_second_game_is_opened_and_closed_during_the_day() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "lawns": 1 }));
    let state = event.act(json!({ "type": "lawns", "per_lawn": 2 }));
    let seats =
        json!([{ "lawn": 1, "second_colours": false }, { "lawn": 1, "second_colours": true }]);
    assert_has(&json!(called(&state)), seats);
    assert_eq!(event.act(json!({ "type": "lawns", "count": 2 }))["per_lawn"], 2);
    let state = event.act(json!({ "type": "lawns", "count": 1, "per_lawn": 1 }));
    assert_eq!(each(&state["lawns"], "match"), json!([1]));
    assert_eq!(server.get(&event.0.at("lawns/1")).expect(200)["second_game"], json!(null));
    event.restart(server);
}

#[test]
fn no_lawn_takes_a_paused_players_match_until_they_are_back() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "names": NAMES[..3], "lawns": 1 }));
    event.act(json!({ "type": "pause", "name": "Bea" }));
    let state = event.act(event.beats("Ada", "Cyr", 1));
    assert!(called(&state).is_empty());
    event.0.cannot(json!({ "type": "move", "match": 1, "lawn": 1 }), "paused");
    let state = event.act(json!({ "type": "resume", "name": "Bea" }));
    assert!(list(&called(&state)[0]["names"]).contains(&json!("Bea")));
}
