//! The calls about a club's members, its table of targets, and an event's cards.

use std::sync::Arc;

use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::call::{Call, reply};
use super::download::download;
use super::events::{CSV, event, language, named_after, printout};
use super::route::Route;
use crate::handicap::{Member, TargetRow};
use crate::live::event::offer::{EVENTS_FOLLOWED, Earlier};
use crate::live::event::{Event, roster};
use crate::live::refusal::Answer;

pub(super) const ROUTES: &[Route] = &[
    Route::get("/api/roster", offer),
    Route::large_post("/api/roster/read", read_roster),
    Route::large_post("/api/targets/read", read_targets),
    Route::get("/api/events/{id}/cards", cards),
    Route::get("/api/events/{id}/cards.html", cards_page),
    Route::get("/api/events/{id}/players.csv", |call| players(call, false)),
    Route::get("/api/events/{id}/next-players.csv", |call| players(call, true)),
    Route::get("/api/events/{id}/scheme.toml", scheme),
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadMembers {
    members: Vec<Member>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadTargets {
    targets: Vec<TargetRow>,
}

fn offer(call: &Call) -> Answer<Response> {
    let newest = call.manager()?.store.newest_events(i64::MAX, true)?.first().map(|own| own.id);
    // One event that cannot be read must not keep the next from being set up.
    let load = |id| call.keeper().event(id).ok();
    let with = |field, most| -> Answer<Vec<Arc<Event>>> {
        let ids = call.keeper().store.newest_events_with(field, most)?;
        Ok(ids.into_iter().rev().filter_map(load).collect())
    };
    let newest = newest.and_then(load);
    let (with_cards, set_up_with_table) = (with("cards", EVENTS_FOLLOWED)?, with("targets", 1)?);
    // The manager may have loaded a table during the day, which no set-up shows.
    let loaded = with_cards.iter().chain(&newest).chain(&set_up_with_table);
    let with_table = loaded
        .filter(|own| own.tournament.club().targets.is_some())
        .max_by_key(|own| own.id)
        .cloned();
    let earlier = Earlier { listed: with("roster", 2)?.pop(), with_cards, with_table, newest };
    reply(&earlier.offer())
}

fn body(call: &Call) -> Answer<&[u8]> {
    drop(call.manager()?);
    call.body.as_deref().map_err(Clone::clone)
}

fn read_roster(call: &Call) -> Answer<Response> {
    reply(&ReadMembers { members: roster::read(body(call)?)? })
}

fn read_targets(call: &Call) -> Answer<Response> {
    reply(&ReadTargets { targets: roster::read_targets(body(call)?)? })
}

fn cards(call: &Call) -> Answer<Response> {
    let event = event(call)?;
    Ok(event
        .cards_state(call.options()?.player.as_deref(), language(call, &event)?)?
        .into_response())
}

fn cards_page(call: &Call) -> Answer<Response> {
    let event = event(call)?;
    Ok(printout(event.cards_page(call.options()?.player.as_deref(), language(call, &event)?)?))
}

fn players(call: &Call, is_next: bool) -> Answer<Response> {
    let event = call.manager_or_link()?.event(call.id()?)?;
    let phrase = if is_next { "day-file-next-players" } else { "day-file-players" };
    let name = named_after(call, &event, phrase, "csv")?;
    download(&name, CSV, event.players_csv(is_next, call.options()?.separator())?)
}

fn scheme(call: &Call) -> Answer<Response> {
    let event = event(call)?;
    download(
        &named_after(call, &event, "day-file-scheme", "toml")?,
        "application/toml; charset=utf-8",
        event.scheme_file()?,
    )
}
