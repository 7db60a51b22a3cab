"""The database's format, and Alembic's part in changing it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sql

from fatewright.store.connection import Database, StoreError

FORMAT = 2
OLDEST_READ = 1
"""The oldest format whose games can be listed and exported with no migration."""
VERSION_TABLE = "fatewright_format"
SCRIPTS = Path(__file__).with_name("migrations")

version = sql.Table(VERSION_TABLE, sql.MetaData(), sql.Column("version_num", sql.String(32), primary_key=True))
_ADVISORY_LOCK = int.from_bytes(b"fate")


def format_of(database: Database, db: sql.Connection) -> int:
    """0 if it is empty."""
    if not (names := sql.inspect(db).get_table_names()):
        return 0
    found = str(db.scalar(sql.select(version))) if VERSION_TABLE in names else ""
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
