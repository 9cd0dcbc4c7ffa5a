//! The address that phones use, and its QR code.

use std::net::{IpAddr, Ipv4Addr};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use qrcode::QrCode;
use qrcode::render::{svg, unicode};

/// This computer's way into one network.
#[derive(Clone)]
pub struct Adapter {
    pub name: String,
    pub address: Ipv4Addr,
    /// Whether it seems to be a VPN's or a virtual machine's, where no phone is.
    pub is_virtual: bool,
}

/// How the names of such adapters start, and what they hold, in lower case.
const VIRTUAL_STARTS: [&str; 12] =
    ["br-", "docker", "lxc", "lxd", "podman", "tap", "tun", "utun", "veth", "virbr", "wg", "zt"];
const VIRTUAL_PARTS: [&str; 11] = [
    "hamachi",
    "nordlynx",
    "tailscale",
    "vbox",
    "virtual",
    "vmnet",
    "vnic",
    "vpn",
    "warp",
    "wireguard",
    "zerotier",
];
/// How the hardware addresses of VirtualBox's, VMware's, Hyper-V's, Parallels' and TAP adapters start.
/// Windows may call any of them just "Ethernet 2".
const VIRTUAL_MAKERS: [&[u8]; 5] = [
    &[0x0a, 0x00, 0x27],
    &[0x00, 0x50, 0x56, 0xc0],
    &[0x00, 0x15, 0x5d],
    &[0x00, 0x1c, 0x42],
    &[0x00, 0xff],
];

fn seems_virtual(name: &str, hardware: Option<[u8; 6]>) -> bool {
    let name = name.to_lowercase();
    // A tunnel has no hardware address.
    hardware.is_none_or(|own| VIRTUAL_MAKERS.iter().any(|start| own.starts_with(start)))
        || VIRTUAL_STARTS.iter().any(|start| name.starts_with(start))
        || VIRTUAL_PARTS.iter().any(|part| name.contains(part))
}

impl Adapter {
    /// The lowest is the likeliest to be the phones' network. A link-local address means that no router
    /// answered.
    fn rank(&self) -> impl Ord + use<> {
        let name = self.name.to_lowercase();
        let is_wireless = ["wi-fi", "wifi", "wl"].iter().any(|start| name.starts_with(start));
        let address = self.address;
        (address.is_link_local(), self.is_virtual, !address.is_private(), !is_wireless, address)
    }
}

/// Those that are connected now, the likeliest first. It lists the interfaces, and sends nothing.
pub fn adapters() -> Vec<Adapter> {
    let mut found = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let IpAddr::V4(address) = interface.ip()
            && interface.is_oper_up()
            && !interface.is_loopback()
        {
            let hardware =
                interface.mac_addr().filter(|own| !own.is_zero()).map(|own| own.octets());
            let is_virtual = interface.is_p2p() || seems_virtual(&interface.name, hardware);
            found.push(Adapter { name: interface.name, address, is_virtual });
        }
    }
    found.sort_by_key(Adapter::rank);
    found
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

#[cfg(test)]
mod tests {
    use super::*;

    const CARD: Option<[u8; 6]> = Some([0x3c, 0x22, 0xfb, 1, 2, 3]);

    #[test]
    fn the_real_adapter_comes_before_any_other_whatever_their_addresses() {
        let adapter = |name: &str, address: &str, hardware| Adapter {
            name: name.to_owned(),
            address: address.parse().unwrap(),
            is_virtual: seems_virtual(name, hardware),
        };
        let others = [
            ("vEthernet (WSL)", CARD),
            ("VMware Network Adapter VMnet8", CARD),
            ("OpenVPN Wintun", CARD),
            ("docker0", CARD),
            ("Ethernet 2", Some([0x0a, 0x00, 0x27, 0, 0, 9])),
            ("Ethernet 3", Some([0x00, 0xff, 7, 7, 7, 7])),
            ("Office", None),
        ];
        for real in ["Wi-Fi", "Ethernet", "en0", "wlp2s0"] {
            let real = adapter(real, "192.168.200.7", CARD);
            for (name, hardware) in others {
                assert!(real.rank() < adapter(name, "10.0.0.1", hardware).rank(), "{name}");
            }
            assert!(real.rank() < adapter("WiFi 2", "169.254.0.1", CARD).rank());
        }
        let cable = adapter("Ethernet", "10.0.0.1", CARD);
        assert!(adapter("Wi-Fi", "192.168.1.9", CARD).rank() < cable.rank());
    }
}
