"""Real server processes that start in an instant, and people who talk to them over real sockets.

Run as a script, this is a process that has imported and drawn everything once, and forks a server on request.
"""

import itertools
import json
import os
import secrets
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from contextlib import ExitStack
from pathlib import Path

import httpx2
from visiting import assembled
from websockets.sync.client import connect

KEY = "a-host-key-for-tests"
_ids = itertools.count()


class Nursery:
    def __init__(self):
        self._process = subprocess.Popen(
            [sys.executable, __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self._living = set()

    def _ask(self, **request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def serve(self, db, **settings):
        born = self._ask(db=str(db), settings=settings)
        assert "port" in born, born
        self._living.add(born["pid"])
        return Served(self, **born)

    def kill(self, pid):
        self._living.remove(pid)
        os.kill(pid, signal.SIGKILL)
        self._ask(reap=pid)

    def kill_all(self):
        for pid in list(self._living):
            self.kill(pid)

    def close(self):
        self.kill_all()
        self._process.communicate()


class Served:
    def __init__(self, nursery, pid, port):
        self._nursery, self.pid, self.address = nursery, pid, f"127.0.0.1:{port}"

    def kill(self):
        self._nursery.kill(self.pid)


class Guest:
    """One browser, which can come to any of the servers."""

    def __init__(self):
        self.token = secrets.token_urlsafe(32)
        self.headers = {"cookie": f"fatewright={self.token}"}

    def request(self, method, server, path, **more):
        return httpx2.request(
            method, f"http://{server.address}{path}", headers=self.headers, trust_env=False, verify=False, **more
        )

    def sit(self, server, game):
        url = f"ws://{server.address}/games/{game.id}/socket"
        return Line(connect(url, additional_headers=self.headers, close_timeout=0.1))


class Line(ExitStack):
    def __init__(self, connecting):
        super().__init__()
        self.socket, self.pieces = self.enter_context(connecting), {}

    def send(self, command, id=None):
        self.socket.send(json.dumps({"type": "command", "id": id or f"line-{next(_ids)}", "command": command}))

    def answer(self):
        while (message := self._hear(20))["type"] == "view":
            pass
        return message

    def do(self, command, /, id=None, **fields):
        self.send({"do": command, **fields}, id)
        return self.answer()

    def did(self, command, /, **fields):
        answer = self.do(command, **fields)
        assert answer["type"] == "done", answer
        return answer

    def sees(self, wanted, within=20):
        """Wait until the page holds some text, or a test of its text passes."""
        deadline = time.monotonic() + within
        while not (wanted(self.page) if callable(wanted) else wanted in self.page):
            self._hear(max(0, deadline - time.monotonic()))

    @property
    def page(self):
        return " ".join(assembled(self.pieces).values())

    def _hear(self, within):
        message = json.loads(self.socket.recv(within))
        self.pieces |= message.get("pieces", {})
        return message


def _warm_up():
    from starlette.testclient import TestClient
    from visiting import Visit

    from fatewright.store.database import Store
    from fatewright.web.app import create_app

    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder) / "games.db")
        with TestClient(create_app(store, KEY)) as client:
            host = Visit(client)
            host.get(f"/?key={KEY}")
            host.post("/samples/core")
            with host.socket(store.listings()[0]) as socket:
                socket.do("add_aspect", text="Warm")
                socket.do("remove_aspect", aspect="Warm")
                socket.do("say", text="Warm")
        store.close()


def _be_a_nursery():
    import gc

    import uvicorn.lifespan.on
    import uvicorn.protocols.http.auto
    import uvicorn.protocols.websockets.auto  # noqa: F401

    from fatewright.web.server import Server
    from fatewright.web.settings import Settings

    _warm_up()
    gc.freeze()
    for line in sys.stdin:
        request = json.loads(line)
        if "reap" in request:
            print(os.waitpid(request["reap"], 0)[1], flush=True)
        elif not os.fork():
            try:
                server = Server(0, request["db"], Settings(host_key=KEY, **request["settings"]))
                print(json.dumps({"pid": os.getpid(), "port": server.port}), flush=True)
                server.run()
            except Exception:
                print(json.dumps({"fault": traceback.format_exc()}), flush=True)
            os._exit(0)


if __name__ == "__main__":
    _be_a_nursery()
