"""Ctrl-C at the server's terminal."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing

import httpx2
import psutil
import pytest

from fatewright.formats.samples import samples
from fatewright.store.database import Store
from fatewright.table.rooms import Rooms


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="It needs a process group.")
@pytest.mark.parametrize("worker", ["starting", "working"])
def test_stopping_during_an_estimate_prints_no_fault(tmp_path, worker):
    game = samples()["core"].game()
    with closing(Store(path := tmp_path / "games.db")) as store:
        id = Rooms(store).create(game).id
    program = [sys.executable, "-c", "from fatewright.cli import main; main()"]
    with subprocess.Popen(
        [*program, "serve", "--port", "0", "--no-browser", "--db", path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as server:
        try:
            address, key = next(
                filter(None, (re.search(r"(http:\S+)(/\?key=\S+)", line) for line in server.stdout))
            ).groups()
            with httpx2.Client(base_url=address, trust_env=False, timeout=60) as host:
                host.get(key)
                with host.stream("POST", f"/games/{id}/scenes/{game.state.scene[2:]}/forecast") as answer:
                    lines = answer.iter_lines()
                    if worker == "working":
                        next(lines)
                    while not any(is_importing(child) for child in psutil.Process(server.pid).children()):
                        time.sleep(0.01)
                    # A terminal sends it to the server and its workers alike.
                    os.killpg(server.pid, signal.SIGINT)
                    complaints = server.communicate(timeout=60)[1]
        finally:
            server.kill()
    assert complaints == ""


def is_importing(process):
    return "spawn_main" in " ".join(process.cmdline()) and process.cpu_times().user > 0.05
