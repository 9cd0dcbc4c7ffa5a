//! The address that phones use, and its QR code.

use std::net::{IpAddr, Ipv4Addr};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use qrcode::QrCode;
use qrcode::render::{svg, unicode};

/// This machine's addresses on local networks, the likeliest first. It lists the interfaces, and
/// sends nothing.
pub fn on_lan() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let mut found: Vec<(bool, bool, Ipv4Addr)> = Vec::new();
    for interface in
        interfaces.iter().filter(|interface| interface.is_oper_up() && !interface.is_loopback())
    {
        if let IpAddr::V4(address) = interface.ip() {
            let name = interface.name.to_lowercase();
            let is_virtual = [
                "docker",
                "br-",
                "virbr",
                "vmnet",
                "vbox",
                "vethernet",
                "tailscale",
                "tun",
                "utun",
                "wg",
                "zt",
            ]
            .iter()
            .any(|start| name.starts_with(start));
            found.push((
                is_virtual || interface.is_p2p() || address.is_link_local(),
                !address.is_private(),
                address,
            ));
        }
    }
    found.sort_unstable();
    found.into_iter().map(|(.., address)| address).collect()
}

/// The link for a page that takes a key. A browser sends a fragment to no server and in no
/// referrer.
pub fn link(address: &str, page: &str, key: &str) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    format!("{address}{page}#key={}", utf8_percent_encode(key, ESCAPED))
}

pub fn qr_picture(link: &str) -> Option<String> {
    Some(QrCode::new(link).ok()?.render::<svg::Color<'_>>().min_dimensions(240, 240).build())
}

/// Light on dark, as most terminals are.
pub fn qr_text(link: &str) -> Option<String> {
    let (light, dark) = (unicode::Dense1x2::Light, unicode::Dense1x2::Dark);
    Some(QrCode::new(link).ok()?.render().dark_color(light).light_color(dark).build())
}
