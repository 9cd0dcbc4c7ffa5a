//! The inputs of the golf croquet exercise, and its answers.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::record::USUAL_TEAMS;
use super::{Case, Clues, Record, Squeezed};
use crate::croquet::{Game, Reader, Settings, Stroke};
use crate::report::card::Card;
use crate::report::outcome::Outcome;
use crate::report::text::NamedVerdict;
use crate::report::why::Colours;
use crate::text::check_name;
use crate::{Language, PerSide, Verdict};

pub const MOST_STROKES: usize = 255;
pub const LONGEST_NAME: usize = 30;

const TEAMS: [&str; 10] = [
    USUAL_TEAMS[0],
    USUAL_TEAMS[1],
    "The Jump Shots",
    "North Lawn",
    "South Lawn",
    "Rover's Return",
    "Peg and Clip",
    "Club 66",
    "Four-Back",
    "Long Grass XI",
];

fn record(teams: [&str; 2], strokes: &str) -> Record {
    Record { teams: Some(teams.map(str::to_owned).into()), letters: strokes.chars().collect() }
}

pub fn teams(record: &Record) -> PerSide<&str> {
    record.teams.as_ref().map_or(USUAL_TEAMS.into(), |teams| teams.each_ref().map(String::as_str))
}

/// Each case's name and input. Strokes go in pairs here, the first team's and then the second's.
pub fn edges() -> Vec<(String, Record)> {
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
        ("first-team-wins-by-o", six_all.clone() + "SO"),
        ("second-team-wins-by-o", second_has(6) + "O"),
        ("hoop-after-first-team-wins-by-o", first_has(5) + "HOHS"),
        ("hoop-after-second-team-wins-by-o", second_has(6) + "OH"),
        ("double-after-a-win-by-o", first_has(5) + "HOD"),
        ("loser-scores-after-a-win-by-o", second_has(6) + "OSHSD"),
        ("o-after-a-win-by-o", first_has(5) + "HOOSS"),
        ("loser-would-overtake", first_has(7) + &"SD".repeat(4)),
        ("first-team-would-catch-up", second_has(7) + &first_has(7)),
        ("double-on-five-second-team", second_has(5) + "SD"),
        ("strokes-after-double-on-six", first_has(6) + "DHSH"),
        ("second-team-wins-seven-six", six_all.clone() + "SH"),
        ("double-at-six-all-first-team", six_all.clone() + "D"),
        ("double-at-six-all-second-team", six_all + "SD"),
        ("double-against-six-first-team", second_has(6) + "DSDSD"),
        ("double-against-six-second-team", first_has(6) + "SDSDSD"),
        ("double-to-win-against-six-first-team", second_has(6) + &first_has(5) + "D"),
        ("double-to-win-against-six-second-team", first_has(6) + &second_has(5) + "SD"),
    ];
    let games = games.map(|(name, strokes)| (name, record(USUAL_TEAMS, &strokes)));
    let longest_names = ["The Royal Southern Croquet Six", "The Royal Northern Croquet Six"];
    let longest_game = "SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSHH".repeat(6) + "SSH";
    let named = [
        ("names-with-spaces", record(["The Jump Shots", "The  Peg and Clip"], "SHSS")),
        ("names-with-digits", record(["7", "Club 66"], "HSSS")),
        ("longest-input", record(longest_names, &longest_game)),
    ];
    // This is the sample of the contest that the exercise comes from.
    let sample = record(["Team Sally", "The dragons"], "SSSSHSSSSSHSSSSSHSSSSSSHSS");
    let all = [(Case::SAMPLE, sample)].into_iter().chain(games).chain(named);
    all.map(|(name, record)| (name.to_owned(), record)).collect()
}

/// About half of these games are finished.
pub fn random(chance: &mut ChaCha8Rng) -> Record {
    use Stroke::{Double, Hoop, Miss, Opponent};
    let teams = TEAMS.sample_array(chance).expect("there are two teams or more");
    let (length, scoring): (u32, u32) =
        (chance.random_range(1..=MOST_STROKES as u32), chance.random_range(1..=20));
    let (mut game, mut strokes) = (Game::default(), String::new());
    while strokes.len() < length as usize && game.verdict() == Verdict::InProgress {
        let scored = [Hoop, Hoop, Hoop, Hoop, Double, Opponent].choose(chance).copied();
        let stroke = scored.filter(|_| chance.random_range(0..length) < scoring).unwrap_or(Miss);
        strokes.extend(game.play(stroke).map(|()| stroke.letter()));
    }
    record(teams, &strokes)
}

pub fn eventful(length: usize, chance: &mut ChaCha8Rng) -> Record {
    let strokes = (0..length).filter_map(|_| ['S', 'H', 'D', 'D', 'O', 'O'].choose(chance));
    record(USUAL_TEAMS, &String::from_iter(strokes))
}

pub fn read(input: &str) -> Option<Record> {
    let [first, second, _, strokes] = Vec::from_iter(input.trim_end().lines())[..] else {
        return None;
    };
    let is_stroke = |letter| Stroke::ALL.iter().any(|stroke| stroke.letter() == letter);
    let teams = [check_name(first).ok()?, check_name(second).ok()?];
    strokes.chars().all(is_stroke).then(|| record(teams, strokes))
}

pub fn clues(input: &str) -> Clues {
    let mut lines = input.lines().map(str::trim);
    let [first, second] = [(); 2].map(|()| lines.next().unwrap_or_default());
    let mut sentences = Vec::new();
    for id in ["verdict-won", "verdict-leads"] {
        sentences.extend([first, second].map(|name| say!(Language::English, id, name = name)));
    }
    let others = [format!("{first} 0 {second} 0"), say!(Language::English, "verdict-level")];
    let [one, other] = [first, second].map(Squeezed::new);
    let are_alike = one.could_be(&other) || other.could_be(&one);
    let verbatim = if are_alike { sentences.clone() } else { Vec::new() };
    Clues::new(&[&sentences[..], &others].concat(), &[], verbatim)
}

pub fn card<T>(record: &Record, language: Language, show: fn(&Card<'_>) -> T) -> T {
    let text = record.text();
    let mut reader = Reader::new(Settings::default(), text.as_bytes()).keep_points(u64::MAX);
    let read = reader.read().ok().flatten().expect("a record holds only what a game may");
    let outcome = Outcome::of_croquet(&read.game, read.names);
    show(&Card::of_croquet(Settings::default(), read.points, &outcome, Colours::First, language))
}

pub struct CroquetExercise(NamedVerdict);

impl CroquetExercise {
    pub fn new() -> CroquetExercise {
        CroquetExercise(NamedVerdict::new(Language::English))
    }

    pub fn answer(&self, record: &Record) -> String {
        let mut game = Game::default();
        for stroke in record.letters.iter().filter_map(|&letter| Stroke::from_letter(letter)) {
            if game.play(stroke).is_err() {
                break;
            }
        }
        let mut line = Vec::new();
        self.0.write(&mut line, &Outcome::of_croquet(&game, teams(record)));
        String::from_utf8_lossy(&line).into_owned()
    }

    pub fn sentence(&self, outcome: &Outcome<'_>) -> String {
        self.0.sentence(outcome)
    }
}
