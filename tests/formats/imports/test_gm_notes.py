"""What a file marks as the GM's, or as secret, reaches no player."""

from pathlib import Path

import pytest
from made_up import block, card, fari, fatex_actor, imported, official_actor, skill, text

from fatewright.formats.imports import read_import

KEY = "She sold the key"
LABELS = (
    *("GM Notes", "GM NOTES", "gm only", "For the GM", "GM’s Notes", "Notes (G.M.)", "Game Master", "DM notes"),
    *("Secrets", "SECRET", "Hidden notes", "Notes du MJ", "Notas del DJ", "Secretos", "SL-Notizen", "Geheimnisse"),
    *("Nur für Spielleiter", "Note del Master", "Segreti", "Notas do Mestre", "Segredos", "Notatki MG", "SIRLAR"),
)  # fmt: skip
ASPECTS = [text("High Concept", "Keeper")]


def only_for_the_gm(sheet):
    return KEY in sheet.get("gm_notes", "") and KEY not in str(sheet | {"gm_notes": ""})


def test_a_page_of_gm_notes():
    (sheet,) = read_import(Path(__file__).with_name("fari-gm-notes.json").read_bytes(), "warden.json").cast
    assert sheet == {
        "name": "Warden Ilsabet",
        "aspects": ["Keeper of the Tide Gate"],
        "skills": {"Fight": 2, "Will": 3},
        "stunts": [],
        "gm_notes": "She sold the spare key to the smugglers.",
    }


@pytest.mark.parametrize("label", LABELS)
def test_a_page_section_subheading_or_block_with_such_a_label(label):
    paged = fari({"Aspects": ASPECTS})
    paged["pages"] += [{"label": label, "sections": [{"label": "Aspects", "blocks": [text("Trouble", KEY)]}]}]
    files = (
        paged,
        fari({"Aspects": ASPECTS, label: [text("Notes", KEY)]}),
        fari({"Aspects": [*ASPECTS, block("Separator", label), text("Trouble", KEY)]}),
        fari({"Aspects": [*ASPECTS, text(label, KEY)]}),
        fari({"Aspects": ASPECTS, "Stunts": [text(label, KEY)]}),
        fari({"Skills": [skill("Prowl", "2", "1d6")], "Other": [text(label, KEY)]}),
        {"name": "Old", "stressTracks": [], "notesLabel": label, "notes": KEY},
    )
    assert [only_for_the_gm(imported(data).cast[0]) for data in files] == [True] * len(files)


def test_a_stunt_or_a_skill_may_have_secrets_in_its_name():
    stunts = [text("Trade Secrets", "I know a man."), text("Ask the GM", "One question.")]
    (sheet,) = imported(fari({"Aspects": ASPECTS, "Stunts": stunts, "Skills": [skill("Secrets", "2")]})).cast
    assert ([one["name"] for one in sheet["stunts"]], sheet["skills"]) == (
        ["Trade Secrets", "Ask the GM"],
        {"Secrets": 2},
    )


def test_a_players_own_secrets_stay_theirs_to_read():
    data = fari({"Aspects": ASPECTS, "Secrets": [text("Past", KEY)], "GM Notes": [text("", "A spy")]})
    made = imported(data, purpose="player")
    assert (made.cast[0]["notes"], "gm_notes" in made.cast[0]) == (f"Secrets / Past: {KEY}", False)
    assert "have the GM import the file" in made.report[0].remarks[0]


def test_an_npc_cards_gm_notes():
    cards = {"public": [card("Rat", text("GM Notes", KEY), label="NPC")]}
    assert only_for_the_gm(imported({"fariType": "scene", "indexCards": cards}).scenes[0]["cast"][0])


@pytest.mark.parametrize("make", [official_actor, fatex_actor])
def test_foundrys_secret_passages_and_gm_notes(make):
    passage, flagged, extra = make(), make(), make()
    biography = passage["system"].get("details", passage["system"])
    biography["biography"] = {"value": f'<p>Born.</p><section id="secret-1" class="secret"><p>{KEY}</p></section>'}
    flagged["flags"] = {"gm-notes": {"notes": f"<p>{KEY}</p>"}}
    words = {"value": KEY} if make is official_actor else KEY
    extra["items"] += [{"name": "GM notes", "type": "Extra", "system": {"description": words}}]
    assert [only_for_the_gm(imported(data).cast[0]) for data in (passage, flagged, extra)] == [True] * 3
    assert "Biography: Born." in imported(passage).cast[0]["notes"]
