//! HTTP in, HTTP out. The keeper does the work.

mod connections;
mod events;
mod games;
mod manager;
mod request;
mod stream;

use std::convert::Infallible;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::keys::Lock;
use super::refusal::Answer;
use super::{Keeper, address, pages};

pub struct Server {
    keeper: Mutex<Keeper>,
    /// What links start with, such as `http://192.168.1.20:8713`.
    address: String,
    is_on_lan: bool,
    /// The address that codes were printed for, if it was another.
    pub previous_address: Option<String>,
    streams: Arc<Semaphore>,
    stream_limit: usize,
}

type Shared = axum::extract::State<Arc<Server>>;

const STREAM_LIMIT: u64 = 2000;
const LULL: Duration = Duration::from_secs(2);

impl Server {
    pub fn new(keeper: Keeper, address: String, is_on_lan: bool) -> Result<Server, String> {
        // A start without --lan prints no code that works, so it does not count as a change.
        let previous = keeper.store.setting("address").map_err(|error| error.to_string())?;
        if is_on_lan && previous.as_ref() != Some(&address) {
            keeper.store.set("address", &address).map_err(|error| error.to_string())?;
        }
        // Each stream is an open file, of which macOS allows 256 by default. Taps must keep some.
        let files = rlimit::increase_nofile_limit(2 * STREAM_LIMIT).unwrap_or(256);
        let stream_limit = STREAM_LIMIT.min(files * 3 / 4) as usize;
        Ok(Server {
            keeper: Mutex::new(keeper),
            previous_address: previous.filter(|previous| is_on_lan && *previous != address),
            address,
            is_on_lan,
            streams: Arc::new(Semaphore::new(stream_limit)),
            stream_limit,
        })
    }

    fn keeper(&self) -> std::sync::MutexGuard<'_, Keeper> {
        // All that matters is in the file, so a panic in one request spoils nothing for the next.
        self.keeper.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The manager's link for a browser on this machine, at `local`.
    pub fn manager_link(&self, local: &str) -> Result<String, String> {
        let key = self
            .keeper()
            .keys()
            .get(Lock::Manager)
            .map_err(|refusal| refusal.message_in(crate::Language::English).to_owned())?;
        Ok(address::link(local, "/manage", &key))
    }

    /// Serves until it is dropped.
    pub async fn run(self: Arc<Self>, listener: TcpListener) -> Infallible {
        tokio::spawn(Arc::clone(&self).settle_in_lulls());
        connections::accept(listener, router(self)).await
    }

    /// SQLite alone leaves hundreds of taps in the write-ahead file. After a closed terminal, a
    /// copy of the main file would lack them, and a backup put in its place would mix with them.
    async fn settle_in_lulls(self: Arc<Self>) {
        let mut before = None;
        loop {
            tokio::time::sleep(LULL).await;
            let look = self.with_keeper(move |keeper| {
                let writes = Some(keeper.store.writes());
                if writes == before {
                    keeper.store.settle()?;
                }
                Ok(writes)
            });
            // A failure loses nothing, and the next lull tries again.
            before = look.await.unwrap_or(before);
        }
    }

    /// Waits for any write to end, and says whether the whole log is then in the one file.
    pub fn settle(&self) -> Result<bool, String> {
        self.keeper().store.settle().map_err(|error| error.to_string())
    }

    /// Runs `work` off the threads that serve streams, since a write waits for the disk. It runs to
    /// its end even if the phone hangs up.
    async fn with_keeper<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Keeper) -> Answer<T> + Send + 'static,
    ) -> Answer<T> {
        let server = Arc::clone(self);
        blocking(move || work(&mut server.keeper())).await
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Answer<T> + Send + 'static,
) -> Answer<T> {
    let answer = Arc::new(Mutex::new(None));
    let given = Arc::clone(&answer);
    // One type of task serves every call. A copy of tokio's for each would slow the build.
    let task: Box<dyn FnOnce() + Send> = Box::new(move || {
        *given.lock().unwrap_or_else(PoisonError::into_inner) = Some(work());
    });
    let failure = tokio::task::spawn_blocking(task).await.err().map(|error| error.to_string());
    let answer = answer.lock().unwrap_or_else(PoisonError::into_inner).take();
    answer.unwrap_or_else(|| {
        Err(refuse!(INTERNAL_SERVER_ERROR, "storage", detail = failure.as_deref().unwrap_or("")))
    })
}

fn router(server: Arc<Server>) -> Router {
    let api = games::router().merge(events::router()).merge(manager::router()).with_state(server);
    api.merge(pages::router())
        .fallback(async || refuse!(NOT_FOUND, "not-found"))
        .method_not_allowed_fallback(async || refuse!(METHOD_NOT_ALLOWED, "wrong-method"))
        .layer(axum::middleware::map_response(guarded))
        // A look-ahead table shrinks to a small part of its size. Streams are left as they are.
        .layer(CompressionLayer::new().quality(CompressionLevel::Fastest))
}

async fn guarded(mut response: Response) -> Response {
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
fn download(name: &str, media_type: &str, body: impl IntoResponse) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    (headers, body).into_response()
}

/// A key, with the link and the QR code that carry it to `page`.
fn key_card(server: &Server, page: &str, key: &str) -> serde_json::Value {
    let link = address::link(&server.address, page, key);
    serde_json::json!({ "key": key, "qr": address::qr_picture(&link), "link": link })
}
