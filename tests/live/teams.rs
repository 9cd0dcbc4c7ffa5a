//! A match between two clubs.

use serde_json::{Value, json};

use crate::harness::{Server, assert_has};
use crate::manager::{Manager, NAMES, called, each, list};

/// The first half of the players are Bath's, and the rest are Nitra's.
fn club_match(server: &Server, players: usize, matches: Value) -> Manager {
    let roster = Vec::from_iter(NAMES[..players].iter().enumerate().map(|(at, name)| {
        json!({ "name": name, "team": if at < players / 2 { "Bath" } else { "Nitra" } })
    }));
    let stages = json!([{ "name": "Match", "kind": "teams", "matches": matches }]);
    Manager::start(server, json!({ "names": null, "roster": roster, "stages": stages }))
}

#[test]
fn each_of_four_meets_each_of_the_other_four_and_a_team_wins() {
    let server = Server::new();
    let mut event = club_match(&server, 8, Value::Null);
    event.assert_csv_agrees(&event.state(), "comma");
    event.play_all();
    let state = event.act(event.beats("Eva", "Ada", 6));
    let rows = json!([{ "name": "Bath", "wins": 15 }, { "name": "Nitra", "wins": 1 }]);
    assert_has(&state["blocks"][0]["rows"], rows);
    assert_has(&state, json!({ "champion": "Bath", "stage": "finished" }));
    assert_eq!(each(&state["placings"], "name"), json!(["Bath", "Nitra"]));
    event.assert_csv_agrees(&state, "semicolon");
    assert!(event.printout("results.html").contains("Champion: Bath"));
    event.restart(server);
}

#[test]
fn a_late_entry_needs_one_of_the_two_teams() {
    let server = Server::new();
    let mut event = club_match(&server, 4, Value::Null);
    event.0.cannot(json!({ "type": "enter", "name": "Zoe" }), "no-team");
    event.0.cannot(json!({ "type": "enter", "name": "Zoe", "team": "York" }), "not-two-teams");
    let state = event.act(json!({ "type": "enter", "name": "Zoe", "team": " nitra" }));
    assert_has(&state["players"][4], json!({ "team": "Nitra", "matches_left": 2 }));
    let same_team = json!({ "type": "add", "names": ["Ada", "Bea"], "stage": "Match" });
    event.0.cannot(same_team, "cannot-count");
}

#[test]
fn a_withdrawal_leaves_the_download_with_the_same_table() {
    let server = Server::new();
    for results in ["keep", "void"] {
        let mut event = club_match(&server, 4, Value::Null);
        event.act(event.beats("Ada", "Cyr", 2));
        event.act(event.beats("Dov", "Bea", 2));
        let state = event.act(json!({ "type": "withdraw", "name": "Ada", "results": results }));
        assert_eq!(list(&state["blocks"][0]["rows"]).len(), 2);
        event.assert_csv_agrees(&state, "comma");
        event.act(json!({ "type": "lawns", "count": 0 }));
    }
}

#[test]
fn a_level_match_is_settled_by_a_ruling_between_the_teams() {
    let server = Server::new();
    let mut event = club_match(&server, 4, json!([["Ada", "Cyr"], ["Bea", "Dov"]]));
    event.act(event.beats("Ada", "Cyr", 2));
    let state = event.act(event.beats("Dov", "Bea", 6));
    assert_has(&state, json!({ "champion": null, "ties": [{ "names": ["Bath", "Nitra"] }] }));
    let state =
        event.act(json!({ "type": "ruling", "stage": "Match", "order": ["nitra", "Bath"] }));
    assert_eq!(state["champion"], "Nitra");
    event.assert_csv_agrees(&state, "comma");
}

#[test]
fn listed_doubles_wait_for_their_players_singles() {
    let server = Server::new();
    let mut event = club_match(&server, 4, json!([["Ada", "Cyr"], ["Ada & Bea", "Cyr & Dov"]]));
    assert_eq!(called(&event.state()).len(), 1);
    let state = event.act(event.beats("Ada", "Cyr", 2));
    assert_eq!(called(&state)[0]["names"], json!(["Ada & Bea", "Cyr & Dov"]));
    let state = event.play_all();
    assert_has(&state["blocks"][0]["rows"][0], json!({ "name": "Bath", "wins": 2 }));
    event.assert_csv_agrees(&state, "comma");
}
