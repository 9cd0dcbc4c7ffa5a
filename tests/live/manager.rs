//! The manager of one event, and the phones at its lawns.

use serde_json::{Value, json};

use crate::harness::{Client, Reply, Scorer, Server, output};

pub const NAMES: [&str; 12] =
    ["Ada", "Bea", "Cyr", "Dov", "Eva", "Fil", "Gus", "Hal", "Ida", "Ján", "=Kim", "Zoe; Z"];

pub struct Manager(pub Scorer);

/// A block of four at croquet on two lawns, or whatever `fields` say instead.
fn setup(fields: Value) -> Value {
    let mut setup =
        json!({ "name": "Club day", "game": "croquet", "names": NAMES[..4], "lawns": 2 });
    setup.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    setup
}

pub fn try_start(client: &Client, fields: Value) -> Reply {
    client.post("/api/events", &client.manager, &setup(fields))
}

pub fn preview(client: &Client, fields: Value) -> Reply {
    client.post("/api/events/preview", &client.manager, &setup(fields))
}

/// "P01", "P02" and so on, for an event that is larger than [`NAMES`].
pub fn numbered(count: usize) -> Vec<String> {
    (1..=count).map(|number| format!("P{number:02}")).collect()
}

pub fn confirmed(mut action: Value) -> Value {
    action["confirm"] = json!(true);
    action
}

/// One field of each item of a list.
pub fn each(items: &Value, field: &str) -> Value {
    list(items).iter().map(|item| item[field].clone()).collect()
}

pub fn matches_of(state: &Value, stage: &str) -> Value {
    list(&state["matches"]).iter().filter(|own| own["stage"] == stage).cloned().collect()
}

/// The matches that are on the lawns.
pub fn called(state: &Value) -> Vec<&Value> {
    let ids = list(&state["lawns"]).iter().filter_map(|seat| seat["match"].as_u64());
    ids.map(|id| list(&state["matches"]).iter().find(|own| own["id"] == id).unwrap()).collect()
}

/// The action by which whoever was entered first wins a match, with `score` from their side.
pub fn to_seed(state: &Value, fixture: &Value, [won, lost]: [u8; 2]) -> Value {
    let seed = |side: usize| {
        list(&state["players"]).iter().position(|own| own["name"] == fixture["names"][side])
    };
    let score = if seed(0) < seed(1) { format!("{won}-{lost}") } else { format!("{lost}-{won}") };
    json!({ "type": "result", "match": fixture["id"], "score": score })
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Whether both players are known and it has no result.
pub fn is_open(fixture: &Value) -> bool {
    (fixture["status"] == "waiting" || fixture["status"] == "in_progress")
        && !list(&fixture["names"]).contains(&Value::Null)
}

impl Manager {
    #[track_caller]
    pub fn start(client: &Client, fields: Value) -> Manager {
        let id = &try_start(client, fields).expect(201)["id"];
        Manager::of(client, &format!("/api/events/{id}"))
    }

    pub fn of(client: &Client, path: &str) -> Manager {
        Manager(client.scorer(path, &client.manager))
    }

    pub fn state(&self) -> Value {
        self.0.state()
    }

    #[track_caller]
    pub fn act(&mut self, action: Value) -> Value {
        self.0.act(action)
    }

    pub fn matches(&self) -> Vec<Value> {
        list(&self.state()["matches"]).to_vec()
    }

    pub fn knockout(&self) -> Vec<Value> {
        self.matches().into_iter().filter(|fixture| fixture["stage"] == "knockout").collect()
    }

    /// The action by which `winner` beats `loser` 7 to `against`, in their first match.
    pub fn beats(&self, winner: &str, loser: &str, against: u8) -> Value {
        let is_theirs = |fixture: &Value| {
            [winner, loser].iter().all(|name| list(&fixture["names"]).contains(&json!(name)))
        };
        let fixture = self.matches().into_iter().find(is_theirs).unwrap();
        let score = if fixture["names"][0] == winner {
            format!("7-{against}")
        } else {
            format!("{against}-7")
        };
        json!({ "type": "result", "match": fixture["id"], "score": score })
    }

    /// Gives each open match to the better seed, until there is none.
    pub fn play_to_seed(&mut self) {
        let mut state = self.state();
        while let Some(fixture) = list(&state["matches"]).iter().find(|fixture| is_open(fixture)) {
            let seed = |side: usize| NAMES.iter().position(|name| fixture["names"][side] == *name);
            let score = if seed(0) < seed(1) { "7-3" } else { "3-7" };
            state = self.act(json!({ "type": "result", "match": fixture["id"], "score": score }));
        }
    }

    /// Gives each open match that `is_wanted` to whoever was entered first, until there is none.
    #[track_caller]
    pub fn play_where(&mut self, score: [u8; 2], is_wanted: impl Fn(&Value) -> bool) -> Value {
        let mut state = self.state();
        while let Some(own) = list(&state["matches"]).iter().find(|it| is_open(it) && is_wanted(it))
        {
            state = self.act(to_seed(&state, own, score));
        }
        state
    }

    #[track_caller]
    pub fn play_all(&mut self) -> Value {
        self.play_where([7, 3], |_| true)
    }

    /// Kills the server, and checks that the next one gives the same event.
    #[track_caller]
    pub fn restart(&mut self, server: Server) -> Server {
        let before = self.state();
        let server = server.kill().serve();
        *self = Manager::of(&server, &self.0.path);
        assert_eq!(self.state(), before);
        server
    }

    pub fn printout(&self, name: &str) -> String {
        let reply = self.0.client.get(&self.0.at(name));
        assert_eq!(reply.status, 200);
        reply.text()
    }

    pub fn lawn_key(&self, lawn: usize) -> String {
        let keys = self.0.client.get_as_manager(&self.0.at("keys")).expect(200);
        keys["lawns"][lawn - 1]["key"].as_str().unwrap().to_owned()
    }

    /// The phone at `lawn`, on the game that is there now.
    pub fn phone(&self, lawn: usize) -> Scorer {
        let game = &self.state()["lawns"][lawn - 1]["game"];
        self.0.client.scorer(&format!("/api/games/{game}"), &self.lawn_key(lawn))
    }

    /// Checks that `referee standings` makes the event's own tables of its download.
    #[track_caller]
    pub fn assert_csv_agrees(&self, state: &Value, separator: &str) {
        let csv = self.0.client.get(&self.0.at(&format!("results.csv?separator={separator}"))).body;
        // The file leaves out whoever has no place, and so a block in which nobody has one.
        let tables = |blocks: &Value| -> Vec<Value> {
            let tables = list(blocks).iter().map(|block| {
                let rows = list(&block["rows"]).iter().filter(|row| !row["place"].is_null());
                json!([block["name"], rows.collect::<Vec<_>>(), block["ties"]])
            });
            tables.filter(|table| table[1] != json!([])).collect()
        };
        if !tables(&state["blocks"]).is_empty() {
            let ranked: Value =
                serde_json::from_str(&output("standings --format json", &csv)).unwrap();
            assert_eq!(tables(&ranked["blocks"]), tables(&state["blocks"]));
            assert_eq!(
                [&ranked["order"], &ranked["walkover"]],
                [&state["order"], &state["walkover"]]
            );
        }
    }
}
