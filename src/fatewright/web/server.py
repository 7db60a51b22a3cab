"""Listening for browsers."""

import errno
import ipaddress
import secrets
import socket
from pathlib import Path

import ifaddr
import uvicorn

from fatewright.errors import FatewrightError
from fatewright.store.database import Store
from fatewright.web.app import create_app

_MOST_FRAME_BYTES = 1_000_000


def lan_address() -> str | None:
    """This machine's likeliest address for phones: home networks come before VPNs and containers."""
    found = [
        ipaddress.IPv4Address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if isinstance(ip.ip, str)
    ]
    usable = [ip for ip in found if not ip.is_loopback and not ip.is_link_local]
    usable.sort(key=lambda ip: (not str(ip).startswith("192.168."), not str(ip).startswith("10."), not ip.is_private))
    return str(usable[0]) if usable else None


class Server:
    """Bound as soon as it is made, so that its links work the moment that they are printed."""

    def __init__(self, port: int, db: str | Path, *, lan: bool = False) -> None:
        try:
            self._listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
        except OSError as error:
            cause = "something is using it already" if error.errno == errno.EADDRINUSE else error.strerror
            raise FatewrightError(f"Cannot listen on port {port}: {cause}. Choose another with --port.") from None
        port, key = self._listener.getsockname()[1], secrets.token_urlsafe(16)
        self.store = Store(db)
        self.host_link = f"http://127.0.0.1:{port}/?key={key}"
        self.address = f"http://{ip}:{port}" if lan and (ip := lan_address()) else None
        # No access log: links hold keys.
        self._config = uvicorn.Config(
            create_app(self.store, key, self.address),
            access_log=False,
            log_level="warning",
            ws_max_size=_MOST_FRAME_BYTES,
            timeout_graceful_shutdown=2,
        )

    def run(self) -> None:
        try:
            uvicorn.Server(self._config).run([self._listener])
        finally:
            self.store.close()
