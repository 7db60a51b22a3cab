"""`fatewright games`, `export`, `backup` and `restore`: saved games."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fatewright.cli.output import AsJson, say, say_json
from fatewright.errors import FatewrightError, did_you_mean

if TYPE_CHECKING:
    from fatewright.store.database import Listing, Store

Db = Annotated[
    str | None,
    typer.Option(
        "--db", metavar="PATH_OR_URL", envvar="FATEWRIGHT_DB", help="Where games are kept: a file, or postgresql://..."
    ),
]


def place(db: str | None) -> str | Path:
    from fatewright.store.connection import default_path

    return db or default_path()


@contextmanager
def with_causes() -> Iterator[None]:
    """Players are not told why a database cannot be reached, but whoever is at the terminal is."""
    from fatewright.store.connection import Unreachable

    try:
        yield
    except Unreachable as error:
        cause = " ".join(getattr(error, "__notes__", ())).rstrip(".?")
        raise FatewrightError(f"Cannot reach the database: {cause}. Check --db, and that it is running.") from None


@contextmanager
def opened(db: str | None, *, only_to_read: bool = False) -> Iterator[Store]:
    import os

    from fatewright.store.database import Store

    secret = os.environ.get("FATEWRIGHT_SECRET")
    with with_causes(), closing(Store(place(db), secret, only_to_read=only_to_read)) as store:
        yield store


def games(db: Db = None, as_json: AsJson = False) -> None:
    """List saved games, the last played first."""
    with opened(db, only_to_read=True) as store:
        found = [(game, datetime.fromtimestamp(game.played).astimezone()) for game in store.listings()]
    if as_json:
        say_json(
            [{"id": g.id, "name": g.name, "rules": g.rules, "played": at.isoformat("T", "seconds")} for g, at in found]
        )
        return
    for game, played in found:
        say(f"{game.id}  {played:%Y-%m-%d %H:%M}  {game.name} ({game.rules})")
    if not found:
        say("There are no games yet. Start one with: fatewright serve")


def export(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="Its name or id, if there are several.")] = None,
    file: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="By default, named after the game.")
    ] = None,
    db: Db = None,
    as_json: AsJson = False,
) -> None:
    """Save a whole campaign as one file, to import elsewhere."""
    from fatewright.store import backup, campaign

    with opened(db, only_to_read=True) as store:
        chosen = _named(store.listings(), game)
        path = file or Path()
        path = path / campaign.file_name(chosen) if path.is_dir() else path
        with backup.new_file(path) as draft, draft.open("wb") as out:
            campaign.export_campaign(store, chosen.id, out)
    if as_json:
        say_json({"id": chosen.id, "name": chosen.name, "file": str(path)})
    else:
        say(f"Saved {chosen.name} as {path}. It holds every secret, private note and whisper, so keep it from players.")


def backup(
    to: Annotated[
        str | None,
        typer.Argument(metavar="[TO]", help="A new file, a folder, or an empty PostgreSQL database. By default, here."),
    ] = None,
    db: Db = None,
    as_json: AsJson = False,
) -> None:
    """Copy every game. Safe while people are playing."""
    from fatewright.store.backup import back_up
    from fatewright.store.connection import Database

    if not to or ("://" not in to and (to.endswith(("/", "\\")) or Path(to).is_dir())):
        to = str(Path(to or ".") / f"fatewright-{datetime.now():%Y-%m-%d-%H%M%S}.db")
    with with_causes(), closing(Database(place(db), create=False)) as source:
        copy = back_up(source, to)
    if as_json:
        say_json({"from": source.name, "to": copy})
    else:
        say(f"Copied {source.name} to {copy}. To go back to it, use “fatewright restore”.")


def restore(
    backup: Annotated[Path, typer.Argument(metavar="BACKUP", help="A file that “fatewright backup” made.")],
    db: Db = None,
    as_json: AsJson = False,
) -> None:
    """Go back to a backup, keeping what it replaces. Stop the server first."""
    from fatewright.store import restore as restoring
    from fatewright.store.connection import Database

    if not backup.expanduser().is_file():
        raise FatewrightError(f"There is no backup at {backup}. Name a file that “fatewright backup” made.")
    with with_causes(), closing(Database(backup)) as source, closing(Database(place(db))) as target:
        kept = restoring.restore(source, target)
    if as_json:
        say_json({"from": source.name, "to": target.name, "replaced": kept and str(kept)})
        return
    say(f"Restored {target.name} from {source.name}.")
    if kept:
        say(f"What it held before is kept as {kept}.")


def _named(listings: list[Listing], name: str | None) -> Listing:
    from fatewright.engine.core.inputs import fold

    found = [game for game in listings if game.id == name]
    found = found or [game for game in listings if name is None or fold(game.name) == fold(name)]
    if len(found) == 1:
        return found[0]
    if found:
        choices = ", ".join(f"{game.id} ({game.name})" for game in found[:20])
        raise FatewrightError(f"Say which game, by its id: {choices}. “fatewright games” lists them all.")
    if not listings:
        raise FatewrightError("There are no games in that database. Say where yours are with --db.")
    raise FatewrightError(f"There is no game called “{name}”. {did_you_mean(name or '', (g.name for g in listings))}")
