"""Bringing a database to the format that this release reads."""

import sqlalchemy as sql

from fatewright.store import tables
from fatewright.store.connection import Database, StoreError

FORMAT = 1
VERSION_TABLE = "fatewright_format"


def prepare(database: Database) -> None:
    with database.reading() as db:
        found = set(sql.inspect(db).get_table_names())
        if found and VERSION_TABLE not in found:
            raise StoreError(f"{database.name} holds some other program's data. Give --db another place.")
        if found and int(db.scalar(sql.text(f"SELECT version_num FROM {VERSION_TABLE}"))) > FORMAT:
            raise StoreError(f"{database.name} was saved by a newer Fatewright. Upgrade to open it.")
    database.use_log()
    if not found:
        with database.writing() as db:
            tables.metadata.create_all(db)
            db.execute(sql.text(f"CREATE TABLE {VERSION_TABLE} (version_num VARCHAR(32) PRIMARY KEY)"))
            db.execute(sql.text(f"INSERT INTO {VERSION_TABLE} VALUES ('{FORMAT}')"))
