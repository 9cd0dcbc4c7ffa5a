//! A class's worth of beginners' solutions.

use serde::Deserialize;

use crate::room::{Room, list, named};

#[derive(Deserialize)]
struct Class {
    program: Vec<Program>,
}

#[derive(Deserialize)]
struct Program {
    game: String,
    name: String,
    verdict: String,
    #[serde(default)]
    mistakes: Vec<String>,
    encoding: Option<String>,
    source: String,
}

fn assert_marked_as_decided(is_wanted: fn(&Program) -> bool) {
    let mut programs = toml::from_str::<Class>(include_str!("class.toml")).unwrap().program;
    programs.retain(is_wanted);
    let room = Room::new();
    for Program { game, name, encoding, source, .. } in &programs {
        let label = encoding.as_deref().unwrap_or("utf-8");
        let bytes = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(source).0;
        room.file(&format!("{game}/{name}"), bytes);
    }
    for game in ["prvok", "croquet"] {
        let marks = &room.json(&format!("mark {game} {game} --time-limit 1.5"))["programs"];
        let own = Vec::from_iter(programs.iter().filter(|program| program.game == game));
        assert_eq!(list(marks).len(), own.len());
        for Program { name, verdict, mistakes, .. } in own {
            let mark = named(marks, name);
            let found = (&mark["verdict"], list(&mark["mistakes"]));
            assert!(
                found.0 == verdict && found.1 == mistakes,
                "{name}: {found:?}\n{:#}",
                mark["proofs"]
            );
            let is_right = ["exact", "presentation"].contains(&verdict.as_str());
            assert_eq!(mark["passed"] == mark["total"], is_right, "{name}");
        }
    }
}

#[test]
fn those_in_c_get_the_verdicts_that_were_decided_for_them() {
    assert_marked_as_decided(|program| program.name.ends_with(".c"));
}

#[test]
#[ignore = "needs Python"]
fn so_do_those_in_python() {
    assert_marked_as_decided(|program| program.name.ends_with(".py"));
}

#[test]
#[ignore = "needs every language's tools"]
fn so_do_all_the_others() {
    assert_marked_as_decided(|own| !own.name.ends_with(".c") && !own.name.ends_with(".py"));
}
