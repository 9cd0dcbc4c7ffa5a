//! Renaming and cancelling an event, and what one manager is told of another.

use serde_json::{Value, json};

use crate::harness::{Server, assert_has, tap};
use crate::manager::{Manager, called, each, preview};

fn listed(server: &Server) -> Value {
    server.get("/api/events").expect(200)["events"].clone()
}

fn file_name(server: &Server, path: &str) -> String {
    server.get(path).headers["content-disposition"].to_str().unwrap().to_owned()
}

#[test]
fn a_new_name_reaches_every_page_and_outlives_a_restart() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({}));
    let mut lawn = server.watch("/api/events/1/lawns/1/stream");
    assert_eq!(lawn.state()["name"], "Club day");
    event.0.cannot(json!({ "type": "rename_event", "to": " " }), "empty-name");
    event.act(json!({ "type": "rename_event", "to": "First" }));
    assert_eq!(lawn.state()["name"], "First");
    event.act(json!({ "type": "rename_event", "to": " Pohár " }));
    // A player's name may look like anything that the list searches for.
    event.act(json!({ "type": "rename", "name": "Ada", "to": "cancel_event" }));

    let server = server.kill().serve();
    assert_has(&listed(&server), json!([{ "name": "Pohár", "cancelled": false }]));
    assert_eq!(server.get("/api/events/1").expect(200)["name"], "Pohár");
    assert_eq!(server.get("/api/games/1").expect(200)["event"]["name"], "Pohár");
    assert!(server.get("/api/events/1/draw.html").text().contains("Pohár"));
}

#[test]
fn downloads_carry_the_name_and_nothing_that_a_disk_or_a_header_would_take_amiss() {
    let server = Server::new();
    Manager::start(&server, json!({}));
    Manager::start(&server, json!({ "name": "../\"Deň\"; 5% 杯", "lawns": 0 }));
    Manager::start(&server, json!({ "name": "杯".repeat(1000), "lawns": 0 }));
    for (path, name) in [
        ("events/1/results.csv", r#""Club-day-results.csv""#),
        ("games/1/log.json", r#""Club-day-game-1.json""#),
        (
            "events/2/results.csv?lang=sk",
            r#""Den-5-_-vysledky.csv"; filename*=UTF-8''De%C5%88-5-%E6%9D%AF-v%C3%BDsledky.csv"#,
        ),
    ] {
        assert_eq!(
            file_name(&server, &format!("/api/{path}")),
            format!("attachment; filename={name}")
        );
    }
    assert_eq!(file_name(&server, "/api/events/3/results.csv").matches("%E6%9D%AF").count(), 50);
}

#[test]
fn a_cancelled_event_frees_its_lawns_keeps_its_results_and_can_go_on() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "lawns": 1 }));
    event.act(json!({ "type": "result", "match": 1, "score": "7-4" }));
    let mut phone = event.phone(1);
    phone.play("1 1 2");
    let (before, mut other) = (event.state(), Manager::start(&server, json!({ "lawns": 1 })));
    assert!(called(&other.state()).is_empty());

    let state = event.act(json!({ "type": "cancel_event" }));
    assert_has(
        &state,
        json!({ "cancelled": true, "stage": "finished", "champion": null, "queue": [] }),
    );
    assert_eq!(state["matches"][0], before["matches"][0]);
    assert!(called(&state).is_empty());
    assert_eq!(called(&other.state()).len(), 1);
    phone.cannot(tap("1"), "event-cancelled");
    event.0.cannot(json!({ "type": "result", "match": 3, "score": "7-0" }), "event-cancelled");
    let next = server.get("/api/events/1/next?player=Ada").expect(200);
    assert_has(&next, json!({ "next": { "status": "cancelled" }, "later": [] }));
    other.act(json!({ "type": "cancel_event" }));

    let server = server.kill().serve();
    assert_eq!(each(&listed(&server), "cancelled"), json!([true, true]));
    let mut event = Manager::of(&server, "/api/events/1");
    let state = event.act(json!({ "type": "restore_event" }));
    assert_eq!([&state["matches"], &state["lawns"]], [&before["matches"], &before["lawns"]]);
    assert_eq!(each(&listed(&server), "cancelled"), json!([true, false]));
    assert_eq!(event.phone(1).play("1")["score"], json!([3, 1]));
}

#[test]
fn a_cancelled_open_stage_pairs_nobody() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "stages": [{ "name": "A", "kind": "open" }] }));
    let drawn = event.matches().len();
    assert!(called(&event.act(json!({ "type": "cancel_event" }))).is_empty());
    Manager::start(&server, json!({}));
    assert_eq!(event.matches().len(), drawn);
}

#[test]
fn a_manager_is_told_what_another_has_done() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "qualify": 2 }));
    let seen = event.act(json!({ "type": "pause", "name": "Ada" }))["last"].clone();
    event.act(json!({ "type": "result", "match": 1, "score": "w/o", "winner": 2 }));
    event.act(json!({ "type": "rename", "name": "Ada", "to": "Ida" }));
    event.act(json!({ "type": "lawns", "count": 3 }));
    event.act(json!({ "type": "advance", "stage": "knockout", "end": true }));
    let path = format!("/api/events/1/actions?after={}", seen.as_str().unwrap());
    server.get(&path).refused(401, "no-key");
    let past = server.get_as_manager(&path).expect(200);
    assert_eq!(each(&past["actions"], "match"), json!([1, null, null, null]));
    assert_eq!(
        each(&each(&past["actions"], "messages"), "en"),
        json!([
            "Result: match 1 (Ida v Dov), w/o, Dov has won",
            "Renamed: Ada → Ida",
            "Number of lawns: 3",
            "Stage ended: Knockout",
        ])
    );
    for _ in 0..20 {
        event.act(json!({ "type": "pause", "name": "Bea" }));
    }
    assert_eq!(server.get_as_manager("/api/events/1/actions").expect(200)["earlier"], 5);
}

#[test]
fn a_phone_is_told_that_rain_made_its_match_void_or_ended_its_stage() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({}));
    let [mut finished, unfinished] = [1, 2].map(|lawn| event.phone(lawn));
    finished.play("1 1 1 1 1 1 1");
    event.act(json!({ "type": "advance", "end": true, "confirm": true }));
    for (phone, words) in [(finished, "stage has ended"), (unfinished, "has been made void")] {
        assert!(phone.state()["closed"]["en"].as_str().unwrap().contains(words));
    }
}

#[test]
fn what_a_form_can_get_wrong_is_refused_in_the_words_of_the_form() {
    let server = Server::new();
    let open = json!([{ "name": "A", "kind": "open", "games": 0 }]);
    for fields in [
        json!({ "lawns": 201 }),
        json!({ "order": [] }),
        json!({ "stages": open }),
        json!({ "game": "rps", "rounds": 1001 }),
        json!({ "game": "rps", "first_to": 1001 }),
        json!({ "play": "advantage", "win_by_two": true }),
    ] {
        let refusal = preview(&server, fields).refused(422, "bad-setting");
        assert!(!refusal["messages"]["sk"].as_str().unwrap().contains('„'), "{refusal}");
    }
}

#[test]
fn the_forecast_says_when_one_player_is_left_a_game_short() {
    let stages = json!([{ "name": "A", "kind": "open", "games": 3 }]);
    let fields = json!({ "names": ["A", "B", "C", "D", "E"], "stages": stages });
    assert_eq!(preview(&Server::new(), fields).expect(200)["forecast"]["games"], json!([2, 3]));
}
