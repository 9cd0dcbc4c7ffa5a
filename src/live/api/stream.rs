//! A subscription as server-sent events.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};

use super::call::Call;
use crate::live::refusal::Answer;
use crate::live::store::Subject;
use crate::live::streams::{Subscription, Topic};

pub fn open(call: &Call, topic: Topic) -> Answer<Response> {
    let ping = call.options()?.ping;
    let place = Arc::clone(&call.server.streams).try_acquire_owned().map_err(|_| {
        refuse!(SERVICE_UNAVAILABLE, "too-many-streams", limit = call.server.stream_limit)
    })?;
    let Subscription { first, rest, presence } = match topic {
        Topic::AllGames => call.keeper(),
        Topic::Game(id) => call.reader(Subject::Game(id))?,
        Topic::Event(id) | Topic::Lawn(id, _) => call.reader(Subject::Event(id))?,
    }
    .watch(topic)?;
    // A comment keeps the connection alive, but a page's script never sees one.
    let quiet = Bytes::from_static(if ping { b"event: ping\ndata: {}\n\n" } else { b":\n\n" });
    let kept = (place, presence);
    let rest = stream::unfold((rest, quiet, kept), async |(mut rest, quiet, kept)| {
        let frame = rest.recv().await?.map_or_else(|| quiet.clone(), |update| update.0);
        Some((frame, (rest, quiet, kept)))
    });
    let frames =
        stream::iter(first.to_vec()).map(|update| update.0).chain(rest).map(Ok::<_, Infallible>);
    Ok(([(CONTENT_TYPE, "text/event-stream")], Body::from_stream(frames)).into_response())
}
