//! Runs each `[[case]]` of each file in `tests/cases`. [`Case`] gives the format.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, panic};

use serde::Deserialize;
use serde_json::Value;

use crate::run::{assert_has, json_lines, referee};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    case: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    args: Vec<String>,
    #[serde(default)]
    stdin: String,
    #[serde(default)]
    exit: i32,
    /// Exactly this output.
    stdout: Option<String>,
    /// One JSON line for each entry, with at least these fields. `"null"` stands for null.
    json: Option<Vec<BTreeMap<String, Value>>>,
    /// Each of these appears in the messages.
    #[serde(default)]
    stderr: Vec<String>,
    /// The rows of the first block of standings have these places, and no other has one.
    places: Option<BTreeMap<String, u64>>,
}

impl Case {
    fn check(&self) {
        let run = self.args.iter().fold(referee(""), |run, argument| run.arg(argument));
        let output = run.stdin(&self.stdin).exits(self.exit);
        assert_has(&output.stderr, &self.stderr);
        if let Some(stdout) = &self.stdout {
            assert_eq!(&output.stdout, stdout);
        }
        if let Some(entries) = &self.json {
            assert_fields(&json_lines(&output.stdout), entries);
        }
        if let Some(places) = &self.places {
            assert_eq!(&first_block_places(&output.stdout), places);
        }
    }
}

fn assert_fields(lines: &[Value], entries: &[BTreeMap<String, Value>]) {
    assert_eq!(lines.len(), entries.len());
    for (line, fields) in lines.iter().zip(entries) {
        for (key, value) in fields {
            let value = if value == "null" { &Value::Null } else { value };
            assert_eq!(line.get(key), Some(value), "{key} in {line}");
        }
    }
}

fn first_block_places(json: &str) -> BTreeMap<String, u64> {
    let standings: Value = serde_json::from_str(json).unwrap();
    let rows = standings["blocks"][0]["rows"].as_array().unwrap();
    rows.iter()
        .filter_map(|row| Some((row["name"].as_str().unwrap().to_owned(), row["place"].as_u64()?)))
        .collect()
}

#[test]
fn every_case_passes() {
    let (mut count, mut failed) = (0, Vec::new());
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_none_or(|extension| extension != "toml") {
            continue;
        }
        let file: File = toml::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
        for case in file.case {
            count += 1;
            if panic::catch_unwind(|| case.check()).is_err() {
                failed.push(format!("{}: {}", path.display(), case.name));
            }
        }
    }
    assert!(count > 0, "no case was found");
    assert!(failed.is_empty(), "{failed:#?}");
}
