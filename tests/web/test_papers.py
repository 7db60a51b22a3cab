"""Imports, downloads and prints over HTTP: each seat gets only what is theirs."""

import json

import pytest
from made_up import fari_scene, filled_in
from visiting import Visit

from fatewright.formats.imports import MOST_BYTES

SECRETS = ("The Passenger in Grey", "His Name Is on Page One")


def upload(who, game, data, query="", **headers):
    body = data if isinstance(data, bytes) else json.dumps(data).encode()
    return who.request("POST", f"/games/{game.id}/import?name=f.json{query}", headers, content=body)


def named(store, game, name):
    return next((c for c in store.game(game.id).state.characters.values() if c.name == name), None)


def test_a_players_import_is_theirs_and_they_can_undo_it(ana, game, store):
    assert "Placed: 2 aspects" in upload(ana, game, filled_in()).text
    assert named(store, game, "Ines").player == named(store, game, "Odile").player
    with ana.socket(game) as socket:
        assert socket.do("undo")["type"] == "done"
    assert not named(store, game, "Ines")


def test_only_the_gm_imports_scenes_and_npcs(host, ana, game, store):
    assert "Only the GM" in upload(ana, game, fari_scene()).text
    assert "Only the GM" in upload(ana, game, b"{name: Rat, npc: main}").text
    assert upload(host, game, filled_in(), "&npcs=1").status_code == 200
    assert (named(store, game, "Ines").npc, named(store, game, "Ines").hidden) == ("main", True)


def test_a_players_report_does_not_confirm_a_hidden_name(ana, game):
    assert "that name" in upload(ana, game, b"name: Tam").text
    assert "that name" not in upload(ana, game, f"name: {SECRETS[0]}".encode()).text


def test_a_report_shows_a_files_words_as_text(host, game):
    assert "&lt;img src=x&gt;" in upload(host, game, b"name: <img src=x>").text


def test_a_campaign_file_is_sent_to_the_home_page(host, game):
    assert "on the home page" in upload(host, game, b'{"fatewright": "campaign", "format": 1}').text


def test_a_stranger_another_site_and_a_huge_file_are_refused(client, host, game, store):
    assert upload(Visit(client), game, filled_in()).status_code == 404
    assert upload(host, game, filled_in(), origin="http://elsewhere.test").status_code == 403
    assert upload(host, game, bytes(MOST_BYTES + 1)).status_code == 413
    assert not named(store, game, "Ines")


def test_a_sheet_downloads_under_a_safe_name_and_an_npcs_only_for_the_gm(host, ana, game, store):
    def sheet(who, name):
        return who.get(f"/games/{game.id}/sheets/{named(store, game, name).id[2:]}.yaml")

    assert sheet(ana, "Odile").text.startswith("name: Odile\n")
    assert 'filename="harbour-master-crake.yaml"' in sheet(host, "Harbour Master Crake").headers["content-disposition"]
    assert [sheet(ana, name).status_code for name in ("Harbour Master Crake", SECRETS[0])] == [403, 404]


@pytest.mark.parametrize("page", ["print/cards", "recap.md?copy=gm"])
def test_what_the_gm_prints_has_secrets_and_a_players_has_none(host, ana, game, page):
    with host.socket(game) as socket:
        socket.do("add_aspect", text="A Traitor Within", owner="Harbour Master Crake", kind="game", hidden=True)
    assert "A Traitor Within" in host.get(f"/games/{game.id}/{page}").text
    theirs = ana.get(f"/games/{game.id}/{page.removesuffix('?copy=gm')}").text
    assert "Harbour Master Crake" in theirs
    assert not [secret for secret in (*SECRETS, "A Traitor Within", "Provoke") if secret in theirs]


@pytest.mark.parametrize(
    ("page", "status"),
    [("recap.md?copy=gm", 403), ("recap.md?session=9", 404), ("print/sheets?of=x", 404), ("print/paper", 404)],
)
def test_what_is_not_there_for_a_player_is_refused(ana, game, page, status):
    assert ana.get(f"/games/{game.id}/{page}").status_code == status
