import socket

import pytest
from serving import KEY, Guest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from fatewright.formats.samples import samples
from fatewright.store.database import Store
from fatewright.table.rooms import Rooms


@pytest.mark.slow
def test_a_screen_that_reads_nothing_holds_up_nobody(serve, tmp_path):
    store, host = Store(path := tmp_path / "games.db"), Guest()
    store.use_host_key(KEY)
    store.add_host(host.token)
    game = Rooms(store).create(samples()["core"].game())
    store.close()
    server = serve(path)
    opening = ClientProtocol(parse_uri(f"ws://{server.address}/games/{game.id}/socket")).connect()
    opening.headers.update(host.headers)
    with socket.socket() as asleep, host.sit(server, game) as awake:
        asleep.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        asleep.connect(("127.0.0.1", int(server.address.split(":")[1])))
        asleep.sendall(opening.serialize())
        assert asleep.recv(12) == b"HTTP/1.1 101"
        # Each message sends the whole chat again: over 50 MB in all, which no socket's buffers hold.
        for number in range(100):
            awake.did("say", text=f"{number} " + "<" * 1990)
        awake.did("add_aspect", text="Still Playing")
        awake.sees("Still Playing")
