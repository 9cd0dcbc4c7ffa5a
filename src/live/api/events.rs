//! The calls about events and their lawns.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::request::{self, ACTION_LIMIT, Id, Key, Options, SETUP_LIMIT, Separator};
use super::{Server, Shared, blocking, download, key_card, stream};
use crate::Language;
use crate::live::event::{Event, Request};
use crate::live::game::joined;
use crate::live::keeper::Start;
use crate::live::keys::Lock;
use crate::live::refusal::{Answer, shaped};
use crate::live::store::now;
use crate::tournament::LawnId;

type Lawn = Id<(i64, LawnId)>;

pub fn router() -> Router<Arc<Server>> {
    Router::new()
        .route("/api/events", get(list).post(start))
        .route("/api/events/preview", post(preview))
        .route("/api/events/{id}", get(state))
        .route("/api/events/{id}/actions", post(manage))
        .route("/api/events/{id}/stream", get(watch))
        .route("/api/events/{id}/keys", get(keys))
        .route("/api/events/{id}/heard", get(heard))
        .route("/api/events/{id}/results.csv", get(results_csv))
        .route(
            "/api/events/{id}/draw.html",
            get(async |State(server): Shared, Id(id): Id, options| {
                page(&server, id, options, Event::draw_page).await
            }),
        )
        .route(
            "/api/events/{id}/results.html",
            get(async |State(server): Shared, Id(id): Id, options| {
                page(&server, id, options, Event::results_page).await
            }),
        )
        .route("/api/events/{id}/lawns/{lawn}", get(lawn))
        .route("/api/events/{id}/lawns/{lawn}/stream", get(watch_lawn))
        .route("/api/events/{id}/lawns/{lawn}/heard", post(hear))
        .route("/api/events/{id}/lawns/{lawn}/key", post(replace_key))
}

async fn list(State(server): Shared, options: Options) -> Answer<Json<Value>> {
    server
        .with_keeper(move |keeper| {
            Ok(Json(json!({ "events": keeper.newest_events(options.before)? })))
        })
        .await
}

async fn checked_request(
    server: &Arc<Server>,
    Key(key): Key,
    body: Body,
) -> Answer<Start<Request>> {
    let body = request::json(body, SETUP_LIMIT).await;
    server.with_keeper(move |keeper| keeper.check_manager(key.as_deref())).await?;
    shaped(body?)
}

async fn start(State(server): Shared, key: Key, body: Body) -> Answer<impl IntoResponse> {
    let request = checked_request(&server, key, body).await?;
    let id = server.with_keeper(move |keeper| keeper.start_event(request)).await?;
    Ok((StatusCode::CREATED, Json(json!({ "id": id }))))
}

async fn preview(State(server): Shared, key: Key, body: Body) -> Answer<Json<Value>> {
    let request = checked_request(&server, key, body).await?.request;
    blocking(move || {
        let heading = json!({ "heading": request.heading() });
        let (plan, start) = request.plan()?;
        let mut event = Event::new(0, now(), plan);
        event.carry_out(start, false, 1)?;
        Ok(Json(joined(event.state(), heading)))
    })
    .await
}

/// Derives something from an event away from the keeper, so that no tap waits for it.
async fn derive<T: Send + 'static>(
    server: &Arc<Server>,
    id: i64,
    work: impl FnOnce(&Event) -> T + Send + 'static,
) -> Answer<T> {
    let event = server.with_keeper(move |keeper| keeper.event(id)).await?;
    blocking(move || Ok(work(&event))).await
}

async fn state(State(server): Shared, Id(id): Id) -> Answer<Response> {
    derive(&server, id, |event| Json(event.state()).into_response()).await
}

async fn manage(State(server): Shared, Id(id): Id, Key(key): Key, body: Body) -> Answer<Response> {
    let body = request::json(body, ACTION_LIMIT).await;
    let (event, shown) =
        server.with_keeper(move |keeper| keeper.manage(id, key.as_deref(), body)).await?;
    let state = move || shown.unwrap_or_else(|| event.state().into());
    blocking(move || Ok(Json(&*state()).into_response())).await
}

async fn watch(State(server): Shared, Id(id): Id, options: Options) -> Answer<Response> {
    stream::open(&server, options.ping, move |keeper| keeper.watch_event(id)).await
}

async fn results_csv(State(server): Shared, Id(id): Id, options: Options) -> Answer<Response> {
    let separator = if options.separator == Some(Separator::Semicolon) { b';' } else { b',' };
    derive(&server, id, move |event| {
        download(
            &format!("event-{id}.csv"),
            "text/csv; charset=utf-8",
            event.results_csv(separator),
        )
    })
    .await
}

async fn page(
    server: &Arc<Server>,
    id: i64,
    options: Options,
    write: fn(&Event, Language) -> String,
) -> Answer<impl IntoResponse + use<>> {
    let page = derive(server, id, move |event| {
        write(event, options.language().unwrap_or(event.plan.conditions.rulebook.language()))
    })
    .await?;
    // It is one self-contained file, with its style inside and no script.
    Ok((
        [(header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'")],
        Html(page),
    ))
}

fn lawn_card(server: &Server, event: i64, LawnId(lawn): LawnId, key: &str) -> Value {
    joined(json!({ "lawn": lawn }), key_card(server, &format!("/events/{event}/lawns/{lawn}"), key))
}

async fn keys(State(server): Shared, Id(id): Id, Key(key): Key) -> Answer<Json<Value>> {
    let keys = server.with_keeper(move |keeper| {
        keeper.check_manager(key.as_deref())?;
        let lawns = keeper.event(id)?.tournament.lawns();
        keeper.store.atomically(|| {
            lawns.map(|lawn| keeper.keys().get(Lock::Lawn(id, lawn))).collect::<Answer<Vec<_>>>()
        })
    });
    let keys = keys.await?;
    blocking(move || {
        let cards =
            (1..).map(LawnId).zip(&keys).map(|(lawn, key)| lawn_card(&server, id, lawn, key));
        Ok(Json(json!({ "lawns": cards.collect::<Value>() })))
    })
    .await
}

async fn replace_key(
    State(server): Shared,
    Id((id, lawn)): Lawn,
    Key(key): Key,
) -> Answer<Json<Value>> {
    let key = server.with_keeper(move |keeper| {
        keeper.check_manager(key.as_deref())?;
        keeper.event_with_lawn(id, lawn)?;
        keeper.keys().replace(Lock::Lawn(id, lawn))
    });
    Ok(Json(lawn_card(&server, id, lawn, &key.await?)))
}

async fn heard(State(server): Shared, Id(id): Id, Key(key): Key) -> Answer<Json<Value>> {
    let heard = server.with_keeper(move |keeper| {
        keeper.check_manager(key.as_deref())?;
        Ok(keeper
            .event(id)?
            .tournament
            .lawns()
            .map(|lawn| json!({ "lawn": lawn, "seconds": keeper.seconds_since_heard(id, lawn) }))
            .collect::<Value>())
    });
    Ok(Json(json!({ "lawns": heard.await? })))
}

async fn hear(State(server): Shared, Id((id, lawn)): Lawn, Key(key): Key) -> Answer<Json<Value>> {
    let heard = server.with_keeper(move |keeper| {
        keeper.event_with_lawn(id, lawn)?;
        if let Lock::Lawn(..) =
            keeper.keys().check(key.as_deref(), [Lock::Lawn(id, lawn), Lock::Manager])?
        {
            keeper.hear(id, lawn);
        }
        Ok(Json(json!({})))
    });
    heard.await
}

async fn lawn(State(server): Shared, Id((id, lawn)): Lawn) -> Answer<Json<Value>> {
    server.with_keeper(move |keeper| keeper.lawn_state(id, lawn).map(Json)).await
}

async fn watch_lawn(
    State(server): Shared,
    Id((id, lawn)): Lawn,
    options: Options,
) -> Answer<Response> {
    stream::open(&server, options.ping, move |keeper| keeper.watch_lawn(id, lawn)).await
}
