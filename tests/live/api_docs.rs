//! The API's documented examples, run in order as they are printed.

use std::collections::HashMap;

use serde_json::Value;

use crate::harness::{MANAGER, Server, assert_has};

/// Gives each placeholder, such as `GAME_KEY`, the value that the server has in its place.
fn bind(shown: &mut Value, answer: &Value, keys: &mut HashMap<String, String>) {
    match shown {
        Value::String(name) if name.ends_with("_KEY") => {
            let key = answer.as_str().unwrap_or_else(|| panic!("no key in place of {name}"));
            *name = keys.entry(name.clone()).or_insert(key.to_owned()).clone();
        }
        Value::Array(items) => {
            items.iter_mut().enumerate().for_each(|(at, item)| bind(item, &answer[at], keys));
        }
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(name, field)| bind(field, &answer[name], keys));
        }
        _ => {}
    }
}

#[test]
fn the_documented_calls_get_the_documented_answers() {
    run_examples(include_str!("../../docs/api.md"));
    run_examples(include_str!("../../docs/api-events.md"));
    run_examples(include_str!("../../docs/api-study.md"));
}

fn run_examples(page: &str) {
    let server = Server::new();
    let mut keys = HashMap::from([("MANAGER_KEY".to_owned(), MANAGER.to_owned())]);
    let examples: Vec<_> = page.split("```http\n").skip(1).collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (request, rest) = example.split_once("\n```\n").unwrap();
        let (head, body) = request.split_once("\n\n").unwrap_or((request, ""));
        let (method, path) = head.lines().next().unwrap().split_once(' ').unwrap();
        let key = head.split_once("Authorization: Bearer ").map(|(_, name)| &keys[name][..]);
        let reply = server.send(method, path, key, body.as_bytes());

        let (_, shown) = rest.split_once("```json\n").expect("each call shows its answer");
        let (status, shown) = shown.split_once("\n```").unwrap().0.split_once(' ').unwrap();
        let answer = reply.expect(status.parse().unwrap());
        let mut shown = serde_json::from_str(shown).unwrap();
        bind(&mut shown, &answer, &mut keys);
        assert_has(&answer, shown);
    }
}
