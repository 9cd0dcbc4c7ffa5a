//! Extra strokes follow the players, on the draw and on the lawn, until their match begins.

use serde_json::{Value, json};

use crate::club::{MEMBERS, off_handicaps, roster, start};
use crate::harness::{Scorer, Server, assert_has, output};
use crate::manager::{Manager, confirmed, is_open, list, matches_of, to_seed, try_start};

fn extra(side: u8, player: Option<u8>) -> Value {
    json!({ "type": "extra", "side": side, "player": player })
}

fn replayed(game: &Scorer) -> Value {
    let log = game.client.get(&game.at("log.json")).body;
    serde_json::from_str(&output("replay --format json", &log)).unwrap()
}

/// The strokes of singles between two of the members, in a 13-point game.
fn difference(names: &Value) -> Value {
    let [first, second] =
        [0, 1].map(|side| MEMBERS.iter().find(|own| names[side] == own.0).unwrap().1);
    json!([[(first - second).max(0)], [(second - first).max(0)]])
}

#[test]
fn every_kind_of_stage_gives_the_strokes_to_the_higher_handicap() {
    let (server, mut members) = (Server::new(), roster(&MEMBERS));
    for (at, member) in members.as_array_mut().unwrap().iter_mut().enumerate() {
        member["team"] = json!(["Bath", "Nitra"][at % 2]);
    }
    for kind in ["blocks", "knockout", "swiss", "open", "teams"] {
        let stages = json!([{ "name": "Day", "kind": kind }]);
        let mut event = start(&server, json!({ "roster": members, "stages": stages }));
        let mut state = event.state();
        for _ in 0..3 {
            if !list(&state["matches"]).iter().any(is_open) {
                state = event.act(json!({ "type": "advance" }));
            }
            let id = &state["lawns"][0]["match"];
            let fixture = list(&state["matches"]).iter().find(|own| own["id"] == *id);
            let fixture =
                fixture.or(list(&state["matches"]).iter().find(|own| is_open(own))).unwrap();
            assert_eq!(fixture["strokes"], difference(&fixture["names"]), "{kind} {fixture}");
            let game = server.get(&format!("/api/games/{}", fixture["game"])).expect(200);
            assert_has(
                &game["allowance"],
                json!({ "left": fixture["strokes"], "why": fixture["why"] }),
            );
            state = event.act(to_seed(&state, fixture, [7, 3]));
        }
        assert!(event.printout("results.html").contains("Extra strokes"), "{kind}");
        event.assert_cards_agree("--hold");
        event.act(confirmed(json!({ "type": "lawns", "count": 0 })));
    }
}

#[test]
fn a_stage_has_its_own_play_and_its_own_length() {
    let server = Server::new();
    let settings = json!({ "play": "handicap", "length": "19-point" });
    let stages = json!([
        { "name": "Block", "kind": "blocks" },
        { "name": "Final", "kind": "knockout", "from": { "stage": "Block", "places": [1, 2] }, "settings": settings },
    ]);
    let mut event = start(&server, json!({ "play": null, "stages": stages }));
    assert!(event.play_all()["matches"][0].get("strokes").is_none());
    let state = event.act(json!({ "type": "advance" }));
    let why = "Bea gets 7 extra strokes: handicap 9 against 4, scaled to a 19-point game.";
    let last = json!([{ "names": ["Ada", "Bea"], "strokes": [[0], [7]], "why": { "en": why } }]);
    assert_has(&matches_of(&state, "Final"), last);
    event.play_where([10, 3], |_| true);
    event.assert_cards_agree("--hold");
}

#[test]
fn in_doubles_the_lawn_counts_each_players_own() {
    let server = Server::new();
    let event = start(&server, json!({ "names": ["Ada & Dov", "Cyr & Bea"] }));
    let mut game = event.phone(1);
    let players = json!([["Ada", "Dov"], ["Cyr", "Bea"]]);
    assert_has(&game.state()["allowance"], json!({ "players": players, "left": [[0, 0], [3, 2]] }));
    game.cannot(extra(2, None), "whose-extra-stroke");
    game.cannot(extra(2, Some(3)), "bad-setting");
    game.act(extra(2, Some(2)));
    assert_eq!(game.act(extra(2, Some(2)))["allowance"]["left"], json!([[0, 0], [3, 0]]));
    for spent in [extra(2, Some(2)), extra(1, Some(1))] {
        assert_eq!(game.try_act(spent).status, 422);
    }
    assert_eq!(game.play("undo")["allowance"]["left"], json!([[0, 0], [3, 1]]));
}

#[test]
fn a_new_handicap_reaches_only_the_matches_that_have_not_begun() {
    let server = Server::new();
    let mut event = start(&server, json!({ "names": ["Ada", "Bea", "Cyr"], "lawns": 1 }));
    let mut game = event.phone(1);
    assert_eq!(game.state()["names"], json!(["Bea", "Cyr"]));
    event.act(json!({ "type": "handicap", "name": "Cyr", "handicap": 12 }));
    assert_eq!(game.act(extra(2, None))["allowance"]["left"], json!([[0], [2]]));

    let state = event.act(json!({ "type": "handicap", "name": "cyr", "handicap": 5 }));
    let strokes = json!([
        { "strokes": [[0], [3]], "handicaps": [[9], [12]] },
        { "names": ["Cyr", "Ada"], "strokes": [[1], [0]] },
        { "names": ["Ada", "Bea"], "strokes": [[0], [5]] },
    ]);
    assert_has(&state["matches"], strokes);
    let _server = event.restart(server);
    let mut game = event.phone(1);
    assert_eq!(game.act(extra(2, None))["allowance"]["left"], json!([[0], [1]]));
    // Taking every tap back does not make it a match that has not begun.
    assert_eq!(game.play("undo undo")["allowance"]["left"], json!([[0], [3]]));
}

#[test]
fn the_manager_overrules_one_match_and_can_only_add_once_it_has_begun() {
    let server = Server::new();
    let mut event = start(&server, json!({ "names": ["Ada", "Bea"] }));
    let allow = |strokes: Value| json!({ "type": "allowance", "match": 1, "strokes": strokes });
    let fixture = event.act(allow(json!([2, 0])))["matches"][0].take();
    assert_eq!(fixture["why"]["en"], "Ada gets 2 extra strokes: the manager has set that.");
    assert_eq!(event.act(allow(Value::Null))["matches"][0]["strokes"], json!([[0], [5]]));
    event.0.cannot(allow(json!([[1, 1], [0, 0]])), "bad-allowance");
    event.0.cannot(json!({ "type": "allowance", "match": 1, "targets": [8, 6] }), "bad-allowance");
    event.phone(1).act(extra(2, None));
    event.0.cannot(allow(json!([0, 4])), "allowance-in-use");
    event.act(allow(json!([0, 6])));
    assert_eq!(event.phone(1).state()["allowance"]["left"], json!([[0], [5]]));
}

#[test]
fn a_game_that_a_correction_set_aside_keeps_the_strokes_that_it_had() {
    let server = Server::new();
    let mut event = start(&server, json!({ "blocks": 0, "lawns": 1 }));
    event.act(event.beats("Ada", "Dov", 2));
    event.act(event.beats("Cyr", "Bea", 2));
    let mut aside = event.phone(1);
    aside.act(extra(2, None));
    aside.play("1");
    event.act(confirmed(event.beats("Bea", "Cyr", 2)));
    event.act(json!({ "type": "handicap", "name": "Cyr", "handicap": 0 }));
    let server = event.restart(server);
    let aside = server.scorer(&aside.path, &server.manager);
    assert_has(
        &aside.state(),
        json!({ "names": ["Ada", "Cyr"], "allowance": { "left": [[0], [5]] } }),
    );
    assert_eq!(replayed(&aside)["actions"], 2);
    assert_eq!(event.phone(1).state()["allowance"]["left"], json!([[0], [5]]));
    assert_eq!(event.phone(1).state()["names"], json!(["Ada", "Bea"]));
}

#[test]
fn whoever_lacks_a_handicap_is_named_and_nothing_changes() {
    let server = Server::new();
    let refusal = try_start(&server, off_handicaps(json!({ "names": ["Ada & Gus", "Bea & Hal"] })));
    assert_eq!(refusal.refused(422, "no-handicap")["lacking"], json!(["Gus", "Hal"]));
    let odd = json!({ "names": ["Ada", "Bea"], "roster": roster(&[("Ada", 4), ("Bea", 13)]) });
    let refusal = try_start(&server, off_handicaps(odd)).refused(422, "bad-handicap");
    assert!(refusal["message"].as_str().unwrap().contains("Bea"), "{refusal}");
    try_start(&server, off_handicaps(json!({ "names": ["Ada & Bea", "Cyr"] })))
        .refused(422, "uneven-sides");
    try_start(&server, off_handicaps(json!({ "extra_strokes": [0, 3] }))).refused(422, "by-seat");
    assert_eq!(server.get_as_manager("/api/events").expect(200)["events"], json!([]));

    let mut event = start(&server, json!({}));
    let list_now = || server.get_as_manager("/api/events/1/players.csv").text();
    let before = list_now();
    for (action, code) in [
        (json!({ "type": "enter", "name": "Gus" }), "no-handicap"),
        (json!({ "type": "enter", "name": "Gus", "handicap": 13 }), "bad-handicap"),
        (json!({ "type": "enter", "name": "Gus", "handicap": 8, "index": 5 }), "bad-handicap"),
        (json!({ "type": "enter", "name": "Gus", "handicap": 8, "block": "Q" }), "unknown-block"),
        (json!({ "type": "enter", "name": "Ada", "handicap": 8 }), "repeated-name"),
        (
            json!({ "type": "enter", "name": "Gus & Eva", "roster": roster(&[("Gus", 8)]) }),
            "uneven-sides",
        ),
        (json!({ "type": "rename", "name": "Ada", "to": "Hal" }), "no-handicap"),
        (json!({ "type": "handicap", "name": "Ada", "handicap": 21 }), "bad-handicap"),
        (json!({ "type": "handicap", "name": "Hal", "handicap": 2 }), "unknown-player"),
    ] {
        event.0.cannot(action, code);
        assert_eq!(list_now(), before);
    }
    let state = event.act(json!({ "type": "enter", "name": "Gus", "handicap": 8, "index": 1310 }));
    assert_has(&state["players"][4]["members"], json!([{ "handicap": 8, "index": 1310 }]));
    let state = event.act(
        json!({ "type": "rename", "name": "Ada", "to": "Hal", "roster": roster(&[("Hal", 1)]) }),
    );
    assert_has(&state["players"][0]["members"], json!([{ "name": "Hal", "handicap": 1 }]));
}

#[test]
fn a_level_event_shows_no_handicap() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "roster": roster(&MEMBERS) }));
    let game = event.phone(1).state();
    let state = event.play_all();
    let printed = ["results.html", "results.csv", "draw.html"].map(|name| event.printout(name));
    for shown in printed.into_iter().chain([state.to_string(), game.to_string()]) {
        for word in
            ["handicap", "allowance", "\"strokes\":[[", "extra strokes", "target 1", "\"index"]
        {
            assert!(!shown.to_lowercase().contains(word), "{word} is in {shown}");
        }
    }
    server.get(&event.0.at("cards")).refused(422, "no-cards");
}

#[test]
fn a_single_game_starts_from_handicaps_and_its_log_replays() {
    let server = Server::new();
    let players = json!([["Ada", "Bea"], ["Cyr", "Dov"]]);
    let mut game =
        server.start(json!({ "players": players, "handicaps": [[4, 9], [10, 6]], "best_of": 3 }));
    assert_eq!(game.state()["allowance"]["left"], json!([[0, 2], [3, 0]]));
    game.act(extra(1, Some(2)));
    game.act(extra(2, None));
    // Each game of a match has its strokes afresh.
    assert_eq!(game.play("1 2 1 time next")["allowance"]["left"], json!([[0, 2], [3, 0]]));
    game.act(extra(2, Some(1)));
    game.play("2");
    assert_eq!(server.get(&game.at("log.json")).expect(200)["version"], 3);
    assert_has(&replayed(&game), json!({ "games": [[2, 1]], "score": [0, 1], "actions": 9 }));

    for (fields, code) in [
        (json!({ "play": "handicap" }), "game-needs-handicaps"),
        (json!({ "players": players, "handicaps": [4, 10] }), "game-needs-handicaps"),
        (json!({ "play": "advantage" }), "game-needs-targets"),
        (json!({ "handicaps": [[4, 9], 10] }), "uneven-handicaps"),
        (json!({ "handicaps": [4, 21] }), "bad-setting"),
        (json!({ "handicaps": [4, 10], "play": "level" }), "bad-setting"),
        (json!({ "handicaps": [4, 10], "game": "rps" }), "foreign-setting"),
    ] {
        server.try_start(fields).refused(422, code);
    }
}
