//! The calls about the server itself.

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::request::Key;
use super::{Server, Shared, blocking, download, key_card};
use crate::contest::Rulebook;
use crate::hand::Rules;
use crate::live::game::{Conditions, Terms};
use crate::live::keys::Lock;
use crate::live::refusal::{Answer, in_each_language};
use crate::live::store;

pub fn router() -> Router<Arc<Server>> {
    Router::new()
        .route("/api/server", get(about))
        .route("/api/manager", get(for_manager))
        .route("/api/manager/key", post(replace_key))
        .route("/api/backup", get(backup))
}

async fn about(State(server): Shared) -> Answer<Json<Value>> {
    let describe = |key: &str| {
        let conditions =
            Conditions::check(Terms { game: Some(key.to_owned()), ..Terms::default() })?;
        let title = in_each_language(&|language| conditions.title(language));
        Ok(
            json!({ "game": key, "title": title, "language": conditions.rulebook.language().code() }),
        )
    };
    let games = [Rulebook::CROQUET]
        .into_iter()
        .chain(Rules::built_in_keys())
        .map(describe)
        .collect::<Answer<Vec<_>>>()?;
    Ok(Json(json!({ "lan": server.is_on_lan, "address": server.address, "games": games })))
}

async fn file(server: &Arc<Server>, Key(key): Key) -> Answer<PathBuf> {
    server
        .with_keeper(move |keeper| {
            keeper.check_manager(key.as_deref()).map(|()| keeper.store.path().to_owned())
        })
        .await
}

async fn for_manager(State(server): Shared, key: Key) -> Answer<Json<Value>> {
    let file = file(&server, key).await?;
    Ok(Json(json!({ "file": file.to_string_lossy(), "previous_address": server.previous_address })))
}

async fn replace_key(State(server): Shared, Key(key): Key) -> Answer<Json<Value>> {
    let key = server.with_keeper(move |keeper| {
        keeper.check_manager(key.as_deref()).and_then(|()| keeper.keys().replace(Lock::Manager))
    });
    Ok(Json(key_card(&server, "/manage", &key.await?)))
}

async fn backup(State(server): Shared, key: Key) -> Answer<Response> {
    let path = file(&server, key).await?;
    let copy = blocking(move || Ok(store::backup(&path)?)).await?;
    Ok(download("referee-backup.db", "application/vnd.sqlite3", copy))
}
