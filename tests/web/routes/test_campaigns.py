"""Moving, deleting and making games from the page."""

import gzip
import re

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect
from visiting import KEY, Visit

from fatewright.engine.core import catalog
from fatewright.store import campaign
from fatewright.table import quotas
from fatewright.table.quotas import Quotas
from fatewright.web.app import create_app


def bring_in(visit, data, **headers):
    return visit.request("POST", "/import", headers, content=data)


def test_the_gm_moves_a_campaign_and_hands_a_seat_back(host, ana, game, store, client):
    download = host.get(f"/games/{game.id}/export")
    assert 'filename="the-lantern-ferry.fatewright"' in download.headers["content-disposition"]
    moved = store.listing(bring_in(host, download.content).headers["location"].removeprefix("/games/"))
    assert store.game(moved.id).state == store.game(game.id).state
    assert ana.get(f"/games/{moved.id}").status_code == 404
    with host.socket(moved) as gm:
        ana.post(gm.do("move_seat", person="Ana")["path"])
    with ana.socket(moved) as player:
        assert player.do("overcome", by="Odile")["type"] == "done"


def test_the_hosts_menu_exports_everything_and_the_gms_copy_no_one_elses_private_words(host, ana, game, client):
    Visit(client).post(f"/join/{game.invite}", name="Ben")
    with ana.socket(game) as player:
        player.do("write_notes", text="Ana's diary")
        player.do("say", text="Between players", to="Ben")
        assert "/export" not in player.open("menu")
    with host.socket(game) as gm:
        links = {label: path for path, label in re.findall(r'href="([^"]+)" download>(Export[^<]+)', gm.open("menu"))}
    assert links["Export the GM’s copy"] == f"/games/{game.id}/export"
    for label, whole in (("Export the campaign", True), ("Export the GM’s copy", False)):
        text = gzip.decompress(host.get(links[label]).content).decode()
        assert ("Ana's diary" in text, "Between players" in text) == (whole, whole)
    assert links["Export the campaign"] in host.get(f"/games/{game.id}/delete").text


def test_each_person_downloads_their_own_notes(host, ana, game):
    with ana.socket(game) as player:
        player.do("write_notes", text="Crake <owes> me\n3 €")
        (path,) = re.findall(r'href="([^"]+)" download>Download my notes', player.open("menu"))
    assert [visit.get(path).text for visit in (ana, host)] == ["Crake <owes> me\n3 €", ""]
    assert 'filename="the-lantern-ferry-notes.txt"' in ana.get(path).headers["content-disposition"]


def test_a_campaign_whose_gm_was_not_its_host_can_be_taken_up_again(host, ana, game, store, client):
    with host.socket(game) as gm:
        gm.do("hand_gm", person="Ana")
    data, anas_laptop = ana.get(f"/games/{game.id}/export").content, host
    moved = store.listing(bring_in(anas_laptop, data).headers["location"].removeprefix("/games/"))
    with anas_laptop.socket(moved) as socket:
        assert "Move to a new device" in socket.open("seats")
        anas_laptop.post(socket.do("move_seat", person="Ana")["path"])
    with anas_laptop.socket(moved) as gm:
        assert gm.do("add_aspect", text="Hers Again", hidden=True)["type"] == "done"


def test_only_the_gm_exports_and_only_the_host_imports_or_deletes(host, ana, game, store, client):
    data = host.get(f"/games/{game.id}/export").content
    for visit, exporting in ((ana, 403), (Visit(client), 404)):
        assert visit.get(f"/games/{game.id}/export").status_code == exporting
        assert bring_in(visit, data).status_code == 403
        assert visit.post(f"/games/{game.id}/delete", sure="yes").status_code == 404
    assert bring_in(host, data, origin="https://elsewhere.example").status_code == 403
    assert len(store.listings()) == 1


def test_a_bad_file_is_explained(host, monkeypatch):
    assert "not a campaign file" in bring_in(host, b"name: Ines").text
    monkeypatch.setattr(campaign, "MOST_FILE_BYTES", 1000)
    assert bring_in(host, b"x" * 1001).status_code == 413


def test_deleting_a_game_asks_first_and_then_sends_everyone_away(host, ana, game, store):
    assert "Delete The Lantern Ferry?" in host.post(f"/games/{game.id}/delete").text
    with ana.socket(game) as player:
        player.do("say", text="Still here")
        host.post(f"/games/{game.id}/delete", sure="yes")
        with pytest.raises(WebSocketDisconnect):
            player.answer()
    assert (store.listings(), store.entries(game.id), store.invited_to(game.invite)) == ([], [], None)


def test_a_game_whose_hack_is_gone_opens_to_read_and_export(host, ana, game, store, monkeypatch):
    with host.socket(game) as gm:
        gm.do("set_rules", rules=["core", "duel"])
    installed = {name: part for name, part in catalog.parts().items() if name != "duel"}
    with monkeypatch.context() as without, TestClient(create_app(store, KEY)) as host.client:
        without.setattr(catalog, "parts", lambda: installed)
        ana.client = host.client
        gms, players = (visit.get(f"/games/{game.id}").text for visit in (host, ana))
        moved = bring_in(host, host.get(f"/games/{game.id}/export").content).headers["location"]
        assert "Odile" in host.get(moved).text
    for words in ("No base or hack called “duel” is installed", "Odile", "River Fog", "Ana sits down"):
        assert (words in gms, words in players) == (True, True)
    for secret in ("His Name Is on Page One", "Passenger in Grey", "Rotten Awnings", "/export"):
        assert (secret in gms, secret in players) == (True, False)
    with TestClient(create_app(store, KEY)) as host.client, host.socket(game) as gm:
        assert gm.do("throw")["type"] == "done"


def test_a_damaged_game_says_so_while_the_others_play(host, game, store):
    with store.database.writing() as db:
        db.exec_driver_sql("UPDATE entries SET facts = '[{' WHERE number = 3")
    whole = host.post("/samples/core").headers["location"]
    assert "damaged at entry 3" in host.get(f"/games/{game.id}").text
    assert [host.get(path).status_code for path in ("/", whole)] == [200, 200]
    assert host.post(f"/games/{game.id}/delete", sure="yes").status_code == 303


@pytest.fixture
def open_to_all(client):
    client.app.state.site.rooms.quotas = Quotas(games_each=2, games_in_all=3, game_bytes=100_000)


def test_on_an_open_server_each_creator_hosts_their_own_games_only(open_to_all, client, host, game):
    eve, zoe = Visit(client), Visit(client)
    eves = eve.post("/new", do="ticks", base="core", name="Mine Alone").headers["location"]
    assert [visit.get(eves).status_code for visit in (eve, zoe, host)] == [200, 404, 200]
    assert ["Mine Alone" in visit.get("/").text for visit in (eve, zoe, host)] == [True, False, True]
    assert f"/games/{game.id}" not in eve.get("/").text
    for path in ("", "/export", "/delete", "/rules"):
        assert (eve.get(f"/games/{game.id}{path}").status_code, zoe.get(eves + path).status_code) == (404, 404)


def test_quotas_bound_games_for_each_for_all_and_by_the_hour(open_to_all, client, host, monkeypatch):
    eve, zoe = Visit(client), Visit(client)
    first = eve.post("/samples/core").headers["location"]
    data = eve.get(f"{first}/export").content
    assert bring_in(eve, data).status_code == 201
    assert "keeps 2 of your games" in eve.post("/samples/core").text
    assert bring_in(eve, data).status_code == 429
    assert eve.get(zoe_game := bring_in(zoe, data).headers["location"]).status_code == 404
    assert zoe.get(zoe_game).status_code == 200
    assert "no room for another" in zoe.post("/samples/core").text
    assert host.post("/samples/core").status_code == 303
    eve.post(f"{first}/delete", sure="yes")
    monkeypatch.setattr(quotas, "MOST_AN_HOUR", 3)
    assert "in an hour" in Visit(client).post("/samples/core").text


def test_a_guests_game_stops_at_its_size_and_can_still_be_exported(open_to_all, client, store):
    eve = Visit(client)
    path = eve.post("/samples/core").headers["location"]
    with eve.socket(store.listings()[0]) as gm:
        answers = [gm.do("write_notes", text=f"{n} " + "x" * 9_000) for n in range(12)]
    assert answers[0]["type"] == "done"
    assert "filled the 0.1 MB" in answers[-1]["message"]
    assert b"Odile" in gzip.decompress(eve.get(f"{path}/export").content)


def test_a_game_at_its_size_can_still_be_kept_safe(open_to_all, client, store):
    eve = Visit(client)
    eve.post("/samples/core")
    Visit(client).post(f"/join/{(game := store.listings()[0]).invite}", name="Rex")
    with eve.socket(game) as gm:
        while gm.do("write_notes", text="x" * 9_000)["type"] == "done":
            pass
        answers = [gm.do("pause"), gm.do("remove_seat", person="Rex")]
        answers += [gm.do(do, text=text) for do, text in (*(("set_boundary", t) for t in "AB"), ("lift_boundary", "A"))]
    assert [answer["type"] for answer in answers] == ["done"] * 5
    state = store.game(game.id).state
    assert ([one.text for one in state.boundaries], len(state.seated)) == (["B"], 1)
