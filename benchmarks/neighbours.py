"""How long one table waits while another does something costly. Run: python benchmarks/neighbours.py

A GM and five players replay an evening on a real server, first in quiet, and then beside each costly thing in turn.
The costly table's client is a process of its own, so that reading its long answers delays nothing that is timed.
"""

import asyncio
import gc
import json
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from multiprocessing import get_context
from pathlib import Path

from long_campaign import LONG, played
from websockets.sync.client import ClientConnection, connect

from fatewright.store.database import Store

sys.path.append(str(Path(__file__).with_name("serving")))
import evening
from servers import Ours, Table

TARGETS, QUIET, MOST_COMMANDS = 99, 200, 4_000
GAP = 0.01
"""Seconds between the timed table's commands. No stall that matters fits in it."""
PATIENCE = 120
STAT_BLOCK = Path(__file__).parents[1] / "tests" / "srd" / "forms" / "text-2014.txt"


@dataclass(frozen=True)
class Neighbour:
    """The GM of the costly tables."""

    port: int
    cookie: str
    long_game: str

    def ask(self, path: str, body: str | None = None) -> tuple[bytes, str]:
        """The answer, and where it leads."""
        http = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        headers = {"cookie": self.cookie, "accept": "text/html"}
        http.request("GET" if body is None else "POST", path, body and body.encode(), headers)
        answer = http.getresponse()
        text = answer.read()
        http.close()
        if answer.status >= 400 and not answer.getheader("refresh"):
            raise RuntimeError(f"{path} answered {answer.status}: {text[:2000]!r}")
        return text, answer.getheader("location", "")

    @contextmanager
    def seated(self, sample: str) -> Iterator[tuple[str, ClientConnection]]:
        game = self.ask(f"/samples/{sample}", "")[1]
        self.ask(game)
        address = f"ws://127.0.0.1:{self.port}{game}/socket"
        with connect(address, additional_headers={"cookie": self.cookie}, max_size=None, proxy=None) as socket:
            yield game, socket


def send(socket: ClientConnection, **message: object) -> str:
    """All that is shown in answer."""
    socket.send(json.dumps(message))
    socket.send('{"type": "ping"}')
    shown = ""
    while '"pong"' not in (text := str(socket.recv(PATIENCE)))[:20]:
        if '"refused"' in text[:24] or '"fault"' in text[:24]:
            raise RuntimeError(text)
        shown += text
    return shown


def do(socket: ClientConnection, command: str, **fields: object) -> str:
    return send(socket, type="command", command={"do": command, **fields})


def stat_blocks() -> str:
    block = STAT_BLOCK.read_text(encoding="utf-8")
    return "\n".join(block.replace("Bog Warden", f"Bog Warden {number}") for number in range(TARGETS))


def paste(gm: Neighbour) -> None:
    with gm.seated("dnd-fate") as (_, socket):
        do(socket, "paste_monster", block=stat_blocks())


def upload(gm: Neighbour) -> None:
    with gm.seated("dnd-fate") as (game, socket):
        gm.ask(f"{game}/import?name=wardens.txt", stat_blocks())
        send(socket, type="ping")


def attack(gm: Neighbour) -> None:
    with gm.seated("core") as (game, socket):
        for foe in (foes := [f"Foe{number}" for number in range(TARGETS)]):
            do(socket, "add_npc", line=f"{foe}, Fight +1")
        shown = do(socket, "attack", by="Tam", using="Fight", target=foes, dice=4)
        roll = re.findall(r'\\"roll\\", \\"(#\w+)', shown)[0]
        for panel in (["roll", roll], ["invokes", roll, "#c2"]):
            if len(send(socket, type="panel", panel=panel)) < 1000 * TARGETS:
                raise RuntimeError(f"The panel {panel} did not open.")
        gm.ask(game)
        do(socket, "defend", by=foes[0], using="Fight", dice=0)
        do(socket, "resolve", force=True)
        do(socket, "undo")


def forecast(gm: Neighbour) -> None:
    with gm.seated("core") as (game, socket):
        scene = re.findall(r'data-estimate=\\"#s(\d+)', send(socket, type="ping"))[0]
        gm.ask(f"{game}/scenes/{scene}/forecast")
        if b"%" not in (answer := gm.ask(f"{game}/scenes/{scene}/forecast", "")[0]):
            raise RuntimeError(answer)


def first_opening(gm: Neighbour) -> None:
    """The game has no snapshots, as after an upgrade."""
    for _ in range(PATIENCE):
        if b"<progress" not in gm.ask(gm.long_game)[0]:
            return
        time.sleep(1)
    raise RuntimeError("The long game did not open.")


def export(gm: Neighbour) -> None:
    gm.ask(f"{gm.long_game}/export")


COSTLY: dict[str, Callable[[Neighbour], None]] = {
    f"Pastes {TARGETS} stat blocks": paste,
    f"Uploads {TARGETS} stat blocks": upload,
    f"Attacks {TARGETS} targets, with panels": attack,
    "Forecasts a fight": forecast,
    f"Replays {LONG:,} events to open": first_opening,
    "Exports that game": export,
}


async def waits(table: Table, script: list[evening.Sent], beside: Future[None] | None = None) -> list[float]:
    """Milliseconds from each command to the last of the six screens."""
    found = []
    for sender, command in script[table.played :]:
        sent = time.perf_counter()
        await asyncio.wait_for(table.play(sender, command), PATIENCE)
        found.append(1000 * (time.perf_counter() - sent))
        if beside.done() if beside else len(found) == QUIET:
            return found
        await asyncio.sleep(GAP)
    raise RuntimeError("The evening ended before the costly thing did.")


async def seat(server: Ours) -> Table:
    table = await server.table()
    await asyncio.sleep(0.5)
    for line in table.lines:
        line.forget()
    return table


async def measure(server: Ours, gm: Neighbour, client: ProcessPoolExecutor) -> None:
    script = evening.commands(MOST_COMMANDS)
    # The client's own pauses would be counted against the server.
    gc.disable()
    await waits(await seat(server), script)
    quiet = await waits(await seat(server), script)
    median = statistics.median(quiet)
    print(f"{'While another table':<36}{'commands':>10}{'median, ms':>12}{'slowest, ms':>13}{'× quiet median':>16}")
    for title, costly in (("Is quiet", None), *COSTLY.items()):
        found = quiet
        if costly:
            table = await seat(server)
            found = await waits(table, script, beside := client.submit(costly, gm))
            beside.result()
        figures = f"{len(found):>10}{statistics.median(found):>12.1f}{max(found):>13.1f}{max(found) / median:>16.1f}"
        print(f"{title:<36}{figures}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, get_context("spawn")) as client:
        client.submit(stat_blocks)
        store = Store(Path(folder) / "games.db")
        long_game = store.create("Long", "Fate Core", list(played(LONG)))
        store.close()
        server = Ours(Path(folder))
        try:
            asyncio.run(measure(server, Neighbour(server.port, server.host, f"/games/{long_game.id}"), client))
        finally:
            # Not killed, so that it dismisses the forecast's processes.
            server.child.terminate()
            server.child.wait(PATIENCE)


if __name__ == "__main__":
    main()
