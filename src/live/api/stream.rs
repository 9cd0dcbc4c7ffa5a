//! A subscription as server-sent events.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};

use super::call::Call;
use crate::live::refusal::Answer;
use crate::live::store::Subject;
use crate::live::streams::{Subscription, Topic};

/// How long a stream may be silent.
const QUIET: Duration = Duration::from_secs(10);

pub fn open(call: &Call, topic: Topic) -> Answer<Response> {
    let ping = call.options()?.ping;
    let place = Arc::clone(&call.server.streams).try_acquire_owned().map_err(|_| {
        refuse!(SERVICE_UNAVAILABLE, "too-many-streams", limit = call.server.stream_limit)
    })?;
    let Subscription { first, rest } = match topic {
        Topic::AllGames => call.keeper(),
        Topic::Game(id) => call.reader(Subject::Game(id))?,
        Topic::Event(id) | Topic::Lawn(id, _) => call.reader(Subject::Event(id))?,
    }
    .watch(topic)?;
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
    let frames =
        stream::iter(first.to_vec()).map(|update| update.0).chain(rest).map(Ok::<_, Infallible>);
    Ok(([(CONTENT_TYPE, "text/event-stream")], Body::from_stream(frames)).into_response())
}
