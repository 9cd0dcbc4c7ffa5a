//! What a player can read with no key.

use serde_json::{Value, json};

use crate::club::start;
use crate::harness::{Server, assert_has};
use crate::manager::{Manager, each, list};

fn next(event: &Manager, player: &str) -> Value {
    event.0.client.get(&event.0.at(&format!("next?player={player}"))).expect(200)
}

/// The colours of a player's side, in each set that their match may have.
fn colours(player: &Value) -> Vec<String> {
    let own = |set: &Value| {
        let balls = list(set).iter().filter(|ball| ball["side"] == player["match"]["side"]);
        Vec::from_iter(balls.map(|ball| ball["colour"].as_str().unwrap())).join(" ")
    };
    list(&player["colours"]).iter().map(own).collect()
}

#[test]
fn a_player_is_told_the_lawn_the_colours_and_the_allowance() {
    let server = Server::new();
    let names = ["Ada", "Bea", "Cyr", "Dov", "Eva", "Fil", "=Kim", "Zoe; Z"];
    let event = start(&server, json!({ "names": names, "blocks": 0, "lawns": 1, "per_lawn": 2 }));
    let dov = next(&event, "dov");
    let called = json!({ "lawn": 1, "names": ["Dov", "Eva"], "side": 1, "strokes": [[8], [0]] });
    assert_has(&dov, json!({ "name": "Dov", "next": { "status": "on" }, "match": called }));
    assert_eq!(colours(&dov), ["green brown"]);

    let fil = next(&event, "Fil");
    assert_eq!(fil["next"], json!({ "status": "queued", "ahead": 1 }));
    assert_eq!(colours(&fil), ["red yellow", "pink white"]);
    server.get(&event.0.at("next?player=Nobody")).refused(422, "unknown-player");
}

#[test]
fn results_have_the_players_own_score_first_and_places_follow_them() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "names": ["Ada & Bea", "Cyr & Dov"] }));
    let names = server.get(&event.0.at("players")).expect(200);
    assert_eq!(names, json!({ "names": ["Ada", "Bea", "Cyr", "Dov"] }));
    assert_eq!(next(&event, "Bea")["places"], json!([]));
    event.act(event.beats("Cyr & Dov", "Ada & Bea", 4));
    for (player, score, place) in [("Bea", "4-7", 2), ("Cyr", "7-4", 1)] {
        let own = next(&event, player);
        assert_eq!(own["next"]["status"], "over");
        assert_eq!(each(&own["results"], "own_score"), json!([score]));
        assert_eq!(each(&own["places"], "place"), json!([place, place]));
    }
    let rows = json!([
        { "name": "Cyr & Dov", "cells": ["×", "7-4"] },
        { "name": "Ada & Bea", "cells": ["4-7", "×"] },
    ]);
    assert_eq!(server.get(&event.0.at("cross-tables")).expect(200)["tables"][0]["rows"], rows);
}

#[test]
fn a_hand_game_has_no_colours_and_a_paused_players_match_is_not_coming() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "game": "rps", "blocks": 0, "lawns": 1 }));
    assert_has(&next(&event, "Ada"), json!({ "next": { "status": "on" }, "colours": [] }));
    assert_eq!(event.state()["coming"], json!([2]));
    let state = event.act(json!({ "type": "pause", "name": "Bea" }));
    assert_eq!([&state["queue"], &state["coming"]], [&json!([2]), &json!([])]);
    assert_eq!(next(&event, "Cyr")["next"], json!({ "status": "opponent_paused", "name": "Bea" }));
}

#[test]
fn a_server_that_phones_cannot_reach_gives_no_code() {
    let server = Server::new();
    let link = server.get(&Manager::start(&server, json!({})).0.at("link")).expect(200);
    assert!(link["link"].as_str().unwrap().ends_with("/events/1/player"), "{link}");
    assert_eq!(link["qr"], Value::Null);
}
