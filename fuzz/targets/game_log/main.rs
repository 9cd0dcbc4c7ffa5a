//! Game logs: one that is accepted can be shown in every format, and survives being written again.

#![no_main]

mod taps;

use referee::cli::fuzzed::{
    Action, GameLog, NamedVerdict, Replay, game_outcome, log_file, picture, scorecard,
};
use referee::croquet::{self, Settings};
use referee::{Language, hand};

/// A game stands as if what was undone had never happened.
fn check_undoing(game: &GameLog, replay: &Replay<'_>) {
    let mut log = Vec::new();
    for entry in &game.log {
        match entry.action {
            Action::Undo {} => drop(log.pop().unwrap()),
            _ => log.push(entry.clone()),
        }
    }
    let direct = GameLog { log, ..game.clone() };
    assert_eq!(verdict(replay), verdict(&direct.replay().unwrap()));
}

/// All that a game's verdict says, but for how long its log is.
fn verdict(replay: &Replay<'_>) -> serde_json::Value {
    let mut fields = serde_json::json!(replay.counted(true));
    for path in ["", "/tapped"] {
        if let Some(part) = fields.pointer_mut(path).and_then(|part| part.as_object_mut()) {
            part.retain(|name, _| name != "actions" && name != "last");
        }
    }
    fields
}

fn check_plain_record(replay: &Replay<'_>) {
    let Some(record) = log_file::plain_record(replay) else { return };
    let judged = match replay.game.conditions.rulebook.hand_rules() {
        Some(rules) => hand::judge(rules, &record).map(|all| (all.score(), all.verdict())),
        None => croquet::judge(Settings::default(), &record)
            .map(|judged| (judged.game.score(), judged.game.verdict())),
    };
    assert_eq!(judged, Ok((replay.now.contest.score(), replay.now.contest.verdict())), "{record}");
}

/// No name or phrase from the log can steer a terminal, or break the picture's markup.
fn check_formats(replay: &Replay<'_>, language: Language) {
    let (names, mut out) = (replay.game.names(), Vec::new());
    for (index, game) in replay.games.iter().enumerate() {
        NamedVerdict::new(language).write(&mut out, &game_outcome(&game.contest, names));
        out.extend(scorecard::write(&replay.game_card(index, language)).bytes());
    }
    out.extend(scorecard::write(&replay.card(language)).bytes());
    let shown = String::from_utf8(out).unwrap();
    assert!(!shown.contains(|c: char| c.is_control() && !"\r\n".contains(c)), "{shown:?}");

    let card = replay.card(language);
    if card.steps.len() as u64 <= picture::LIMIT {
        roxmltree::Document::parse(&picture::draw(&card, false)).unwrap();
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // JSON never holds a NUL, so one parts the log from the taps that follow it.
    let mut parts = data.splitn(2, |&byte| byte == 0);
    let text = String::from_utf8_lossy(parts.next().unwrap_or_default());
    let Ok(mut game) = log_file::read(&text) else { return };
    if log_file::replay(&game).is_err() {
        return;
    }
    taps::add(&mut game, parts.next().unwrap_or_default());
    let replay = game.replay().unwrap();

    let written = log_file::write(&game);
    let again = log_file::read(&written).unwrap();
    assert_eq!(log_file::write(&again), written);
    let [state, state_again] = [&replay, &again.replay().unwrap()]
        .map(|own| serde_json::json!(own.state(1, Default::default())));
    assert_eq!(state_again, state);
    check_undoing(&game, &replay);
    check_plain_record(&replay);
    check_formats(&replay, Language::ALL[data.len() % Language::ALL.len()]);
});
