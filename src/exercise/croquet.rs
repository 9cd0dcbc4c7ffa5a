//! The inputs of the golf croquet exercise, and its answers.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::croquet::{Game, Reader, Settings, Stroke};
use crate::report::outcome::Outcome;
use crate::report::text::NamedVerdict;
use crate::{Language, Verdict};

const TEAMS: [&str; 10] = [
    "Hoopers",
    "Mallets",
    "The Jump Shots",
    "North Lawn",
    "South Lawn",
    "Rover's Return",
    "Peg and Clip",
    "Club 66",
    "Four-Back",
    "Long Grass XI",
];

fn record([first, second]: [&str; 2], strokes: &str) -> String {
    format!("{first}\n{second}\n{}\n{strokes}\n", strokes.len())
}

/// Each case's name and input. Strokes go in pairs here, the first team's and then the second's.
pub fn edges() -> Vec<(String, String)> {
    let [first_has, second_has] = ["HS", "SH"].map(|pair| move |hoops| pair.repeat(hoops));
    let six_all = "HH".repeat(6);
    let games = [
        ("one-stroke", "H".to_owned()),
        ("no-hoops", "SSSS".to_owned()),
        ("every-ball-scores", "HHHH".to_owned()),
        ("first-team-leads", first_has(3) + &second_has(1)),
        ("second-team-leads", first_has(2) + &second_has(6)),
        ("first-team-wins", second_has(2) + &first_has(6) + "H"),
        ("second-team-wins", second_has(7)),
        ("doubles", "DSSDDS".to_owned()),
        ("double-on-five", first_has(5) + "D"),
        ("double-on-six-first-team", first_has(6) + "D"),
        ("double-on-six-second-team", first_has(3) + &second_has(6) + "SD"),
        ("strokes-after-first-team-wins", first_has(7) + "SHDDOO"),
        ("strokes-after-second-team-wins", six_all.clone() + "SHHSDS"),
        ("first-team-puts-other-through", "OSSS".to_owned()),
        ("second-team-puts-other-through", "SOSO".to_owned()),
        ("six-all", six_all.clone()),
        ("seven-six", six_all.clone() + "H"),
        ("first-team-wins-by-o", six_all + "SO"),
        ("second-team-wins-by-o", second_has(6) + "O"),
    ];
    let games = games.map(|(name, strokes)| (name, record([TEAMS[0], TEAMS[1]], &strokes)));
    let longest_names = ["The Royal Southern Croquet Six", "The Royal Northern Croquet Six"];
    let longest_game = "SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSHH".repeat(6) + "SSH";
    let named = [
        ("names-with-spaces", record(["The Jump Shots", "The  Peg and Clip"], "SHSS")),
        ("names-with-digits", record(["7", "Club 66"], "HSSS")),
        ("longest-input", record(longest_names, &longest_game)),
    ];
    games.into_iter().chain(named).map(|(name, input)| (name.to_owned(), input)).collect()
}

/// About half of these games are finished.
pub fn random(chance: &mut ChaCha8Rng) -> String {
    use Stroke::{Double, Hoop, Miss, Opponent};
    let teams = TEAMS.sample_array(chance).expect("there are two teams or more");
    let (length, scoring): (u32, u32) = (chance.random_range(1..=255), chance.random_range(1..=20));
    let (mut game, mut strokes) = (Game::default(), String::new());
    while strokes.len() < length as usize && game.verdict() == Verdict::InProgress {
        let scored = [Hoop, Hoop, Hoop, Hoop, Double, Opponent].choose(chance).copied();
        let stroke = scored.filter(|_| chance.random_range(0..length) < scoring).unwrap_or(Miss);
        strokes.extend(game.play(stroke).map(|()| stroke.letter()));
    }
    record(teams, &strokes)
}

pub fn answerer() -> impl FnMut(&str) -> Vec<u8> {
    let verdict = NamedVerdict::new(Language::English);
    move |input| {
        let mut reader = Reader::new(Settings::default(), input.as_bytes()).strict();
        let record = reader.read().ok().flatten().expect("a case is one strict record");
        let mut answer = Vec::new();
        verdict.write(&mut answer, &Outcome::of_croquet(&record.game, record.names));
        answer
    }
}
