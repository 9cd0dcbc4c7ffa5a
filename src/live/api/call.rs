//! One request as a handler has it. Each of its parts is refused in the API's own form.

use std::sync::{Arc, MutexGuard};

use axum::extract::Query;
use axum::http::header::{AUTHORIZATION, COOKIE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Server, locked};
use crate::Language;
use crate::live::Keeper;
use crate::live::json::Json;
use crate::live::keys::is_same;
use crate::live::refusal::{Answer, brief};
use crate::live::store::Subject;
use crate::tournament::LawnId;

pub struct Call {
    pub server: Arc<Server>,
    /// What stands for the numbers in its path.
    pub numbers: Vec<String>,
    pub is_post: bool,
    pub head: Parts,
    pub body: Answer<Vec<u8>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Options {
    lang: Option<String>,
    pub after: Option<String>,
    pub before: Option<i64>,
    pub find: Option<String>,
    pub ping: bool,
    pub strokes: bool,
    pub player: Option<String>,
    separator: Option<Separator>,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Separator {
    Comma,
    Semicolon,
}

impl Options {
    pub fn separator(&self) -> u8 {
        if self.separator == Some(Separator::Semicolon) { b';' } else { b',' }
    }

    pub fn language(&self) -> Option<Language> {
        self.lang.as_deref().and_then(Language::from_code)
    }
}

pub fn reply(value: &impl Serialize) -> Answer<Response> {
    Ok(Json::of(value).into_response())
}

impl Call {
    /// The number of the game or the event in its path.
    pub fn id(&self) -> Answer<i64> {
        let id = self.numbers.first().and_then(|text| text.parse().ok());
        id.ok_or_else(|| refuse!(NOT_FOUND, "not-found"))
    }

    /// The second number in its path: that of a lawn, a side or a player.
    pub fn part(&self) -> Answer<u32> {
        let number = self.numbers.get(1).and_then(|text| text.parse().ok());
        number.ok_or_else(|| refuse!(NOT_FOUND, "not-found"))
    }

    pub fn lawn(&self) -> Answer<LawnId> {
        self.part().map(LawnId)
    }

    pub fn key(&self) -> Option<&str> {
        let value = str::from_utf8(self.head.headers.get(AUTHORIZATION)?.as_bytes()).ok()?;
        let (scheme, key) = value.split_once(' ')?;
        scheme.eq_ignore_ascii_case("Bearer").then(|| key.trim())
    }

    pub fn options(&self) -> Answer<Options> {
        Query::try_from_uri(&self.head.uri)
            .map(|Query(options)| options)
            .map_err(|error| refuse!("bad-field", detail = brief(&error.body_text())))
    }

    pub fn json(&self) -> Answer<Value> {
        serde_json::from_slice(self.body.as_ref().map_err(Clone::clone)?)
            .map_err(|error| refuse!(BAD_REQUEST, "not-json", detail = error))
    }

    pub fn keeper(&self) -> MutexGuard<'_, Keeper> {
        self.server.keeper()
    }

    /// The keeper, if the call has the manager's key.
    pub fn manager(&self) -> Answer<MutexGuard<'_, Keeper>> {
        let keeper = self.keeper();
        keeper.check_manager(self.key()).map(|()| keeper)
    }

    /// The same for a link on the manager's page, which has the pass and cannot send the key.
    pub fn manager_or_link(&self) -> Answer<MutexGuard<'_, Keeper>> {
        if self.has_pass() { Ok(self.keeper()) } else { self.manager() }
    }

    /// The keeper, if the caller may see this game or event.
    pub fn reader(&self, subject: Subject) -> Answer<MutexGuard<'_, Keeper>> {
        let keeper = self.keeper();
        if !keeper.store.is_private(subject)?
            || self.has_pass()
            || keeper.check_manager(self.key()).is_ok()
        {
            return Ok(keeper);
        }
        Err(match self.key() {
            Some(_) => refuse!(FORBIDDEN, "private"),
            None => refuse!(UNAUTHORIZED, "private"),
        })
    }

    fn has_pass(&self) -> bool {
        let headers = self.head.headers.get_all(COOKIE).iter();
        let mut cookies = headers.flat_map(|all| all.to_str().unwrap_or_default().split(';'));
        let pass = locked(&self.server.pass);
        cookies.any(|cookie| cookie.split_once('=').is_some_and(|(_, value)| is_same(&pass, value)))
    }
}
