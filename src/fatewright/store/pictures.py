"""A game's pictures, each known by the SHA-256 of its bytes."""

import re
from dataclasses import dataclass
from hashlib import sha256

import sqlalchemy as sql

from fatewright.errors import Malformed, Refused
from fatewright.store.tables import pictures

MOST_PICTURE_BYTES = 1_000_000
MOST_BYTES_A_GAME = 30_000_000
MOST_PICTURES = 2_000

# No SVG: it can hold a script.
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"(?s)RIFF....WEBP",
}


@dataclass(frozen=True, slots=True)
class Picture:
    data: bytes

    def __post_init__(self) -> None:
        if len(self.data) > MOST_PICTURE_BYTES:
            raise Malformed(f"That picture is over {MOST_PICTURE_BYTES:,} bytes. Use a smaller one.")
        if not self.media_type:
            raise Malformed("That is not a PNG, JPEG, GIF or WebP picture. Save it as one of those.")

    @property
    def media_type(self) -> str:
        return next((kind for kind, signature in _SIGNATURES.items() if re.match(signature, self.data)), "")

    @property
    def digest(self) -> str:
        return sha256(self.data).hexdigest()


def add(db: sql.Connection, game: str, new: list[Picture]) -> None:
    sizes = sql.select(pictures.c.digest, sql.func.length(pictures.c.data)).where(pictures.c.game == game)
    held = {row[0]: row[1] for row in db.execute(sizes)}
    fresh = {picture.digest: picture.data for picture in new if picture.digest not in held}
    if not fresh:
        return
    if len(held) + len(fresh) > MOST_PICTURES or sum(held.values()) + sum(map(len, fresh.values())) > MOST_BYTES_A_GAME:
        raise Refused(
            f"A game holds {MOST_PICTURES:,} pictures, of {MOST_BYTES_A_GAME // 1_000_000} MB in all, and there is no "
            "room for this. Use a smaller picture, or one that the game has already.",
            "limits",
        )
    db.execute(pictures.insert(), [{"game": game, "digest": digest, "data": data} for digest, data in fresh.items()])


def read(db: sql.Connection, game: str, digest: str | None = None) -> list[Picture]:
    query = sql.select(pictures.c.data).where(pictures.c.game == game).order_by(pictures.c.digest)
    return [Picture(data) for data in db.scalars(query if digest is None else query.where(pictures.c.digest == digest))]
