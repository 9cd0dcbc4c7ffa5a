//! A server that cannot start says why, and leaves the file as it was.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::net::TcpListener;
use std::path::Path;
use std::process::Stdio;

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use serde_json::json;

use crate::harness::{Folder, Process, Server, assert_has, serve_command};

/// Gives the message.
#[track_caller]
pub fn assert_refused(db: &Path, port: u16, reason: &str) -> String {
    let bytes = || [fs::read(db).ok(), fs::read(db.with_extension("db-wal")).ok()];
    let before = bytes();
    let child = serve_command(db, port).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut process = Process(child.unwrap());
    let greeting = BufReader::new(process.0.stdout.take().unwrap()).lines().next();
    assert!(greeting.is_none(), "it started");
    let mut message = String::new();
    process.0.stderr.take().unwrap().read_to_string(&mut message).unwrap();
    assert_eq!(process.0.wait().unwrap().code(), Some(2));
    assert!(message.contains(reason), "{message}");
    assert!(bytes() == before, "the file changed");
    message
}

fn files(folder: &Folder) -> usize {
    fs::read_dir(folder.path()).unwrap().count()
}

#[test]
fn it_makes_its_folder_and_listens_on_loopback() {
    let folder = Folder::new();
    let db = folder.path().join("club").join("autumn").join("day.db");
    let server = folder.serve_by(serve_command(&db, 0));
    assert!(server.address.starts_with("http://127.0.0.1:"));
    assert_has(&server.get("/api/server").expect(200), json!({ "lan": false }));
    let about = server.get_as_manager("/api/manager").expect(200);
    assert_has(&about, json!({ "file": db, "previous_address": null }));
}

#[test]
fn a_port_in_use_creates_nothing() {
    let (folder, taken) = (Folder::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    assert_refused(&folder.db(), taken.local_addr().unwrap().port(), "is in use");
    assert_eq!(files(&folder), 0);
}

#[test]
fn a_foreign_file_is_left_alone() {
    let other = Folder::new();
    let notes = "PRAGMA journal_mode = WAL; CREATE TABLE notes (text)";
    Connection::open(other.db()).unwrap().execute_batch(notes).unwrap();
    let marked_by_chance = [&[0; 68][..], b"Rfre", &[0; 500]].concat();
    for bytes in [b"Ada,Bea,7-5\n".to_vec(), fs::read(other.db()).unwrap(), marked_by_chance] {
        let folder = Folder::holding(&bytes);
        assert_refused(&folder.db(), 0, "not a Referee file");
        assert_eq!(files(&folder), 1);
    }
}

#[test]
fn a_newer_file_is_left_alone_even_if_its_release_was_killed() {
    for was_killed in [false, true] {
        let folder = Server::new().kill();
        let file = Connection::open(folder.db()).unwrap();
        file.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, was_killed).unwrap();
        file.execute_batch("PRAGMA user_version = 1000").unwrap();
        drop(file);
        assert_refused(&folder.db(), 0, "newer release");
    }
}

#[test]
fn a_file_that_was_cut_short_is_called_damaged() {
    let backup = Server::new().get_as_manager("/api/backup").body;
    let folder = Folder::holding(&backup[..backup.len() / 2]);
    assert_refused(&folder.db(), 0, "damaged");
}

#[test]
fn a_second_server_leaves_the_first_one_its_file() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    assert_refused(&server.folder.db(), 0, "another `referee serve` is using it");
    game.play("1");
}

#[cfg(unix)]
#[test]
fn so_does_one_that_comes_through_a_link() {
    let (folder, other) = (Folder::new(), Folder::new());
    // The first server's own name is a link to a file that it has yet to make.
    std::os::unix::fs::symlink(folder.db(), other.db()).unwrap();
    let server = other.serve();
    let mut game = server.start(json!({}));
    let (hard, soft) = (folder.path().join("hard.db"), folder.path().join("soft.db"));
    fs::hard_link(folder.db(), &hard).unwrap();
    std::os::unix::fs::symlink(folder.db(), &soft).unwrap();
    for name in [&folder.db(), &hard, &soft] {
        assert_refused(name, 0, "another `referee serve` is using it");
    }
    let state = game.play("1");

    let other = server.kill();
    assert_refused(&hard, 0, "were left behind in");
    assert_eq!(other.serve().get(&game.path).expect(200), state);
}

#[test]
fn scores_that_are_only_in_the_wal_file_are_never_parted_from_their_file() {
    let server = Server::new();
    let backup = server.get_as_manager("/api/backup").body;
    // A reader keeps a lull from emptying the write-ahead file.
    let reader = Connection::open(server.folder.db()).unwrap();
    reader.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).unwrap();
    reader.execute_batch("BEGIN; SELECT * FROM games").unwrap();
    let state = server.start(json!({})).play("1 2 1");
    let folder = server.kill();
    drop(reader);

    let moved = folder.path().join("moved.db");
    fs::rename(folder.db(), &moved).unwrap();
    assert_refused(&folder.db(), 0, "put the file back");
    assert_refused(&moved, 0, "were left behind in");
    fs::write(folder.db(), backup).unwrap();
    assert_refused(&folder.db(), 0, "put that file back");
    fs::rename(moved, folder.db()).unwrap();
    assert_eq!(folder.serve().get("/api/games/1").expect(200), state);
}

#[test]
fn a_refusal_can_be_had_in_slovak() {
    let folder = Folder::holding(b"Ada,Bea,7-5");
    let command = format!("serve --port 0 --lang sk --db {}", folder.db().display());
    assert!(crate::harness::run(&command, b"").2.contains("nie je to súbor programu Referee"));
}

#[test]
fn a_place_that_cannot_be_written_is_named() {
    let folder = Folder::holding(b"a file, where a folder should be");
    assert_refused(&folder.db().join("day.db"), 0, "a folder that you can write to");
    assert_refused(folder.path(), 0, "a folder that you can write to");
    // Not even root can make a file there.
    #[cfg(target_os = "linux")]
    assert_refused(Path::new("/proc/self/day.db"), 0, "a folder that you can write to");
}
