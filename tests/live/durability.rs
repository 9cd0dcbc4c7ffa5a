//! Nothing that was confirmed is lost.

use std::time::Duration;

use serde_json::{Value, json};

use crate::harness::{Client, Dice, Folder, Reply, Scorer, Server, eventually, tap};
use crate::manager;

fn logged_ids(client: &Client, game: &Scorer) -> Vec<Value> {
    let log = client.get(&game.at("log.json")).expect(200);
    log["actions"].as_array().unwrap().iter().map(|entry| entry["id"].clone()).collect()
}

fn assert_sound(folder: &Folder) {
    let file = rusqlite::Connection::open(folder.db()).unwrap();
    let verdict: String = file.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(verdict, "ok");
}

/// Taps until the server is gone, and gives the tap that got no answer.
fn tap_until_cut_off(game: &mut Scorer, confirmed: &mut Vec<Value>) -> Value {
    loop {
        let envelope = game.wrap(tap("S"));
        let body = envelope.to_string();
        match game.client.try_send("POST", &game.at("actions"), Some(&game.key), body.as_bytes()) {
            Ok(reply) => game.last = reply.expect(200)["last"].clone(),
            Err(_) => return envelope,
        }
        confirmed.push(envelope["id"].clone());
    }
}

#[test]
fn a_hundred_kills_lose_and_double_nothing() {
    let (mut server, mut dice, mut games) = (Server::new(), Dice(2017), Vec::new());
    for _ in 0..10 {
        let (mut game, mut confirmed) = (server.start(json!({})), Vec::new());
        for _ in 0..10 {
            let delay = Duration::from_micros(dice.below(40_000) as u64);
            let (folder, unanswered) = std::thread::scope(|scope| {
                let phone = scope.spawn(|| tap_until_cut_off(&mut game, &mut confirmed));
                std::thread::sleep(delay);
                (server.kill(), phone.join().unwrap())
            });
            server = folder.serve();
            assert!(logged_ids(&server, &game).starts_with(&confirmed));

            // It may or may not have been stored. The phone sends it again either way.
            game.client = server.client.clone();
            game.send(&unanswered).expect(200);
            confirmed.push(unanswered["id"].clone());
        }
        games.push((game, confirmed));
    }
    for (game, confirmed) in games {
        assert_eq!(logged_ids(&server, &game), confirmed);
    }
    assert_sound(&server.kill());
}

#[test]
fn a_backup_during_play_opens_whole() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    let mut phone = game.clone();
    let backups = std::thread::scope(|scope| {
        let playing = scope.spawn(|| phone.play(&"S ".repeat(100)));
        let mut backups = Vec::new();
        while backups.is_empty() || (!playing.is_finished() && backups.len() < 5) {
            backups.push((logged_ids(&server, &game), server.get_as_manager("/api/backup").body));
        }
        playing.join().unwrap();
        backups
    });
    let confirmed = logged_ids(&server, &game);
    for (before, backup) in backups {
        let copy = Folder::holding(&backup).serve();
        let copied = logged_ids(&copy, &game);
        assert!(copied.starts_with(&before) && confirmed.starts_with(&copied));
        game = copy.scorer(&game.path, &game.key);
        game.play("H");
        assert_sound(&copy.kill());
    }
}

#[test]
fn after_a_lull_the_one_file_holds_everything() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    let state = game.play("1 2 1");
    eventually(|| server.folder.beside("-wal").metadata().unwrap().len() == 0);
    let copy = Folder::holding(&std::fs::read(server.kill().db()).unwrap()).serve();
    assert_eq!(copy.get(&game.path).expect(200), state);
}

#[cfg(unix)]
#[test]
fn ctrl_c_says_so_if_a_reader_keeps_scores_out_of_the_one_file() {
    let folder = Folder::new();
    let mut command = crate::harness::serve_command(&folder.db(), 0);
    command.stderr(std::process::Stdio::piped());
    let mut server = folder.serve_by(command);
    let reader = rusqlite::Connection::open(folder.db()).unwrap();
    reader.execute_batch("BEGIN; SELECT * FROM games").unwrap();
    server.start(json!({})).play("1");
    server.stop("INT");
    let messages = std::io::read_to_string(server.process.0.stderr.take().unwrap()).unwrap();
    assert!(messages.contains("keep the two together"), "{messages}");
}

#[cfg(unix)]
#[test]
fn after_ctrl_c_or_a_closed_terminal_the_one_file_holds_everything() {
    for signal in ["INT", "HUP", "TERM"] {
        let mut server = Server::new();
        let mut game = server.start(json!({}));
        let state = game.play("1 2 1");
        let _open = server.watch("/api/stream");
        server.stop(signal);
        assert!(!server.folder.beside("-wal").exists());
        let copy = Folder::holding(&std::fs::read(server.folder.db()).unwrap()).serve();
        assert_eq!(copy.get(&game.path).expect(200), state);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn under_nohup_a_closed_terminal_stops_nothing() {
    let server = Folder::new().serve_after("trap '' HUP");
    server.signal("HUP");
    server.start(json!({})).play(&"S ".repeat(20));
}

/// The server gets a disk of 1 MiB to itself, which not every system lets a user make.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs `unshare --map-root-user --mount`"]
fn on_a_full_disk_a_tap_is_refused_and_taken_when_there_is_room() {
    let folder = Folder::new();
    let mut command = std::process::Command::new("unshare");
    let script = r#"mount -t tmpfs -o size=1m small "$0" && exec "$@""#;
    command.args(["--map-root-user", "--mount", "sh", "-c", script]).arg(folder.path());
    command
        .arg(crate::harness::PROGRAM)
        .args(crate::harness::serve_command(&folder.db(), 0).get_args());
    let server = folder.serve_by(command);
    let mut game = server.start(json!({}));
    let filler = format!("/proc/{}/root{}/filler", server.process.0.id(), folder.path().display());

    // A lull may empty the write-ahead file, which makes room for a few more taps.
    let mut taken = 0;
    let refused = loop {
        std::fs::write(&filler, vec![0; 1 << 20]).unwrap_err();
        let envelope = game.wrap(tap("S"));
        match game.send(&envelope) {
            reply if reply.status == 200 => taken += 1,
            reply => break (reply.refused(507, "disk-full"), envelope).1,
        }
    };
    assert_eq!(game.state()["actions"], taken);
    assert!(server.troubles().contains("is full"));
    std::fs::remove_file(filler).unwrap();
    assert_eq!(game.send(&refused).expect(200)["actions"], taken + 1);
    assert_eq!(server.troubles(), "");
}

/// A limit on the size of files stands in for a full disk, which takes privileges to make.
#[cfg(target_os = "linux")]
#[test]
fn a_tap_that_cannot_be_written_is_refused_and_taken_later() {
    let server = Folder::new().serve_after("trap '' XFSZ");
    let limit = |size| {
        let (process, limits) = (server.process.0.id() as i32, (size, rlimit::INFINITY));
        rlimit::prlimit(process, rlimit::Resource::FSIZE, Some(limits), None).unwrap();
    };
    let mut game = server.start(json!({}));
    let before = game.play("1");
    let mut watcher = server.watch(&game.at("stream"));
    watcher.state();
    // A reader keeps a lull from emptying the write-ahead file, which would make room.
    let reader = rusqlite::Connection::open(server.folder.db()).unwrap();
    reader.execute_batch("BEGIN; SELECT * FROM games").unwrap();

    // Room for a part of the write, as on a disk that fills during it.
    limit(server.folder.path().join("day.db-wal").metadata().unwrap().len() + 5000);
    let refused = game.wrap(tap("2"));
    game.send(&refused).refused(500, "storage");
    server.try_start(json!({})).refused(500, "storage");
    assert_eq!(server.get("/api/games").expect(200), json!({ "games": [before] }));

    drop(reader);
    limit(rlimit::INFINITY);
    assert_eq!(game.send(&refused).expect(200), watcher.state());
    let after = game.play("1");
    assert_eq!((&after["score"], watcher.state()), (&json!([2, 1]), after.clone()));
    assert_eq!(server.kill().serve().get(&game.path).expect(200), after);
}

#[test]
fn the_file_itself_refuses_to_change_a_log() {
    let server = Server::new();
    server.start(json!({})).play("1");
    let folder = server.kill();
    let file = rusqlite::Connection::open(folder.db()).unwrap();
    for change in [
        "UPDATE game_actions SET at = 0",
        "DELETE FROM game_actions",
        "UPDATE games SET created = 0",
        "DELETE FROM games",
    ] {
        assert!(file.execute_batch(change).unwrap_err().to_string().contains("append-only"));
    }
}

#[test]
fn a_start_that_is_sent_again_starts_nothing() {
    let starts: [fn(&Client, Value) -> Reply; 2] = [Client::try_start, manager::try_start];
    for start in starts {
        let server = Server::new();
        let first = start(&server, json!({ "request_id": "a" })).expect(201);
        let server = server.kill().serve();
        assert_eq!(start(&server, json!({ "request_id": "a" })).expect(201), first);
        for (id, fields) in (2..).zip([json!({ "request_id": "b" }), json!({}), json!({})]) {
            assert_eq!(start(&server, fields).expect(201)["id"], id);
        }
        start(&server, json!({ "request_id": "a", "best_of": 3 })).refused(409, "id-reused");
        let others = json!({ "request_id": "a", "names": ["Cy", "Di"] });
        start(&server, others).refused(409, "id-reused");
        start(&server, json!({ "request_id": "" })).refused(422, "bad-id");
    }
}
