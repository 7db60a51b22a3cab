"""The path that every command takes to the disk: one statement, for all the entries that are waiting."""

import asyncio
import threading
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import Any

from fatewright.store.connection import CHANNEL, Database, Overtaken, Unreachable
from fatewright.store.history import Row
from fatewright.store.tables import entries

_MOST_ROWS = 64

_Job = tuple[Row, asyncio.Future[None]]


class Writer:
    """Entries that arrive during one fsync share the next, so a slow disk adds delay but no queue."""

    def __init__(self, database: Database, server: str) -> None:
        self._database, self._server = database, server
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread: threading.Thread | None = None
        self._connection: Any = None

    def write(self, row: Row) -> asyncio.Future[None]:
        """Done once the row is durable."""
        if not self._thread:
            self._thread = threading.Thread(target=self._run, name="fatewright-writer", daemon=True)
            self._thread.start()
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._jobs.put((row, stored))
        return stored

    def close(self) -> None:
        if self._thread:
            self._jobs.put(None)
            self._thread.join()
            self._thread = None

    def _run(self) -> None:
        while True:
            batch = [self._jobs.get()]
            with suppress(Empty):
                while len(batch) < _MOST_ROWS and not self._jobs.empty():
                    batch.append(self._jobs.get_nowait())
            if jobs := [job for job in batch if job]:
                self._store(jobs)
            if len(jobs) < len(batch):
                return self._disconnect()

    def _store(self, jobs: list[_Job]) -> None:
        failure = None
        try:
            self._insert([row for row, _ in jobs])
        except Exception as error:
            if isinstance(error, Overtaken) and len(jobs) > 1:
                # One table's lost race is not the others'.
                for job in jobs:
                    self._store([job])
                return
            failure = error
        for _, stored in jobs:
            with suppress(RuntimeError):  # Its loop has closed.
                stored.get_loop().call_soon_threadsafe(_settle, stored, failure)

    def _insert(self, rows: list[Row]) -> None:
        database, was_open = self._database, self._connection is not None
        values = [value for row in rows for value in row] + [f" {self._server}"] * database.shared
        try:
            with database.explained(), database.sole_writer():
                self._connection = self._connection or database.direct()
                self._connection.execute(_statement(len(rows), database.shared), values)
        except Overtaken:
            raise
        except Exception as error:
            self._disconnect()
            if not (was_open and isinstance(error, Unreachable)):
                raise
            # The database may have restarted. If the rows did get in, the key refuses them and their rooms catch up.
            self._insert(rows)

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()


def _settle(stored: asyncio.Future[None], failure: Exception | None) -> None:
    if stored.done():
        return
    if failure:
        stored.set_exception(failure)
    else:
        stored.set_result(None)


@cache
def _statement(count: int, shared: bool) -> str:
    row = f"({', '.join(['%s' if shared else '?'] * len(entries.c))})"
    insert = f"INSERT INTO entries ({', '.join(entries.c.keys())}) VALUES {', '.join([row] * count)}"
    if shared:
        return f"WITH added AS ({insert} RETURNING game) SELECT pg_notify('{CHANNEL}', game || %s::text) FROM added"
    return insert
