//! Replies as JSON text.

use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::Language;
use crate::report::json::push;

/// A value that has been written out. Its copies share the text.
#[derive(Clone)]
pub struct Json(pub Bytes);

impl Json {
    pub fn of(value: &impl Serialize) -> Json {
        let mut text = Vec::new();
        push(&mut text, value);
        Json(text.into())
    }

    /// The fields of an object.
    pub fn fields(&self) -> Map<String, Value> {
        serde_json::from_slice(&self.0).unwrap_or_default()
    }
}

impl IntoResponse for Json {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

/// An object whose names are not known beforehand, in the order that they were added.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Record<string, V>", bound = "V: ts_rs::TS"))]
pub struct Named<V>(pub Vec<(String, V)>);

impl<V> Default for Named<V> {
    fn default() -> Self {
        Named(Vec::new())
    }
}

impl<V> Named<V> {
    pub fn add(&mut self, name: impl Into<String>, value: V) {
        self.0.push((name.into(), value));
    }
}

impl<V: Serialize> Serialize for Named<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// One text in each language, by the language's code.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Translated(Named<String>);

impl Translated {
    /// `text` is not generic, since a copy of this for each phrase would slow the build.
    pub fn new(text: &dyn Fn(Language) -> String) -> Translated {
        let mut texts = Named::default();
        for &language in Language::ALL {
            texts.add(language.code(), text(language));
        }
        Translated(texts)
    }

    pub fn get(&self, language: Language) -> &str {
        let text = self.0.0.iter().find(|(code, _)| code == language.code());
        text.map_or("", |(_, text)| text)
    }
}
