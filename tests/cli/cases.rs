//! Runs each `[[case]]` of each file in `tests/cases`.
//!
//! A case has a `name` and `args`, and may have `stdin`, `files`, an `exit` status and parts of
//! `stderr`. With `or_refused`, it may instead be refused in those words. [`holds`] has the rest.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

use crate::run::{json_lines, referee};

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn fields(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn has_fields(found: &Value, wanted: &Value) -> bool {
    // TOML has no null.
    fields(wanted).all(|(key, value)| {
        found.get(key) == Some(if value == "null" { &Value::Null } else { value })
    })
}

/// Whether the output has what a case wants under this key.
fn holds(key: &str, wanted: &Value, output: &str) -> bool {
    let found = || json_lines(output).remove(0);
    let names = |sides: &Value| {
        BTreeSet::from_iter(list(sides).filter_map(Value::as_str).map(str::to_owned))
    };
    let drawn = || Vec::from_iter(list(&found()["matches"]).map(|own| names(&own["names"])));
    match key {
        "name" | "args" | "stdin" | "files" | "exit" | "stderr" | "or_refused" => true,
        "stdout" => output == text(wanted),
        "stdout_has" => output.contains(text(wanted)),
        "json" => {
            let lines = json_lines(output);
            lines.len() == list(wanted).count()
                && lines.iter().zip(list(wanted)).all(|(line, own)| has_fields(line, own))
        }
        "blocks" => list(&found()["blocks"]).map(|block| &block["name"]).eq(list(wanted)),
        "places" => {
            let found = found();
            let places = list(&found["blocks"][0]["rows"])
                .filter(|row| !row["place"].is_null())
                .map(|row| (text(&row["name"]).to_owned(), row["place"].clone()));
            json!(Map::from_iter(places)) == *wanted
        }
        "rows" => fields(wanted).all(|(name, wanted)| {
            let found = found();
            list(found.get("players").unwrap_or(&found["blocks"][0]["rows"]))
                .any(|row| row["name"] == **name && has_fields(row, wanted))
        }),
        "entrants" => BTreeSet::from_iter(drawn().into_iter().flatten()) == names(wanted),
        "pairs" => {
            let pairs = drawn().into_iter().filter(|pair| pair.len() == 2);
            BTreeSet::from_iter(pairs) == list(wanted).map(names).collect()
        }
        _ => panic!("no case may have the key {key}"),
    }
}

#[test]
fn every_case_passes() {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap();
    let paths = folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|own| own == "toml"));
    let files: Vec<Value> =
        paths.map(|path| toml::from_str(&fs::read_to_string(path).unwrap()).unwrap()).collect();
    assert!(!files.is_empty(), "no case was found");
    for case in files.iter().flat_map(|file| list(&file["case"])) {
        let run = list(&case["args"]).fold(referee(""), |run, argument| run.arg(text(argument)));
        let run = fields(&case["files"]).fold(run, |run, (name, own)| run.file(name, text(own)));
        let (status, output) = run.stdin(text(&case["stdin"])).run();
        let context = format!("{}\n{}{}", case["name"], output.stdout, output.stderr);
        let says = |part: &Value| output.stderr.contains(text(part));
        if status == Some(1) && output.stdout.is_empty() && case["or_refused"].is_string() {
            assert!(says(&case["or_refused"]), "{context}");
            continue;
        }
        assert_eq!(status.map(i64::from), case["exit"].as_i64().or(Some(0)), "{context}");
        assert!(list(&case["stderr"]).all(says), "{context}");
        assert!(fields(case).all(|(key, wanted)| holds(key, wanted, &output.stdout)), "{context}");
    }
}
