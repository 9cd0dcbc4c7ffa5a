//! The names by which the server may be asked for. Any web page can point a name of its own at this
//! computer, and a browser would then let that page read the answers.

use std::net::IpAddr;
use std::sync::Mutex;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri, header};

use super::locked;
use crate::live::refusal::{Answer, brief};

pub struct Hosts {
    names: Vec<String>,
    addresses: Mutex<Vec<IpAddr>>,
}

/// A host without its port, in the one form that is compared.
fn plain(authority: &str) -> Option<String> {
    let authority =
        authority.parse::<Authority>().ok().filter(|own| !own.as_str().contains('@'))?;
    Some(authority.host().trim_end_matches('.').trim_matches(['[', ']']).to_ascii_lowercase())
}

impl Hosts {
    pub fn new(listed: &[String]) -> Hosts {
        let own = gethostname::gethostname().to_string_lossy().into_owned();
        let short = own.split('.').next().unwrap_or_default();
        let names = ["localhost", &own, short, &format!("{short}.local")];
        let names = names.into_iter().chain(listed.iter().map(String::as_str));
        Hosts { names: names.filter_map(plain).collect(), addresses: Mutex::default() }
    }

    fn is_own_address(&self, address: IpAddr) -> bool {
        let mut known = locked(&self.addresses);
        if !address.is_loopback() && !known.contains(&address) {
            // A laptop's address may change while it serves.
            *known = if_addrs::get_if_addrs().iter().flatten().map(|own| own.ip()).collect();
        }
        address.is_loopback() || known.contains(&address)
    }

    /// A request with no host is not a browser's.
    pub fn check(&self, headers: &HeaderMap, uri: &Uri) -> Answer<()> {
        let named = headers.get_all(header::HOST).iter().map(|host| host.as_bytes());
        for host in named.chain(uri.authority().map(|own| own.as_str().as_bytes())) {
            let host = String::from_utf8_lossy(host);
            let is_own = plain(&host).is_some_and(|name| {
                self.names.contains(&name) || name.parse().is_ok_and(|own| self.is_own_address(own))
            });
            if !is_own {
                return Err(refuse!(MISDIRECTED_REQUEST, "unknown-host", name = brief(&host)));
            }
        }
        Ok(())
    }
}
