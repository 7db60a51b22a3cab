"""Imports, downloads and prints over HTTP: each seat gets only what is theirs."""

import html
import json
import re

import pytest
from made_up import PNG, fari, fari_scene, filled_in, official_actor, text
from visiting import Visit

from fatewright.engine.core.view import view
from fatewright.engine.effects.archive import AT_HAND
from fatewright.formats.imports import MOST_BYTES
from fatewright.formats.pictures import Picture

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


@pytest.mark.parametrize("page", ["print/cards?copy=gm", "recap.md?copy=gm"])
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


VILLAIN = fari({"Aspects": [text("High Concept", "Smiling Traitor")]}, name="Zarek")


def all_that_others_see(client, ana, game, store):
    listing = store.game(game.id)
    pages = (f"/games/{game.id}{page}" for page in ("", "/log", "/print/sheets", "/print/cards", "/recap.md"))
    seen = [ana.get(page).text for page in pages] + [Visit(client).get(f"/join/{game.invite}").text]
    return " ".join(seen) + repr(view(listing.state, "the TV has no seat"))


def tap(socket, command):
    return socket.do(command.pop("do"), **command)


def buttons(report):
    found = re.findall(r'data-send="([^"]*)">([^<]*)<', report.text)
    return {label: json.loads(html.unescape(sends))["command"] for sends, label in found}


@pytest.mark.parametrize(
    "data",
    [
        VILLAIN,
        VILLAIN | {"group": "NPCs"},
        official_actor() | {"name": "Zarek"},
        b"name: Zarek",
        b"{name: Zarek, npc: main}",
    ],
    ids=["fari", "fari npc", "foundry", "sheet", "npc sheet"],
)
def test_what_the_gm_imports_is_unseen_until_one_tap_shows_it(client, host, ana, game, store, data):
    report = upload(host, game, data)
    assert "Zarek" not in all_that_others_see(client, ana, game, store)
    with host.socket(game) as socket:
        assert tap(socket, next(iter(buttons(report).values())))["type"] == "done"
    assert "Zarek" in ana.get(f"/games/{game.id}").text


def test_the_command_too_hides_what_the_gm_imports(client, host, ana, game, store):
    with host.socket(game) as socket:
        assert socket.do("import_sheets", cast={"name": "Zarek"})["type"] == "done"
    assert "Zarek" not in all_that_others_see(client, ana, game, store)


@pytest.mark.parametrize(
    ("label", "npc", "hidden"),
    [("Offer to the players", None, False), ("Show as an NPC", "main", False), ("Keep as a hidden NPC", "main", True)],
)
def test_the_report_offers_each_use_of_a_character(host, game, store, label, npc, hidden):
    pool = store.game(game.id).state.pool("gm")
    with host.socket(game) as socket:
        tap(socket, buttons(upload(host, game, VILLAIN))[label])
    zarek = named(store, game, "Zarek")
    assert (zarek.npc, zarek.hidden, zarek.present) == (npc, hidden, not hidden)
    assert store.game(game.id).state.pool("gm") == pool + (not npc)


@pytest.fixture
def secrets(host, game):
    with host.socket(game) as socket:
        for name in ("Odile", "Harbour Master Crake"):
            socket.do("edit_character", target=name, gm_notes="Doomed by Friday", notes=f"Diary of {name}")
        socket.do("import_sheets", cast={"name": "Zarek"})
    return ("Doomed by Friday", "Diary of Harbour", "Zarek", *SECRETS)


@pytest.mark.parametrize("page", ["print/sheets?", "print/cards?", "print/sheets?of={}&", "sheets/{}.yaml?"])
def test_the_gms_secrets_are_on_a_page_only_when_asked_for(host, ana, game, store, secrets, page):
    address = f"/games/{game.id}/{page.format(named(store, game, 'Odile').id[2:])}"
    safe = host.get(address).text
    assert [secret for secret in secrets if secret in safe] == []
    assert ("Harbour Master Crake" if "cards" in page else "Diary of Odile") in safe
    assert "Doomed by Friday" in host.get(f"{address}copy=gm").text
    assert ana.get(f"{address}copy=gm").status_code == 403


def test_a_hidden_npc_is_printed_only_on_the_gms_copy(host, game, store):
    address = f"/games/{game.id}/print/cards?of={named(store, game, SECRETS[0]).id[2:]}"
    assert [SECRETS[0] in host.get(address + copy).text for copy in ("", "&copy=gm")] == [False, True]


def test_the_players_recap_has_none_of_the_gms_secrets(host, game, secrets):
    assert [secret for secret in secrets if secret in host.get(f"/games/{game.id}/recap.md").text] == []


def test_a_printed_stunt_gives_all_its_terms(host, game):
    terms = {"bonus": 2, "action": ["attack", "defend"], "using": "Fight", "per": "scene", "requires": "Lunge"}
    with host.socket(game) as socket:
        socket.do("add_character", name="Zarek", stunts={"name": "Feint", "cost": 1, **terms})
    printed = " ".join(re.sub("<[^>]*>", " ", host.get(f"/games/{game.id}/print/sheets").text).split())
    assert "Feint (+2, once per scene, 1 fate point). Attack or defend with Fight. Needs the stunt Lunge." in printed


def test_a_portrait_goes_out_and_comes_back_in(host, ana, game, store):
    upload(ana, game, f"name: Zarek\nportrait: {Picture(PNG).data_url}".encode())
    zarek = named(store, game, "Zarek")
    assert host.get(f"/games/{game.id}/portraits/{zarek.portrait}").content == PNG
    assert Picture(PNG).data_url in ana.get(f"/games/{game.id}/sheets/{zarek.id[2:]}.yaml").text


def test_an_archived_npc_is_still_printed_and_downloaded_for_the_gm_alone(host, ana, game, store):
    with host.socket(game) as socket:
        socket.do(
            "add_character", name="Zarek", npc="main", roster=True, skills={"Fight": 3}, consequences={"mild": "Cut"}
        )
        id = named(store, game, "Zarek").id
        socket.do("import_sheets", cast=[{"name": f"Extra {n}", "npc": "main"} for n in range(AT_HAND)])
        socket.do("end_session")
        socket.do("set_rules", rules=["accelerated", "conditions"])
    assert id in store.game(game.id).state.archive
    for page in (f"print/cards?of={id[2:]}&copy=gm", f"sheets/{id[2:]}.yaml"):
        text = host.get(f"/games/{game.id}/{page}").text
        assert ("Zarek" in text, "Forceful" in text, "Fight" in text) == (True, True, False)
        assert ana.get(f"/games/{game.id}/{page}").status_code in (403, 404)
