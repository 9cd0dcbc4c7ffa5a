//! A subscription as server-sent events.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};

use super::Server;
use crate::live::Desk;
use crate::live::refusal::Answer;
use crate::live::streams::{Subscription, Update};

pub async fn open(
    server: &Arc<Server>,
    ping: bool,
    subscribe: impl FnOnce(&mut Desk) -> Answer<Subscription> + Send + 'static,
) -> Answer<Response> {
    let place = Arc::clone(&server.streams)
        .try_acquire_owned()
        .map_err(|_| refuse!(SERVICE_UNAVAILABLE, "too-many-streams"))?;
    let Subscription { first, rest } = server.at_desk(subscribe).await?;
    // A watcher that has missed a state is cut off. Its browser reconnects, and gets the whole state.
    let rest = stream::unfold((rest, place), async |(mut rest, place)| {
        Some((rest.recv().await.ok()?, (rest, place)))
    });
    let events = stream::iter(first).chain(rest).map(|Update { name, data }| {
        let event = name.map_or_else(Event::default, |name| Event::default().event(name));
        Ok::<_, Infallible>(event.data(data))
    });
    // A comment keeps the connection alive, but a page's script never sees one.
    let keep_alive = KeepAlive::new().interval(Duration::from_secs(10));
    let keep_alive =
        if ping { keep_alive.event(Event::default().event("ping").data("{}")) } else { keep_alive };
    Ok(Sse::new(events).keep_alive(keep_alive).into_response())
}
