//! `serve --open`

use std::path::Path;
use std::thread;
use std::time::Duration;

use super::ServeFault;
use crate::live::store::is_served;
use crate::live::{local_address_in, one_time_link};

pub fn open_manager_page(file: &Path, local: &str) -> Result<(), ServeFault> {
    let opened = one_time_link(file, local).and_then(open::that_detached);
    opened.map_err(|_| ServeFault::NoBrowser)
}

/// Where the server that has this file open is. An impatient second double click may come while that
/// one is still starting.
pub fn running_server(file: &Path) -> Option<String> {
    (0..20).find_map(|_| {
        thread::sleep(Duration::from_millis(150));
        is_served(file).then(|| local_address_in(file).ok().flatten())?
    })
}
