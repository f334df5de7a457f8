"""The addresses at which other devices can reach a link."""

from dataclasses import dataclass
from ipaddress import ip_address


@dataclass
class Sharing:
    """The server's port, and whether other devices may reach it."""

    port: int
    on_network: bool

    def addresses(self, token: str) -> list[str]:
        hosts = (network_addresses() if self.on_network else []) or ["127.0.0.1"]
        return [f"http://{host}:{self.port}/link/{token}/" for host in hosts]


def network_addresses() -> list[str]:
    """Asked anew each time, since a hotspot may have come up. The likeliest Wi-Fi comes first."""
    import ifaddr

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    ours = [ip_address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(ip) for ip in ours if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
