//! The calls about the server itself.

use axum::http::header::SET_COOKIE;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};

use super::call::{Call, reply};
use super::route::Route;
use super::{download, locked};
use crate::contest::Rulebook;
use crate::croquet::{Length, Settings};
use crate::event::Criterion;
use crate::hand::Rules;
use crate::live::event::KindName;
use crate::live::game::guide::BallState;
use crate::live::game::{Conditions, Terms};
use crate::live::json::{Json, Named, Translated};
use crate::live::refusal::{Answer, shaped};
use crate::live::store::{Backups, Listing, Subject};
use crate::report::event::standings::keys;

pub(super) const ROUTES: &[Route] = &[
    Route::get("/api/server", about),
    Route::get("/api/manager", for_manager),
    Route::get("/api/backup", backup),
];

/// The answer to a call that has nothing to say.
#[derive(Serialize)]
pub struct Done {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AboutServer<'a> {
    lan: bool,
    address: &'a str,
    games: Vec<BuiltInGame>,
    choices: Choices,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BuiltInGame {
    game: &'static str,
    title: Translated,
    language: &'static str,
}

/// What the forms offer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choices {
    lengths: Vec<String>,
    usual_length: String,
    usual_rounds: u32,
    best_ofs: [u8; 4],
    criteria: Vec<&'static str>,
    /// For each kind of stage.
    usual_orders: Named<Vec<&'static str>>,
    balls: Vec<BallState>,
    second_colours: Vec<BallState>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AboutFile<'a> {
    file: String,
    backups: String,
    previous_address: Option<&'a str>,
    /// What is wrong with the file or its backups now.
    troubles: Vec<Translated>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listed {
    listing: Listing,
    is_private: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Choice {
    listing: Listing,
}

fn about(call: &Call) -> Answer<Response> {
    let mut games = Vec::new();
    for game in [Rulebook::CROQUET].into_iter().chain(Rules::built_in_keys()) {
        let own = Conditions::check(Terms { game: Some(game.to_owned()), ..Terms::default() })?;
        let title = Translated::new(&|language| own.title(language));
        games.push(BuiltInGame { game, title, language: own.rulebook.language().code() });
    }
    let mut usual_orders = Named::default();
    for kind in KindName::ALL.map(KindName::plain) {
        usual_orders.add(kind.key(), keys(kind.usual_order()));
    }
    let choices = Choices {
        lengths: Length::ALL.iter().map(Length::to_string).collect(),
        usual_length: Settings::default().length().to_string(),
        usual_rounds: Terms::USUAL_ROUNDS,
        best_ofs: Terms::BEST_OFS,
        criteria: keys(Criterion::ALL),
        usual_orders,
        balls: BallState::all(false, None),
        second_colours: BallState::all(true, None),
    };
    let reach = &call.server.reach;
    reply(&AboutServer { lan: reach.is_on_lan, address: &reach.public, games, choices })
}

fn for_manager(call: &Call) -> Answer<Response> {
    let keeper = call.manager()?;
    let (file, trouble) = (keeper.store.path().to_owned(), keeper.store.trouble());
    drop(keeper);
    let trouble = trouble.map(|refusal| refusal.messages());
    let about = AboutFile {
        file: file.display().to_string(),
        backups: Backups::of(&file).folder.display().to_string(),
        previous_address: call.server.previous_address.as_deref(),
        troubles: trouble.into_iter().chain(call.server.backup_trouble()).collect(),
    };
    // A browser sends a host's cookies to all its ports, so each server names its own.
    let port = call.server.reach.local.rsplit(':').next().unwrap_or_default();
    let pass = locked(&call.server.pass);
    let cookie = format!("referee-{port}={pass}; Path=/api; HttpOnly; SameSite=Strict");
    Ok(([(SET_COOKIE, cookie)], Json::of(&about)).into_response())
}

fn backup(call: &Call) -> Answer<Response> {
    let snapshot = call.manager()?.store.snapshot()?;
    download("referee-backup.db", "application/vnd.sqlite3", snapshot.into_backup()?.bytes)
}

/// Who sees a single game or an event, which a POST changes.
pub(super) fn listing(call: &Call, subject: Subject) -> Answer<Response> {
    let mut keeper = call.manager()?;
    if call.is_post {
        let Choice { listing } = shaped(call.json()?)?;
        keeper.list_as(subject, listing)?;
    }
    let store = &keeper.store;
    reply(&Listed { listing: store.listing(subject)?, is_private: store.is_private(subject)? })
}
