//! Why a round or a hoop went as it did, in words.

use crate::croquet::{Ball, Point, Stroke};
use crate::hand::{Round, Throw};
use crate::words::capitalised;
use crate::{Language, Side};

/// "Oheň vysuší Pôdu", with the rules' own verb where they have one in this language.
pub fn beats(winner: Throw<'_>, loser: Throw<'_>, language: Language) -> String {
    let (name, other) = (winner.name_in(language), loser.name_in(language));
    capitalised(&match (winner.verb(loser, language), loser.object(language)) {
        (Some(verb), object) => say!(
            language,
            "card-verb",
            winner = name,
            verb = verb,
            object = object.unwrap_or(other)
        ),
        (None, Some(object)) => say!(language, "card-beats", winner = name, object = object),
        (None, None) => say!(language, "card-beats-plain", winner = name, loser = other),
    })
}

pub fn round(round: Round<'_>, language: Language) -> String {
    let throws = round.throws();
    let [first, second] = throws.map(|throw| throw.name_in(language)).into_array();
    match round.winner() {
        Some(side) => beats(throws[side], throws[side.other()], language),
        None if throws[Side::First] == throws[Side::Second] => {
            say!(language, "card-same", name = first)
        }
        None => say!(language, "card-neither", first = first, second = second),
    }
}

pub fn point(point: &Point, colours: Colours, language: Language) -> String {
    let Some((number, striker, stroke)) = point.stroke else {
        return say!(language, "card-awarded");
    };
    let id = match stroke {
        Stroke::Double => "card-by-double",
        Stroke::Opponent => "card-by-opponent",
        _ => "card-by-hoop",
    };
    say!(language, id, number = number.to_string(), ball = ball(striker, colours, language))
}

/// Which set of balls a game is played with. The rules know only the first.
#[derive(Clone, Copy)]
pub enum Colours {
    First,
    Second,
}

pub fn ball(ball: Ball, colours: Colours, language: Language) -> String {
    let colour = match colours {
        Colours::First => ball.colour(),
        Colours::Second => ball.second_colour(),
    };
    say!(language, &format!("card-{colour}"))
}

/// "Ada (blue) and Bea (black)"
pub fn partners(side: Side, names: &[String; 2], colours: Colours, language: Language) -> String {
    let mut balls = balls_in_turn(side, colours, language);
    say!(
        language,
        "card-partners",
        first = &names[0],
        first_ball = balls.next(),
        second = &names[1],
        second_ball = balls.next()
    )
}

fn balls_in_turn(side: Side, colours: Colours, language: Language) -> impl Iterator<Item = String> {
    let own = Ball::ORDER.into_iter().filter(move |ball| ball.side() == side);
    own.map(move |own| ball(own, colours, language))
}

/// "blue and black"
pub fn balls_of(side: Side, colours: Colours, language: Language) -> String {
    let mut balls = balls_in_turn(side, colours, language);
    say!(language, "card-balls", first = balls.next(), second = balls.next())
}
