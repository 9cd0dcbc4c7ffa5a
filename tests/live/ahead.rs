//! What a page would show for an unsent tap is what the server then says.

use serde_json::{Map, Value, json};

use crate::harness::{Dice, Server, tap};

const CROQUET: &[(&str, &str)] = &[
    ("next", "next"),
    ("stroke:S", "S"),
    ("stroke:H", "H"),
    ("stroke:D", "D"),
    ("stroke:O", "O"),
    ("point:1", "1"),
    ("point:2", "2"),
];
const HAND: &[(&str, &str)] =
    &[("next", "next"), ("round:0", "P/P"), ("round:1", "S/P"), ("round:2", "P/S")];

/// Adds to a page's table, in which a key must never come to mean something else.
fn merge(nodes: &mut Map<String, Value>, table: Value) {
    for (key, node) in table["nodes"].as_object().unwrap() {
        assert_eq!(nodes.entry(key).or_insert(node.clone()), node, "{key}");
    }
}

#[test]
fn the_table_agrees_with_the_server() {
    let (server, mut dice) = (Server::new(), Dice(2017));
    for (settings, taps) in [
        (json!({}), CROQUET),
        (json!({ "first_to": [2, 4], "best_of": 3 }), CROQUET),
        (json!({ "first_to": 3, "win_by_two": true, "allow_draw": true }), CROQUET),
        (json!({ "first_to": 2, "best_of": 5, "starts": "yellow" }), CROQUET),
        (json!({ "game": "rps", "rounds": 4 }), HAND),
        (json!({ "game": "rps", "rounds": 2, "best_of": 3 }), HAND),
        (json!({ "game": "rps", "rounds": 5, "first_to": [2, 3], "allow_draw": false }), HAND),
    ] {
        let mut game = server.start(settings);
        let (mut nodes, mut state) = (Map::new(), game.state());
        for _ in 0..150 {
            let key = state["node"].as_str().unwrap();
            if !nodes.contains_key(key) {
                merge(&mut nodes, server.get(&game.at("ahead?strokes=true")).expect(200));
            }
            let node = &nodes[key];
            for (field, value) in node.as_object().unwrap() {
                match &field[..] {
                    "next" => {}
                    _ => assert_eq!(*value, state["outlook"][field], "{field} of {key} in {state}"),
                }
            }
            assert_eq!(node["played"], json!(state["rounds"].as_array().map(Vec::len)));
            for field in ["score", "games_won", "status", "winner", "next_ball", "ended_by"] {
                assert_eq!(node[field], state[field], "{field} of {key} in {state}");
            }
            let (name, word) = taps[dice.below(taps.len())];
            let undone = state["trail"].as_array().unwrap().last().map(|step| &step["node"]);
            let (action, foreseen) = match dice.below(20) {
                0..5 => (tap("undo"), undone),
                5 => (tap("time"), node["next"].get("time")),
                6 => {
                    let side = 1 + dice.below(2);
                    let foreseen = node["next"].get(format!("concede:{side}"));
                    (json!({ "type": "concede", "side": side }), foreseen)
                }
                7..15 if state["status"] != "in_progress" => (tap("undo"), undone),
                _ => (tap(word), node["next"].get(name)),
            };
            let reply = game.try_act(action.clone());
            let after = (reply.status != 422).then(|| reply.expect(200));
            assert_eq!(after.as_ref().map(|after| &after["node"]), foreseen, "{action} in {state}");
            state = after.unwrap_or(state);
        }
    }
}

#[test]
fn the_table_of_a_long_game_is_cut_short() {
    let server = Server::new();
    let game = server.start(json!({ "game": "rps", "rounds": 1000 }));
    let table = server.get(&game.at("ahead")).expect(200);
    let nodes = table["nodes"].as_object().unwrap().values();
    assert_eq!(nodes.filter(|node| node["status"] == "in_progress").count(), 1200);
}

#[test]
fn a_state_says_what_the_next_hoop_decides() {
    let server = Server::new();
    let mut game = server.start(json!({ "first_to": 2, "best_of": 3 }));
    for (taps, decides) in [
        ("1", json!(null)),
        ("2", json!("game")),
        ("1 next time", json!("game")),
        ("2 next 1 2", json!("match")),
        ("1", json!(null)),
    ] {
        assert_eq!(game.play(taps)["outlook"]["decides"], decides, "{taps}");
    }
}
