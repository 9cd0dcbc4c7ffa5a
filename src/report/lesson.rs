//! Teaches a game to someone who has never seen it.

use super::passage::{Medium, Passage};
use super::terminal::{paragraph, table};
use super::why;
use crate::croquet::{Ball, Hoop, Length, Stroke};
use crate::hand::{Round, Rules, Throw};
use crate::{Language, Side};

/// Each built-in hand game, then croquet under `croquet_key`.
pub fn list(croquet_key: &str, language: Language) -> String {
    let hand = Rules::built_in_keys().filter_map(|key| {
        let rules = Rules::built_in(key)?;
        let letters: Vec<String> =
            rules.throws().filter_map(Throw::letter).map(String::from).collect();
        Some(vec![key.to_owned(), rules.name_in(language).to_owned(), letters.join(" ")])
    });
    let strokes: Vec<String> = Stroke::ALL.iter().map(|stroke| stroke.letter().into()).collect();
    let croquet = vec![croquet_key.to_owned(), say!(language, "card-croquet"), strokes.join(" ")];
    let header = ["lesson-game", "lesson-name", "lesson-moves"].map(|id| say!(language, id));
    table(header.into(), hand.chain([croquet]), &[])
        + "\n"
        + &paragraph(&say!(language, "lesson-more"))
}

pub fn hand(rules: &Rules, medium: Medium, language: Language) -> Vec<Passage> {
    let mut lesson = vec![Passage::title(rules.name_in(language))];
    lesson.extend(rules.about(language).map(Passage::paragraph));
    lesson.extend([
        Passage::paragraph(say!(language, "lesson-hand")),
        moves(rules, language),
        Passage::Heading { text: say!(language, "lesson-who-beats") },
        Passage::Lines { lines: who_beats_whom(rules, language) },
        Passage::Heading { text: say!(language, "lesson-record") },
        Passage::paragraph(notation(rules, medium, language)),
    ]);
    lesson
}

fn moves(rules: &Rules, language: Language) -> Passage {
    // A gesture in the rules' own language teaches more than none.
    let gesture = |throw: Throw<'_>| {
        throw.gesture(language).or(throw.gesture(rules.language())).map(str::to_owned)
    };
    let has_gestures = rules.throws().any(|throw| gesture(throw).is_some());
    let header = [
        (rules.has_letters(), "lesson-letter"),
        (true, "lesson-move"),
        (has_gestures, "lesson-gesture"),
    ];
    let row = |throw: Throw<'_>| {
        let (own, translated) = (throw.name(), throw.name_in(language));
        let name = if own == translated { own.to_owned() } else { format!("{translated} ({own})") };
        [throw.letter().map(String::from), Some(name), gesture(throw)]
            .into_iter()
            .flatten()
            .collect()
    };
    let header = header.into_iter().filter(|(shown, _)| *shown).map(|(_, id)| say!(language, id));
    Passage::table(header.collect(), rules.throws().map(row), &[])
}

fn who_beats_whom(rules: &Rules, language: Language) -> Vec<String> {
    let wins_of = |winner: Throw<'_>| {
        let losers = rules.throws().filter(|&loser| winner.beats(loser));
        let sentences: Vec<String> =
            losers.map(|loser| why::beats(winner, loser, language) + ".").collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    };
    let mut lines = Vec::from_iter(rules.throws().filter_map(wins_of));
    let draws = |first| {
        rules.throws().any(|second| first != second && Round::new(first, second).winner().is_none())
    };
    if lines.is_empty() {
        lines.push(say!(language, "lesson-all-pairs"));
    } else if rules.throws().any(draws) {
        lines.push(say!(language, "lesson-other-pairs"));
    }
    lines
}

fn notation(rules: &Rules, medium: Medium, language: Language) -> String {
    let throws: Vec<Throw<'_>> = rules.throws().cycle().take(2).collect();
    let id = if rules.has_letters() { "lesson-by-letters" } else { "lesson-by-names" };
    let example: String = throws.iter().filter_map(|throw| throw.letter()).collect();
    let how = say!(
        language,
        id,
        example = example,
        first = throws[0].name_in(language),
        second = throws[1].name_in(language)
    );
    if rules.has_letters() || medium == Medium::Page {
        return how;
    }
    format!("{how} {}", say!(language, "lesson-by-round-flag"))
}

pub fn croquet(medium: Medium, language: Language) -> Vec<Passage> {
    let prose = |id| Passage::paragraph(say!(language, id));
    let heading = |id| Passage::Heading { text: say!(language, id) };
    let order = Ball::ORDER.map(|ball| why::ball(ball, why::Colours::First, language)).join(", ");
    let [first, second] = Side::BOTH.map(|side| why::balls_of(side, why::Colours::First, language));
    let balls = Passage::paragraph(say!(
        language,
        "lesson-ball-order",
        order = order,
        first = first,
        second = second
    ));

    let length = |length: &Length| {
        let hoops: Vec<String> = length.hoops().map(|hoop| hoop.number().to_string()).collect();
        vec![
            say!(language, "card-length", points = length.points()),
            length.target().to_string(),
            hoops.join(" "),
        ]
    };
    let header =
        ["lesson-game", "lesson-first-to", "lesson-hoop-order"].map(|id| say!(language, id));
    let lengths = Passage::table(header.into(), Length::ALL.iter().map(length), &[1]);

    let stroke = |stroke: &Stroke| {
        let id = format!("lesson-stroke-{}", stroke.letter().to_ascii_lowercase());
        vec![stroke.letter().into(), say!(language, &id)]
    };
    let header = ["lesson-letter", "card-stroke"].map(|id| say!(language, id));
    let strokes = Passage::table(header.into(), Stroke::ALL.iter().map(stroke), &[]);
    let mut lesson = vec![
        Passage::title(&say!(language, "card-croquet")),
        Passage::paragraph(say!(language, "lesson-croquet", target = Length::default().target())),
        heading("lesson-balls"),
        balls,
        heading("lesson-hoops"),
        prose("lesson-court"),
    ];
    // A page has the picture of the court.
    lesson.extend((medium == Medium::Terminal).then(|| Passage::Plan { text: court() }));
    lesson.extend([
        lengths,
        prose("lesson-endings"),
        heading("lesson-record"),
        prose("lesson-four-lines"),
        strokes,
        prose("lesson-by-hoops"),
        prose("lesson-edition"),
    ]);
    lesson
}

/// A plan with north at the top: a character to a yard across, and a line to 3.5 yards.
fn court() -> String {
    let mut plan = vec![vec![' '; 29]; 9];
    let mut write = |(east, north): (f32, f32), offset: isize, text: &str| {
        let start = (east as usize).saturating_add_signed(offset);
        for (cell, character) in
            plan[9 - (north / 3.5) as usize][start..].iter_mut().zip(text.chars())
        {
            *cell = character;
        }
    };
    write((14.0, 17.5), 0, "•");
    for hoop in Hoop::all() {
        match hoop.is_northward() {
            true => write(hoop.position(), -3, &format!("{:>2}↑", hoop.number())),
            false => write(hoop.position(), 0, &format!("∩↓{}", hoop.number())),
        }
    }
    let edge = "─".repeat(29);
    let lines: String =
        plan.iter().map(|line| format!("  │{}│\n", String::from_iter(line))).collect();
    format!("  ┌{edge}┐\n{lines}  └{edge}┘\n")
}
