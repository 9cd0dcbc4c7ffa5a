//! HTTP in, HTTP out. The keeper does the work.

mod call;
pub mod club;
mod connections;
pub(super) mod events;
pub(super) mod games;
mod hosts;
pub(super) mod links;
pub(super) mod manager;
mod route;
mod stream;
mod upkeep;

use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tower_http::compression::{CompressionLayer, CompressionLevel};

use self::hosts::Hosts;
pub use self::upkeep::Trouble;
use self::upkeep::Upkeep;
use super::keys::{Lock, new_key};
use super::refusal::Answer;
use super::store::LOCAL_ADDRESS;
use super::{Keeper, address, pages};

/// Where a server can be reached.
pub struct Reach {
    /// What links start with, such as `http://192.168.1.20:8713`.
    pub public: String,
    /// The same for a browser on this computer.
    pub local: String,
    pub is_on_lan: bool,
    /// The names and addresses that it answers to besides the computer's own.
    pub hosts: Vec<String>,
}

pub struct Server {
    keeper: Mutex<Keeper>,
    upkeep: Mutex<Upkeep>,
    reach: Reach,
    hosts: Hosts,
    /// The address that codes were printed for, if it was another.
    pub previous_address: Option<String>,
    /// A cookie's value that lets the manager's browser read what is private, and do nothing else.
    /// A stream or a download link cannot carry the key.
    pass: Mutex<String>,
    turns: route::Turns,
    streams: Arc<Semaphore>,
    stream_limit: usize,
}

/// Twice the 2,000 watchers that a server is built for: when the Wi-Fi returns, each of them opens a
/// stream before its dead one is noticed.
const STREAM_LIMIT: u64 = 4000;

/// All that matters is in the file, so a panic in one request spoils nothing for the next.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Server {
    pub fn new(keeper: Keeper, reach: Reach) -> Answer<Server> {
        // A start without --lan prints no code that works, so it does not count as a change.
        let previous = keeper.store.setting("address")?.filter(|_| reach.is_on_lan);
        keeper.store.atomically(|| {
            if reach.is_on_lan {
                keeper.store.set("address", &reach.public)?;
            }
            let has_own_key = keeper.fixed_key.is_none();
            keeper.store.set(LOCAL_ADDRESS, if has_own_key { &reach.local } else { "" })?;
            keeper.keys().get(Lock::Manager)
        })?;
        // Each stream is an open file, of which macOS allows 256 by default. Taps must keep some.
        let files = rlimit::increase_nofile_limit(2 * STREAM_LIMIT).unwrap_or(256);
        let stream_limit = STREAM_LIMIT.min(files * 3 / 4) as usize;
        Ok(Server {
            upkeep: Mutex::new(Upkeep::new(&keeper.store)),
            keeper: Mutex::new(keeper),
            previous_address: previous.filter(|previous| *previous != reach.public),
            hosts: Hosts::new(&reach.hosts),
            reach,
            pass: Mutex::new(new_key()?),
            turns: route::Turns::new(),
            streams: Arc::new(Semaphore::new(stream_limit)),
            stream_limit,
        })
    }

    fn keeper(&self) -> MutexGuard<'_, Keeper> {
        locked(&self.keeper)
    }

    /// The manager's link for a browser on this machine. It is printed, and so may reach a log: a key
    /// that the environment gave is left out.
    pub fn manager_link(&self) -> Answer<String> {
        let keeper = self.keeper();
        let key = match keeper.fixed_key {
            Some(_) => String::new(),
            None => keeper.keys().get(Lock::Manager)?,
        };
        Ok(address::link(&self.reach.local, &Lock::Manager.page(), &key))
    }

    /// Serves until it is dropped. `warn` hears of what goes wrong with the file meanwhile.
    pub async fn run(
        self: Arc<Self>,
        listener: TcpListener,
        warn: Box<dyn Fn(Trouble) + Send>,
    ) -> Infallible {
        if let Some(courier) = self.keeper().courier.take() {
            tokio::spawn(courier.run());
        }
        tokio::spawn(Arc::clone(&self).keep_up(warn));
        connections::accept(listener, router(self)).await
    }
}

fn router(server: Arc<Server>) -> Router {
    let mut router = pages::router();
    for route in
        [games::ROUTES, events::ROUTES, club::ROUTES, links::ROUTES, manager::ROUTES].concat()
    {
        router = route.add_to(router, &server);
    }
    router
        .fallback(async || refuse!(NOT_FOUND, "not-found"))
        .method_not_allowed_fallback(async || refuse!(METHOD_NOT_ALLOWED, "wrong-method"))
        .layer(middleware::from_fn_with_state(server, guarded))
        // A look-ahead table shrinks to a small part of its size. Streams are left as they are.
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
}

async fn guarded(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let mut response = match server.hosts.check(request.headers(), request.uri()) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let policy = "default-src 'self'; img-src 'self' data:; base-uri 'none'; \
        form-action 'self'; frame-ancestors 'none'";
    let defaults = [
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in defaults {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// A file to save. Its name is the program's own, never a user's text.
fn download(name: &str, media_type: &str, body: Vec<u8>) -> Answer<Response> {
    let headers = [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    Ok((headers, body).into_response())
}
