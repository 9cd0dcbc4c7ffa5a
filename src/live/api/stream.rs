//! A subscription as server-sent events.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};

use super::Server;
use crate::live::Keeper;
use crate::live::refusal::Answer;
use crate::live::streams::Subscription;

/// How long a stream may be silent.
const QUIET: Duration = Duration::from_secs(10);

pub async fn open(
    server: &Arc<Server>,
    ping: bool,
    subscribe: impl FnOnce(&mut Keeper) -> Answer<Subscription> + Send + 'static,
) -> Answer<Response> {
    let place = Arc::clone(&server.streams).try_acquire_owned().map_err(|_| {
        refuse!(SERVICE_UNAVAILABLE, "too-many-streams", limit = server.stream_limit)
    })?;
    let Subscription { first, rest } = server.with_keeper(subscribe).await?;
    // A comment keeps the connection alive, but a page's script never sees one.
    let quiet = Bytes::from_static(if ping { b"event: ping\ndata: {}\n\n" } else { b":\n\n" });
    let rest = stream::unfold((rest, quiet, place), async |(mut rest, quiet, place)| {
        // A watcher that has missed a state is cut off. It gets the whole state on reconnecting.
        let frame = match tokio::time::timeout(QUIET, rest.recv()).await {
            Ok(update) => update.ok()?.0,
            Err(_) => quiet.clone(),
        };
        Some((frame, (rest, quiet, place)))
    });
    let frames = stream::iter(first).map(|update| update.0).chain(rest).map(Ok::<_, Infallible>);
    Ok(([(CONTENT_TYPE, "text/event-stream")], Body::from_stream(frames)).into_response())
}
