"""A screen for the whole room. It has no seat, so it is shown what every player may know, and it takes no commands."""

import asyncio
import json
from contextlib import suppress

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from fatewright.errors import FatewrightError
from fatewright.screens.screen import Screen
from fatewright.store.connection import Unreachable
from fatewright.table import rate_limits
from fatewright.table.rooms import Room
from fatewright.web import render
from fatewright.web.renderer import Piece, Renderer
from fatewright.web.routes.pages import page
from fatewright.web.routes.socket import NO_SEAT, TRY_AGAIN, turned_away
from fatewright.web.security import access
from fatewright.web.security.access import Denied

NOBODY = ""


def _room(connection: HTTPConnection) -> Room:
    site = access.site_of(connection)
    if not (listing := site.store.shown_on(connection.path_params["token"])):
        raise Denied(404, "This link shows no table", "It may have been replaced. Ask your GM for the TV link.")
    return site.rooms.open(listing)


def _part(screen: Screen, name: str) -> str:
    return render.page(f"tv/{name}", s=screen)


PIECES: dict[str, Piece] = {name: (_part, name) for name in ("header", "pause", "now", "cast", "scene", "log")}


async def tv_page(request: Request) -> Response:
    room = _room(request)
    access.paced(request, room, rate_limits.PAGES, rate_limits.TV)
    return page("tv", name=room.game.state.name, fragments=Renderer(room, NOBODY).redraw("", PIECES))


async def tv_socket(socket: WebSocket) -> None:
    if not access.from_our_page(socket):
        await socket.close()
        return
    await socket.accept()
    try:
        room = _room(socket)
    except (Denied, FatewrightError) as error:
        await socket.close(TRY_AGAIN if isinstance(error, Unreachable) else NO_SEAT)
        return
    if await turned_away(socket, room, rate_limits.TV):
        return
    changed = asyncio.Event()
    with room.watched(rate_limits.TV, changed), suppress(WebSocketDisconnect, RuntimeError):
        sender = asyncio.create_task(_keep_showing(socket, room, changed))
        try:
            # Nothing that it sends is read. Any answer tells the page that the line is alive.
            while (await socket.receive())["type"] == "websocket.receive":
                with suppress(rate_limits.TooFast):
                    await rate_limits.admit(room, rate_limits.TV)
                await socket.send_text('{"type": "pong"}')
        finally:
            sender.cancel()


async def _keep_showing(socket: WebSocket, room: Room, changed: asyncio.Event) -> None:
    renderer = Renderer(room, NOBODY)
    with suppress(WebSocketDisconnect, RuntimeError):
        while await changed.wait() and not room.shuts_out(socket.path_params["token"]):
            changed.clear()
            # Not even an empty view, which would show that a whisper had just been sent.
            if news := renderer.redraw("", PIECES):
                await socket.send_text(json.dumps({"type": "view", "fragments": news}))
        await socket.close(NO_SEAT)
