//! From a request to its handler. A handler is a plain function, which runs off the threads that serve
//! streams, since it may wait for the disk. It runs to its end even if the phone hangs up.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{RawPathParams, Request};
use axum::http::Method;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, on};
use futures_util::StreamExt;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::Server;
use super::call::Call;
use crate::live::refusal::Answer;

const ACTION_LIMIT: usize = 64 << 10;
/// Room for the largest rules file, with its quotes and line ends escaped.
const SETUP_LIMIT: usize = 2 << 20;
/// Hanging up on a body that is still being sent can lose the answer, so this much is read anyway.
const DRAIN_LIMIT: usize = 32 << 20;
/// How long a request's head may take, and its body may pause.
pub const PATIENCE: Duration = Duration::from_secs(20);

type Handler = fn(&Call) -> Answer<Response>;

#[derive(Clone, Copy)]
pub struct Route {
    path: &'static str,
    kind: Kind,
    handler: Handler,
}

#[derive(Clone, Copy)]
enum Kind {
    Read,
    /// What a scorer's page reads before it sends a tap.
    Check,
    Stream,
    /// With the most bytes of its body.
    Post(usize),
}

/// Each kind of call waits for a turn of its own, so that a tap never queues behind a crowd.
pub struct Turns {
    writers: Semaphore,
    readers: Semaphore,
    watchers: Semaphore,
}

impl Turns {
    pub fn new() -> Turns {
        Turns {
            writers: Semaphore::new(8),
            readers: Semaphore::new(4),
            watchers: Semaphore::new(1),
        }
    }
}

impl Route {
    pub const fn get(path: &'static str, handler: Handler) -> Route {
        Route { path, kind: Kind::Read, handler }
    }

    pub const fn check(path: &'static str, handler: Handler) -> Route {
        Route { path, kind: Kind::Check, handler }
    }

    pub const fn stream(path: &'static str, handler: Handler) -> Route {
        Route { path, kind: Kind::Stream, handler }
    }

    pub const fn post(path: &'static str, handler: Handler) -> Route {
        Route { path, kind: Kind::Post(ACTION_LIMIT), handler }
    }

    pub const fn large_post(path: &'static str, handler: Handler) -> Route {
        Route { path, kind: Kind::Post(SETUP_LIMIT), handler }
    }

    pub fn add_to(self, router: Router, server: &Arc<Server>) -> Router {
        let method =
            if matches!(self.kind, Kind::Post(_)) { MethodFilter::POST } else { MethodFilter::GET };
        let server = Arc::clone(server);
        let answer = async move |numbers: Result<RawPathParams, _>, request: Request| {
            self.answer(server, numbers.ok(), request).await.into_response()
        };
        router.route(self.path, on(method, answer))
    }

    async fn answer(
        self,
        server: Arc<Server>,
        numbers: Option<RawPathParams>,
        request: Request,
    ) -> Answer<Response> {
        let (head, body) = request.into_parts();
        let (body, _turn) = match self.kind {
            Kind::Post(limit) => {
                (read(body, limit).await, server.turns.writers.acquire().await.ok())
            }
            Kind::Check => (Ok(Vec::new()), server.turns.writers.acquire().await.ok()),
            Kind::Read => (Ok(Vec::new()), server.turns.readers.acquire().await.ok()),
            Kind::Stream => (Ok(Vec::new()), server.turns.watchers.acquire().await.ok()),
        };
        let numbers = numbers.iter().flatten().map(|(_, number)| number.to_owned()).collect();
        let is_post = head.method == Method::POST;
        let call = Call { server: Arc::clone(&server), numbers, is_post, head, body };
        // This task keeps its thread, so its answer is not queued behind the watchers that it wakes.
        tokio::task::block_in_place(|| (self.handler)(&call))
    }
}

pub async fn read(body: Body, limit: usize) -> Answer<Vec<u8>> {
    let (mut chunks, mut bytes, mut size) = (body.into_data_stream(), Vec::new(), 0);
    let stalled = |_| refuse!(REQUEST_TIMEOUT, "too-slow");
    while size <= DRAIN_LIMIT
        && let Some(chunk) = timeout(PATIENCE, chunks.next()).await.map_err(stalled)?
    {
        let chunk = chunk.map_err(|error| refuse!(BAD_REQUEST, "not-json", detail = error))?;
        size += chunk.len();
        if size <= limit {
            bytes.extend_from_slice(&chunk);
        }
    }
    if size > limit {
        return Err(refuse!(PAYLOAD_TOO_LARGE, "too-large", limit = limit >> 10));
    }
    Ok(bytes)
}
