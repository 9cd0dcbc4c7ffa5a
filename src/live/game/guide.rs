//! What a page needs to know of a game, and that never changes during it.

use serde_json::{Value, json};

use super::Conditions;
use crate::croquet::{Ball, Hoop};
use crate::hand::{Round, Rules, Throw};
use crate::report::why;
use crate::{Language, Side};

pub fn guide(conditions: &Conditions, language: Language) -> Value {
    conditions.rulebook.hand_rules().map_or_else(croquet, |rules| hand(rules, language))
}

fn hand(rules: &Rules, language: Language) -> Value {
    let each_pair = |value: &dyn Fn(Round<'_>) -> Value| -> Value {
        rules
            .throws()
            .map(|first| {
                rules.throws().map(|second| value(Round::new(first, second))).collect::<Value>()
            })
            .collect()
    };
    let describe = |throw: Throw<'_>| {
        json!({
            "name": throw.name(),
            "label": throw.name_in(language),
            "letter": throw.letter(),
            "icon": throw.icon(),
            "colour": throw.colour(),
        })
    };
    json!({
        "moves": rules.throws().map(describe).collect::<Value>(),
        "winners": each_pair(&|round| round.winner().map_or(0, Side::number).into()),
        "why": each_pair(&|round| why::round(round, language).into()),
    })
}

fn croquet() -> Value {
    let hoop = |hoop: Hoop| {
        json!({
            "number": hoop.number(),
            "x": hoop.position().0,
            "y": hoop.position().1,
            "northward": hoop.is_northward(),
        })
    };
    let ball = |ball: Ball| json!({ "ball": ball.colour(), "side": ball.side().number() });
    json!({
        "hoops": Hoop::all().map(hoop).collect::<Value>(),
        "balls": Ball::ORDER.map(ball),
    })
}
