//! Golf croquet on one slide: the court with its hoops in order, beside the first rules.

use askama::Template;

use super::{Label, label};
use crate::croquet::{Ball, Hoop, Length};
use crate::report::why::{self, Colours};
use crate::{Language, Side};

const YARD: f32 = 12.0;
/// The court's length in yards, from south to north.
const LENGTH: f32 = 35.0;

#[derive(Template)]
#[template(path = "court.svg")]
struct Court<'a> {
    language: &'a str,
    title: Label,
    description: String,
    /// Each hoop's number, its place, and whether it is run northward.
    hoops: Vec<(u8, [f32; 2], bool)>,
    /// Each line of the rules, with its height.
    lines: Vec<(usize, String)>,
    balls: [(&'static str, String); 4],
}

pub fn draw(language: Language) -> String {
    let named = |ball| why::ball(ball, Colours::First, language);
    let [first, second] = Side::BOTH.map(|side| why::balls_of(side, Colours::First, language));
    let order = Ball::ORDER.map(named).join(", ");
    let paragraphs = [
        say!(language, "lesson-croquet", target = Length::default().target()),
        say!(language, "lesson-court"),
        say!(language, "lesson-ball-order", order = order, first = first, second = second),
    ];
    let (mut lines, mut y) = (Vec::new(), 72);
    for paragraph in &paragraphs {
        for line in textwrap::wrap(paragraph, 52) {
            y += 24;
            lines.push((y, line.into_owned()));
        }
        y += 14;
    }
    let hoop = |hoop: Hoop| {
        let (east, north) = hoop.position();
        (hoop.number(), [YARD * east, YARD * (LENGTH - north)], hoop.is_northward())
    };
    let paint = |ball| match ball {
        Ball::Blue => "#1565c0",
        Ball::Red => "#c62828",
        Ball::Black => "#1c2428",
        Ball::Yellow => "#f9c813",
    };
    let court = Court {
        language: language.code(),
        title: label(&say!(language, "card-croquet"), 888.0, 16, 28),
        description: paragraphs.join(" "),
        hoops: Hoop::all().map(hoop).collect(),
        lines,
        balls: Ball::ORDER.map(|ball| (paint(ball), named(ball))),
    };
    court.to_string() + "\n"
}
