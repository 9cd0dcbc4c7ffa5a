//! The calls for learning, playing and judging: the commands' answers, with no key and within limits.

use std::io::Write;
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::harness::{Dice, Reply, Server, assert_has, eventually, output, random_rules, run};

const LANGUAGES: [&str; 2] = ["en", "sk"];
const NO_LETTERS: &str = r#"name = "<b>Zoo</b> & co"
moves = [{ name = "<i>cat", beats = ["=mouse"] }, { name = "=mouse", beats = [] }]"#;

fn ask(server: &Server, call: &str, body: impl AsRef<[u8]>) -> Reply {
    server.send("POST", &format!("/api/study/{call}"), None, body.as_ref())
}

/// Keeps a rules file for a command, and gives its path.
fn saved(server: &Server, rules: &str) -> String {
    let path = server.folder.path().join("own.toml");
    std::fs::write(&path, rules).unwrap();
    path.to_string_lossy().into_owned()
}

/// All of some text but its layout.
fn bare(text: &str) -> String {
    text.chars().filter(|&own| !own.is_whitespace() && own != '─').collect()
}

/// All the text in an answer, in its order.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => bare(text),
        Value::Array(items) => items.iter().map(text).collect(),
        Value::Object(fields) if fields["kind"] == "heading" => {
            text(&fields["text"]).to_uppercase()
        }
        Value::Object(fields) => fields.values().skip(1).map(text).collect(),
        _ => String::new(),
    }
}

/// A terminal wraps a table's cells, which mixes those of one row.
fn sorted(text: &str) -> Vec<char> {
    let mut characters = Vec::from_iter(text.chars());
    characters.sort();
    characters
}

#[test]
fn the_lesson_the_picture_and_the_solution_are_the_commands() {
    let server = Server::new();
    let own = include_str!("../../examples/five-elements.toml");
    let listed = server.get("/api/study/games").expect(200);
    let keys = listed["games"].as_array().unwrap().iter().filter(|game| game["is_hand"] == true);
    let keys = keys.map(|game| game["key"].as_str().unwrap());
    let mut games = Vec::from_iter(keys.map(|key| (key.to_owned(), format!("game={key}&"), "")));
    games.push((saved(&server, own), String::new(), own));
    assert_eq!(games.len(), 7);
    for (game, query, body) in games {
        for language in LANGUAGES {
            let answer = ask(&server, &format!("learn?{query}lang={language}"), body).expect(200);
            let printed = |command| output(&format!("{command} {game} --lang {language}"), b"");
            assert_eq!(answer["picture"], printed("rules --format svg"));
            assert_eq!(text(&answer["solution"]), bare(&printed("solve")));
            assert_eq!(sorted(&text(&answer["lesson"])), sorted(&bare(&printed("rules"))));
        }
    }
}

#[test]
fn croquet_has_its_lesson_and_court_and_no_opponent() {
    let server = Server::new();
    for language in LANGUAGES {
        let answer = ask(&server, &format!("learn?game=croquet&lang={language}"), "").expect(200);
        let printed = |flags| output(&format!("rules croquet --lang {language} {flags}"), b"");
        assert_has(&answer, json!({ "picture": printed("--format svg"), "solution": null }));
        let lesson = printed("");
        let (before, plan) = lesson.split_once('┌').unwrap();
        let without_plan = bare(before) + &bare(plan.split_once('┘').unwrap().1);
        assert_eq!(sorted(&text(&answer["lesson"])), sorted(&without_plan));
    }
    ask(&server, "play?game=croquet", "").refused(422, "other-family");
}

#[test]
fn a_match_is_the_commands_and_the_computer_never_sees_the_present_throw() {
    let server = Server::new();
    let throws = ["1"; 30].join(",");
    for language in LANGUAGES {
        let call = format!("play?game=prvok&seed=7&rounds=30&lang={language}&throws={throws}");
        let answer = ask(&server, &call, "").expect(200);
        let letters = answer["moves"][1]["letter"].as_str().unwrap().repeat(30);
        let command = format!("play prvok --seed 7 --rounds 30 --lang {language}");
        let (printed, ending) = (output(&command, letters.as_bytes()), &answer["ending"]);
        let mut told = String::new();
        for (number, round) in (1..).zip(answer["rounds"].as_array().unwrap()) {
            let name = |side: usize| {
                text(&answer["moves"][round["throws"][side].as_u64().unwrap() as usize]["name"])
            };
            let (score, result, why) =
                (&round["score"], text(&round["result"]), text(&round["why"]));
            told +=
                &format!("{number}.{}–{}{}:{}{result}{why}.", name(0), name(1), score[0], score[1]);
        }
        assert_ne!(ending["habits"], json!([]));
        told.extend(["verdict", "about_habits", "habits"].map(|part| text(&ending[part])));
        assert!(bare(&printed).replace('•', "").contains(&told), "{told}\n{printed}");
        assert!(printed.contains(ending["record"].as_str().unwrap()));
    }
    for earlier in ["", "0,", "0,0,0,0,0,0,", "1,2,3,1,2,3,1,2,"] {
        let replies = [0, 1, 2, 3].map(|last| {
            let call = format!("play?game=prvok&seed=3&throws={earlier}{last}");
            let answer = ask(&server, &call, "").expect(200);
            assert_eq!(answer["ending"], Value::Null);
            answer["rounds"].as_array().unwrap().last().unwrap()["throws"][1].clone()
        });
        assert!(replies.iter().all(|own| own.is_u64() && *own == replies[0]));
    }
}

#[test]
fn verdicts_are_the_commands_byte_for_byte() {
    let server = Server::new();
    let own = saved(&server, NO_LETTERS);
    let utf16 = Vec::from_iter("\u{feff}VPKO\r\nOK\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    let croquet = "=Žofia\n<b>\n4\nHSDO\nA\nB\n3\nHH\nC\nD\n9\nHSHSHSHSH\n".as_bytes();
    let own_query = format!("rules={}", NO_LETTERS.len());
    let cases: [(&str, &str, &[u8]); 8] = [
        ("game=prvok", "prvok", b"VPKOVPKV\nPV0K\n\xe8\npv vo ok"),
        ("game=prvok", "prvok", &utf16),
        ("game=rps&first_to=1&second_to=2", "rps --first-to 1,2", b"\xef\xbb\xbfRPPRRR\n"),
        ("game=rps&by_round=true", "rps --by-round", b"rock paper\nR S\n\nR x\n\nP P\n"),
        ("game=croquet", "croquet", croquet),
        (
            "game=croquet&length=7-point&starts=red",
            "croquet --length 7-point --starts red",
            croquet,
        ),
        ("game=croquet&first_to=2&win_by_two=true", "croquet --first-to 2 --win-by-two", croquet),
        (&own_query, &format!("{own} --by-round"), b"<i>cat, =mouse\n"),
    ];
    let formats = [
        ("text", "text"),
        ("json", "json"),
        ("csv", "csv --excel comma"),
        ("csv_semicolons", "csv --excel semicolon"),
    ];
    for (query, game, records) in cases {
        let rules = if query == own_query { NO_LETTERS } else { "" };
        let body = [rules.as_bytes(), records].concat();
        for language in LANGUAGES {
            let call = |name| ask(&server, &format!("{name}&{query}&lang={language}"), &body);
            let judge = |flags| run(&format!("judge {game} --lang {language} {flags}"), records);
            for (format, flag) in formats {
                let printed = judge(format!("--format {flag}")).1;
                assert_eq!(call(format!("verdicts?format={format}")).text(), printed, "{game}");
            }
            let (answer, (_, verdicts, messages)) =
                (call("judge?".into()).expect(200), judge("--summary".into()));
            let shown = answer["records"].as_array().unwrap().iter().map(|own| &own["verdict"]);
            assert_eq!(Vec::from_iter(shown), Vec::from_iter(verdicts.lines()));
            for fault in answer["faults"].as_array().unwrap() {
                let message = fault["message"].as_str().unwrap();
                assert!(
                    messages
                        .contains(&format!(":{}:{}: {message}", fault["line"], fault["column"]))
                );
            }
        }
    }
}

#[test]
fn a_scorecard_is_the_commands() {
    let server = Server::new();
    let sally = include_str!("../../examples/sally.txt");
    for (game, earlier, record) in
        [("prvok", "OK\n", "VPKOVV\n"), ("croquet", "A\nB\n1\nH\n", sally)]
    {
        for language in LANGUAGES {
            let line = earlier.lines().count() + 1;
            let call = format!("scorecard?game={game}&lang={language}&line={line}");
            let answer = ask(&server, &call, format!("{earlier}{record}")).expect(200);
            let printed = |format| {
                output(
                    &format!("judge {game} --lang {language} --format {format}"),
                    record.as_bytes(),
                )
            };
            assert_has(&answer, json!({ "picture": printed("svg"), "answer": printed("text") }));
            assert_eq!(sorted(&text(&answer["card"])), sorted(&bare(&printed("table"))));
        }
    }
}

#[test]
fn a_fault_has_its_place_and_a_way_on_that_needs_no_flag() {
    let server = Server::new();
    let checked =
        ask(&server, "rules", "name = \"Zoo\"\nmoves = [{ name = \"cat\", beats = [\"dog\"] }]");
    assert_has(&checked.expect(200), json!({ "game": null, "fault": { "line": 2, "column": 35 } }));
    ask(&server, "learn", "name = 1").refused(422, "bad-rules");
    let cases: [(&str, &[u8], &str); 5] = [
        ("rules?", b"name = \"\xe8aj\"", "paste its text"),
        ("judge?game=croquet", b"\x8eofia\nBea\n1\nH\n", "paste its text"),
        ("judge?game=croquet", b"A\nB\n8\n11111111\n", "How the game is played"),
        ("judge?game=rps", b"rock paper\n", "Each line is one round"),
        ("judge?game=rps", b"RP\nRS\n", "Each line is one round"),
    ];
    for (call, body, advice) in cases {
        let answer = ask(&server, call, body).text();
        assert!(answer.contains(advice) && !answer.contains("--"), "{answer}");
    }
    let lesson = ask(&server, "learn", NO_LETTERS).expect(200);
    assert!(!lesson["lesson"].to_string().contains("--"));
    let picture = roxmltree::Document::parse(lesson["picture"].as_str().unwrap()).unwrap();
    assert!(picture.descendants().any(|node| node.text() == Some("<i>cat")));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let server = Server::new();
    let wordy = |moves: usize, length: usize| {
        let entry = |own| {
            format!(
                "[[moves]]\nname = \"{own}{}\"\nletter = \"{}\"\n",
                "ž".repeat(length),
                char::from_u32(0x4e00 + own as u32).unwrap()
            )
        };
        "name = \"Long\"\n".to_owned() + &String::from_iter((0..moves).map(entry))
    };
    let long_name = format!("name = \"{}\"\nmoves = [{{ name = \"a\" }}]\n", "🦀".repeat(1000));
    let many_lines = format!("verdicts?format=json&rules={}", long_name.len());
    for (call, body) in [
        ("judge?game=rps", "R".repeat((1 << 20) + 1)),
        ("judge?game=rps", "R".repeat(3 << 20)),
        ("judge?game=rps", "x\n".repeat(100_000)),
        ("rules", "#".repeat((256 << 10) + 1)),
        ("learn", wordy(128, 90)),
        ("play?game=rps&rounds=201", String::new()),
        ("scorecard?game=rps", "RP".repeat(1001)),
        (&many_lines, long_name + &"a a\n\n".repeat(2000)),
    ] {
        ask(&server, call, body).refused(413, "too-large");
    }
    for options in [
        "throws=3",
        "throws=0,x",
        "rounds=1&throws=0,0",
        "rounds=0",
        "lang=de",
        "rules=9",
        "sede=1",
    ] {
        ask(&server, &format!("play?game=rps&{options}"), "").refused(422, "bad-field");
    }
    ask(&server, "judge?game=rps&second_to=3", "RP").refused(422, "bad-field");
    ask(&server, "learn?game=rules/rps.toml", "").refused(422, "unknown-game");

    let faulty = ask(&server, "judge?game=rps", "x\n".repeat(1999) + "RP\n").expect(200);
    assert_has(&faulty, json!({ "fault_count": 1999, "records": [{ "line": 2000 }] }));
    assert_eq!(faulty["faults"].as_array().unwrap().len(), 50);
    let long = ask(&server, "judge?game=rps", "RP".repeat(10_001) + "\nRP\n").expect(200);
    assert_has(&long, json!({ "fault_count": 1, "records": [{ "line": 2 }] }));
}

#[test]
fn an_answer_is_not_compressed_where_taps_are_answered() {
    let server = Server::new();
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let is_compressed = |path| {
        let request = agent.get(format!("{}{path}", server.address));
        let reply = request.header("Accept-Encoding", "gzip").call().unwrap();
        assert!(reply.headers().contains_key("content-security-policy"));
        reply.headers().contains_key("content-encoding")
    };
    assert_eq!(["/web/phrases.js", "/api/study/games"].map(is_compressed), [true, false]);
    server.get("/api/study/learn").refused(405, "wrong-method");
}

#[test]
fn with_the_slow_lane_full_throws_and_taps_are_still_answered() {
    let server = Server::new();
    let mut game = server.start(json!({}));
    let stalled = |_| {
        let mut upload = TcpStream::connect(&server.address["http://".len()..]).unwrap();
        let head =
            "POST /api/study/rules HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999\r\n\r\n";
        upload.write_all(head.as_bytes()).map(|()| upload).unwrap()
    };
    // There are more than the lane has places, since a try below may hold one as an upload comes.
    let uploads = Vec::from_iter((0..60).map(stalled));
    let large_game = random_rules(33, &mut Dice(1));
    eventually(|| ask(&server, "learn", &large_game).status == 503);
    ask(&server, "judge?game=rps", "RP".repeat(50_000)).refused(503, "busy");
    ask(&server, "play?game=rps&throws=0", "").expect(200);
    assert_eq!(game.play("1")["score"], json!([1, 0]));
    drop(uploads);
    eventually(|| ask(&server, "learn", &large_game).status == 200);
}

#[test]
fn a_workbook_or_a_log_is_named_for_what_it_is() {
    let server = Server::new();
    let workbook = std::fs::read("tests/workbooks/filled.xlsx").unwrap();
    for (call, body, words) in [
        ("judge?game=prvok", &workbook[..], "workbook"),
        ("judge?game=croquet", &workbook, "workbook"),
        ("judge?game=rps&by_round=true", b"Ada,Bea\nrock,paper\n\npaper,rock\n", "headings"),
    ] {
        let refusal = ask(&server, call, body).refused(422, "not-records");
        assert!(refusal["message"].as_str().unwrap().contains(words), "{refusal}");
    }
}
