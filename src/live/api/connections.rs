//! Accepts connections, and lets go of those that have gone quiet.

use std::convert::Infallible;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};

use super::reach::Reach;
use super::route::PATIENCE;

/// `axum::serve` gives hyper no timer, and without one it waits for a request's head for ever.
pub async fn accept(mut listener: TcpListener, router: Router, reach: &Reach) -> Infallible {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
    loop {
        // axum's `accept` waits out an error, such as too many open files.
        let (stream, from) = Listener::accept(&mut listener).await;
        if let Ok(to) = stream.local_addr() {
            reach.note_connection(from.ip(), to.ip());
        }
        tune(&stream);
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}

/// A connection works without either setting, so a failure is ignored.
fn tune(stream: &TcpStream) {
    // A state is one small write, which must not wait for more.
    let _ = stream.set_nodelay(true);
    // A phone that walks out of range never hangs up, and would hold an open file for good.
    let probes = TcpKeepalive::new().with_time(Duration::from_secs(60));
    let _ = SockRef::from(stream).set_tcp_keepalive(&probes);
}
