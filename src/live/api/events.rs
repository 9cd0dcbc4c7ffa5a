//! The calls about events and their lawns.

use std::sync::Arc;

use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use serde::Serialize;

use super::call::{Call, Separator, reply};
use super::route::Route;
use super::{download, manager, stream};
use crate::Language;
use crate::live::event::{Event, Request};
use crate::live::json::Json;
use crate::live::keeper::{Heard, Start};
use crate::live::keys::Lock;
use crate::live::refusal::{Answer, shaped};
use crate::live::store::{ListedEvent, Subject, now};
use crate::live::streams::Topic;
use crate::tournament::LawnId;

pub(super) const ROUTES: &[Route] = &[
    Route::get("/api/events", list),
    Route::large_post("/api/events", start),
    Route::large_post("/api/events/preview", preview),
    Route::get("/api/events/{id}", |call| Ok(event(call)?.state().into_response())),
    Route::post("/api/events/{id}/actions", manage),
    Route::stream("/api/events/{id}/stream", |call| stream::open(call, Topic::Event(call.id()?))),
    Route::get("/api/events/{id}/heard", heard),
    Route::get("/api/events/{id}/listing", listing),
    Route::post("/api/events/{id}/listing", listing),
    Route::get("/api/events/{id}/results.csv", results_csv),
    Route::get("/api/events/{id}/draw.html", |call| page(call, Event::draw_page)),
    Route::get("/api/events/{id}/results.html", |call| page(call, Event::results_page)),
    Route::get("/api/events/{id}/lawns/{lawn}", lawn),
    Route::stream("/api/events/{id}/lawns/{lawn}/stream", watch_lawn),
    Route::post("/api/events/{id}/lawns/{lawn}/heard", hear),
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EventList {
    events: Vec<ListedEvent>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StartedEvent {
    id: i64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LawnsHeard {
    lawns: Vec<LawnHeard>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LawnHeard {
    lawn: LawnId,
    #[serde(flatten)]
    heard: Heard,
}

fn list(call: &Call) -> Answer<Response> {
    let (before, is_manager) = (call.options()?.before.unwrap_or(i64::MAX), call.manager().is_ok());
    let events = call.keeper().store.newest_events(before, is_manager)?;
    reply(&EventList { events })
}

fn checked_request(call: &Call) -> Answer<Start<Request>> {
    drop(call.manager()?);
    shaped(call.json()?)
}

fn start(call: &Call) -> Answer<Response> {
    let request = checked_request(call)?;
    let id = call.keeper().start_event(request)?;
    Ok((StatusCode::CREATED, Json::of(&StartedEvent { id })).into_response())
}

fn preview(call: &Call) -> Answer<Response> {
    let request = checked_request(call)?.request;
    let heading = request.heading().map(str::to_owned);
    let (plan, start) = request.plan()?;
    let mut event = Event::new(0, now(), plan);
    event.carry_out(start, false, 1)?;
    Ok(event.preview(heading.as_deref()).into_response())
}

/// An event, to derive something from away from the keeper, so that no tap waits for it.
fn event(call: &Call) -> Answer<Arc<Event>> {
    let id = call.id()?;
    call.reader(Subject::Event(id))?.event(id)
}

fn manage(call: &Call) -> Answer<Response> {
    let body = call.json();
    let (event, shown) = call.keeper().manage(call.id()?, call.key(), body)?;
    Ok(shown.unwrap_or_else(|| event.state()).into_response())
}

fn listing(call: &Call) -> Answer<Response> {
    call.manager()?.event(call.id()?)?;
    manager::listing(call, Subject::Event(call.id()?))
}

fn results_csv(call: &Call) -> Answer<Response> {
    let is_semicolon = call.options()?.separator == Some(Separator::Semicolon);
    let file = event(call)?.results_csv(if is_semicolon { b';' } else { b',' });
    download(&format!("event-{}.csv", call.id()?), "text/csv; charset=utf-8", file)
}

fn page(call: &Call, write: fn(&Event, Language) -> String) -> Answer<Response> {
    let event = event(call)?;
    let language = call.options()?.language().unwrap_or(event.plan.conditions.rulebook.language());
    // It is one self-contained file, with its style inside and no script.
    let policy = "default-src 'none'; style-src 'unsafe-inline'";
    Ok(([(header::CONTENT_SECURITY_POLICY, policy)], Html(write(&event, language))).into_response())
}

fn heard(call: &Call) -> Answer<Response> {
    let (event, mut lawns) = (call.manager()?.event(call.id()?)?, Vec::new());
    for lawn in event.tournament.lawns() {
        let heard = call.keeper().heard(Lock::Lawn(event.id, lawn), event.game_on(lawn))?;
        lawns.push(LawnHeard { lawn, heard });
    }
    reply(&LawnsHeard { lawns })
}

fn hear(call: &Call) -> Answer<Response> {
    let (id, lawn, mut keeper) = (call.id()?, call.lawn()?, call.keeper());
    let (post, game) = (Lock::Lawn(id, lawn), keeper.event_with_lawn(id, lawn)?.game_on(lawn));
    if keeper.keys().check(call.key(), &[post, Lock::Manager])? == post {
        let beat = call.json().and_then(shaped).unwrap_or_default();
        keeper.hear_beat(post, game, &beat)?;
    }
    keeper.store.check_in_place()?;
    reply(&manager::Done {})
}

fn lawn(call: &Call) -> Answer<Response> {
    let id = call.id()?;
    Ok(call.reader(Subject::Event(id))?.lawn_state(id, call.lawn()?)?.into_response())
}

fn watch_lawn(call: &Call) -> Answer<Response> {
    stream::open(call, Topic::Lawn(call.id()?, call.lawn()?))
}
