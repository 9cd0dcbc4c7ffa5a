//! A game's picture, its lesson and its solution.

use serde::Serialize;

use super::Task;
use crate::live::refusal::Answer;
use crate::report::passage::{Medium, Passage};
use crate::report::picture::{court, rules as who_beats};
use crate::report::{lesson, solution};
use crate::study;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    /// An SVG file.
    picture: String,
    /// The key to a picture of a ring, for a phone that shows the ring alone.
    ring_key: Option<[String; 2]>,
    lesson: Vec<Passage>,
    /// Croquet has none.
    solution: Option<Vec<Passage>>,
}

pub fn learn(task: &Task) -> Answer<Lesson> {
    let language = task.language();
    let Some(rules) = task.game()?.hand_rules() else {
        let (picture, lesson) = (court::draw(language), lesson::croquet(Medium::Page, language));
        return Ok(Lesson { picture, ring_key: None, lesson, solution: None });
    };
    let solved = study::solve(rules);
    let key = || [say!(language, "lesson-key-arrows"), who_beats::shares_key(&solved, language)];
    Ok(Lesson {
        picture: who_beats::draw(rules, &solved, language),
        ring_key: who_beats::is_ring_beside_words(rules).then(key),
        lesson: lesson::hand(rules, Medium::Page, language),
        solution: Some(solution::explained(rules, &solved, language)),
    })
}
