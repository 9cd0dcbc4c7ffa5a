//! `referee serve`

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;

use super::Done;
use super::messages::{Failure, Messages};
use super::output::print;
use crate::live::store::Store;
use crate::live::{Keeper, Server, address};
use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  referee serve                    Try it on this computer
  referee serve --lan              Let phones on this network score and watch
  referee serve --db club-day.db   Keep the day in a file of its own

REFEREE_MANAGER_KEY sets the manager's key, for scripts.";

/// Keep score live from phones
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The SQLite file that holds every game [default: referee/referee.db in your data folder]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8713)]
    port: u16,
    /// Open it to the local network, and not only to this computer
    #[arg(long)]
    lan: bool,
}

fn listen(arguments: &Arguments) -> Result<(TcpListener, u16), Failure> {
    let host = if arguments.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let bound = TcpListener::bind((host, arguments.port)).and_then(|listener| {
        listener.set_nonblocking(true)?;
        listener.local_addr().map(|address| (listener, address.port()))
    });
    bound.map_err(|error| {
        Failure::in_english(match error.kind() {
            io::ErrorKind::AddrInUse => format!("port {} is in use, perhaps by Referee itself; stop that, or choose another with --port", arguments.port),
            _ => format!("cannot listen on port {}: {error}; choose another with --port", arguments.port),
        })
    })
}

pub fn run(arguments: &Arguments, messages: &mut Messages) -> Done {
    let default = || dirs::data_local_dir().map(|folder| folder.join("referee").join("referee.db"));
    let path = arguments
        .db
        .clone()
        .or_else(default)
        .ok_or(Failure::in_english("this user has no data folder; name a file with --db"))?;
    let fixed_key = std::env::var("REFEREE_MANAGER_KEY")
        .ok()
        .map(|key| key.trim().to_owned())
        .filter(|key| !key.is_empty());
    // The port comes first, so that a second start by mistake creates and changes nothing.
    let (listener, port) = listen(arguments)?;
    let unusable = |reason: String| {
        Failure::in_english(format!("cannot keep score in {}: {reason}", path.display()))
    };
    let store = Store::open(&path).map_err(|reason| unusable(reason.to_string()))?;
    let mut greeting =
        format!("Scores are kept in {}\n", printable(&store.path().to_string_lossy()));

    let at = |host: &Ipv4Addr| format!("http://{host}:{port}");
    let hosts = if arguments.lan { address::on_lan() } else { Vec::new() };
    let public = at(hosts.first().unwrap_or(&Ipv4Addr::LOCALHOST));
    let server = Server::new(Keeper::new(store, fixed_key), public.clone(), !hosts.is_empty())
        .map_err(unusable)?;
    greeting += &format!(
        "The manager's link, to keep to yourself: {}\n",
        server.manager_link(&at(&Ipv4Addr::LOCALHOST)).map_err(unusable)?
    );
    match &hosts[..] {
        [] if arguments.lan => messages.warn_in_english(|| {
            "this computer is on no network, so phones cannot connect; join one and start again"
                .to_owned()
        }),
        [] => greeting += "Only this computer can connect. For phones, start again with --lan.\n",
        [_, others @ ..] => {
            greeting += &format!(
                "Anyone on this network can watch at {public}\n{}\n",
                address::qr_text(&public).unwrap_or_default()
            );
            greeting.extend(
                others
                    .iter()
                    .map(|other| format!("On this computer's other network it is {}\n", at(other))),
            );
        }
    }
    if let Some(previous) = &server.previous_address {
        messages.warn_in_english(|| format!("last time the address was {previous}; codes that were printed for it no longer work, so print them again"));
    }

    let server = Arc::new(server);
    let failed = |error: io::Error| Failure::in_english(format!("cannot serve: {error}"));
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(8)
        .enable_all()
        .build()
        .map_err(failed)?;
    runtime.block_on(async {
        let stop = stop_signal().map_err(failed)?;
        let listener = tokio::net::TcpListener::from_std(listener).map_err(failed)?;
        // Scoring goes on even if nobody reads this.
        let _ = print(greeting + "Press Ctrl-C to stop.\n");
        tokio::select! {
            never = Arc::clone(&server).run(listener) => match never {},
            () = stop => Ok::<_, Failure>(()),
        }
    })?;
    drop(runtime);
    if !server.settle().map_err(unusable)? {
        messages.warn_in_english(|| format!("another program is reading {}, so the newest scores may be only in the -wal file beside it; keep the two together", path.display()));
    }
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
