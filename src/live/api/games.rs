//! The calls about single games.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::request::{self, ACTION_LIMIT, Id, Key, Options, SETUP_LIMIT};
use super::{Server, Shared, blocking, download, key_card, stream};
use crate::live::game::{GameLog, ahead, guide, log_file};
use crate::live::keys::Lock;
use crate::live::refusal::{Answer, shaped};
use crate::report::picture;

pub fn router() -> Router<Arc<Server>> {
    Router::new()
        .route("/api/games", get(list).post(start))
        .route("/api/games/{id}", get(state))
        .route("/api/games/{id}/actions", post(score))
        .route("/api/games/{id}/stream", get(watch))
        .route("/api/games/{id}/ahead", get(look_ahead))
        .route("/api/games/{id}/guide", get(read_guide))
        .route("/api/games/{id}/log.json", get(log))
        .route("/api/games/{id}/record.txt", get(record))
        .route("/api/games/{id}/scorecard.svg", get(scorecard))
        .route("/api/games/{id}/key", get(key).post(key))
        .route("/api/stream", get(watch_all))
}

async fn list(State(server): Shared, options: Options) -> Answer<Json<Value>> {
    server
        .with_keeper(move |keeper| {
            Ok(Json(json!({ "games": keeper.newest_games(options.before)? })))
        })
        .await
}

async fn start(State(server): Shared, Key(key): Key, body: Body) -> Answer<impl IntoResponse> {
    let body = request::json(body, SETUP_LIMIT).await;
    let started = server.with_keeper(move |keeper| {
        keeper.check_manager(key.as_deref())?;
        keeper.start_game(shaped(body?)?)
    });
    Ok((StatusCode::CREATED, Json(started.await?)))
}

async fn state(State(server): Shared, Id(id): Id) -> Answer<Json<Value>> {
    server.with_keeper(move |keeper| keeper.game_state(id).map(Json)).await
}

async fn score(
    State(server): Shared,
    Id(id): Id,
    Key(key): Key,
    body: Body,
) -> Answer<Json<Value>> {
    let body = request::json(body, ACTION_LIMIT).await;
    server.with_keeper(move |keeper| keeper.score(id, key.as_deref(), body).map(Json)).await
}

async fn watch(State(server): Shared, Id(id): Id, options: Options) -> Answer<Response> {
    stream::open(&server, options.ping, move |keeper| keeper.watch_game(id)).await
}

async fn watch_all(State(server): Shared, options: Options) -> Answer<Response> {
    stream::open(&server, options.ping, |keeper| keeper.watch_all_games()).await
}

/// Derives something from a game away from the keeper, so that no tap waits for it.
async fn derive<T: Send + 'static>(
    server: &Arc<Server>,
    id: i64,
    work: impl FnOnce(&GameLog) -> Answer<T> + Send + 'static,
) -> Answer<T> {
    let game = server.with_keeper(move |keeper| keeper.game(id)).await?;
    blocking(move || work(&game)).await
}

async fn look_ahead(State(server): Shared, Id(id): Id, options: Options) -> Answer<Json<Value>> {
    derive(&server, id, move |game| Ok(Json(ahead::table(&game.replay()?, options.strokes)))).await
}

async fn read_guide(State(server): Shared, Id(id): Id, options: Options) -> Answer<Json<Value>> {
    derive(&server, id, move |game| {
        Ok(Json(guide::guide(
            &game.conditions,
            options.language().unwrap_or(game.conditions.rulebook.language()),
        )))
    })
    .await
}

async fn log(State(server): Shared, Id(id): Id) -> Answer<Response> {
    derive(&server, id, move |game| {
        Ok(download(&format!("game-{id}.json"), "application/json", log_file::write(game)))
    })
    .await
}

async fn record(State(server): Shared, Id(id): Id) -> Answer<Response> {
    let record = derive(&server, id, |game| {
        log_file::plain_record(&game.replay()?).ok_or_else(|| refuse!("no-plain-record"))
    });
    Ok(download(&format!("game-{id}.txt"), "text/plain; charset=utf-8", record.await?))
}

async fn scorecard(
    State(server): Shared,
    Id(id): Id,
    options: Options,
) -> Answer<impl IntoResponse> {
    let drawn = derive(&server, id, move |game| {
        let card =
            game.replay()?.card(options.language().unwrap_or(game.conditions.rulebook.language()));
        if card.steps.len() as u64 > picture::LIMIT {
            return Err(refuse!("too-long-to-draw", limit = picture::LIMIT));
        }
        Ok(picture::draw(&card, false))
    });
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], drawn.await?))
}

async fn key(
    State(server): Shared,
    method: Method,
    Id(id): Id,
    Key(key): Key,
) -> Answer<Json<Value>> {
    let key = server.with_keeper(move |keeper| {
        keeper.check_manager(key.as_deref())?;
        keeper.game(id)?;
        if method == Method::POST {
            keeper.keys().replace(Lock::Game(id))
        } else {
            keeper.keys().get(Lock::Game(id))
        }
    });
    Ok(Json(key_card(&server, &format!("/games/{id}/score"), &key.await?)))
}
