//! Why a request changed nothing, in every language.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Map, Value, json};

use crate::text::{BadName, check_name};
use crate::tournament::Damaged;
use crate::{IllegalMove, Language};

/// `refuse!(NOT_FOUND, "not-found")`, or with values. Without a status it is 422.
macro_rules! refuse {
    ($status:ident, $code:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::live::refusal::Refusal::new(axum::http::StatusCode::$status, $code, &|language| {
            say!(language, &format!("refusal-{}", $code) $(, $name = $value.to_string())*)
        })
    };
    ($code:literal $(, $name:ident = $value:expr)* $(,)?) => {
        refuse!(UNPROCESSABLE_ENTITY, $code $(, $name = $value)*)
    };
}

#[derive(Debug, Clone)]
pub struct Refusal {
    status: StatusCode,
    body: Box<Map<String, Value>>,
}

pub type Answer<T> = Result<T, Refusal>;

/// `{"en":…,"sk":…}`
pub fn in_each_language(text: &dyn Fn(Language) -> String) -> Value {
    Language::ALL.iter().map(|&language| (language.code(), text(language))).collect()
}

impl Refusal {
    /// `message` is not generic, since a copy of this for each refusal would slow the build.
    pub fn new(status: StatusCode, code: &str, message: &dyn Fn(Language) -> String) -> Self {
        let fields = [
            ("code", json!(code)),
            ("message", json!(message(Language::English))),
            ("messages", in_each_language(message)),
        ];
        Refusal {
            status,
            body: Box::new(
                fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
            ),
        }
    }

    /// A 422 whose message needs more than plain values.
    pub fn forbidden(code: &str, message: &dyn Fn(Language) -> String) -> Self {
        Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, code, message)
    }

    pub fn messages(&self) -> Value {
        self.body["messages"].clone()
    }

    /// Adds the fields of an object to its body.
    pub fn with(mut self, fields: Value) -> Self {
        if let Value::Object(fields) = fields {
            self.body.extend(fields);
        }
        self
    }

    pub fn message_in(&self, language: Language) -> &str {
        self.body["messages"][language.code()].as_str().unwrap_or_default()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let challenge = (self.status == StatusCode::UNAUTHORIZED)
            .then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (self.status, challenge, Json(self.body)).into_response()
    }
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        let code = match illegal {
            IllegalMove::GameOver => "game-over",
            IllegalMove::BetweenGames => "between-games",
            IllegalMove::GameNotOver => "game-not-over",
            IllegalMove::StrokeAfterHoop => "stroke-after-hoop",
            IllegalMove::TimeIsUp => "time-is-up",
            IllegalMove::NoExtraStroke => "no-extra-stroke",
            IllegalMove::ExtraOutOfTurn => "extra-out-of-turn",
            IllegalMove::ExtraScores => "extra-scores",
            IllegalMove::LateJoin => "late-join",
            IllegalMove::ImpossibleScore => "impossible-score",
            IllegalMove::WinnerStarts => "winner-starts",
            _ => "other-family",
        };
        refuse!(UNPROCESSABLE_ENTITY, code)
    }
}

impl From<Damaged> for Refusal {
    fn from(damaged: Damaged) -> Self {
        refuse!(INTERNAL_SERVER_ERROR, "storage", detail = damaged)
    }
}

impl From<BadName> for Refusal {
    fn from(fault: BadName) -> Self {
        if fault == BadName::Empty { refuse!("empty-name") } else { refuse!("bad-name") }
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::DiskFull) => refuse!(INSUFFICIENT_STORAGE, "disk-full"),
            _ => refuse!(INTERNAL_SERVER_ERROR, "storage", detail = error),
        }
    }
}

/// Reads a JSON value as a `T`.
pub fn shaped<T: serde::de::DeserializeOwned>(value: Value) -> Answer<T> {
    serde_json::from_value(value)
        .map_err(|error| refuse!("bad-field", detail = brief(&error.to_string())))
}

/// The start of some text from a request, for a message.
pub fn brief(text: &str) -> String {
    text.chars().take(200).collect()
}

pub fn checked_name(name: &str) -> Answer<String> {
    Ok(check_name(name)?.to_owned())
}
