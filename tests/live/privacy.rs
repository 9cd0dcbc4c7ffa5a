//! What is kept from other users of the computer, from other sites, and from next term's pupils.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use rusqlite::config::DbConfig;
use serde_json::{Value, json};

use crate::harness::{Folder, MANAGER, Process, Server, assert_has, serve_command, tap};
use crate::manager::{Manager, list};

/// The whole answer to a GET with these headers.
fn fetch(server: &Server, path: &str, headers: &str) -> String {
    let mut connection = TcpStream::connect(&server.address["http://".len()..]).unwrap();
    write!(connection, "GET {path} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n\r\n").unwrap();
    std::io::read_to_string(connection).unwrap()
}

#[cfg(unix)]
#[test]
fn the_file_its_backups_and_its_folder_are_the_owners_alone() {
    use std::os::unix::fs::PermissionsExt;
    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let server = Folder::new().serve_after("umask 0");
    server.start(json!({})).play("1");
    let folder = server.kill().serve_after("umask 0").kill();
    let mut files = Vec::from(["", "-wal", "-shm", "-lock"].map(|ending| folder.beside(ending)));
    files.push(folder.backups().remove(0));
    let folders = [folder.path().to_owned(), folder.beside("-backups")];
    let open_up = || {
        for path in files.iter().chain(&folders) {
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
    };
    let is_private = |path: &std::path::PathBuf| mode(path) & 0o077 == 0;
    assert!(files.iter().chain(&folders).all(is_private));
    open_up();
    folder.serve();
    assert!(files.iter().chain(&folders).all(is_private));

    // A folder with other things in it is not Referee's to lock.
    open_up();
    fs::write(folder.path().join("minutes.txt"), "").unwrap();
    folder.serve();
    assert!(files.iter().all(is_private) && mode(folder.path()) == 0o755);
}

#[test]
fn a_key_from_the_environment_is_neither_printed_nor_stored() {
    let folder = Folder::new();
    let mut command = serve_command(&folder.db(), 0);
    let mut process = Process(command.stdout(Stdio::piped()).spawn().unwrap());
    let bytes = std::io::BufReader::new(process.0.stdout.take().unwrap()).bytes();
    let mut greeting = String::new();
    for byte in bytes {
        greeting.push(byte.unwrap().into());
        if greeting.contains("Ctrl-C") {
            break;
        }
    }
    assert!(greeting.contains("/manage#key=\n") && !greeting.contains(MANAGER), "{greeting}");
    for file in ["", "-wal"].map(|ending| fs::read(folder.beside(ending)).unwrap()) {
        assert!(!String::from_utf8_lossy(&file).contains(MANAGER));
    }
}

#[test]
fn a_backup_holds_no_managers_key_and_opens_with_a_new_one() {
    let server = Folder::new().serve_with_own_key();
    let (first, game) = (server.manager.clone(), server.start(json!({})));
    server.post("/api/manager/key", &first, &json!({})).expect(200);
    let server = server.kill().serve_with_own_key();
    let unasked = fs::read(&server.folder.backups()[0]).unwrap();
    for backup in [server.get_as_manager("/api/backup").body, unasked] {
        let text = String::from_utf8_lossy(&backup);
        assert!(!text.contains(&first) && !text.contains(&server.manager));
        let copy = Folder::holding(&backup).serve_with_own_key();
        assert!(copy.manager.len() == 32 && copy.manager != server.manager);
        copy.scorer(&game.path, &game.key).play("1");
    }
}

#[test]
fn only_the_computers_own_names_and_the_listed_ones_are_answered() {
    let folder = Folder::new();
    let mut command = serve_command(&folder.db(), 0);
    command.args(["--host", "Scores.Club.test"]);
    let server = folder.serve_by(command);
    let own = gethostname::gethostname().into_string().unwrap();
    let status =
        |host: &str, path| fetch(&server, path, &format!("Host: {host}"))[9..12].to_owned();
    for host in
        ["localhost:1", "LOCALHOST.", "127.0.0.1", "[::1]:80", &own, "scores.club.test:8713"]
    {
        assert_eq!(status(host, "/api/games"), "200", "{host}");
    }
    for host in
        ["site.test", "localhost.site.test", "127.0.0.1.site.test", "a@localhost", "192.0.2.77", ""]
    {
        for path in ["/api/games", "/api/stream", "/", "/web/icon.svg", "/nothing"] {
            assert_eq!(status(host, path), "421", "{host} {path}");
        }
    }
}

/// The header that the manager's browser sends.
fn cookie(server: &Server) -> String {
    let reply = server.get_as_manager("/api/manager");
    format!("Cookie: {}", reply.headers["set-cookie"].to_str().unwrap().split(';').next().unwrap())
}

/// Moves all that is in a file this many days into the past.
fn age(folder: &Folder, days: u32) {
    let file = rusqlite::Connection::open(folder.db()).unwrap();
    file.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false).unwrap();
    for (table, time) in [
        ("games", "created"),
        ("events", "created"),
        ("game_actions", "at"),
        ("event_entries", "at"),
    ] {
        file.execute_batch(&format!("UPDATE {table} SET {time} = {time} - {days} * 86400"))
            .unwrap();
    }
}

/// Games 1 and 2, and event 1 with games 3 and 4, each last played this many days ago.
fn last_played(days: u32) -> (Server, String) {
    let server = Server::new();
    let mut game = server.start(json!({}));
    game.play("1");
    server.start(json!({}));
    Manager::start(&server, json!({})).act(json!({ "type": "lawns", "count": 2 }));
    server.scorer("/api/games/3", MANAGER).play("1");
    let folder = server.kill();
    age(&folder, days);
    (folder.serve(), game.key)
}

fn listed(server: &Server, key: Option<&str>) -> Value {
    let ids = |kind: &str| {
        let all = server.send("GET", &format!("/api/{kind}"), key, &[]).expect(200);
        Value::from_iter(list(&all[kind]).iter().map(|own| own["id"].clone()))
    };
    json!([ids("games"), ids("events")])
}

#[test]
fn what_has_been_idle_for_14_days_needs_the_managers_key() {
    let everything = json!([[4, 3, 2, 1], [1]]);
    assert_eq!(listed(&last_played(13).0, None), everything);

    let (server, key) = last_played(14);
    assert_eq!(
        (listed(&server, None), listed(&server, Some(MANAGER))),
        (json!([[], []]), everything)
    );
    assert_eq!(server.watch("/api/stream").event().unwrap().0, "ready");
    let pass = cookie(&server);
    let of_game = ["", "/ahead", "/guide", "/log.json", "/record.txt", "/scorecard.svg"];
    let of_event = [
        "",
        "/results.csv",
        "/draw.html",
        "/results.html",
        "/lawns/1",
        "/players",
        "/next?player=Ada",
        "/link",
        "/cross-tables",
    ];
    let paths =
        [1, 3].into_iter().flat_map(|id| of_game.map(|call| format!("/api/games/{id}{call}")));
    for path in paths.chain(of_event.map(|call| format!("/api/events/1{call}"))) {
        assert!(!server.get(&path).refused(401, "private").to_string().contains("Ada"));
        server.send("GET", &path, Some(&key), &[]).refused(403, "private");
        assert_eq!(server.get_as_manager(&path).status, 200);
        assert!(fetch(&server, &path, &pass).starts_with("HTTP/1.1 200"));
    }
    for stream in ["games/1", "games/3", "events/1", "events/1/lawns/1"] {
        server.get(&format!("/api/{stream}/stream")).refused(401, "private");
    }
    server.send("GET", "/api/games/1/actions", Some(&key), &[]).refused(403, "private");
    // The cookie only reads, and a new key for the manager ends it.
    assert!(fetch(&server, "/api/backup", &pass).starts_with("HTTP/1.1 401"));
    let server = server.kill().serve_with_own_key();
    let pass = cookie(&server);
    server.post("/api/manager/key", &server.manager, &json!({})).expect(200);
    assert!(fetch(&server, "/api/games/1", &pass).starts_with("HTTP/1.1 401"));
}

#[test]
fn play_or_the_managers_choice_makes_it_public_again_and_a_correction_does_not() {
    let (server, key) = last_played(100);
    let mut board = server.watch("/api/stream");
    board.event();
    let rename = json!({ "type": "rename", "names": ["Cy", "Di"] });
    server.post("/api/games/2/corrections", MANAGER, &rename).expect(200);
    let after = &server.get_as_manager("/api/games/1").expect(200)["last"];
    let envelope = json!({ "id": "late", "after": after, "action": tap("2") });
    server.post("/api/games/1/actions", &key, &envelope).refused(403, "private");
    assert_eq!(server.post("/api/games/1/actions", MANAGER, &envelope).expect(200), board.state());
    assert_eq!(listed(&server, None), json!([[1], []]));

    let list_as = |path: &str, listing| {
        server.post(&format!("/api/{path}/listing"), MANAGER, &json!({ "listing": listing }))
    };
    assert_has(&list_as("events/1", "public").expect(200), json!({ "is_private": false }));
    list_as("games/2", "public").expect(200);
    list_as("games/3", "hidden").refused(422, "in-event");
    assert_eq!(listed(&server, None), json!([[4, 3, 2, 1], [1]]));
    assert_has(&list_as("events/1", "usual").expect(200), json!({ "is_private": true }));
    assert_eq!(listed(&server.kill().serve(), None), json!([[2, 1], []]));
}

#[test]
fn an_upgrade_does_not_count_as_play() {
    let folder = Folder::holding(include_bytes!("../fixtures/live/schema-3.db"));
    age(&folder, 1000);
    assert_eq!(listed(&folder.serve(), None), json!([[], []]));
}
