"""What goes in and out of a table: imports, sheets as files, pages to print, and recaps."""

import asyncio
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from fatewright.engine.commands.table import Undo
from fatewright.engine.offer import Offer
from fatewright.engine.offers.vetting import Desk
from fatewright.engine.view import view
from fatewright.errors import FatewrightError, Malformed
from fatewright.formats import exports
from fatewright.formats.imports import MOST_BYTES, Purpose, read_import
from fatewright.formats.recap import recap
from fatewright.model.cast import Character, Period
from fatewright.store.campaign import is_campaign
from fatewright.web import access, forms, render
from fatewright.web.access import Denied
from fatewright.web.paper import Paper
from fatewright.web.rooms import Room

_MOST_PROBLEMS = 10
_ONE_AT_A_TIME = "Your last file is still being read. Wait for its report, and try again."
_CAMPAIGN = "This is a whole campaign. Import it on the home page, where it becomes a game of its own."


def _desk(request: Request) -> Desk:
    room, seat = access.seated(request)
    return Desk(view(room.game.state, seat), room.game.rules, seat)


def _character(desk: Desk, number: object) -> Character:
    if not (character := desk.view.characters.get(f"#c{number}")):
        raise Denied(404, "There is no such character", "Go back to the table, and choose one from the cast.")
    return character


def _download(name: str, text: str, kind: str) -> Response:
    plain = name if name.isascii() else f"fatewright.{name.rpartition('.')[2]}"
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
    return Response(text, media_type=f"{kind}; charset=utf-8", headers={"content-disposition": disposition})


async def _upload(request: Request) -> bytes:
    """Only a little past the limit is ever read."""
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > MOST_BYTES:
            break
    return bytes(data)


async def import_file(request: Request) -> Response:
    """The body is the file. The answer is the report, which the table's page shows."""
    room, seat = access.seated(request)
    if not access.from_our_page(request):
        raise Denied(403, "That file came from another site", "Open the table's own page, and try again there.")
    importing = access.site_of(request).importing
    if (room.id, seat) in importing:
        return HTMLResponse(render.page("papers/refused", problems=[_ONE_AT_A_TIME], more=[]), 400)
    importing.add((room.id, seat))
    try:
        return await _imported(request, room, seat)
    finally:
        importing.remove((room.id, seat))


async def _imported(request: Request, room: Room, seat: str) -> Response:
    asked, data = request.query_params, await _upload(request)
    name, game = asked.get("name", "")[:200] or "The file", room.game
    purpose: Purpose = "player" if seat != game.state.gm else "npcs" if "npcs" in asked else "any"
    try:
        if is_campaign(data):
            raise Malformed(_CAMPAIGN)
        # A player's import is tried on their view, so that the report can tell them nothing new.
        seen = view(game.state, seat)
        async with access.site_of(request).rooms.heavy_work:
            made = await asyncio.to_thread(read_import, data, name, game.rules, state=seen, purpose=purpose)
        entry = await room.submit(seat, made.command)
    except FatewrightError as error:
        problems = list(map(str, error.problems if isinstance(error, Malformed) else [error]))
        page = render.page("papers/refused", problems=problems[:_MOST_PROBLEMS], more=problems[_MOST_PROBLEMS:])
        return HTMLResponse(page, 413 if len(data) > MOST_BYTES else 400)
    undo = entry and forms.payload(Offer("Undo", Undo(entry=entry.number)), seen, None)
    return HTMLResponse(render.page("papers/report", made=made, name=name, undo=undo))


async def sheet_file(request: Request) -> Response:
    desk = _desk(request)
    character = _character(desk, request.path_params["number"])
    if not Paper(desk).is_open(character):
        raise Denied(403, "That sheet is the GM's", "You can download the sheet of any player character.")
    ((name, text),) = exports.sheet_files(desk.view, desk.rules, [character]).items()
    return _download(name, text, "application/yaml")


async def printed(request: Request) -> Response:
    desk, what, number = _desk(request), request.path_params["what"], request.query_params.get("of")
    if what not in ("sheets", "cards", "rules"):
        raise Denied(404, "There is no such page to print", "Choose one under Print and recap, in the table's menu.")
    usual = [c for c in desk.view.characters.values() if bool(c.npc) == (what == "cards")]
    cast = usual if number is None else [_character(desk, number[:20])]
    context = {"p": Paper(desk), "cast": cast, "game": request.path_params["game"]}
    return HTMLResponse(await asyncio.to_thread(render.page, f"papers/{what}", **context))


async def recap_file(request: Request) -> Response:
    room, seat = access.seated(request)
    state, rules, asked = room.game.state, room.game.rules, request.query_params
    if (secrets := asked.get("copy") == "gm") and seat != state.gm:
        raise Denied(403, "That copy is the GM's", "Download the players' copy instead.")
    held = {str(number): number for number in range(1, state.clock.get(Period.SESSION, 0) + 1)}
    if (session := held.get(asked.get("session", ""))) is None and asked.get("session"):
        raise Denied(404, "There is no such session", f"Choose one from 1 to {len(held)}.")
    async with access.site_of(request).rooms.heavy_work:
        text = await asyncio.to_thread(lambda: recap(room.history(), state, rules, session, secrets=secrets))
    ending = f"{f'-session-{session}' if session else '-recap'}{'-gm' * secrets}.md"
    return _download(exports.file_name(state.name, ending), text, "text/markdown")


ROUTES = (
    Route("/games/{game}/import", import_file, methods=["POST"]),
    Route("/games/{game}/sheets/{number}.yaml", sheet_file),
    Route("/games/{game}/print/{what}", printed),
    Route("/games/{game}/recap.md", recap_file),
)
