//! Advantage play: each match's targets come from the club's table, or from the manager.

use serde_json::{Value, json};

use crate::club::{named, off_handicaps, start};
use crate::harness::{Reply, Server, assert_has};
use crate::manager::{Manager, called, each, try_start};

/// For Ada, Bea and Cyr, who are on 4, 9 and 10.
fn table() -> Value {
    json!([
        { "handicaps": [4, 9], "targets": [8, 6] },
        { "handicaps": [10, 4], "targets": [5, 8] },
        { "handicaps": [9, 10], "targets": [7, 7] },
    ])
}

fn three(targets: Value) -> Value {
    let names = ["Ada", "Bea", "Cyr"];
    json!({ "play": "advantage", "names": names, "lawns": 1, "targets": targets })
}

fn result(id: u32, score: &str) -> Value {
    json!({ "type": "result", "match": id, "score": score })
}

#[test]
fn the_table_gives_each_side_its_target_and_the_share_decides_on_time() {
    let server = Server::new();
    let mut fields = three(table());
    fields["order"] = json!(["net-share"]);
    let mut event = start(&server, fields);
    let drawn = json!([
        { "names": ["Bea", "Cyr"], "targets": [7, 7] },
        { "names": ["Cyr", "Ada"], "targets": [5, 8] },
        { "names": ["Ada", "Bea"], "targets": [8, 6] },
    ]);
    assert_has(&event.state()["matches"], drawn);
    event.act(result(1, "7-0"));
    assert_eq!(event.phone(1).play("2 2 2 2 2 1 1 1 1 time")["winner"], 1);
    event.0.cannot(result(3, "8-6"), "not-by-targets");
    let state = event.act(result(3, "7-6"));
    assert_eq!(each(&state["matches"], "winner"), json!([1, 1, 2]));
    assert_eq!(each(&state["blocks"][0]["rows"], "net_share"), json!([112, -29, -83]));
    event.assert_csv_agrees(&state, "semicolon");
    assert_has(named(&event.cards(), "Ada"), json!({ "change": -20 }));
    event.assert_cards_agree("--hold");
    assert!(event.printout("results.html").contains("to 8 and 6 (4 v 9)"));
    event.restart(server);
}

#[test]
fn a_match_with_no_targets_waits_until_it_is_given_some() {
    let server = Server::new();
    let mut event = Manager::start(&server, three(Value::Null));
    let state = event.state();
    assert!(called(&state).is_empty());
    assert_has(&state["notices"], json!([{ "code": "no-allowance", "match": 1 }]));
    event.0.cannot(result(1, "7-6"), "no-targets");
    event.act(json!({ "type": "result", "match": 1, "score": "7-6", "winner": 2 }));

    let state = event.act(json!({ "type": "allowance", "match": 3, "targets": [3, 2] }));
    assert_eq!(called(&state)[0]["id"], 3);
    let mut game = event.phone(1);
    game.play("1");
    event
        .0
        .cannot(json!({ "type": "allowance", "match": 3, "targets": [4, 2] }), "allowance-in-use");
    assert_eq!(game.play("1 2 2")["winner"], 2);
    event.act(json!({ "type": "allowance", "match": 2, "targets": [5, 8] }));
    let added =
        json!({ "type": "add", "names": ["Ada", "Bea"], "targets": [8, 6], "score": "7-6" });
    let state = event.act(added);
    assert_eq!(each(&state["matches"], "winner"), json!([2, null, 2, 2]));
    assert_eq!(state["notices"], json!([]));
    event.assert_csv_agrees(&state, "comma");
}

#[test]
fn a_table_that_is_loaded_during_the_day_changes_no_result() {
    let server = Server::new();
    let mut event = start(&server, three(Value::Null));
    event.act(json!({ "type": "result", "match": 3, "score": "7-6", "winner": 1 }));
    let state = event.act(json!({ "type": "targets", "targets": table() }));
    assert_eq!(each(&state["matches"], "targets"), json!([[7, 7], [5, 8], null]));
    assert_eq!((called(&state).len(), &state["matches"][2]["winner"]), (1, &json!(1)));

    event.phone(1).play("1");
    let mut other = table();
    other[1]["targets"] = json!([4, 9]);
    other[2]["targets"] = json!([8, 7]);
    let state = event.act(json!({ "type": "targets", "targets": other }));
    assert_eq!(each(&state["matches"], "targets"), json!([[7, 7], [4, 9], null]));
    event.assert_csv_agrees(&state, "comma");
    event.assert_cards_agree("--hold");
    let server = event.restart(server);
    assert_eq!(
        server.get_as_manager("/api/roster").expect(200)["targets"][1]["targets"],
        json!([9, 4])
    );
}

#[test]
fn a_pair_of_handicaps_that_the_table_lacks_is_named() {
    let server = Server::new();
    let mut fields = three(table());
    fields["names"] = json!(["Ada", "Dov"]);
    let refusal = try_start(&server, off_handicaps(fields)).refused(422, "no-targets");
    let message = refusal["message"].as_str().unwrap();
    assert!(["4 against 6", "Ada", "Dov"].iter().all(|part| message.contains(part)), "{message}");
    let mut event = start(&server, three(table()));
    for action in [
        json!({ "type": "handicap", "name": "Ada", "handicap": 5 }),
        json!({ "type": "targets", "targets": [table()[0]] }),
        json!({ "type": "enter", "name": "Dov" }),
    ] {
        event.0.cannot(action, "no-targets");
    }
}

#[test]
fn a_pasted_table_is_read_and_a_bad_one_says_which_row() {
    let server = Server::new();
    let read = |rows: &str| -> Reply {
        let table = format!("Handicap 1\tHandicap 2\tTarget 1\tTarget 2\n{rows}");
        server.send("POST", "/api/targets/read", Some(&server.manager), table.as_bytes())
    };
    let rows = json!([{ "handicaps": [0, 9], "targets": [9, 5] }]);
    assert_eq!(read("scr\t9\t9\t5\n").expect(200)["targets"], rows);
    for bad in ["9\t4\t8\t6", "7\t7\t8\t6", "4\t21\t8\t6", "4\t10\t8\t"] {
        let refusal = read(&format!("4\t9\t8\t6\n{bad}\n")).refused(422, "bad-targets");
        assert!(refusal["message"].as_str().unwrap().starts_with("Row 3 "), "{refusal}");
    }
    server.send("POST", "/api/targets/read", None, b"x").refused(401, "no-key");
}
