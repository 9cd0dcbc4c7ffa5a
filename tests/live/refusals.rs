//! Bad requests get their status and a message, and change nothing.

use serde_json::json;

use crate::harness::{MANAGER, Server, tap};

#[test]
fn a_bad_request_changes_nothing() {
    let server = Server::new();
    let (mut game, other) = (server.start(json!({})), server.start(json!({})));
    game.play("1");
    let before = server.get("/api/games").expect(200);
    let (path, key) = (&game.at("actions")[..], Some(&game.key[..]));
    let good = game.wrap(tap("1")).to_string();
    let padded = |size: usize| good.clone() + &" ".repeat(size - good.len());
    let with_id = |id: String| json!({ "id": id, "after": game.last, "action": tap("1") });
    let setup = json!({ "game": "croquet", "names": ["Ada", "Bea"] }).to_string();
    for (path, key, body, status, code) in [
        (path, key, "{\"id\":".to_owned(), 400, "not-json"),
        (path, key, String::new(), 400, "not-json"),
        (path, key, "[".repeat(10_000), 400, "not-json"),
        (path, None, good.clone(), 401, "no-key"),
        (path, Some("wrong"), good.clone(), 403, "wrong-key"),
        (path, Some(&other.key), good.clone(), 403, "wrong-key"),
        ("/api/games/9/actions", key, good.clone(), 404, "not-found"),
        // These are answered unread, so a body could close the connection under the next call.
        ("/api/games/one/actions", key, String::new(), 404, "not-found"),
        ("/api/nothing", key, String::new(), 404, "not-found"),
        ("/api/games/1", key, String::new(), 405, "wrong-method"),
        (path, key, padded((64 << 10) + 1), 413, "too-large"),
        (path, key, padded(8 << 20), 413, "too-large"),
        (path, key, "{}".to_owned(), 422, "bad-field"),
        (path, key, with_id(String::new()).to_string(), 422, "bad-id"),
        (path, key, with_id("x".repeat(201)).to_string(), 422, "bad-id"),
        ("/api/games", None, setup.clone(), 401, "no-key"),
        ("/api/games", key, setup.clone(), 403, "wrong-key"),
        ("/api/games", Some(MANAGER), "names".to_owned(), 400, "not-json"),
        ("/api/games", Some(MANAGER), setup + &" ".repeat(2 << 20), 413, "too-large"),
    ] {
        server.send("POST", path, key, body.as_bytes()).refused(status, code);
        assert_eq!(server.get("/api/games").expect(200), before);
    }
    server.send("POST", path, key, padded(64 << 10).as_bytes()).expect(200);
}

#[test]
fn an_action_must_be_well_formed_and_of_its_game() {
    let server = Server::new();
    let mut croquet = server.start(json!({}));
    for (action, code) in [
        (json!(null), "bad-field"),
        (tap("jump"), "bad-field"),
        (json!({ "type": "undo", "count": 2 }), "bad-field"),
        (json!({ "type": "join", "score": [-1, 0] }), "bad-field"),
        (json!({ "type": "join", "score": [u32::MAX, u32::MAX] }), "impossible-score"),
        (json!({ "type": "join", "score": [1, 0], "ball": "green" }), "bad-setting"),
        (tap("0"), "bad-setting"),
        (tap("3"), "bad-setting"),
        (tap("X"), "unknown-move"),
        (tap("R/S"), "other-family"),
    ] {
        croquet.cannot(action, code);
    }
    let mut hand = server.start(json!({ "game": "rps" }));
    hand.cannot(tap("R/lizard"), "unknown-move");
    for action in [tap("1"), tap("H"), json!({ "type": "join", "score": [1, 0] })] {
        hand.cannot(action, "other-family");
    }
}

#[test]
fn bad_settings_start_no_game() {
    let server = Server::new();
    for (fields, code) in [
        (json!({ "game": "chess" }), "unknown-game"),
        (json!({ "game": null }), "unknown-game"),
        (json!({ "game": null, "rules": "name = " }), "bad-rules"),
        (json!({ "game": null, "rules": "name='croquet'\n[[moves]]\nname='a'" }), "bad-setting"),
        (json!({ "names": ["Ada"] }), "bad-field"),
        (json!({ "frist_to": 3 }), "bad-field"),
        (json!({ "first_to": "3" }), "bad-field"),
        (json!({ "names": ["Ada", " "] }), "empty-name"),
        (json!({ "names": ["Ada", "B\nea"] }), "bad-name"),
        (json!({ "names": ["Ada", "ž".repeat(1001)] }), "bad-name"),
        (json!({ "names": ["Ada", "Ada "] }), "repeated-name"),
        (json!({ "players": [["Ann", ""], ["Bea", "Bob"]] }), "empty-name"),
        (json!({ "best_of": 4 }), "bad-setting"),
        (json!({ "first_to": [0, 7] }), "bad-setting"),
        (json!({ "first_to": 1001 }), "bad-setting"),
        (json!({ "length": "9-point" }), "bad-setting"),
        (json!({ "starts": "white" }), "bad-setting"),
        (json!({ "extra_strokes": [100, 0] }), "bad-setting"),
        (json!({ "game": "rps", "rounds": 0 }), "bad-setting"),
        (json!({ "rounds": 5 }), "foreign-setting"),
        (json!({ "game": "rps", "starts": "red" }), "foreign-setting"),
        (json!({ "game": "rps", "players": [["A", "B"], ["C", "D"]] }), "foreign-setting"),
        (json!({ "first_to": [6, 8], "win_by_two": true }), "uneven-by-two"),
        (json!({ "best_of": 3, "allow_draw": true }), "draw-in-series"),
    ] {
        server.try_start(fields).refused(422, code);
    }
    assert_eq!(server.get("/api/games").expect(200), json!({ "games": [] }));
}

#[test]
fn game_is_never_a_path() {
    let server = Server::new();
    let file = server.folder.path().join("mine.toml");
    std::fs::write(&file, include_str!("../../rules/rps.toml")).unwrap();
    for path in [file.to_str().unwrap(), "rules/rps.toml", "./rules/rps.toml"] {
        server.try_start(json!({ "game": path })).refused(422, "unknown-game");
    }
}

#[test]
fn a_log_has_a_limit_and_its_game_can_still_be_ended() {
    let server = Server::new();
    let game = server.start(json!({}));
    let folder = server.kill();
    let fill = r#"
        WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 4999)
        INSERT INTO game_actions SELECT 1, n, n, '{"type":"stroke","letter":"S"}', unixepoch(), NULL
        FROM up"#;
    rusqlite::Connection::open(folder.db()).unwrap().execute_batch(fill).unwrap();
    let server = folder.serve();
    let mut game = server.scorer(&game.path, &game.key);
    assert_eq!(game.play("H")["actions"], 5000);
    for action in ["S", "H", "undo"] {
        game.cannot(tap(action), "too-many-actions");
    }
    assert_eq!(game.play("time")["winner"], 2);
    let log = server.get(&game.at("log.json")).body;
    assert!(crate::harness::output("replay", &log).contains("Bea has won"));
}
