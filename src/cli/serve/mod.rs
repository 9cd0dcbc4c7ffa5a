//! `referee serve`

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::http::uri::Authority;
use socket2::{Domain, Socket, Type};

use super::Done;
use super::game::LanguageFlag;
use super::messages::{Failure, Messages};
use super::output::print;
use crate::Language;
use crate::live::store::{Backups, Store, Unusable};
use crate::live::{Keeper, Reach, Refusal, Server, Trouble, address, manager_link_in};
use crate::text::printable;
use crate::words::Wording;

const EXAMPLES: &str = "\
Examples:
  referee serve                    Try it on this computer
  referee serve --lan              Let phones on this network score and watch
  referee serve --db club-day.db   Keep the day in a file of its own
  referee serve --link             Print the manager's link again

REFEREE_MANAGER_KEY sets the manager's key, for scripts.";

/// When the Wi-Fi returns, everyone connects at once. A phone that is turned away waits a second.
const BACKLOG: i32 = 4096;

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
    /// Answer to this name or address too, besides the computer's own; it may be given again
    #[arg(long, value_name = "NAME", value_parser = parse_host)]
    host: Vec<String>,
    /// Print the manager's link for the server that is running, and start nothing
    #[arg(long, conflicts_with_all = ["port", "lan", "host"])]
    link: bool,
    #[command(flatten)]
    pub language: LanguageFlag,
}

faults! {
    enum ServeFault {
        NoDataFolder = "serve-no-data-folder",
        PortInUse { port: String } = "serve-port-in-use",
        CannotListen { port: String, reason: String } = "serve-cannot-listen",
        CannotServe { reason: String } = "serve-cannot-serve",
        CannotKeepScore { file: String, reason: Wording } = "serve-cannot-keep-score",
        NoLink { file: String } = "serve-no-link",
        NoNetwork = "serve-no-network",
        OtherAddress { previous: String } = "serve-other-address",
        FullerBackup { backup: String } = "serve-fuller-backup",
        Exposed { file: String } = "serve-exposed",
        BeingRead { file: String } = "serve-being-read",
    }
}

impl From<ServeFault> for Failure {
    fn from(fault: ServeFault) -> Self {
        Failure::Usage(fault.into())
    }
}

fn parse_host(text: &str) -> Result<String, &'static str> {
    let host = text.parse::<Authority>().map(|_| text.to_owned());
    host.map_err(|_| "give only the name or the address, as in scores.club.lan")
}

fn bind(address: SocketAddr) -> io::Result<(TcpListener, u16)> {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
    // On Windows this would let a second server take the same port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    socket.set_nonblocking(true)?;
    let listener = TcpListener::from(socket);
    listener.local_addr().map(|address| (listener, address.port()))
}

fn listen(arguments: &Arguments) -> Result<(TcpListener, u16), ServeFault> {
    let host = if arguments.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let port = arguments.port.to_string();
    bind((host, arguments.port).into()).map_err(|error| match error.kind() {
        io::ErrorKind::AddrInUse => ServeFault::PortInUse { port },
        _ => ServeFault::CannotListen { port, reason: error.to_string() },
    })
}

fn unusable(path: &Path, reason: Unusable) -> Failure {
    ServeFault::CannotKeepScore { file: path.display().to_string(), reason: reason.into() }.into()
}

pub fn run(arguments: &Arguments, messages: &mut Messages) -> Done {
    let default = || dirs::data_local_dir().map(|folder| folder.join("referee").join("referee.db"));
    let path = arguments.db.clone().or_else(default).ok_or(ServeFault::NoDataFolder)?;
    let (file, language) = (path.display().to_string(), messages.language);
    if arguments.link {
        let link = manager_link_in(&path).ok().flatten().ok_or(ServeFault::NoLink { file })?;
        return print(link + "\n");
    }
    let fixed_key = std::env::var("REFEREE_MANAGER_KEY")
        .ok()
        .map(|key| key.trim().to_owned())
        .filter(|key| !key.is_empty());
    // The port comes first, so that a second start by mistake creates and changes nothing.
    let (listener, port) = listen(arguments)?;
    let opened =
        Store::open(&path, arguments.db.is_none()).map_err(|reason| unusable(&path, reason))?;
    let mut greeting = whereabouts(opened.store.path(), language);

    let at = |host: &Ipv4Addr| format!("http://{host}:{port}");
    let on_lan = if arguments.lan { address::on_lan() } else { Vec::new() };
    let addresses = Vec::from_iter(on_lan.iter().map(at));
    let local = at(&Ipv4Addr::LOCALHOST);
    let reach = Reach {
        public: addresses.first().unwrap_or(&local).clone(),
        local,
        is_on_lan: !addresses.is_empty(),
        hosts: arguments.host.clone(),
    };
    let refused = |refusal: Refusal| {
        unusable(&path, Unusable::Other { reason: refusal.message_in(language).to_owned() })
    };
    let phrase = if fixed_key.is_some() { "serve-link-without-key" } else { "serve-link" };
    let server = Server::new(Keeper::new(opened.store, fixed_key), reach).map_err(refused)?;
    greeting.push(say!(language, phrase, link = server.manager_link().map_err(refused)?));
    if arguments.lan && addresses.is_empty() {
        messages.warn(|| ServeFault::NoNetwork);
    } else {
        greeting.extend(invitation(&addresses, language));
    }
    if let Some(previous) = server.previous_address.clone() {
        messages.warn(|| ServeFault::OtherAddress { previous });
    }
    if let Some(backup) = opened.fuller_backup {
        messages.warn(|| ServeFault::FullerBackup { backup: backup.display().to_string() });
    }
    if opened.is_exposed {
        messages.warn(|| ServeFault::Exposed { file: file.clone() });
    }
    if let Some(error) = opened.backup_failure {
        let trouble = Trouble::NoBackup { reason: error.to_string() };
        messages.warn(|| trouble.clone());
        server.note_backup_failure(trouble);
    }
    greeting.push(say!(language, "serve-how-to-stop"));

    let server = Arc::new(server);
    let warn = move |trouble: Trouble| Messages::new(language).warn(|| trouble);
    serve(&server, listener, &greeting.join("\n"), Box::new(warn))
        .map_err(|error| ServeFault::CannotServe { reason: error.to_string() })?;
    if !server.close(&warn).map_err(|error| unusable(&path, error.into()))? {
        messages.warn(|| ServeFault::BeingRead { file });
    }
    Ok(())
}

fn whereabouts(file: &Path, language: Language) -> Vec<String> {
    let shown = |path: &Path| printable(&path.to_string_lossy()).into_owned();
    vec![
        say!(language, "serve-kept-in", file = shown(file)),
        say!(language, "serve-backups-in", folder = shown(&Backups::of(file).folder)),
    ]
}

/// Says who can connect, given the addresses on local networks.
fn invitation(addresses: &[String], language: Language) -> Vec<String> {
    let Some((public, others)) = addresses.split_first() else {
        return vec![say!(language, "serve-only-here")];
    };
    let mut lines = vec![say!(language, "serve-watch-at", address = public.as_str())];
    lines.extend(address::qr_text(public));
    for other in others {
        lines.push(say!(language, "serve-other-network", address = other.as_str()));
    }
    lines
}

/// Serves until it is told to stop, and waits for any write to end.
fn serve(
    server: &Arc<Server>,
    listener: TcpListener,
    greeting: &str,
    warn: Box<dyn Fn(Trouble) + Send>,
) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    runtime.block_on(async {
        let stop = super::stop::signal()?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        // Scoring goes on even if nobody reads this.
        let _ = print(format!("{greeting}\n"));
        tokio::select! {
            never = Arc::clone(server).run(listener, warn) => match never {},
            () = stop => Ok(()),
        }
    })
}
