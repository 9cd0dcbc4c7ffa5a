//! What the tests of events that are played off handicaps share.

use serde_json::{Value, json};

use crate::harness::{Client, output};
use crate::manager::{Manager, list};

pub const MEMBERS: [(&str, i8); 8] = [
    ("Ada", 4),
    ("Bea", 9),
    ("Cyr", 10),
    ("Dov", 6),
    ("Eva", -2),
    ("Fil", 12),
    ("=Kim", 7),
    ("Zoe; Z", 7),
];

pub fn roster(members: &[(&str, i8)]) -> Value {
    members.iter().map(|(name, handicap)| json!({ "name": name, "handicap": handicap })).collect()
}

/// A handicap block of the first four [`MEMBERS`], or whatever `fields` say instead.
pub fn off_handicaps(fields: Value) -> Value {
    let mut setup = json!({ "play": "handicap", "roster": roster(&MEMBERS) });
    setup.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    setup
}

#[track_caller]
pub fn start(client: &Client, fields: Value) -> Manager {
    Manager::start(client, off_handicaps(fields))
}

/// The item of a list that has this name.
#[track_caller]
pub fn named<'v>(items: &'v Value, name: &str) -> &'v Value {
    list(items).iter().find(|own| own["name"] == name).expect(name)
}

impl Manager {
    pub fn cards(&self) -> Value {
        self.0.client.get(&self.0.at("cards")).expect(200)["players"].take()
    }

    /// Checks that `referee handicap cards` makes the event's own cards and next list of its downloads.
    #[track_caller]
    pub fn assert_cards_agree(&self, flags: &str) {
        let download = |name| {
            let reply = self.0.client.get_as_manager(&self.0.at(name));
            assert_eq!(reply.status, 200, "{}", reply.text());
            reply
        };
        let folder = tempfile::tempdir().unwrap();
        let [players, scheme] = ["players.csv", "scheme.toml"].map(|name| {
            std::fs::write(folder.path().join(name), download(name).body).unwrap();
            folder.path().join(name).display().to_string()
        });
        let results = download("results.csv");
        let run = |format| {
            let files = format!("--players {players} --scheme {scheme}");
            output(&format!("handicap cards {files} {flags} --format {format}"), &results.body)
        };
        let read: Value = serde_json::from_str(&run("json")).unwrap();
        for card in list(&self.cards()) {
            let own = named(&read["players"], card["name"].as_str().unwrap());
            assert_eq!(own, card, "{}", results.text());
        }
        let next = download("next-players.csv").text();
        let next = next.trim_start_matches('\u{feff}').lines();
        assert_eq!(Vec::from_iter(run("csv").lines()), Vec::from_iter(next));
    }
}
