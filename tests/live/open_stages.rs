//! Stages with no rounds: an Egyptian that pairs by itself, and a season that is typed in.

use serde_json::{Value, json};

use crate::harness::{Server, assert_has, output};
use crate::manager::{Manager, NAMES, called, each, list, numbered, to_seed};

#[test]
fn an_egyptian_of_ten_keeps_two_games_on_each_lawn_until_it_is_ended() {
    let server = Server::new();
    let stages = json!([{ "name": "Egyptian", "kind": "open", "order": ["rating"] }]);
    let fields = json!({ "names": numbered(10), "per_lawn": 2, "stages": stages });
    let mut event = Manager::start(&server, fields);
    let mut state = event.state();
    assert_eq!(called(&state).len(), 4);
    for _ in 0..20 {
        let on_lawns = called(&state);
        let mut names = Vec::from_iter(on_lawns.iter().flat_map(|own| list(&own["names"])));
        names.sort_by_key(|name| name.as_str());
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
        let oldest = on_lawns.iter().min_by_key(|own| own["id"].as_u64()).unwrap();
        state = event.act(to_seed(&state, oldest, [7, 4]));
    }
    let _server = event.restart(server);
    // A rating depends on the order of the results, which a late correction must not upset.
    let state = event.act(json!({ "type": "result", "match": 2, "score": "6-7" }));
    event.assert_csv_agrees(&state, "comma");

    let state = event.act(json!({ "type": "advance", "confirm": true }));
    let rows = &state["blocks"][0]["rows"];
    assert_has(&state, json!({ "stage": "finished", "champion": rows[0]["name"] }));
    assert_eq!(list(rows).iter().map(|row| row["rating"].as_i64().unwrap()).sum::<i64>(), 1000);
    assert!(called(&state).is_empty());
    event.assert_csv_agrees(&state, "semicolon");
}

#[test]
fn ratings_follow_the_order_of_play_in_the_download_too() {
    let server = Server::new();
    let stages = json!([{ "name": "Egyptian", "kind": "open", "order": ["rating"], "games": 3 }]);
    let mut event = Manager::start(&server, json!({ "names": NAMES[..6], "stages": stages }));
    let mut state = event.state();
    while let Some(newest) = called(&state).into_iter().max_by_key(|own| own["id"].as_u64()) {
        state = event.act(to_seed(&state, newest, [7, 4]));
        event.assert_csv_agrees(&state, "comma");
    }
    assert_has(
        &state,
        json!({ "stage": "finished", "champion": state["blocks"][0]["rows"][0]["name"] }),
    );
    assert!(list(&state["blocks"][0]["rows"]).iter().all(|row| row["played"].as_u64() <= Some(3)));
}

#[test]
fn a_pause_frees_the_opponent_for_someone_else() {
    let server = Server::new();
    let stages = json!([{ "name": "Open", "kind": "open" }]);
    let mut event =
        Manager::start(&server, json!({ "names": NAMES[..3], "lawns": 1, "stages": stages }));
    let mut phone = event.phone(1);
    assert_eq!(phone.state()["names"], json!(["Ada", "Bea"]));
    let state = event.act(json!({ "type": "pause", "name": "Ada" }));
    let names = list(&called(&state)[0]["names"]);
    assert!(names.contains(&json!("Bea")) && names.contains(&json!("Cyr")), "{names:?}");
    assert_eq!(phone.try_act(json!({ "type": "point", "side": 1 })).status, 422);
    event.assert_csv_agrees(&state, "comma");
    event.restart(server);
}

fn played(names: [&str; 2], score: &str, date: &str) -> Value {
    json!({ "type": "add", "names": names, "score": score, "date": date, "stage": "League" })
}

fn season(server: &Server, fields: Value) -> Manager {
    let mut setup = json!({ "lawns": 0, "stages": [{ "name": "League", "kind": "open" }] });
    setup.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    Manager::start(server, setup)
}

#[test]
fn a_season_is_typed_in_by_date_and_won_over_a_minimum_of_games() {
    let server = Server::new();
    let mut event = season(&server, json!({ "minimum": 3 }));
    assert_has(&event.state(), json!({ "lawns": [], "matches": [], "stage": "open" }));
    event.act(played(["Dov", "Cyr"], "7-1", "2026-05-03"));
    event.act(played(["Ada", "Bea"], "7-5", "2026-05-10"));
    event.act(played(["Ada", "Cyr"], "7-2", "2026-06-07"));
    let state = event.act(played(["Ada", "Bea"], "6-7", "2026-06-14"));
    // Dov has won his only game, which counts as one of three.
    assert_eq!(each(&state["blocks"][0]["rows"], "name")[0], "Ada");
    assert_has(&state, json!({ "champion": null, "stages": [{ "minimum": 3 }] }));
    event.assert_csv_agrees(&state, "comma");
    assert_eq!(server.get_as_manager(&event.0.at("keys")).expect(200)["lawns"], json!([]));

    let state =
        event.act(json!({ "type": "result", "match": 1, "score": "7-2", "date": "2026-06-01" }));
    let dates = json!(["2026-06-01", "2026-05-10", "2026-06-07", "2026-06-14"]);
    assert_eq!(each(&state["matches"], "date"), dates);
    let csv = event.printout("results.csv");
    let may = output("standings --format json --to 2026-05-31", csv.as_bytes());
    let may: Value = serde_json::from_str(&may).unwrap();
    let games = list(&may["blocks"][0]["rows"]).iter().map(|row| row["played"].as_u64().unwrap());
    assert_eq!(games.sum::<u64>(), 2);

    let _server = event.restart(server);
    let state = event.act(json!({ "type": "advance" }));
    assert_has(&state, json!({ "champion": "Ada", "stage": "finished" }));
    event.0.cannot(played(["Ada", "Dov"], "7-5", "2026-09-01"), "cannot-count");
}

#[test]
fn a_result_that_is_typed_late_is_rated_by_its_date() {
    let server = Server::new();
    let games = [(["Ada", "Bea"], "2026-05-03"), (["Cyr", "Ada"], "2026-05-10")];
    let [in_order, late] = [games, [games[1], games[0]]].map(|games| {
        let mut event = season(&server, json!({ "order": ["rating"] }));
        event.act(played(["Ada", "Dov"], "7-1", "2026-05-01"));
        let [_, state] = games.map(|(names, date)| event.act(played(names, "7-1", date)));
        event.assert_csv_agrees(&state, "comma");
        state["blocks"][0]["rows"].clone()
    });
    assert_eq!(in_order, late);
}

#[test]
fn an_added_result_may_be_only_a_winner_and_a_bad_one_adds_no_match() {
    let server = Server::new();
    let mut event = season(&server, json!({}));
    event.0.cannot(played(["Ada", "Bea"], "8-3", "2026-05-03"), "impossible-result");
    event.0.cannot(played(["Ada", "Bea"], "7-3", "2026-02-30"), "bad-date");
    let state = event.act(json!({ "type": "add", "names": ["Ada", "Bea"], "winner": 2 }));
    assert_has(&state["matches"], json!([{ "stage": "League", "winner": 2 }]));
    event.assert_csv_agrees(&state, "comma");
}

#[test]
fn a_match_of_two_games_can_end_level() {
    let server = Server::new();
    let event = Manager::start(&server, json!({ "names": NAMES[..2], "best_of": 2 }));
    let game = event.phone(1).play("1 1 1 1 1 1 1 next 2 2 2 2 2 2 2");
    assert_has(&game, json!({ "status": "drawn", "games_won": [1, 1] }));
    let state = event.state();
    assert_eq!(each(&state["blocks"][0]["rows"], "draws"), json!([1, 1]));
    assert_has(&state, json!({ "stage": "finished", "champion": null }));
    event.assert_csv_agrees(&state, "comma");
}
