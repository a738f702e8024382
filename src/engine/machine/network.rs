//! Which of this computer's addresses a pupil's device can reach.

use std::net::Ipv4Addr;

use if_addrs::{IfAddr, Interface};

/// Prefixes, in lower case, of the names of adapters that lead to containers, virtual machines or a VPN.
const VIRTUAL_ADAPTERS: &str = "docker|podman|cni|flannel|cali|lxcbr|lxdbr|incusbr|mpqemubr|virbr|vboxnet|virtualbox|\
    vmnet|vmware|vnic|bridge1|vethernet (wsl|vethernet (default switch|vethernet (nat|vethernet (docker|\
    tun|tap|utun|wg|zt|zerotier|tailscale|ham";
/// Docker calls a network's bridge `br-` and this many hexadecimal digits. A `br-lan` is a real network.
const DOCKER_ID_DIGITS: usize = 12;

/// The addresses that other devices can likely reach, the likeliest first.
pub fn reachable(adapters: Vec<Interface>) -> Vec<Ipv4Addr> {
    let usable = adapters.into_iter().filter(|adapter| {
        let is_own = adapter.is_loopback() || adapter.is_link_local();
        adapter.is_oper_up() && !adapter.is_p2p() && !is_own && !is_virtual(&adapter.name)
    });
    let mut addresses: Vec<_> = usable
        .filter_map(|adapter| match adapter.addr {
            IfAddr::V4(address) => Some(address),
            IfAddr::V6(_) => None,
        })
        .collect();
    // A virtual adapter may have an ordinary name. So addresses that end in .1, as on a network that this computer
    // made, and /32 addresses, as on many VPNs, come last.
    addresses.sort_by_key(|address| address.ip.octets()[3] == 1 || address.prefixlen == 32);
    addresses.into_iter().map(|address| address.ip).collect()
}

fn is_virtual(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_docker_id =
        |id: &str| id.len() == DOCKER_ID_DIGITS && id.chars().all(|it| it.is_ascii_hexdigit());
    VIRTUAL_ADAPTERS.split('|').any(|start| name.starts_with(start))
        || name.contains("vpn")
        || name.strip_prefix("br-").is_some_and(is_docker_id)
}

#[cfg(test)]
mod tests {
    use if_addrs::{IfOperStatus, Ifv4Addr};

    use super::*;

    fn adapter(name: &str, ip: &str) -> Interface {
        let netmask = Ipv4Addr::new(255, 255, 255, 0);
        Interface {
            name: name.into(),
            addr: IfAddr::V4(Ifv4Addr {
                ip: ip.parse().unwrap(),
                netmask,
                prefixlen: 24,
                broadcast: None,
            }),
            index: None,
            oper_status: IfOperStatus::Up,
            is_p2p: false,
            #[cfg(windows)]
            adapter_name: String::new(),
        }
    }

    #[test]
    fn only_an_adapter_that_is_up_and_on_a_real_network_is_named() {
        let mut adapters = vec![
            adapter("lo", "127.0.0.1"),
            adapter("en5", "169.254.3.4"),
            Interface { oper_status: IfOperStatus::Down, ..adapter("eth0", "10.1.0.2") },
            Interface { is_p2p: true, ..adapter("office", "10.8.0.2") },
        ];
        let names = "docker0|br-0a1b2c3d4e5f|virbr0|bridge100|tap0|vEthernet (WSL)|VMware Network Adapter VMnet8|OpenVPN TAP-Windows6";
        adapters.extend(names.split('|').map(|name| adapter(name, "172.17.0.2")));
        assert!(reachable(adapters.clone()).is_empty());
        for name in ["wlan0", "en0", "Wi-Fi", "br0", "br-lan", "vEthernet (External)"] {
            let all = [adapters.clone(), vec![adapter(name, "192.168.1.20")]].concat();
            assert_eq!(reachable(all), [Ipv4Addr::new(192, 168, 1, 20)], "{name}");
        }
    }

    #[test]
    fn a_network_of_this_computers_own_making_comes_last() {
        let adapters = vec![adapter("Ethernet 2", "192.168.56.1"), adapter("Wi-Fi", "10.0.0.7")];
        assert_eq!(
            reachable(adapters),
            [Ipv4Addr::new(10, 0, 0, 7), Ipv4Addr::new(192, 168, 56, 1)]
        );
    }
}
