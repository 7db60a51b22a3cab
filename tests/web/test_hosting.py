"""Names, proxies and settings."""

from contextlib import closing

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect
from visiting import KEY

from fatewright.errors import FatewrightError, Malformed
from fatewright.web.app import create_app
from fatewright.web.security import host_check
from fatewright.web.security.host_check import HostCheck
from fatewright.web.server import Server
from fatewright.web.settings import Settings

PUBLIC = Settings(public_url="https://Fate.Example.org:443/")


def door(store, settings):
    return TestClient(HostCheck(create_app(store, KEY, settings.origin), settings), follow_redirects=False)


@pytest.mark.parametrize(
    ("settings", "known", "unknown"),
    [
        (
            Settings(),
            ["localhost:8420", "LOCALHOST.", "127.0.0.1:8420", "[::1]:8420", "192.168.1.7:8420"],
            ["rebound.example", "127.0.0.1.rebound.example", "localhost@rebound.example", "", "attic.local"],
        ),
        (Settings(lan=True), ["attic:8420", "attic.local"], ["attic.example"]),
        (PUBLIC, ["fate.example.org"], ["example.org", "x.fate.example.org"]),
        (Settings(allowed_hosts=("*.example.org",)), ["a.example.org:81"], ["badexample.org", "a/.example.org"]),
    ],
)
def test_only_known_names_are_answered(store, monkeypatch, settings, known, unknown):
    monkeypatch.setattr(host_check.socket, "gethostname", lambda: "Attic")
    client = door(store, settings)
    answers = {name: client.get("/static/icon.svg", headers={"host": name}).status_code for name in known + unknown}
    assert answers == dict.fromkeys(known, 200) | dict.fromkeys(unknown, 421)


def test_an_unknown_name_gets_no_socket_but_a_health_check_passes(store, host, game):
    host.client = door(store, Settings())
    with pytest.raises(WebSocketDisconnect), host.socket(game, host="rebound.example", origin="http://rebound.example"):
        pass
    assert host.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("settings", "name", "secure"),
    [
        (Settings(), "localhost", False),
        (Settings(secure_cookies=True), "localhost", True),
        (PUBLIC, "fate.example.org", True),
        (PUBLIC, "192.168.1.7", False),
        (Settings(public_url="https://fate.example.org", secure_cookies=False), "fate.example.org", False),
    ],
)
def test_cookies_are_secure_over_https(store, settings, name, secure):
    cookie = door(store, settings).get(f"/?key={KEY}", headers={"host": name}).headers["set-cookie"]
    assert cookie.endswith("; Secure") is secure


@pytest.mark.parametrize("passed_on", ["fate.example.org", "127.0.0.1:8420"])
def test_behind_a_proxy_the_invite_has_the_public_address(store, host, game, passed_on):
    with door(store, PUBLIC) as host.client:
        with host.socket(game, host=passed_on, origin="https://fate.example.org") as table:
            assert f"https://fate.example.org/join/{game.invite}" in table.open("invite")
        with pytest.raises(WebSocketDisconnect), host.socket(game, host=passed_on, origin="https://other.example"):
            pass


@pytest.mark.parametrize(
    ("given", "flag"),
    [
        ({"public_url": "fate.example.org"}, "--public-url"),
        ({"public_url": "https://example.org/fate"}, "--public-url"),
        ({"public_url": "https://me:hunter2@example.org"}, "--public-url"),
        ({"allowed_hosts": ("https://example.org",)}, "--allow-host"),
        ({"trusted_proxies": ("*",)}, "--trust-proxy"),
        ({"host_key": "hunter2"}, "--host-key"),
        ({"secret": "hunter2"}, "--secret"),
    ],
)
def test_a_bad_setting_is_explained_and_no_password_is_repeated(given, flag):
    with pytest.raises(Malformed, match=flag) as refusal:
        Settings(**given)
    assert "hunter2" not in str(refusal.value)


def test_a_second_server_on_one_file_is_refused_until_the_first_stops(tmp_path):
    first = Server(0, tmp_path / "games.db")
    with pytest.raises(FatewrightError, match="Another Fatewright is serving"):
        Server(0, tmp_path / "games.db")
    first.close()
    Server(0, tmp_path / "games.db").close()


def test_a_new_host_key_dismisses_every_host_and_the_same_one_does_not(tmp_path):
    def still_host(key):
        with closing(Server(0, tmp_path / "games.db", Settings(host_key=key))) as server:
            was = server.store.is_host("a-browser")
            server.store.add_host("a-browser")
            return was

    assert [still_host(key) for key in ("a" * 16, "a" * 16, None, "b" * 16)] == [False, True, True, False]
