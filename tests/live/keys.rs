//! Who may do what.

use serde_json::json;

use crate::harness::{Folder, MANAGER, Server, output, run, tap};

#[test]
fn a_replaced_key_stops_working_for_good() {
    let server = Server::new();
    let mut old = server.start(json!({}));
    assert_eq!(server.get_as_manager(&old.at("key")).expect(200)["key"], old.key);
    let card = server.post(&old.at("key"), MANAGER, &json!({})).expect(200);
    let key = card["key"].as_str().unwrap();
    assert_eq!(card["link"], format!("{}/games/1/score#key={key}", server.address));
    old.try_act(tap("1")).refused(403, "wrong-key");

    let server = server.kill().serve();
    server.scorer(&old.path, &old.key).try_act(tap("1")).refused(403, "wrong-key");
    server.scorer(&old.path, key).play("1");
    server.scorer(&old.path, MANAGER).play("1");
}

#[test]
fn the_managers_key_survives_a_restart_and_can_be_replaced() {
    let serve = |folder: Folder| folder.serve_with_own_key();
    let server = serve(Folder::new());
    let first = server.manager.clone();
    assert_eq!(first.len(), 32);
    assert_ne!(first, serve(Folder::new()).manager);
    let server = serve(server.kill());
    assert_eq!(server.manager, first);

    let card = server.post("/api/manager/key", &first, &json!({})).expect(200);
    server.try_start(json!({})).refused(403, "wrong-key");
    let again = format!("serve --link --db {}", server.folder.db().display());
    assert_eq!(card["link"], output(&again, b"").trim_end());
    let server = serve(server.kill());
    assert_eq!(card["key"], server.manager);

    let fixed = server.kill().serve();
    assert_eq!(run(&again, b"").0, 2);
    fixed.post("/api/manager/key", MANAGER, &json!({})).refused(422, "key-is-fixed");
    fixed.send("GET", "/api/manager", card["key"].as_str(), &[]).refused(403, "wrong-key");
}

#[test]
fn the_managers_calls_take_no_other_key() {
    let server = Server::new();
    let game = server.start(json!({}));
    for (method, path) in [
        ("GET", "/api/games/1/key"),
        ("POST", "/api/games/1/key"),
        ("GET", "/api/manager"),
        ("POST", "/api/manager/key"),
        ("GET", "/api/manager/key"),
        ("GET", "/api/backup"),
        ("GET", "/api/backups"),
        ("POST", "/api/backups/1/open"),
        ("POST", "/api/manager/address"),
        ("POST", "/api/manager/ticket"),
        ("POST", "/api/manager/stop"),
        ("GET", "/api/games?find="),
        ("GET", "/api/games/1/heard"),
        ("POST", "/api/games/1/corrections"),
        ("POST", "/api/games/1/listing"),
    ] {
        server.send(method, path, None, &[]).refused(401, "no-key");
        server.send(method, path, Some(&game.key), &[]).refused(403, "wrong-key");
    }
}

#[test]
fn no_public_reply_shows_a_key() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    let mut late = game.clone();
    let mut replies = vec![game.try_act(tap("1")), late.try_act(tap("1"))];
    let calls =
        ["ahead", "guide", "log.json", "record.txt", "scorecard.svg", "key", "link", "actions"];
    replies.extend(calls.map(|call| server.get(&game.at(call))));
    let paths = ["/api/games", "/api/games/1", "/api/server", "/", "/games/1", "/games/1/score"];
    replies.extend(paths.into_iter().chain(["/manage"]).map(|path| server.get(path)));
    assert!(replies.iter().all(|reply| reply.headers["referrer-policy"] == "no-referrer"));

    let whole = replies.iter().map(|reply| format!("{:?}{}", reply.headers, reply.text()));
    let streams =
        [&game.at("stream"), "/api/stream"].map(|at| server.watch(at).state().to_string());
    for text in whole.chain(streams) {
        assert!(!text.contains(&game.key) && !text.contains(MANAGER), "{text}");
    }
}

#[test]
fn a_scorer_can_pass_on_their_own_link_and_no_other() {
    let server = Server::new();
    let (game, other) = (server.start(json!({})), server.start(json!({})));
    for key in [&game.key[..], MANAGER] {
        assert_eq!(
            server.send("GET", &game.at("link"), Some(key), &[]).expect(200)["key"],
            game.key
        );
    }
    server.send("GET", &other.at("link"), Some(&game.key), &[]).refused(403, "wrong-key");

    crate::manager::Manager::start(&server, json!({}));
    let cards = &server.get_as_manager("/api/events/1/keys").expect(200)["lawns"];
    let link = |lawn| {
        server.send(
            "GET",
            &format!("/api/events/1/lawns/{lawn}/link"),
            cards[0]["key"].as_str(),
            &[],
        )
    };
    assert_eq!(link(1).expect(200), cards[0]);
    link(2).refused(403, "wrong-key");
}
