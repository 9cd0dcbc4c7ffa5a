//! Stages that are added, changed or dropped during the day.

use serde_json::{Value, json};

use crate::harness::{Server, assert_has, tap};
use crate::manager::{Manager, NAMES, confirmed, each, list, matches_of};

fn add_plate() -> Value {
    let from = json!({ "stage": "block", "places": [3, 4] });
    json!({ "type": "stage", "name": "Plate", "kind": "swiss", "rounds": 2, "from": from })
}

fn two_blocks(server: &Server) -> Manager {
    Manager::start(server, json!({ "names": NAMES[..8], "blocks": 2, "qualify": 2 }))
}

#[test]
fn a_plate_that_is_added_in_the_day_survives_a_restart_and_is_played() {
    let server = Server::new();
    let mut event = two_blocks(&server);
    event.phone(1).play("1 2");
    let envelope = event.0.wrap(add_plate());
    let state = event.0.send(&envelope).expect(200);
    assert_eq!(each(&state["stages"], "name"), json!(["block", "knockout", "Plate"]));
    let server = event.restart(server);
    assert_eq!(event.0.send(&envelope).expect(200), state);

    event.play_all();
    event.act(json!({ "type": "advance" }));
    event.play_all();
    event.act(json!({ "type": "advance", "stage": "plate" }));
    let state = event.play_all();
    assert_eq!(each(&state["stages"], "winner"), json!([null, "Ada", "Eva"]));
    assert_eq!(each(&state["blocks"], "stage"), json!(["block", "block", "Plate"]));
    event.assert_csv_agrees(&state, "comma");
    event.restart(server);
}

#[test]
fn a_stage_that_is_added_after_its_source_has_ended_waits_to_be_started() {
    let server = Server::new();
    let mut event = two_blocks(&server);
    event.play_all();
    event.act(json!({ "type": "advance" }));
    let state = event.act(add_plate());
    assert_has(
        &state["stages"][2],
        json!({ "status": "waiting", "step": "start", "is_due": true }),
    );
    let state = event.act(json!({ "type": "advance", "stage": "Plate" }));
    assert_eq!(list(&matches_of(&state, "Plate")).len(), 2);
}

#[test]
fn dropping_a_stage_takes_its_addition_back() {
    let server = Server::new();
    let mut event = two_blocks(&server);
    let before = event.state();
    event.act(add_plate());
    event.0.cannot(json!({ "type": "stage", "name": "block", "drop": true }), "stage-feeds");
    let mut state = event.act(json!({ "type": "stage", "name": "Plate", "drop": true }));
    state["last"] = Value::Null;
    assert_eq!(state, before);
    let _server = event.restart(server);
    assert_eq!(event.act(add_plate())["stages"][2]["name"], "Plate");
}

#[test]
fn a_refused_change_leaves_nothing_behind() {
    let server = Server::new();
    let mut event = two_blocks(&server);
    let mut overlapping = add_plate();
    overlapping["from"]["places"] = json!([2, 4]);
    event.0.cannot(overlapping, "sent-twice");
    event.0.cannot(json!({ "type": "stage", "name": "knockout", "to": "Block" }), "repeated-stage");
    event.act(add_plate());
    event.restart(server);
}

#[test]
fn a_renamed_stage_still_feeds_the_next() {
    let server = Server::new();
    let mut event = two_blocks(&server);
    let state = event.act(json!({ "type": "stage", "name": "block", "to": "Morning" }));
    assert_eq!(state["stages"][1]["setup"]["from"]["stage"], "Morning");
    assert_eq!(list(&matches_of(&state, "Morning")).len(), 12);
    // A page sends a stage back as the state gave it, with whatever the manager has changed.
    let mut action = state["stages"][1]["setup"].clone();
    (action["type"], action["third_place"]) = (json!("stage"), json!(true));
    event.act(action);
    event.play_all();
    let state = event.act(json!({ "type": "advance" }));
    assert_eq!(list(&matches_of(&state, "knockout")).len(), 4);
    event.assert_csv_agrees(&state, "comma");
}

#[test]
fn a_draw_changes_until_a_hoop_is_run() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "names": NAMES[..8] }));
    let mut old = event.phone(1);
    let state = event.act(json!({ "type": "stage", "name": "block", "kind": "swiss" }));
    assert_has(
        &state,
        json!({ "stage": "swiss", "order": ["wins", "met", "net-points", "points"] }),
    );
    assert_eq!(old.try_act(tap("1")).status, 422);
    assert_eq!(event.phone(1).play("1")["names"], json!(["Ada", "Bea"]));
    event.0.cannot(json!({ "type": "stage", "name": "block", "kind": "blocks" }), "stage-begun");
    event.assert_csv_agrees(&event.state(), "comma");
    event.restart(server);
}

#[test]
fn rain_takes_rounds_off_a_swiss_but_not_those_that_are_drawn() {
    let server = Server::new();
    let stages = json!([{ "name": "Swiss", "kind": "swiss", "rounds": 4 }]);
    let mut event = Manager::start(&server, json!({ "names": NAMES[..8], "stages": stages }));
    event.play_all();
    event.act(json!({ "type": "advance" }));
    event.0.cannot(json!({ "type": "stage", "name": "Swiss", "rounds": 1 }), "bad-rounds");
    event.act(json!({ "type": "stage", "name": "Swiss", "rounds": 2 }));
    assert_eq!(event.play_all()["stage"], "finished");
}

fn length(length: &str) -> Value {
    json!({ "type": "stage", "name": "block", "settings": { "length": length } })
}

#[test]
fn a_new_length_holds_only_for_the_games_that_have_not_begun() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({}));
    event.phone(1).play("1");
    let mut watcher = server.watch(&event.0.at("lawns/2/stream"));
    assert_eq!(watcher.state()["game"]["settings"]["length"], "13-point");
    event.act(length("7-point"));
    assert_eq!(watcher.state()["game"]["settings"]["length"], "7-point");
    let _server = event.restart(server);

    let [mut begun, mut fresh] = [1, 2].map(|lawn| event.phone(lawn));
    assert_eq!(fresh.play("1 1 1 1")["status"], "won");
    assert_eq!(begun.play("1 1 1")["status"], "in_progress");
    assert_eq!(begun.play("1 1 1")["status"], "won");
    // A result is corrected at the length that it was played at.
    event.act(json!({ "type": "result", "match": 1, "score": "7-5" }));
    event.0.cannot(json!({ "type": "result", "match": 3, "score": "7-5" }), "impossible-result");
    let state = event.play_where([4, 1], |_| true);
    assert_eq!(state["stage"], "finished");
    event.assert_csv_agrees(&state, "comma");
}

#[test]
fn a_game_that_was_undone_to_its_start_can_still_be_read_at_a_new_length() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({}));
    let mut phone = event.phone(1);
    phone.play("1 1 1 1 1 1 undo undo undo undo undo undo");
    event.act(confirmed(length("7-point")));
    assert_has(&phone.state(), json!({ "score": [0, 0], "status": "in_progress" }));
    let _server = event.restart(server);
    assert_eq!(event.phone(1).play("2")["score"], json!([0, 1]));
}

#[test]
fn a_new_length_does_not_change_what_walkovers_have_counted_as() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({}));
    assert_eq!(event.act(length("19-point"))["walkover"], "10-0");
    let before = event.act(json!({ "type": "result", "match": 1, "score": "w/o" }));
    let state = event.act(length("7-point"));
    assert_eq!((&state["blocks"], &state["walkover"]), (&before["blocks"], &json!("10-0")));
}
