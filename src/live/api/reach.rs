//! Where the server can be reached, and whether anyone has.

use std::collections::HashSet;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Mutex;

use serde::Serialize;

use super::locked;
use crate::live::address;
use crate::live::refusal::Answer;
use crate::live::store::{CHOSEN_ADDRESS, PUBLIC_ADDRESS, Store};

/// Who is let in.
#[derive(Clone, PartialEq)]
pub enum Opening {
    ThisComputer,
    Lan,
    /// The local network, with this name or address in links, and perhaps a port.
    LanAt(String),
}

pub struct Reach {
    port: u16,
    opening: Opening,
    /// What links start with, such as `http://192.168.1.20:8713`.
    public: Mutex<String>,
    /// The one before, if it was another. Codes may have been printed for it.
    previous: Mutex<Option<String>>,
    /// This computer's addresses that another device has connected to.
    reached: Mutex<HashSet<IpAddr>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Network {
    /// Whether it listens on the local network.
    is_open: bool,
    /// Whether `--address` says what links start with.
    is_given: bool,
    is_reached: bool,
    adapters: Vec<AdapterState>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct AdapterState {
    name: String,
    address: String,
    is_virtual: bool,
    is_in_use: bool,
    is_reached: bool,
}

impl Reach {
    /// Until [`Reach::take_address`], links are for this computer.
    pub(super) fn new(port: u16, opening: Opening) -> Reach {
        let (public, previous, reached) = Default::default();
        let reach = Reach { port, opening, public, previous, reached };
        *locked(&reach.public) = reach.local();
        reach
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn at(&self, host: impl std::fmt::Display) -> String {
        format!("http://{host}:{}", self.port)
    }

    /// What links start with for a browser on this computer.
    pub fn local(&self) -> String {
        self.at(Ipv4Addr::LOCALHOST)
    }

    pub fn public(&self) -> String {
        locked(&self.public).clone()
    }

    pub fn previous(&self) -> Option<String> {
        locked(&self.previous).clone()
    }

    pub fn is_open(&self) -> bool {
        self.opening != Opening::ThisComputer
    }

    /// Whether links are ones that a phone can follow.
    pub fn is_on_lan(&self) -> bool {
        self.public() != self.local()
    }

    /// Takes the address that was given, or else the manager's last choice if this computer still has
    /// it, or else the likeliest.
    pub(super) fn take_address(&self, store: &Store) -> Answer<()> {
        let public = match &self.opening {
            Opening::ThisComputer => None,
            Opening::LanAt(host) if host.contains(':') => Some(format!("http://{host}")),
            Opening::LanAt(host) => Some(self.at(host)),
            Opening::Lan => {
                let (adapters, chosen) = (address::adapters(), store.setting(CHOSEN_ADDRESS)?);
                let chosen = adapters.iter().find(|own| Some(own.address.to_string()) == chosen);
                chosen.or(adapters.first()).map(|adapter| self.at(adapter.address))
            }
        };
        // With no address no code works, so that does not count as a change.
        let Some(public) = public else { return Ok(()) };
        let previous = store.setting(PUBLIC_ADDRESS)?;
        store.atomically(|| Ok(store.set(PUBLIC_ADDRESS, &public)?))?;
        if previous.as_ref() != Some(&public) {
            *locked(&self.previous) = previous;
        }
        *locked(&self.public) = public;
        Ok(())
    }

    pub(super) fn choose(&self, address: Ipv4Addr, store: &Store) -> Answer<()> {
        if self.opening != Opening::Lan {
            return Err(refuse!("address-is-fixed"));
        }
        if address::adapters().iter().all(|adapter| adapter.address != address) {
            return Err(refuse!("not-own-address", address = address));
        }
        store.atomically(|| Ok(store.set(CHOSEN_ADDRESS, &address.to_string())?))?;
        self.take_address(store)
    }

    /// This computer's own browser connects from the very address that it asks for.
    pub(super) fn note_connection(&self, from: IpAddr, to: IpAddr) {
        if from != to && !to.is_loopback() {
            locked(&self.reached).insert(to);
        }
    }

    pub(super) fn network(&self) -> Network {
        let adapters = if self.is_open() { address::adapters() } else { Vec::new() };
        let (public, reached) = (self.public(), locked(&self.reached));
        let adapters = adapters.into_iter().map(|adapter| AdapterState {
            is_in_use: self.at(adapter.address) == public,
            is_reached: reached.contains(&adapter.address.into()),
            address: adapter.address.to_string(),
            name: adapter.name,
            is_virtual: adapter.is_virtual,
        });
        Network {
            is_open: self.is_open(),
            is_given: matches!(self.opening, Opening::LanAt(_)),
            is_reached: !reached.is_empty(),
            adapters: adapters.collect(),
        }
    }
}
