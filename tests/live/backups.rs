//! Backups are made unasked, and a damaged file is refused in favour of the newest good one.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{Folder, Server, eventually};
use crate::start_up::assert_refused;

fn game_in(backup: &Path) -> Value {
    let copy = Folder::holding(&fs::read(backup).unwrap()).serve().read_by_manager();
    copy.get("/api/games/1").expect(200)
}

#[test]
fn a_start_backs_up_what_is_new_and_nothing_else() {
    let server = Server::new();
    let state = server.start(json!({})).play("1 2");
    let folder = (0..3).fold(server, |server, _| server.kill().serve()).kill();
    let [backup] = &folder.backups()[..] else { panic!("{:?}", folder.backups()) };
    assert_eq!(game_in(backup), state);

    // A backup that has gone bad does not count.
    fs::write(backup, "").unwrap();
    assert_eq!(game_in(folder.serve().folder.backups().last().unwrap()), state);
}

#[cfg(unix)]
#[test]
fn a_file_that_holds_less_than_its_backup_is_warned_of_at_each_start() {
    let mut server = Server::new();
    let mut game = server.start(json!({}));
    server.stop("INT");
    let older = fs::read(server.folder.db()).unwrap();
    let mut server = server.kill().serve();
    game = server.scorer(&game.path, &game.key);
    game.play("1");
    server.stop("INT");
    let (folder, fullest) = (server.folder.clone(), server.folder.backups().pop().unwrap());
    fs::write(folder.db(), older).unwrap();
    for _ in 0..2 {
        let mut command = crate::harness::serve_command(&folder.db(), 0);
        command.stderr(std::process::Stdio::piped());
        let mut server = folder.serve_by(command);
        server.stop("INT");
        let warning = std::io::read_to_string(server.process.0.stderr.take().unwrap()).unwrap();
        assert!(warning.contains(&format!("{} holds scores", fullest.display())), "{warning}");
    }
}

#[test]
fn play_is_backed_up_as_it_goes() {
    let server = Server::new();
    for _ in 0..10 {
        server.start(json!({})).play(&"S ".repeat(50));
    }
    eventually(|| !server.folder.backups().is_empty());
    assert_eq!(game_in(&server.folder.backups()[0])["actions"], 50);
}

#[test]
fn an_upgrade_waits_for_a_backup_that_the_last_release_can_open() {
    let folder = Folder::holding(include_bytes!("../fixtures/live/9dc4979/every-entry.db"));
    fs::write(folder.beside("-backups"), "a file, where the folder should be").unwrap();
    assert_refused(&folder.db(), 0, "no backup could be made first");
    fs::remove_file(folder.beside("-backups")).unwrap();

    let backup = &folder.serve().folder.backups()[0];
    let file = rusqlite::Connection::open(backup).unwrap();
    assert_eq!(file.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(3));
    assert_eq!(game_in(backup)["score"], json!([4, 4]));
}

#[test]
fn a_backup_that_fails_stops_no_scoring_and_the_manager_is_told() {
    let server = Server::new();
    let game = server.start(json!({}));
    fs::write(server.folder.beside("-backups"), "").unwrap();
    let server = server.kill().serve();
    server.scorer(&game.path, &game.key).play("1");
    assert!(server.troubles().contains("No backup could be made"));
}

#[cfg(unix)]
#[test]
fn a_damaged_file_is_refused_untouched_and_the_newest_good_backup_is_named() {
    let mut server = Server::new();
    server.start(json!({})).play(&"1 2 ".repeat(6));
    server.stop("INT");
    let mut server = server.kill().serve();
    // Its rules fill pages of their own, which SQLite's check does not look into.
    let rules = format!("{}# {}", include_str!("../../rules/rps.toml"), "long ".repeat(2000));
    server.start(json!({ "game": null, "rules": rules }));
    server.stop("INT");
    let (folder, whole) = (server.folder.clone(), fs::read(server.folder.db()).unwrap());
    let [good, newest] = &folder.backups()[..] else { panic!("{:?}", folder.backups()) };
    assert_eq!(game_in(good)["score"], json!([6, 6]));
    fs::write(newest, &whole[..4096]).unwrap();

    let mut damaged =
        Vec::from([2000, 1, 4096, whole.len()].map(|cut| whole[..whole.len() - cut].to_vec()));
    for (page, filler) in (0..whole.len() / 4096).flat_map(|page| [(page, 0), (page, 0xA5)]) {
        let mut bytes = whole.clone();
        bytes[page * 4096..][..4096].fill(filler);
        damaged.push(bytes);
    }
    for bytes in damaged {
        fs::write(folder.db(), bytes).unwrap();
        assert!(assert_refused(&folder.db(), 0, "damaged").contains(good.to_str().unwrap()));
    }
    assert_eq!(folder.backups().len(), 2);
}
