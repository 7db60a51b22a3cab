"""Listening for browsers."""

import asyncio
import errno
import gc
import ipaddress
import secrets
import signal
import socket
import sys
import threading
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import ifaddr
import uvicorn

from fatewright.errors import FatewrightError
from fatewright.store.database import Store
from fatewright.web.app import create_app
from fatewright.web.doorway import Doorway
from fatewright.web.keeper import kept
from fatewright.web.settings import Settings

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

    def __init__(self, port: int, db: str | Path, settings: Settings | None = None) -> None:
        settings = settings or Settings()
        with ExitStack() as held:
            self._listener = held.enter_context(_listening(port, settings.lan))
            self.store = held.enter_context(closing(Store(db, settings.secret)))
            if claim := self.store.database.serving():
                held.enter_context(closing(claim))
            if settings.host_key:
                self.store.use_host_key(settings.host_key)
            self._held = held.pop_all()
        self.port = self._listener.getsockname()[1]
        key = settings.host_key or secrets.token_urlsafe(16)
        # A key that was given is not repeated, since what a service prints ends up in a log.
        shown = "YOUR-HOST-KEY" if settings.host_key else key
        self.host_link = f"{settings.origin or f'http://127.0.0.1:{self.port}'}/?key={shown}"
        self.address = settings.origin or (
            f"http://{ip}:{self.port}" if settings.lan and (ip := lan_address()) else None
        )
        app = create_app(self.store, key, self.address)
        self.rooms = app.state.site.rooms
        self.rooms.quotas = settings.quotas
        self._config = uvicorn.Config(
            Doorway(app, settings),
            # Links hold tokens, so requests are not logged.
            access_log=False,
            log_level="warning",
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=list(settings.trusted_proxies),
            ws_max_size=_MOST_FRAME_BYTES,
            # A compressor for each socket would take more memory than the games do.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )

    def run(self) -> None:
        _allow_many_sockets()
        # The writer's thread needs the interpreter several times in a commit, and would wait 5 ms for each.
        sys.setswitchinterval(0.001)
        # Every table waits while the collector runs. So it skips the program, takes new objects a few at a time,
        # and walks the whole heap seldom: play leaves almost no cycles.
        gc.freeze()
        gc.set_threshold(200, 0, 60_000)
        if threading.current_thread() is threading.main_thread():
            # A service manager's stop is as tidy as Ctrl+C: the log is folded into the database.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
        with closing(self):
            asyncio.run(self._serve())

    def close(self) -> None:
        self._held.close()

    async def _serve(self) -> None:
        async with kept(self.rooms):
            await uvicorn.Server(self._config).serve([self._listener])


def _listening(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        cause = "something is using it already" if error.errno == errno.EADDRINUSE else error.strerror
        raise FatewrightError(f"Cannot listen on port {port}: {cause}. Choose another with --port.") from None
    # asyncio sets this only on sockets that it made. Without it, a frame can wait 40 ms behind the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is about 150 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(65_536, hard) if hard > 0 else 10_240), hard))
