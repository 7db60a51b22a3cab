"""The campaign file: one game with its whole history, chat and pictures, and no credentials.

It is JSON, a record to a line, in gzip: a header, the entries, the messages, the pictures, and an end that counts them.
"""

import base64
import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated, Any, BinaryIO, Literal

import pydantic
import sqlalchemy as sql

from fatewright.engine.inputs import Form
from fatewright.errors import FatewrightError, Malformed
from fatewright.formats import exports
from fatewright.model.events import NotesWritten
from fatewright.model.journal import Entry
from fatewright.store import chat, codec, history, pictures, snapshots, tables
from fatewright.store.database import Listing, Store
from fatewright.store.vetting import Rehearsal

FORMAT = 1
SUFFIX = ".fatewright"
MOST_FILE_BYTES = 100_000_000
MOST_UNPACKED_BYTES = 250_000_000
MOST_LINE_BYTES = 4_000_000

_GZIP = b"\x1f\x8b"
_OPENING = re.compile(rb'\s*\{\s*"fatewright"\s*:\s*"campaign"')
_AGAIN = "Nothing was imported. Export it again, and copy the whole file."

_Short = Annotated[str, pydantic.Field(max_length=200)]
_Time = Annotated[float, pydantic.Field(ge=0, le=1e10)]


class _Header(Form):
    model_config = pydantic.ConfigDict(extra="ignore")

    format: pydantic.PositiveInt


class _Entry(Form):
    kind: Literal["entry"]
    number: int
    seat: _Short
    do: _Short
    fixed: bool
    at: _Time
    format: pydantic.PositiveInt
    facts: list[Any]


class _Message(Form):
    kind: Literal["message"]
    sender: _Short
    recipient: _Short | None
    text: Annotated[str, pydantic.Field(max_length=chat.MOST_CHARACTERS)]
    at: _Time


class _Picture(Form):
    kind: Literal["picture"]
    data: pydantic.Base64Bytes


class _End(Form):
    kind: Literal["end"]
    records: int


_Record = _Entry | _Message | _Picture | _End
_RECORD = pydantic.TypeAdapter[_Record](Annotated[_Record, pydantic.Field(discriminator="kind")])


def file_name(listing: Listing) -> str:
    return exports.file_name(listing.name, SUFFIX)


def export_campaign(store: Store, game: str, file: BinaryIO, seat: str | None = None) -> None:
    """For a `seat`, other people's private notes and whispers are left out."""
    with store.database.reading(frozen=True) as db, gzip.GzipFile("", "wb", 6, file, mtime=0) as packed:

        def write(record: dict[str, object]) -> None:
            packed.write(json.dumps(record, separators=(",", ":")).encode() + b"\n")

        name = db.scalar(sql.select(tables.games.c.name).where(tables.games.c.id == game))
        write({"fatewright": "campaign", "format": FORMAT, "name": name})
        count = 0
        for record in _records(db, game, seat):
            write(record)
            count += 1
        write({"kind": "end", "records": count})


def _records(db: sql.Connection, game: str, seat: str | None) -> Iterator[dict[str, object]]:
    query = sql.select(tables.entries).where(tables.entries.c.game == game).order_by(tables.entries.c.number)
    for number, row in enumerate(db.execute(query.execution_options(yield_per=500)), 1):
        # Read in full, so that damage is found now and not on the other machine.
        entry = history.entry_in(tuple(row), number)
        facts = [f for f in entry.facts if not isinstance(f.event, NotesWritten) or seat in (None, f.event.owner)]
        about = {"number": number, "seat": entry.seat, "do": entry.do, "fixed": entry.fixed, "at": row.at}
        yield {"kind": "entry", **about, "format": codec.FORMAT, "facts": codec.written(facts)}
    for message in chat.read(db, game):
        if seat is None or message.reaches(seat):
            yield {"kind": "message", **{key: value for key, value in asdict(message).items() if key != "number"}}
    for picture in pictures.read(db, game):
        yield {"kind": "picture", "data": base64.b64encode(picture.data).decode()}


def is_campaign(data: bytes) -> bool:
    """By its first bytes. A damaged one counts, so that it is refused as such."""
    return data.startswith(_GZIP) or bool(_OPENING.match(data[:200].removeprefix(codecs.BOM_UTF8)))


def import_campaign(
    store: Store, data: bytes, creator: str | None = None, most_bytes: int = MOST_UNPACKED_BYTES
) -> Listing:
    """As a new game, with new links and only the host seated. It is played through before anything is stored."""
    rehearsal, rows, said, shown = Rehearsal(), [], list[chat.Message](), []
    for line, record in _read(data, most_bytes):
        try:
            if isinstance(record, _Entry):
                entry = _entry(record)
                rehearsal.record(entry)
                rows.append(history.row("", entry, record.at))
            elif isinstance(record, _Picture):
                shown.append(pictures.Picture(record.data))
            elif len(said) < chat.MOST_MESSAGES:
                said.append(chat.Message(len(said) + 1, record.sender, record.recipient, record.text, record.at))
            else:
                raise Malformed(f"A game holds {chat.MOST_MESSAGES:,} messages.")
        except _Newer:
            raise
        except Exception as error:
            raise _damaged(f" at line {line:,}", error) from error
    try:
        game = rehearsal.finished()
    except Exception as error:
        raise _damaged("", error) from error
    with store.creating(game.state.name, game.title, creator) as (db, id):
        history.add(db, [(id, *row[1:]) for row in rows])
        snapshots.keep(db, id, rehearsal.snapshots)
        chat.add(db, id, said)
        pictures.add(db, id, shown)
    return store.outside(id).listing


def _entry(record: _Entry) -> Entry:
    if record.format > codec.FORMAT:
        raise _Newer
    return Entry(record.number, record.seat, record.do, codec.read(record.facts, record.format), fixed=record.fixed)


def _read(data: bytes, most_bytes: int) -> Iterator[tuple[int, _Entry | _Message | _Picture]]:
    lines = _lines(data, most_bytes)
    line, text = next(lines, (1, b""))
    if not _OPENING.match(text):
        raise Malformed(f"That is not a campaign file. Choose one that Fatewright exported: its name ends in {SUFFIX}.")
    try:
        if _Header.model_validate_json(text).format > FORMAT:
            raise _Newer
        for count, (line, text) in enumerate(lines):
            if not isinstance(record := _RECORD.validate_json(text), _End):
                yield line, record
            elif record.records == count and not next(lines, None):
                return
            else:
                raise _damaged(": records have been added or lost")
    except pydantic.ValidationError as error:
        raise _damaged(f" at line {line:,}") from error
    raise _damaged(": its end is missing")


def _lines(data: bytes, most_bytes: int) -> Iterator[tuple[int, bytes]]:
    if len(data) > MOST_FILE_BYTES:
        raise too_big(MOST_FILE_BYTES)
    # Some browsers and archivers unpack a file as they save it.
    file = gzip.GzipFile(fileobj=io.BytesIO(data)) if data.startswith(_GZIP) else io.BytesIO(data)
    number = size = 0
    try:
        while text := file.readline(MOST_LINE_BYTES + 1):
            # Even an empty line takes time to read.
            number, size = number + 1, size + max(len(text), 100)
            if size > most_bytes:
                raise too_big(most_bytes)
            if len(text) > MOST_LINE_BYTES:
                raise _damaged(f": line {number:,} is over {MOST_LINE_BYTES:,} bytes")
            if text.strip():
                yield number, text.removeprefix(codecs.BOM_UTF8)
    except (OSError, EOFError, zlib.error) as error:
        raise _damaged(": it is cut short or corrupted") from error


class _Newer(Malformed):
    def __init__(self) -> None:
        super().__init__("That campaign was exported by a newer Fatewright. Upgrade to import it.")


def too_big(most_bytes: int) -> Malformed:
    return Malformed(f"That campaign is over the limit of {most_bytes / 1e6:g} MB, so nothing was imported.")


def _damaged(where: str, cause: Exception | None = None) -> Malformed:
    why = f" {cause}" if isinstance(cause, FatewrightError) else ""
    return Malformed(f"That campaign file is damaged{where}.{why} {_AGAIN}")
