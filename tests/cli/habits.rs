//! `referee habits`

use serde_json::{Value, json};

use crate::run::{assert_fits, assert_has, json_lines, referee};

fn players(arguments: &str, input: &str) -> Vec<Value> {
    let output = referee(&format!("habits --format json {arguments}")).stdin(input).prints();
    json_lines(&output)[0]["players"].as_array().unwrap().clone()
}

#[test]
fn a_players_matches_are_summed_by_name_on_either_side() {
    let log =
        "g,a,b,x,y\n1,Ada,Bea,R,S\n2,Cyr,ADA,R,R\n1,Ada,Bea,R,P\n2,Cyr,ADA,-,P\n2,Cyr,ADA,R,P\n";
    let players = players("rps --moves x,y --who a,b --match g --no-throw -", log);
    assert_eq!(Vec::from_iter(players.iter().map(|own| &own["name"])), ["Ada", "Bea", "Cyr"]);
    let expected = json!({
        "name": "Ada", "matches": 2, "rounds": 4, "moves": { "rock": 3, "scissors": 0, "paper": 1 },
        "after_win": { "stay": 1, "shift": 0 },
        "after_loss": { "stay": 0, "shift": 0 },
        "after_draw": { "stay": 0, "shift": 1 },
        "best_reply": { "move": "paper", "margin": 75.0, "clear": false },
        "habits": [],
    });
    assert_eq!(players[0], expected);
}

#[test]
fn sides_without_names_are_numbered_and_a_target_ends_the_count() {
    let players = players("rps", "RPRP\nSPSP\n");
    assert_eq!(
        (&players[1]["name"], &players[1]["moves"]["paper"]),
        (&json!("Player 2"), &json!(4))
    );
    let output = referee("habits rps RPRPRS --first-to 2 --format json").exits(0);
    assert_has(&output.stdout, &[r#""rounds":2,"#]);
}

#[test]
fn a_bad_record_counts_for_nothing_however_long() {
    let input = format!("RP\n{}X\nSP\n", "RR".repeat(70_000));
    let output = referee("habits rps --format json").stdin(input).exits(1);
    assert_eq!(json_lines(&output.stdout)[0]["players"][0]["rounds"], 2);
    assert_has(&referee("habits rps").stdin("RX\n").fails(1), &["'X' is not a letter"]);
}

#[test]
fn text_says_a_habit_and_what_it_would_cost_in_both_languages() {
    let record = "RRPRSR".repeat(10);
    let said = |language| {
        let text =
            referee(&format!("habits rps {record} --names Ada,Bea --lang {language}")).prints();
        assert_fits(&text);
        Vec::from_iter(text.split_whitespace()).join(" ")
    };
    assert_has(
        &said("en"),
        &[
            "Ada: 30 rounds in 1 match",
            "No single move gains anything against this mix.",
            "Throws what beats their own last move: 29 times out of 29, where chance gives about 10.",
            "would have won 29 of those 29 rounds, and lost 0.",
            "Against this mix, throwing paper wins 100 more than it loses in 100 rounds. Habits: • Favours rock: 30 times",
        ],
    );
    assert_has(&said("sk"), &["Ada: 30 kôl, 1 zápas", "Často volí ťah kameň: 30/30 prípadov"]);
    assert_has(
        &referee("habits rps RPRS").prints(),
        &["That may well be luck.", "No clear habit."],
    );
}

#[test]
fn players_can_be_chosen_and_croquet_has_none() {
    assert_eq!(players("rps RP --names Ada,Bea --player bea", "")[0]["name"], "Bea");
    let message = referee("habits rps RP --names Ada,Bea --player Cyr").fails(2);
    assert_has(&message, &["nobody in the records is named 'Cyr'", "'Ada', 'Bea'"]);
    assert_has(&referee("habits rps RP --names Ada,ADA").fails(2), &["both sides one name"]);
    assert_has(&referee("habits croquet").fails(2), &["give a hand game"]);
}
