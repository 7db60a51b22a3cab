"""The database's format, and bringing an older one up to it."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import sqlalchemy as sql

from fatewright.store import tables
from fatewright.store.connection import Database, StoreError

FORMAT = 2
OLDEST_READ = 1
"""The oldest format whose games can be listed and exported with no migration."""
VERSION_TABLE = "fatewright_format"
SCRIPTS = Path(__file__).with_name("migrations")

_version = sql.Table(VERSION_TABLE, sql.MetaData(), sql.Column("version_num", sql.String(32), primary_key=True))
_ADVISORY_LOCK = int.from_bytes(b"fate")


def prepare(database: Database, *, only_to_read: bool = False) -> None:
    """Leave the database in this release's format, or refuse it untouched."""
    database.leave_log_if_no_room()
    with database.reading() as db:
        found = format_of(database, db)
    # It may be a backup, or on a disk with no room for a migration.
    if only_to_read and found >= OLDEST_READ:
        return
    database.use_log()
    if found == FORMAT:
        return
    with ExitStack() as held:
        if found and (claim := database.serving()):
            held.enter_context(closing(claim))
        db = held.enter_context(reshaping(database))
        # Another process may have done it while this one waited.
        if not (found := format_of(database, db)):
            tables.metadata.create_all(db)
            _version.create(db)
            db.execute(_version.insert().values(version_num=str(FORMAT)))
        elif found < FORMAT:
            _migrate(database, db, found)


def format_of(database: Database, db: sql.Connection) -> int:
    """0 if it is empty."""
    if not (names := sql.inspect(db).get_table_names()):
        return 0
    found = str(db.scalar(sql.select(_version))) if VERSION_TABLE in names else ""
    if not found.isdecimal():
        raise StoreError(f"{database.name} holds some other program's data. Choose another place.")
    if int(found) > FORMAT:
        raise StoreError(
            f"{database.name} was saved by a newer Fatewright, in format {found}; this one reads up to {FORMAT}. "
            "It has not been touched. Upgrade Fatewright to open it."
        )
    return int(found)


@contextmanager
def reshaping(database: Database) -> Iterator[sql.Connection]:
    """One transaction, in one process at a time, so that a migration happens whole or not at all."""
    with database.explained(), database.sole_writer(), database.engine.connect() as db:
        # Not to be used again, with its foreign keys off.
        db.detach()
        if database.shared:
            db.execute(sql.select(sql.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
        else:
            # SQLite alters a table by copying it and dropping the old one, which must not delete its children.
            db.exec_driver_sql("PRAGMA foreign_keys = OFF")
            db.exec_driver_sql("BEGIN IMMEDIATE")
        yield db
        db.commit()


def upgrade(db: sql.Connection, format: int) -> None:
    from alembic import command, config

    settings = config.Config(attributes={"connection": db})
    settings.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(settings, str(format))


def _migrate(database: Database, db: sql.Connection, found: int) -> None:
    from fatewright.store.backup import back_up

    names = (database.beside(f".format-{found}{f'-{n}' * (n > 1)}.backup") for n in range(1, 10_000))
    backup = next(name for name in names if not os.path.lexists(name))
    try:
        back_up(database, backup)
    except StoreError as error:
        raise StoreError(f"{database.name} must be backed up before this release can upgrade it. {error}") from None
    try:
        upgrade(db, FORMAT)
    except Exception as error:
        cause = str(error).partition("\n")[0]
        raise StoreError(
            f"{database.name} could not be brought from format {found} to {FORMAT}, and is as it was: "
            f"{cause}. Go back to the release that you had."
        ) from error
    logging.getLogger("fatewright").warning("Upgraded the database to format %d. The old one is %s.", FORMAT, backup)
