"""A server inside the test, with a host, a sample game and a player."""

import pytest
from starlette.testclient import TestClient
from visiting import KEY, Visit

from fatewright.store.database import Store
from fatewright.web.app import create_app


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path / "games.db")
    yield opened
    opened.close()


@pytest.fixture
def client(store):
    with TestClient(create_app(store, KEY)) as started:
        yield started


@pytest.fixture
def host(client):
    visit = Visit(client)
    visit.get(f"/?key={KEY}")
    return visit


@pytest.fixture
def game(host, store):
    host.post("/samples/core")
    return store.listings()[0]


@pytest.fixture
def ana(client, game):
    visit = Visit(client)
    visit.post(f"/join/{game.invite}", name="Ana", character="Odile")
    return visit
