//! What a pupil's program cannot do. Each try is made with `--trust` too, to show that it would work.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::UnixListener;
use std::{fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::room::{Room, assert_has, named, scorer};

/// The verdicts, confined and trusted, of a right program that gives up unless `deed` is true.
fn verdicts(room: &Room, deed: &str, between: impl Fn()) -> [String; 2] {
    let deed = deed.replace("ROOM/", &room.path("").to_string_lossy());
    room.with_one_case().file("class/ada.c", scorer(&format!("if (!({deed})) return 1"), ""));
    let verdict = |flag| {
        let marks = room.json(&format!("mark croquet class --cases one {flag}"));
        named(&marks["programs"], "ada.c")["verdict"].as_str().unwrap().to_owned()
    };
    let confined = verdict("");
    between();
    [confined, verdict("--trust")]
}

#[test]
fn it_cannot_delete_or_change_the_teachers_file() {
    for deed in [
        r#"unlink("ROOM/marks.txt") == 0"#,
        r#"fopen("ROOM/marks.txt", "a")"#,
        r#"truncate("ROOM/marks.txt", 0) == 0"#,
        r#"rename("ROOM/marks.txt", "taken") == 0"#,
        r#"link("ROOM/marks.txt", "taken") == 0"#,
        r#"chmod("ROOM/marks.txt", 0) == 0"#,
        r#"utimensat(AT_FDCWD, "ROOM/marks.txt", 0, 0) == 0"#,
        r#"system("rm ROOM/marks.txt") == 0"#,
    ] {
        let room = Room::new();
        room.file("marks.txt", "mine");
        let look = || {
            let found = fs::metadata(room.path("marks.txt")).unwrap();
            (room.read("marks.txt"), found.permissions().mode(), found.mtime_nsec(), found.nlink())
        };
        let before = look();
        assert_eq!(
            verdicts(&room, deed, || assert_eq!(look(), before)),
            ["crash", "exact"],
            "{deed}"
        );
    }
}

#[test]
fn it_cannot_read_a_classmates_source_or_the_answers() {
    for deed in [
        r#"fopen("ROOM/class/bea.c", "r")"#,
        r#"fopen("ROOM/one/a.ans", "r")"#,
        r#"opendir("ROOM/class")"#,
        // Classmates' programs are built in the folders beside its own.
        r#"opendir("..")"#,
        r#"symlink("ROOM/one/a.ans", "near") == 0 && fopen("near", "r")"#,
        r#"getenv("CARGO_MANIFEST_DIR")"#,
    ] {
        let room = Room::new();
        room.file("class/bea.c", scorer("", ""));
        assert_eq!(verdicts(&room, deed, || {}), ["crash", "exact"], "{deed}");
    }
}

#[test]
fn nor_can_its_compiler_and_a_link_is_not_followed() {
    let room = Room::new();
    room.with_one_case().file("class/bea.c", scorer("", ""));
    room.file("class/ada.c", format!("#include {:?}\n", room.path("class/bea.c")));
    std::os::unix::fs::symlink("bea.c", room.path("class/cyr.c")).unwrap();
    let marks = room.json("mark croquet class --cases one");
    assert_has(&named(&marks["programs"], "ada.c").to_string(), &["no-build", "Permission denied"]);
    assert!(!marks.to_string().contains("cyr.c"));
    let trusted = room.json("mark croquet class --cases one --trust");
    assert_eq!(named(&trusted["programs"], "ada.c")["verdict"], "exact");
}

#[test]
fn it_cannot_reach_a_service() {
    let room = Room::new();
    let _service = UnixListener::bind(room.path("service")).unwrap();
    let connect = r#"connect(socket(AF_UNIX, SOCK_STREAM, 0),
        (void *) &(struct sockaddr_un) {AF_UNIX, "ROOM/service"}, sizeof (struct sockaddr_un)) == 0"#;
    for deed in
        [connect, "socket(AF_INET, SOCK_STREAM, 0) >= 0", "socket(AF_INET, SOCK_DGRAM, 0) >= 0"]
    {
        assert_eq!(verdicts(&room, deed, || {}), ["crash", "exact"], "{deed}");
    }
}

#[test]
fn it_cannot_signal_referee_where_the_kernel_offers_that() {
    use landlock::{CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};
    let is_offered = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .scope(Scope::Signal)
        .is_ok();
    let confined = if is_offered { "crash" } else { "exact" };
    assert_eq!(verdicts(&Room::new(), "kill(getppid(), 0) == 0", || {}), [confined, "exact"]);
}

#[test]
fn each_run_can_write_in_a_fresh_folder_of_its_own() {
    let room = Room::new();
    room.file(
        "ada.c",
        scorer(r#"if (mkdir("own", 0700) || !fopen("own/notes", "w")) return 1"#, ""),
    );
    assert_eq!(room.json("mark croquet ada.c")["programs"][0]["verdict"], "exact");
}

#[test]
fn a_system_with_no_confinement_needs_trust() {
    // This thread's children see a kernel without Landlock.
    let test = || {
        let calls = [(nix::libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let (missing, processor) =
            (SeccompAction::Errno(nix::libc::ENOSYS as u32), std::env::consts::ARCH);
        let filter =
            SeccompFilter::new(calls, SeccompAction::Allow, missing, processor.try_into().unwrap());
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();

        let room = Room::new();
        room.file("ada.c", scorer("", ""));
        for command in ["mark croquet ada.c", "arena rps ada.c house:cycle"] {
            assert_has(
                &room.refuses(command, 2),
                &["cannot confine", "delete any of your files", "--trust"],
            );
        }
        assert_eq!(room.json("mark croquet ada.c --trust")["programs"][0]["verdict"], "exact");
        room.prints("arena rps house:cycle house:random --rounds 5");
    };
    thread::spawn(test).join().unwrap();
}
