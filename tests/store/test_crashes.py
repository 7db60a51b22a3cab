"""Real servers that are killed, or whose disks fail."""

import asyncio
import itertools
import json
import resource
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from serving import KEY, Guest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from fatewright.formats.samples import samples
from fatewright.model import events as e
from fatewright.store import chat
from fatewright.store.database import Store
from fatewright.table.rooms import Rooms

pytestmark = pytest.mark.slow


def tables(path, count):
    store, host = Store(path), Guest()
    store.use_host_key(KEY)
    store.add_host(host.token)
    games = [Rooms(store).create(samples()["core"].game()) for _ in range(count)]
    store.close()
    return host, games


class Player:
    """Sends as fast as it is answered. Like a page, it sends again whatever had no answer."""

    def __init__(self, name, host, game):
        self.host, self.game, self.acknowledged = host, game, []
        self._commands = (
            {"type": "command", "id": f"{name}-{n}-{command['do']}", "command": command}
            for n in itertools.count()
            for command in (
                {"do": "add_aspect", "text": f"{name} {n}", "free_invokes": {"Odile": 1, "Tam": 2}},
                {"do": "say", "text": f"{name} {n}"},
                {"do": "remove_aspect", "aspect": f"{name} {n}"},
            )
        )
        self.unanswered = next(self._commands)

    async def play(self, server, under_way):
        url = f"ws://{server.address}/games/{self.game.id}/socket"
        with suppress(ConnectionClosed):
            async with connect(url, additional_headers=self.host.headers, proxy=None) as socket:
                await under_way.wait()
                while True:
                    await socket.send(json.dumps(self.unanswered))
                    while (answer := json.loads(await socket.recv()))["type"] == "view":
                        pass
                    assert answer["type"] == "done", answer
                    self.acknowledged.append(self.unanswered["command"])
                    self.unanswered = next(self._commands)


def test_200_kills_lose_nothing_that_was_acknowledged_and_repeat_nothing(tmp_path, serve):
    host, games = tables(path := tmp_path / "games.db", 2)
    players, rng = [Player(name, host, game) for game in games for name in ("Ann", "Bob")], Random(7)

    def answered():
        return sum(len(player.acknowledged) for player in players)

    async def until_killed():
        server, under_way, before = serve(path), asyncio.Barrier(len(players)), answered()
        async with asyncio.timeout(30), asyncio.TaskGroup() as group:
            for player in players:
                group.create_task(player.play(server, under_way))
            while answered() < before + len(players):
                await asyncio.sleep(0.002)
            await asyncio.sleep(rng.random() * 0.03)
            server.kill()

    for _ in range(200):
        asyncio.run(until_killed())

    store = Store(path)
    with store.database.reading() as db:
        assert db.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        said = {game.id: list(chat.every(db, game.id)) for game in games}
    for game in games:
        stored = Counter(("say", message.text) for message in said[game.id])
        steps = [step for step in store.history(game.id) if not step.entry.fixed]
        for step in steps:
            first = step.entry.facts[0].event
            if isinstance(first, e.AspectAdded):
                stored["add_aspect", first.aspect.text] += 1
            else:
                gone = step.before.aspects[first.aspect]
                assert sorted(gone.free_invokes.values()) == [1, 2], "Part of a command was stored"
                stored["remove_aspect", gone.text] += 1
        here = [player for player in players if player.game is game]
        acknowledged = {_gist(command) for player in here for command in player.acknowledged}
        assert len(acknowledged) > 100
        assert acknowledged <= stored.keys() <= acknowledged | {_gist(p.unanswered["command"]) for p in here}
        assert set(stored.values()) == {1}
    store.close()


def _gist(command):
    return command["do"], command.get("text") or command["aspect"]


def test_a_full_disk_refuses_clearly_and_play_resumes_when_it_has_room(tmp_path, serve):
    host, (game,) = tables(path := tmp_path / "games.db", 1)
    server = serve(path)
    with host.sit(server, game) as gm:
        gm.did("add_aspect", text="Before")
        # The kernel now fails every write that would make a file longer.
        written = (tmp_path / "games.db-wal").stat().st_size
        limits = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (written + 1000, limits[1]))
        for command in ("add_aspect", "say", "add_aspect"):
            refusal = gm.do(command, id="again", text="During")
            assert "Nothing was changed" in refusal["message"]
            assert "disk has room" in refusal["message"]
        assert "During" not in gm.page
        assert "Before" in host.request("GET", server, f"/games/{game.id}").text
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, limits)
        gm.did("add_aspect", id="again", text="After")
    server.kill()
    texts = [aspect.text for aspect in Store(path).game(game.id).state.aspects.values()]
    assert [text for text in texts if text in ("Before", "During", "After")] == ["Before", "After"]


def test_a_killed_server_leaves_its_file_free_for_the_next(tmp_path, serve):
    host, (game,) = tables(path := tmp_path / "games.db", 1)
    first = serve(path)
    with pytest.raises(AssertionError, match="Another Fatewright is serving"):
        serve(path)
    first.kill()
    with host.sit(serve(path), game) as gm:
        gm.did("throw")
