"""The web application: its routes, and the headers on every answer."""

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fatewright.engine.game import RulesMissing
from fatewright.errors import FatewrightError
from fatewright.store.database import Store
from fatewright.web import campaigns, estimates, history, lab, moving, pages, papers, portraits, tv, workers
from fatewright.web.access import Denied, Site
from fatewright.web.rooms import Rooms
from fatewright.web.socket import table_socket

_HEADERS = {
    "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update({**_HEADERS, "cache-control": caching})
            await send(message)

        await app(scope, receive, sending)

    return wrapped


def create_app(store: Store, host_key: str, address: str | None = None) -> Starlette:
    both = ["GET", "POST"]
    app = Starlette(
        routes=[
            Route("/", pages.home),
            Route("/healthz", pages.healthz),
            Route("/new", pages.new_game, methods=both),
            Route("/samples/{sample}", pages.open_sample, methods=["POST"]),
            Route("/join/{invite}", pages.join, methods=both),
            Route("/seat/{token}", moving.take_seat, methods=both),
            Route("/tv/{token}", tv.tv_page),
            WebSocketRoute("/tv/{token}/socket", tv.tv_socket),
            Route("/games/{game}", pages.table),
            Route("/games/{game}/rules", pages.change_rules, methods=both),
            Route("/games/{game}/log", history.log_page),
            *campaigns.ROUTES,
            *estimates.ROUTES,
            *lab.ROUTES,
            *papers.ROUTES,
            *portraits.ROUTES,
            WebSocketRoute("/games/{game}/socket", table_socket),
            Mount("/static", StaticFiles(packages=[("fatewright.web", "static")])),
        ],
        lifespan=workers.lifespan,
        middleware=[Middleware(_with_headers)],
        exception_handlers={
            RulesMissing: campaigns.read_only,
            Denied: pages.trouble,
            FatewrightError: pages.trouble,
            404: pages.trouble,
        },
    )
    app.state.site = Site(store, Rooms(store), host_key, address)
    return app
