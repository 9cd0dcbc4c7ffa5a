//! The parts of a request, each refused in the API's own form.

use std::time::Duration;

use axum::body::Body;
use axum::extract::{FromRequestParts, Path, Query};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use futures_util::StreamExt;
use serde::Deserialize;
use serde_json::Value;
use tokio::time::timeout;

use crate::Language;
use crate::live::refusal::{Answer, Refusal, brief};

pub const ACTION_LIMIT: usize = 64 << 10;
/// Room for the largest rules file, with its quotes and line ends escaped.
pub const SETUP_LIMIT: usize = 2 << 20;
/// Hanging up on a body that is still being sent can lose the answer, so this much is read anyway.
const DRAIN_LIMIT: usize = 32 << 20;
/// How long a request's head may take, and its body may pause.
pub const PATIENCE: Duration = Duration::from_secs(20);

pub struct Key(pub Option<String>);

impl<S: Sync> FromRequestParts<S> for Key {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Key> {
        let value =
            parts.headers.get(AUTHORIZATION).map(|value| String::from_utf8_lossy(value.as_bytes()));
        let words = value.as_ref().and_then(|value| value.split_once(' '));
        Ok(Key(words
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("Bearer"))
            .map(|(_, key)| key.trim().to_owned())))
    }
}

/// The numbers in a path.
pub struct Id<T = i64>(pub T);

impl<S: Send + Sync, T: serde::de::DeserializeOwned + Send> FromRequestParts<S> for Id<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Answer<Self> {
        Path::from_request_parts(parts, state)
            .await
            .map(|Path(id)| Id(id))
            .map_err(|_| refuse!(NOT_FOUND, "not-found"))
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Options {
    lang: Option<String>,
    pub before: Option<i64>,
    pub ping: bool,
    pub strokes: bool,
    pub separator: Option<Separator>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Separator {
    Comma,
    Semicolon,
}

impl Options {
    pub fn language(&self) -> Option<Language> {
        self.lang.as_deref().and_then(Language::from_code)
    }
}

impl<S: Sync> FromRequestParts<S> for Options {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Answer<Options> {
        Query::try_from_uri(&parts.uri)
            .map(|Query(options)| options)
            .map_err(|error| refuse!("bad-field", detail = brief(&error.body_text())))
    }
}

pub async fn json(body: Body, limit: usize) -> Answer<Value> {
    let (mut chunks, mut bytes, mut size) = (body.into_data_stream(), Vec::new(), 0);
    let stalled = |_| refuse!(REQUEST_TIMEOUT, "too-slow");
    while size <= DRAIN_LIMIT
        && let Some(chunk) = timeout(PATIENCE, chunks.next()).await.map_err(stalled)?
    {
        let chunk = chunk.map_err(|error| refuse!(BAD_REQUEST, "not-json", detail = error))?;
        size += chunk.len();
        if size <= limit {
            bytes.extend_from_slice(&chunk);
        }
    }
    if size > limit {
        return Err(refuse!(PAYLOAD_TOO_LARGE, "too-large", limit = limit >> 10));
    }
    serde_json::from_slice(&bytes).map_err(|error| refuse!(BAD_REQUEST, "not-json", detail = error))
}
