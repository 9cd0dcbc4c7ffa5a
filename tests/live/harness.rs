//! A real server on a free loopback port, and a client for it. The benchmark uses this too.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_referee");
pub const MANAGER: &str = "the-managers-key";

/// Numbers that are the same on every run.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// The rules of a game whose every pair of moves has a winner by chance, which is slow to solve.
pub fn random_rules(moves: usize, dice: &mut Dice) -> String {
    let mut beats = vec![Vec::new(); moves];
    for (own, other) in (0..moves).flat_map(|own| (0..own).map(move |other| (own, other))) {
        let (winner, loser) = [(own, other), (other, own)][dice.below(2)];
        beats[winner].push(format!("m{loser}"));
    }
    let entry = |(own, beats)| format!("[[moves]]\nname = \"m{own}\"\nbeats = {beats:?}\n");
    "name = \"By chance\"\n".to_owned() + &String::from_iter(beats.iter().enumerate().map(entry))
}

/// A temporary folder with a place for a database. It lasts as long as any server on it.
#[derive(Clone)]
pub struct Folder(Arc<TempDir>);

impl Folder {
    pub fn new() -> Folder {
        Folder(Arc::new(TempDir::new().unwrap()))
    }

    pub fn holding(database: &[u8]) -> Folder {
        let folder = Folder::new();
        std::fs::write(folder.db(), database).unwrap();
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn db(&self) -> PathBuf {
        self.path().join("day.db")
    }

    /// What goes with the database, such as its `-wal`.
    pub fn beside(&self, ending: &str) -> PathBuf {
        self.path().join(format!("day.db{ending}"))
    }

    /// The oldest first.
    pub fn backups(&self) -> Vec<PathBuf> {
        let files = std::fs::read_dir(self.beside("-backups")).into_iter().flatten();
        let mut paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
        paths.retain(|path| path.extension().is_some_and(|own| own == "db"));
        paths.sort();
        paths
    }

    /// Serves with the manager's key that is in the file.
    pub fn serve_with_own_key(&self) -> Server {
        let mut command = serve_command(&self.db(), 0);
        command.env_remove("REFEREE_MANAGER_KEY");
        self.serve_by(command)
    }

    pub fn serve(&self) -> Server {
        self.serve_by(serve_command(&self.db(), 0))
    }

    /// Serves from a shell that has first run `script`, such as a `ulimit`.
    #[cfg(unix)]
    pub fn serve_after(&self, script: &str) -> Server {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{script} && exec \"$@\""), "sh", PROGRAM]);
        shell.args(serve_command(&self.db(), 0).get_args()).env("REFEREE_MANAGER_KEY", MANAGER);
        self.serve_by(shell)
    }

    pub fn serve_by(&self, mut command: Command) -> Server {
        let mut process = Process(command.stdout(Stdio::piped()).spawn().unwrap());
        let lines = BufReader::new(process.0.stdout.take().unwrap()).lines().map(Result::unwrap);
        let greeting: Vec<String> = lines.take_while(|line| !line.contains("Ctrl-C")).collect();
        let link = greeting.iter().find_map(|line| line.find("http://").map(|at| &line[at..]));
        let (address, key) = link.expect("it did not start").split_once("/manage#key=").unwrap();
        // A key that the environment gives is not printed.
        let given = command.get_envs().find(|(name, _)| *name == "REFEREE_MANAGER_KEY");
        let key = given.and_then(|(_, key)| key?.to_str()).unwrap_or(key);
        Server { client: Client::new(address, key), process, folder: self.clone(), greeting }
    }
}

pub fn serve_command(db: &Path, port: u16) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(["serve", "--port", &port.to_string(), "--db"]).arg(db);
    command.env("REFEREE_MANAGER_KEY", MANAGER).stdin(Stdio::null());
    command
}

/// Dropping it kills it, with SIGKILL on Unix.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Server {
    pub client: Client,
    pub process: Process,
    pub folder: Folder,
    pub greeting: Vec<String>,
}

impl Server {
    pub fn new() -> Server {
        Folder::new().serve()
    }

    /// Has every read carry the manager's key, for a file that was last played long ago.
    pub fn read_by_manager(mut self) -> Server {
        self.client.reader = Some(self.manager.clone());
        self
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.process.0.id());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    /// Sends a signal, and waits for a clean end.
    #[cfg(unix)]
    pub fn stop(&mut self, signal: &str) {
        self.signal(signal);
        assert!(self.process.0.wait().unwrap().success());
    }

    pub fn kill(self) -> Folder {
        self.folder
    }
}

impl std::ops::Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    pub address: String,
    pub manager: String,
    /// The key that reads carry, which is usually none.
    reader: Option<String>,
}

impl Client {
    pub fn new(address: &str, manager: &str) -> Client {
        // The time limit only turns a hang into a failure.
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .timeout_recv_response(Some(Duration::from_secs(120)))
            .timeout_recv_body(Some(Duration::from_secs(120)));
        Client {
            agent: config.build().into(),
            address: address.into(),
            manager: manager.into(),
            reader: None,
        }
    }

    /// Fails if no whole answer comes.
    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        key: Option<&str>,
        body: &[u8],
    ) -> Result<Reply, ureq::Error> {
        let mut request =
            ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.address));
        if let Some(key) = key {
            request = request.header("Authorization", format!("Bearer {key}"));
        }
        let (head, mut body) = match body {
            [] if method == "GET" => self.agent.run(request.body(())?)?,
            _ => self.agent.run(request.body(body)?)?,
        }
        .into_parts();
        Ok(Reply { status: head.status.as_u16(), headers: head.headers, body: body.read_to_vec()? })
    }

    pub fn send(&self, method: &str, path: &str, key: Option<&str>, body: &[u8]) -> Reply {
        self.try_send(method, path, key, body).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send("GET", path, self.reader.as_deref(), &[])
    }

    pub fn get_as_manager(&self, path: &str) -> Reply {
        self.send("GET", path, Some(&self.manager), &[])
    }

    /// What the manager is told is wrong with the file.
    pub fn troubles(&self) -> String {
        let about = self.get_as_manager("/api/manager").expect(200);
        about["troubles"].as_array().unwrap().iter().map(|own| own["en"].to_string()).collect()
    }

    pub fn post(&self, path: &str, key: &str, body: &Value) -> Reply {
        self.send("POST", path, Some(key), body.to_string().as_bytes())
    }

    /// Asks for a game of croquet between Ada and Bea, or whatever `fields` say instead.
    /// A scorer's key does not open what has been idle, as a fixture has.
    pub fn make_public(&self, path: &str) {
        let listing = json!({ "listing": "public" });
        self.post(&format!("/api/{path}/listing"), &self.manager, &listing).expect(200);
    }

    pub fn try_start(&self, fields: Value) -> Reply {
        let mut setup = json!({ "game": "croquet", "names": ["Ada", "Bea"] });
        setup.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        self.post("/api/games", &self.manager, &setup)
    }

    #[track_caller]
    pub fn start(&self, fields: Value) -> Scorer {
        let started = self.try_start(fields).expect(201);
        self.scorer(&format!("/api/games/{}", started["id"]), started["key"].as_str().unwrap())
    }

    /// Someone who goes on from where the game or event at `path` now stands.
    pub fn scorer(&self, path: &str, key: &str) -> Scorer {
        let last = self.get(path).expect(200)["last"].clone();
        Scorer { client: self.clone(), path: path.into(), key: key.into(), last }
    }

    #[track_caller]
    pub fn watch(&self, path: &str) -> Watcher {
        self.try_watch(path).expect("the stream was refused")
    }

    pub fn try_watch(&self, path: &str) -> Option<Watcher> {
        let response = self.agent.get(format!("{}{path}", self.address)).call().unwrap();
        let is_stream = response.headers()["content-type"] == "text/event-stream";
        is_stream.then(|| Watcher(BufReader::new(response.into_body().into_reader())))
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: ureq::http::HeaderMap,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// Checks that it is this refusal, worded in each language.
    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) -> Value {
        let body = self.expect(status);
        assert_eq!(body["code"], code, "{body}");
        assert_eq!(body["message"], body["messages"]["en"]);
        assert_ne!(body["message"], body["messages"]["sk"]);
        for language in ["en", "sk"] {
            let message = body["messages"][language].as_str().unwrap();
            assert!(message.contains(' ') && !message.contains("{$"), "{body}");
        }
        body
    }
}

/// A phone that sends actions to one log, each after the last that it saw.
#[derive(Clone)]
pub struct Scorer {
    pub client: Client,
    pub path: String,
    pub key: String,
    pub last: Value,
}

impl Scorer {
    pub fn at(&self, call: &str) -> String {
        format!("{}/{call}", self.path)
    }

    pub fn state(&self) -> Value {
        self.client.get(&self.path).expect(200)
    }

    /// An envelope with a new id.
    pub fn wrap(&self, action: Value) -> Value {
        static SENT: AtomicU64 = AtomicU64::new(0);
        let id = format!("tap-{}", SENT.fetch_add(1, Ordering::Relaxed));
        json!({ "id": id, "after": self.last, "action": action })
    }

    pub fn send(&mut self, envelope: &Value) -> Reply {
        let reply = self.client.post(&self.at("actions"), &self.key, envelope);
        if reply.status == 200 {
            self.last = reply.expect(200)["last"].clone();
        }
        reply
    }

    pub fn try_act(&mut self, action: Value) -> Reply {
        self.send(&self.wrap(action))
    }

    #[track_caller]
    pub fn act(&mut self, action: Value) -> Value {
        self.try_act(action).expect(200)
    }

    /// Sends each word as a [`tap`], and gives the last state.
    #[track_caller]
    pub fn play(&mut self, taps: &str) -> Value {
        let mut state = Value::Null;
        for word in taps.split_whitespace() {
            state = self.act(tap(word));
        }
        state
    }

    /// Checks that the rules forbid `action`, and that it changes nothing.
    #[track_caller]
    pub fn cannot(&mut self, action: Value, code: &str) {
        let before = self.state();
        self.try_act(action).refused(422, code);
        assert_eq!(self.state(), before);
    }
}

/// An action in short: `1` is a point, `H` a stroke, `V/P` a round, and any other word a type.
pub fn tap(word: &str) -> Value {
    match (word.parse::<u8>(), word.split_once('/')) {
        (Ok(side), _) => json!({ "type": "point", "side": side }),
        (_, Some((first, second))) => json!({ "type": "round", "moves": [first, second] }),
        _ if word.len() == 1 => json!({ "type": "stroke", "letter": word }),
        _ => json!({ "type": word }),
    }
}

pub struct Watcher(BufReader<ureq::BodyReader<'static>>);

impl Watcher {
    /// The next event's name, which is empty for a state, and its data. `None` is the stream's end.
    pub fn event(&mut self) -> Option<(String, String)> {
        let mut name = String::new();
        for line in (&mut self.0).lines().map_while(Result::ok) {
            match line.split_once(": ") {
                Some(("event", value)) => name = value.into(),
                Some(("data", value)) => return Some((name, value.into())),
                _ => {}
            }
        }
        None
    }

    #[track_caller]
    pub fn state(&mut self) -> Value {
        let (name, data) = self.event().expect("the stream ended");
        assert_eq!(name, "");
        serde_json::from_str(&data).unwrap()
    }
}

/// Waits for something that the server does in its own time.
#[track_caller]
pub fn eventually(holds: impl Fn() -> bool) {
    let mut tries = (0..600).inspect(|_| std::thread::sleep(Duration::from_millis(100)));
    assert!(tries.any(|_| holds()));
}

/// Checks that `whole` has every field of `part`, at any depth.
#[track_caller]
pub fn assert_has(whole: &Value, part: Value) {
    fn has(whole: &Value, part: &Value) -> bool {
        match (whole, part) {
            (Value::Object(whole), Value::Object(part)) => {
                part.iter().all(|(name, part)| whole.get(name).is_some_and(|it| has(it, part)))
            }
            (Value::Array(whole), Value::Array(part)) => {
                whole.len() == part.len() && whole.iter().zip(part).all(|(it, part)| has(it, part))
            }
            _ => whole == part,
        }
    }
    assert!(has(whole, &part), "expected {part}\nin {whole}");
}

/// Runs the program on `input`, and gives its exit code, its output and its messages.
pub fn run(arguments: &str, input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// The output of a run that must succeed.
#[track_caller]
pub fn output(arguments: &str, input: &[u8]) -> String {
    let (code, output, messages) = run(arguments, input);
    assert_eq!(code, 0, "{messages}");
    output
}
