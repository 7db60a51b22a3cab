import itertools
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import pytest
from serving import Nursery

from fatewright.store.database import Store


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path / "games.db")
    yield opened
    opened.close()


@pytest.fixture(scope="session")
def _nursery():
    if sys.platform != "linux":
        pytest.skip("Servers are forked, which is safe only on Linux.")
    nursery = Nursery()
    yield nursery
    nursery.close()


@pytest.fixture
def serve(_nursery):
    """Starts a real server process on a database."""
    yield _nursery.serve
    _nursery.kill_all()


class PostgreSQL:
    """A server of the tests' own, on loopback, in a temporary folder."""

    PASSWORD = "swordfish-7391"

    def __init__(self, programs, folder):
        self._programs, self._folder, self._made = programs, folder, itertools.count()
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        (folder / "password").write_text(self.PASSWORD)
        self._run("initdb", "--username=fate", "--pwfile=password", "--auth=scram-sha-256", "-E", "UTF8", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        # Only its processes crash here, never the machine, so it need not wait for the disk.
        options = f"-p {self._port} -F -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, name):
        return f"postgresql://fate:{self.PASSWORD}@127.0.0.1:{self._port}/{name}"

    def new_database(self):
        import psycopg

        name = f"games{next(self._made)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@pytest.fixture(scope="session")
def postgresql():
    found = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    if not found:
        message = "NO POSTGRESQL, so hosting on it is untested. Put pg_ctl on PATH, or run scripts/test --full as root."
        if os.environ.get("CI") == "true":
            pytest.fail(message)
        warnings.warn(message, stacklevel=1)
        pytest.skip(message)
    with tempfile.TemporaryDirectory() as folder:
        server = PostgreSQL(Path(found).resolve().parent, Path(folder))
        yield server
        server.crash()


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def place(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return tmp_path / "games.db"
    return request.getfixturevalue("postgresql").new_database()
