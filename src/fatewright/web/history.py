"""The whole log, a page at a time. The table itself holds only the recent part."""

import asyncio
from itertools import islice

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from fatewright.engine import log
from fatewright.web import access, render
from fatewright.web.chronicle import Logged, is_play

A_PAGE = 200


async def log_page(request: Request) -> Response:
    room, seat = access.seated(request)
    state, ladder, length = room.game.state, room.game.rules.slots.ladder, room.game.length
    asked = request.query_params.get("until", "")[:12]
    until = min(int(asked), length) if asked.isdecimal() else length
    after = max(0, until - A_PAGE)

    def read() -> list[Logged]:
        steps = filter(is_play, islice(room.history(after), until - after))
        seen = ((step, list(log.seen_by(step, log.lines(step, ladder), state, seat))) for step in steps)
        return [Logged(step.entry.number, step.entry.do, lines, step.undone) for step, lines in seen if lines][::-1]

    logged, newer = await asyncio.to_thread(read), until + A_PAGE if until < length else None
    return HTMLResponse(render.page("log", name=state.name, game=room.id, logged=logged, older=after, newer=newer))
