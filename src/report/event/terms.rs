//! What a stage's matches are played to, in words.

use super::bracket::title_before_final;
use crate::Language;
use crate::contest::Rulebook;
use crate::event::{MatchFormat, PlayKind};
use crate::report::card::{best_of, croquet_ending, describe};
use crate::tournament::{Round, Stage};

/// As in "Golf croquet, 13-point game, first to 7. Final: 19-point game, first to 10, best of 3."
pub fn of_stage(game: &str, stage: &Stage, language: Language) -> String {
    let usual = &stage.format;
    let mut sentences = vec![format!("{game}, {}.", of_match(usual, usual, language))];
    for (round, format) in &stage.by_round {
        let round = match *round {
            Round::Numbered(round) => say!(language, "event-round-numbered", round = round),
            Round::BeforeFinal(count) => title_before_final(count, language),
            Round::ThirdPlace => say!(language, "event-third-place"),
        };
        sentences.push(format!("{round}: {}.", of_match(format, usual, language)));
    }
    sentences.join(" ")
}

/// That a match has one game goes without saying, unless the `usual` match has more.
fn of_match(format: &MatchFormat, usual: &MatchFormat, language: Language) -> String {
    let mut parts = Vec::new();
    match format.rulebook() {
        Some(Rulebook::Hand { targets, rounds, .. }) => {
            parts.extend(rounds.map(|count| say!(language, "card-rounds", count = count)));
            parts.extend(targets.map(|targets| describe(targets, language)));
        }
        // Each match has targets of its own.
        Some(Rulebook::Croquet(_)) if format.play() == PlayKind::Advantage => {
            parts.push(say!(language, "card-length", points = format.length().points()));
            parts.push(say!(language, "event-play-advantage"));
        }
        Some(Rulebook::Croquet(settings)) => parts.push(croquet_ending(*settings, language)),
        None => {}
    }
    if format.play() == PlayKind::Handicap {
        parts.push(say!(language, "card-off-handicaps"));
    }
    let games = format.most_games().filter(|&own| own > 1 || usual.most_games() > Some(1));
    parts.extend(games.map(|count| best_of(count, language)));
    parts.join(", ")
}
