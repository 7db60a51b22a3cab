"""Chat and whispers."""

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass

import sqlalchemy as sql

from fatewright.errors import Malformed, Refused
from fatewright.store.tables import messages

MOST_CHARACTERS = 2_000
MOST_MESSAGES = 50_000
RECENT_MESSAGES = 100


@dataclass(frozen=True, slots=True)
class Message:
    number: int
    """Whispers are counted too, so a gap would give one away: keep it off the page."""
    sender: str
    recipient: str | None
    """The one person to whom it is whispered."""
    text: str
    at: float

    def reaches(self, seat: str) -> bool:
        return self.recipient is None or seat in (self.sender, self.recipient)


def say(db: sql.Connection, game: str, sender: str, recipient: str | None, text: str, key: str) -> None:
    if not text.strip() or len(text) > MOST_CHARACTERS:
        raise Malformed(f"A message has from 1 to {MOST_CHARACTERS:,} characters. This one has {len(text.strip()):,}.")
    here = messages.c.game == game
    if key and db.scalar(sql.select(messages.c.number).where(here, messages.c.key == key)):
        return
    last = db.scalar(sql.select(sql.func.max(messages.c.number)).where(here)) or 0
    if last >= MOST_MESSAGES:
        raise Refused(f"This game's chat is full, at {MOST_MESSAGES:,} messages. Talk somewhere else.", "limits")
    message = Message(last + 1, sender, recipient, text, time.time())
    db.execute(messages.insert(), {"game": game, "key": key or None, **asdict(message)})


def add(db: sql.Connection, game: str, said: Sequence[Message]) -> None:
    if said:
        db.execute(messages.insert(), [{"game": game, **asdict(message)} for message in said])


def read(db: sql.Connection, game: str, most: int | None = None) -> tuple[Message, ...]:
    """The newest, oldest first."""
    m = messages.c
    query = sql.select(m.number, m.sender, m.recipient, m.text, m.at).where(m.game == game)
    return tuple(Message(*row) for row in reversed(db.execute(query.order_by(m.number.desc()).limit(most)).all()))
