//! An event's set-up, its lawns and its files.

use serde_json::{Value, json};

use crate::harness::{Server, assert_has, tap};
use crate::manager::{Manager, NAMES, list, try_start};

const WIN: &str = "1 1 1 1 1 1 1";

#[test]
fn a_bad_set_up_says_what_to_do_and_starts_nothing() {
    let server = Server::new();
    let many: Vec<String> = (0..1001).map(|number| format!("P{number}")).collect();
    for (fields, code) in [
        (json!({ "names": ["Ada", "Bea", " ADA"] }), "repeated-name"),
        (json!({ "names": ["Ada", "Bea", " "] }), "empty-name"),
        (json!({ "names": ["Ada\tOxford", "Bea\tBath"] }), "several-columns"),
        (json!({ "names": ["Ada"] }), "too-few-players"),
        (json!({ "blocks": 3 }), "too-few-players"),
        (json!({ "blocks": 2, "qualify": 3 }), "too-many-qualifiers"),
        (json!({ "qualify": 1 }), "too-few-qualifiers"),
        (json!({ "lawns": 201 }), "bad-setting"),
        (json!({ "order": ["luck"] }), "bad-setting"),
        (json!({ "game": "rules/rps.toml" }), "unknown-game"),
        (json!({ "names": many, "blocks": 0 }), "too-big-event"),
        (json!({ "names": many[..200] }), "too-big-event"),
    ] {
        try_start(&server, fields).refused(422, code);
    }
    server.post("/api/events", "another key", &json!({})).refused(403, "wrong-key");
    let preview = server.post(
        "/api/events/preview",
        &server.manager,
        &json!({ "game": "rps", "names": NAMES[..4] }),
    );
    assert_eq!(list(&preview.expect(200)["matches"]).len(), 6);
    assert_eq!(server.get("/api/events").expect(200)["events"], json!([]));
}

#[test]
fn a_late_entry_to_a_full_event_is_told_the_limits_on_growth() {
    let server = Server::new();
    let names: Vec<String> = (0..1000).map(|number| format!("P{number}")).collect();
    let mut event = Manager::start(&server, json!({ "names": names, "blocks": 500 }));
    let reply = event.0.try_act(json!({ "type": "enter", "name": "Zoe" }));
    let message = &reply.refused(422, "event-full")["message"];
    assert!(message.as_str().unwrap().contains("1000 players and 6000 matches"), "{message}");
}

#[test]
fn a_bad_action_changes_nothing() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "blocks": 0 }));
    for (action, code) in [
        (json!({ "type": "result", "match": 9, "score": "7-4" }), "unknown-match"),
        (json!({ "type": "result", "match": 0, "score": "7-4" }), "unknown-match"),
        (json!({ "type": "result", "match": 1, "score": "8-3" }), "impossible-result"),
        (json!({ "type": "result", "match": 1, "score": "04-Jul" }), "bad-score"),
        (json!({ "type": "result", "match": 1, "score": "5-5t" }), "knockout-draw"),
        (json!({ "type": "result", "match": 1 }), "no-result"),
        (json!({ "type": "result", "match": 3, "score": "7-4" }), "sides-unknown"),
        (json!({ "type": "reopen", "match": 1 }), "not-typed"),
        (json!({ "type": "rename", "name": "Ada", "to": "bea" }), "repeated-name"),
        (json!({ "type": "withdraw", "name": "Zoe" }), "unknown-player"),
        (json!({ "type": "swap", "names": ["Ada", "Bea"] }), "no-swap"),
        (json!({ "type": "stage", "name": "knockout", "drop": true }), "only-stage"),
        (json!({ "type": "stage", "name": "Plate", "rounds": 2 }), "unknown-stage"),
        (json!({ "type": "add", "names": ["Ada", "Bea"], "date": "3/5/2026" }), "bad-date"),
        (json!({ "type": "add", "names": ["Ada", "ADA"] }), "against-self"),
        (json!({ "type": "move", "match": 1, "lawn": 3 }), "unknown-lawn"),
        (json!({ "type": "ruling", "order": ["Ada", "Bea"] }), "not-a-tie"),
        (json!({ "type": "advance" }), "unplayed"),
    ] {
        event.0.cannot(action, code);
    }
}

#[test]
fn the_managers_envelope_ignores_taps() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({}));
    let envelope = event.0.wrap(json!({ "type": "enter", "name": "Zoe" }));
    let stale = event.0.wrap(json!({ "type": "enter", "name": "Yan" }));
    event.phone(1).play(WIN);
    let state = event.0.send(&envelope).expect(200);
    assert_eq!((event.0.send(&envelope).expect(200), list(&state["matches"]).len()), (state, 10));
    assert_eq!(event.0.send(&stale).refused(409, "conflict")["last"], envelope["id"]);
}

#[test]
fn a_lawns_key_scores_only_that_lawn_and_never_shows() {
    let server = Server::new();
    let event = Manager::start(&server, json!({}));
    let (key, mut other) = (event.lawn_key(1), event.phone(2));
    other.key = key.clone();
    other.try_act(tap("1")).refused(403, "wrong-key");
    server.post(&event.0.at("actions"), &key, &json!({})).refused(403, "wrong-key");
    server.send("GET", &event.0.at("keys"), Some(&key), &[]).refused(403, "wrong-key");
    for call in ["lawns/1", "results.csv", "draw.html", "results.html"] {
        assert!(!server.get(&event.0.at(call)).text().contains(&key));
    }

    let mut phone = event.phone(1);
    phone.play("1");
    let heard = server.get_as_manager(&event.0.at("heard")).expect(200);
    assert!(heard["lawns"][0]["seconds"].is_u64() && heard["lawns"][1]["seconds"].is_null());
    server.post(&event.0.at("lawns/1/key"), &server.manager, &json!({})).expect(200);
    phone.try_act(tap("1")).refused(403, "wrong-key");
}

#[test]
fn a_lawn_goes_on_at_once_and_an_undo_takes_it_back() {
    let server = Server::new();
    let event = Manager::start(&server, json!({ "lawns": 1 }));
    let mut lawn = server.watch(&event.0.at("lawns/1/stream"));
    assert_has(&lawn.state(), json!({ "game": { "id": 1 }, "previous": null }));
    let mut phone = event.phone(1);
    phone.play(WIN);
    let next =
        std::iter::repeat_with(|| lawn.state()).find(|state| state["game"]["id"] != 1).unwrap();
    assert_has(
        &next,
        json!({ "game": { "id": 2, "score": [0, 0] }, "previous": { "id": 1, "winner": 1, "closed": null } }),
    );
    // A tap that was queued behind the winning one stays with its own game.
    phone.cannot(tap("1"), "game-over");

    phone.play("undo");
    let displaced = server.get("/api/games/2").expect(200);
    assert_has(&displaced, json!({ "closed": null, "event": { "lawn": 1, "is_on_lawn": false } }));
    assert_has(&event.matches()[0], json!({ "status": "in_progress", "lawn": 1, "score": "6-0" }));
    assert_has(&event.matches()[1], json!({ "status": "waiting", "lawn": null, "game": null }));
    phone.play("1");
    event.phone(1).play("2");
    phone.play("undo");
    assert_has(&event.matches()[0], json!({ "status": "waiting", "game": 1 }));
    phone.play("2 1");
    assert_has(&event.matches()[0], json!({ "status": "won", "winner": 1, "score": "7-1" }));
    assert_has(&event.matches()[1], json!({ "status": "in_progress", "game": 2, "score": "0-1" }));
}

#[test]
fn a_typed_result_closes_the_game_until_it_is_taken_away() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({}));
    let mut phone = event.phone(1);
    phone.play("1");
    let mut watcher = server.watch(&phone.at("stream"));
    assert!(watcher.state()["closed"].is_null());
    event.act(json!({ "type": "result", "match": 1, "score": "w/o", "winner": 2 }));
    assert!(watcher.state()["closed"]["sk"].is_string());
    phone.cannot(tap("1"), "result-typed");
    event.act(json!({ "type": "reopen", "match": 1 }));
    event.act(json!({ "type": "rename", "name": "ada", "to": "<b>Ada</b>" }));
    assert_has(&phone.play("1"), json!({ "score": [2, 0], "names": ["<b>Ada</b>", "Dov"] }));
    for page in ["draw.html", "results.html"] {
        let page = server.get(&event.0.at(page)).text();
        assert!(page.contains("Ada") && !page.contains("<b>Ada"));
    }
}

#[test]
fn a_match_moves_to_a_lawn_or_along_the_queue() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({}));
    let on_lawns = |state: Value| {
        list(&state["lawns"]).iter().map(|lawn| lawn["match"].clone()).collect::<Value>()
    };
    assert_eq!(
        on_lawns(event.act(json!({ "type": "move", "match": 5, "lawn": 2 }))),
        json!([6, 5])
    );
    event.phone(1).play("1");
    assert_eq!(
        on_lawns(event.act(json!({ "type": "move", "match": 5, "lawn": 1 }))),
        json!([5, 6])
    );
    event.0.cannot(json!({ "type": "move", "match": 1, "lawn": 1 }), "has-begun");
    assert_eq!(
        event.act(json!({ "type": "move", "match": 4, "to": "next" }))["queue"],
        json!([4, 1, 2, 3])
    );
    assert_eq!(on_lawns(event.act(json!({ "type": "lawns", "count": 1 }))), json!([5]));
}

#[test]
fn the_download_has_no_score_that_a_spreadsheet_takes_for_a_date() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "names": NAMES[8..] }));
    for (id, score) in (1..).zip(["7-4", "6-5t", "7-4, 5-7, 7-6", "+3", "-2t", "w/o"]) {
        event.act(json!({ "type": "result", "match": id, "score": score, "confirm": true }));
    }
    let csv = server.get(&event.0.at("results.csv?separator=semicolon")).text();
    assert!(
        csv.starts_with("\u{feff}id;") && csv.contains(";'=Kim;") && !csv.contains('-'),
        "{csv}"
    );
    for separator in ["comma", "semicolon"] {
        event.assert_csv_agrees(&event.state(), separator);
    }
}

#[test]
fn a_hand_game_that_is_level_in_a_knockout_goes_to_the_next_won_round() {
    let server = Server::new();
    let event = Manager::start(
        &server,
        json!({ "game": "prvok", "rounds": 2, "blocks": 0, "names": NAMES[..2] }),
    );
    let mut phone = event.phone(1);
    assert_has(&phone.play("P/V V/P K/K"), json!({ "status": "in_progress", "decider": true }));
    phone.play("K/O");
    assert_has(&event.state(), json!({ "champion": "Bea", "stage": "finished" }));
}

#[test]
fn a_streams_patches_add_up_to_the_state() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "blocks": 2, "qualify": 1 }));
    let mut watcher = server.watch(&event.0.at("stream"));
    let mut seen = watcher.state();
    event.phone(1).play(WIN);
    event.act(json!({ "type": "enter", "name": "Eva" }));
    event.act(json!({ "type": "lawns", "count": 1 }));
    event.play_to_seed();
    let state = event.act(json!({ "type": "advance" }));
    while seen["last"] != state["last"] {
        let (name, data) = watcher.event().unwrap();
        if name == "patch" {
            let patch: Value = serde_json::from_str(&data).unwrap();
            seen.as_object_mut().unwrap().extend(patch["fields"].as_object().unwrap().clone());
            for (name, items) in patch["items"].as_object().unwrap() {
                let list = seen[name].as_array_mut().unwrap();
                for (at, item) in items.as_object().unwrap() {
                    let at: usize = at.parse().unwrap();
                    list.resize(list.len().max(at + 1), Value::Null);
                    list[at] = item.clone();
                }
            }
        }
    }
    assert_eq!(seen, state);
}

#[test]
fn a_refusal_calls_a_lawn_a_desk_in_a_hand_game() {
    let server = Server::new();
    for (game, venue) in [("croquet", "lawn"), ("rps", "desk")] {
        let mut event = Manager::start(&server, json!({ "game": game }));
        for (action, code) in [
            (json!({ "type": "move", "match": 1, "lawn": 3 }), "unknown-lawn"),
            (json!({ "type": "reopen", "match": 1 }), "not-typed"),
        ] {
            let refusal = event.0.try_act(action).refused(422, code);
            assert!(refusal["message"].as_str().unwrap().contains(venue), "{refusal}");
        }
    }
}

#[test]
fn a_game_gives_the_result_that_counts_where_its_taps_do_not() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "lawns": 1 }));
    assert_eq!(event.phone(1).play(WIN)["event"]["result"], Value::Null);
    // The first game is now neither on the lawn nor the previous one there.
    event.phone(1).play(WIN);
    let mut board = server.watch("/api/stream");
    while board.event().unwrap().0 != "ready" {}
    for (action, result) in [
        (
            json!({ "type": "result", "match": 1, "score": "4-7" }),
            json!({ "status": "won", "winner": 2, "score": "4-7", "last_game": [4, 7] }),
        ),
        (
            json!({ "type": "void", "match": 1 }),
            json!({ "status": "void", "winner": null, "score": null, "last_game": null }),
        ),
        (json!({ "type": "reopen", "match": 1 }), Value::Null),
    ] {
        event.act(action);
        assert_has(
            &board.state(),
            json!({ "id": 1, "score": [7, 0], "event": { "result": result } }),
        );
    }
}

#[test]
fn a_scorecard_says_what_was_played_and_where() {
    let server = Server::new();
    let event = Manager::start(&server, json!({ "name": "יום", "best_of": 3 }));
    let game = &event.state()["lawns"][0]["game"];
    let picture = server.get(&format!("/api/games/{game}/scorecard.svg")).text();
    for text in ["יום\u{200e} · Block A · Lawn 1", "13-point game, first to 7, best of 3"] {
        assert!(picture.contains(text), "{text} in {picture}");
    }
}
