//! The calls for learning, playing and judging. They need no key, so they are given no way to the
//! keeper, and their work is done in two lanes of their own.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::HttpBody;
use axum::extract::{Query, Request};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use tokio::time::timeout;

use super::call::reply;
use super::download::download;
use super::lane::Lane;
use super::route::read;
use crate::live::json::Json;
use crate::live::refusal::{Answer, brief};
use crate::live::study::{self, Task, limits};

type Handler = fn(&Task) -> Answer<Response>;

const CALLS: [(&str, Handler); 6] = [
    ("rules", |task| reply(&study::check_rules(task)?)),
    ("learn", |task| reply(&study::learn(task)?)),
    ("play", |task| reply(&study::play(task)?)),
    ("judge", |task| reply(&study::judge(task)?)),
    ("scorecard", |task| {
        let card = Json::of(&study::scorecard(task)?);
        limits::check_answer(card.0.len()).map(|()| card.into_response())
    }),
    ("verdicts", |task| {
        let (name, media_type, body) = study::verdicts(task)?;
        download(name, media_type, body)
    }),
];

/// A body that trickles in must not keep its place for ever.
const UPLOAD_TIME: Duration = Duration::from_secs(60);

/// A throw never waits behind a large game or a large file, since those have the slow lane.
struct Lanes {
    quick: Lane,
    slow: Lane,
}

pub fn router() -> Router {
    let lanes = Arc::new(Lanes {
        quick: Lane::new(limits::QUICK_PLACES),
        slow: Lane::new(limits::SLOW_PLACES),
    });
    let catalogue = Json::of(&study::catalogue());
    let mut router = Router::new().route("/api/study/games", get(async move || catalogue.clone()));
    for (name, handler) in CALLS {
        let lanes = Arc::clone(&lanes);
        let answer = async move |request: Request| lanes.answer(handler, request).await;
        router = router.route(&format!("/api/study/{name}"), post(answer));
    }
    router
}

impl Lanes {
    async fn answer(&self, handler: Handler, request: Request) -> Answer<Response> {
        let (head, body) = request.into_parts();
        let is_small = body.size_hint().upper().is_some_and(|size| size <= limits::QUICK_BODY);
        let place = if is_small { self.quick.enter() } else { self.slow.enter() };
        // A body that has no place is read and not kept, so that the refusal reaches its sender.
        let room = if place.is_ok() { limits::BODY } else { 0 };
        let body = timeout(UPLOAD_TIME, read(body, room)).await;
        let (place, body) = (place?, body.map_err(|_| refuse!(REQUEST_TIMEOUT, "too-slow"))?);
        let body = body.map_err(limits::reword)?;
        let Query(options) = Query::try_from_uri(&head.uri)
            .map_err(|error| refuse!("bad-field", detail = brief(&error.body_text())))?;
        let task = Task::new(options, body)?;
        // Only reading the rules shows whether a small body holds a large game.
        let attempt = move || match is_small && task.has_large_game() {
            true => Err(Box::new(task)),
            false => Ok(handler(&task)),
        };
        match place.run(attempt).await? {
            Ok(answer) => answer,
            Err(task) => self.slow.enter()?.run(move || handler(&task)).await?,
        }
    }
}
