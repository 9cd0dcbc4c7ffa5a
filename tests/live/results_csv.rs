//! An event's download gives `standings`, with no flag, the tables that the screen has.

use serde_json::{Value, json};

use crate::harness::{Server, assert_has, output};
use crate::manager::{Manager, list, try_start};

fn names(block: &Value) -> Vec<&str> {
    list(&block["rows"]).iter().map(|row| row["name"].as_str().unwrap()).collect()
}

fn ranked(event: &Manager, flags: &str) -> Value {
    let csv = event.0.client.get(&event.0.at("results.csv")).body;
    serde_json::from_str(&output(&format!("standings --format json {flags}"), &csv)).unwrap()
}

#[test]
fn those_who_share_a_place_keep_their_order_and_bye_is_a_name() {
    let server = Server::new();
    let event = Manager::start(&server, json!({ "names": ["Zoe", "Bye", "Ada", "Mia"] }));
    assert_eq!(names(&ranked(&event, "")["blocks"][0]), ["Zoe", "Bye", "Ada", "Mia"]);
    event.assert_csv_agrees(&event.state(), "comma");
}

#[test]
fn a_player_whose_opponents_have_all_withdrawn_keeps_a_row() {
    let server = Server::new();
    let mut event = Manager::start(&server, json!({ "blocks": 2 }));
    let state = event.act(json!({ "type": "withdraw", "name": "Dov" }));
    assert_eq!(names(&ranked(&event, "")["blocks"][0]), ["Ada"]);
    event.assert_csv_agrees(&state, "semicolon");
}

#[test]
fn the_file_carries_its_order_and_its_walkover_unless_a_flag_gives_another() {
    let server = Server::new();
    let fields = json!({ "order": ["net-points", "head-to-head"], "walkover": "5-1" });
    let mut event = Manager::start(&server, fields);
    event.act(json!({ "type": "result", "match": 1, "score": "w/o" }));
    let state = event.act(json!({ "type": "result", "match": 2, "score": "7-2" }));
    assert_has(&state["blocks"][0]["rows"][1], json!({ "net_points": 4, "points_for": 5 }));
    event.assert_csv_agrees(&state, "comma");
    let flagged = ranked(&event, "--order wins --walkover none");
    assert_has(&flagged, json!({ "order": ["wins"], "walkover": "none" }));
}

#[test]
fn a_walkover_is_the_greatest_win_unless_the_event_says_otherwise() {
    let server = Server::new();
    for (fields, walkover, net) in [
        (json!({}), "7-0", [1, 7]),
        (json!({ "best_of": 3, "length": "19-point" }), "10-0, 10-0", [2, 20]),
        (json!({ "game": "prvok" }), "16-0", [1, 16]),
        (json!({ "game": "rps", "first_to": [2, 5] }), "5-0", [1, 5]),
        (json!({ "walkover": "none" }), "none", [0, 0]),
    ] {
        let mut event = Manager::start(&server, fields);
        let state = event.act(json!({ "type": "result", "match": 1, "score": "w/o", "winner": 2 }));
        assert_eq!(state["walkover"], walkover);
        let [won, lost] = [0, 3].map(|row| &state["blocks"][0]["rows"][row]);
        assert_has(won, json!({ "wins": 1, "net_games": net[0], "net_points": net[1] }));
        assert_eq!(lost["net_points"], -net[1]);
        event.assert_csv_agrees(&state, "comma");
    }
    for bad in ["0-7", "w/o", "seven"] {
        try_start(&server, json!({ "walkover": bad })).refused(422, "bad-walkover");
    }
}
