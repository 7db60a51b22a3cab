"""Which commands that leave no key in the log have been carried out, so that a retry acts once."""

import sqlalchemy as sql

from fatewright.store.tables import receipts
from fatewright.store.tokens import derived

MOST_RECEIPTS = 10_000
"""In one game. The oldest give way."""


def receipt(browser: str, command: str) -> str:
    """The same for a retry. It does not tell who sent it, since the browser's token is stored only as a hash."""
    return derived(browser, command)


def claim(db: sql.Connection, game: str, key: str) -> bool:
    """Whether this is the first try. A command with no key always is."""
    if not key:
        return True
    r = receipts.c
    if db.scalar(sql.select(r.number).where(r.game == game, r.key == key)):
        return False
    number = (db.scalar(sql.select(sql.func.max(r.number)).where(r.game == game)) or 0) + 1
    db.execute(receipts.insert().values(game=game, number=number, key=key))
    db.execute(receipts.delete().where(r.game == game, r.number <= number - MOST_RECEIPTS))
    return True
