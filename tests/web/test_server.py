import socket
from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient
from visiting import KEY

from fatewright.engine import catalog
from fatewright.engine.parts import Base
from fatewright.engine.ruleset import Ruleset
from fatewright.errors import FatewrightError
from fatewright.web import server
from fatewright.web.app import create_app
from fatewright.web.rules_form import RulesForm
from fatewright.web.settings import Settings


@pytest.mark.parametrize(("lan", "where"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_it_listens_on_loopback_unless_told_otherwise(tmp_path, monkeypatch, lan, where):
    asked, listen = [], socket.create_server
    monkeypatch.setattr(socket, "create_server", lambda address: asked.append(address) or listen(("127.0.0.1", 0)))
    monkeypatch.setattr(server, "lan_address", lambda: "192.168.1.7")
    made = server.Server(0, tmp_path / "games.db", Settings(lan=lan))
    assert asked == [(where, 0)]
    assert bool(made.address) is lan


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(FatewrightError, match="using it already"):
        server.Server(taken.getsockname()[1], tmp_path / "games.db")


def test_a_home_network_comes_before_a_container_or_a_vpn(monkeypatch):
    addresses = ("127.0.0.1", "169.254.3.3", ("fe80::1", 0, 2), "172.17.0.1", "10.8.0.2", "192.168.1.7")
    cards = [SimpleNamespace(ips=[SimpleNamespace(ip=address)]) for address in addresses]
    monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: cards)
    assert server.lan_address() == "192.168.1.7"


def test_the_invite_is_for_the_address_that_phones_can_reach(host, game, store):
    app = create_app(store, KEY, "http://192.168.1.7:8420")
    with TestClient(app) as host.client, host.socket(game, host="127.0.0.1:8420") as table:
        panel = table.open("invite")
    assert f"http://192.168.1.7:8420/join/{game.invite}" in panel
    assert "<svg" in panel


def test_bad_rules_in_the_form_are_explained_and_what_was_typed_is_kept(host, store):
    form = {"do": "ticks", "name": "My Game", "base": "core", "shown.core": "", "core.skill_cap": "99"}
    answer = host.post("/new", **form)
    assert (answer.status_code, store.listings()) == (400, [])
    assert "at most 6" in answer.text
    assert 'value="My Game"' in answer.text


def test_every_parts_settings_survive_the_form_untouched():
    for name, part in catalog.parts().items():
        if name != "house-rules":
            choices = Ruleset([name] if issubclass(part, Base) else ["core", name]).choices
            ticks = [tick for tick in (*RulesForm.of(choices).bases, *RulesForm.of(choices).hacks) if tick.chosen]
            form = {"base": choices[0].name, f"hack.{name}": "on"} | {f"shown.{tick.part.name}": "" for tick in ticks}
            for ask in (ask for tick in ticks for ask in tick.settings):
                form[ask.field] = "" if ask.default is None or ask.default is False else str(ask.default)
            assert Ruleset(RulesForm.posted(form).entries).choices == choices
