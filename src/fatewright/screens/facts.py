"""All that one seat may know at one moment. Nothing else reaches a template."""

import sys
from collections.abc import Mapping
from dataclasses import fields
from functools import partial
from operator import attrgetter
from typing import Any

from fatewright.engine.core.view import Viewer
from fatewright.model.state import State
from fatewright.screens.recent_log import RecentLog
from fatewright.table import people

Facts = Mapping[str, Any]
"""By name: the seat's view, each field of that view, and what it knows of the table from outside the game's state."""
VIEW_FIELDS = tuple(field.name for field in fields(State))
_fields_of = attrgetter(*VIEW_FIELDS)


def look(recent_log: RecentLog, seat: str, origin: str, viewer: Viewer | None = None) -> Facts:
    room = recent_log.room
    seen = (viewer or Viewer(seat)).view(recent_log.as_rolled(seat))
    facts = dict(zip(VIEW_FIELDS, _fields_of(seen), strict=True))
    facts.update(
        view=seen,
        seat=seat,
        ruleset=room.game.rules,
        game_id=room.listing.id,
        origin=origin,
        addresses=room.addresses if seat == seen.gm else (),
        invite=f"{origin}/join/{room.listing.invite}" if seat == seen.gm else "",
        tv_link=f"{origin}/tv/{room.listing.tv}" if seat == seen.gm else "",
        seats=people.seats(room, seat),
        chat=people.chat(room, seat),
        paused=room.paused,
        online={person for person, screens in room.online.items() if screens},
        log=recent_log.entries(seat),
        history=partial(recent_log.entries, seat),
        appeals=recent_log.appeals(seat),
        secret_roll=recent_log.secret_roll(seat),
        undo=recent_log.undo(seat),
        last_roll_is_news=seen.last_roll is not None and recent_log.roll_is_news(seat),
    )
    return facts


def detached(facts: Facts) -> Facts:
    """For drawing in a thread while play goes on. Of all the facts, only `history` looks at the room again."""
    logged, older = facts["history"](sys.maxsize)
    return {**facts, "history": lambda most: (logged[:most], older or len(logged) > most)}
