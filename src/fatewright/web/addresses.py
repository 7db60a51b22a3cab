"""The addresses at which other devices may reach this machine."""

import socket
from ipaddress import IPv4Address

import ifaddr

_FAR_AWAY = ("198.51.100.1", 9)
"""Reserved for examples, so only the default route leads there."""


def lan_addresses() -> list[str]:
    """The likeliest for phones first: the default route's, then home networks before VPNs and containers."""
    routed = _default_route()
    found = [IPv4Address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if isinstance(ip.ip, str)]
    usable = dict.fromkeys(str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local)

    def rank(ip: str) -> tuple[bool, ...]:
        return ip == routed, ip.startswith("192.168."), ip.startswith("10."), IPv4Address(ip).is_private

    return sorted(usable, key=rank, reverse=True)


def _default_route() -> str | None:
    """Connecting a datagram socket only looks up the route. Nothing is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_FAR_AWAY)
            return str(probe.getsockname()[0])
    except OSError:
        return None
