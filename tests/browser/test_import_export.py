"""Dropping a file on the table, and what comes out of the printer."""

import io
import json
import re

import pytest
from made_up import fari, filled_in, text
from playwright.sync_api import expect
from pypdf import PdfReader

from fatewright.formats.samples import samples

DROP = """(contents) => {
  const dataTransfer = new DataTransfer();
  contents.forEach((text) => dataTransfer.items.add(new File([text], "dropped.json")));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop(person, *files):
    person.page.evaluate(DROP, [json.dumps(data) for data in files])
    expect(person.page.get_by_role("button", name="Undo the import")).to_be_visible()


def pages(person, what, paper):
    page = person.context.new_page()
    page.goto(f"{person.page.url}/print/{what}")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    printed = PdfReader(io.BytesIO(page.pdf(format=paper)))
    page.close()
    return [" ".join(one.extract_text().split()) for one in printed.pages]


def test_a_dropped_file_is_reported_fetches_nothing_and_can_be_undone(gm):
    asked = []
    gm.page.on("request", lambda request: asked.append(request.url))
    drop(gm, {"fariType": "full"}, filled_in())
    expect(gm.page.locator("#imported")).to_contain_text("no character or scene")
    waiting = gm.page.get_by_text("Not in this scene (1)")
    expect(waiting).to_have_count(1)
    gm.page.get_by_role("button", name="Undo the import").click()
    expect(waiting).to_have_count(0)
    assert [url for url in asked if "example.invalid" in url] == []


@pytest.mark.slow
def test_a_phone_chooses_a_file_with_a_button(ana):
    ana.tap("Menu")
    with ana.page.expect_file_chooser() as chooser:
        ana.tap("Import my character")
    chooser.value.set_files({"name": "ines.json", "mimeType": "text/plain", "buffer": json.dumps(filled_in()).encode()})
    expect(ana.page.locator("#imported")).to_contain_text("Placed: 2 aspects")


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name, game in samples().items() if game.ruleset.base.name == name])
def test_a_sheet_takes_a_page_and_no_card_is_split(sample, name):
    game = samples()[name]
    gm, party = sample(game.name), [one["name"] for one in game.cast if not (one.get("npc") or one.get("monster"))]
    for paper in ("A4", "Letter"):
        sheets, cards, rules = (pages(gm, what, paper) for what in ("sheets", "cards?copy=gm", "rules"))
        # A class's features may run on to the back of its sheet.
        assert len(sheets) <= len(party) + (name == "dnd-fate") * 2
        assert all(any(page.startswith(who) for page in sheets) for who in party)
        for npc in (one for one in game.cast if one.get("npc") and one.get("aspects")):
            first = npc["aspects"][0]
            words = first if isinstance(first, str) else first["text"]
            assert any(npc["name"] in page and words in page for page in cards)
        assert len(rules) <= 2
        assert "The ladder." in rules[0]


@pytest.mark.slow
def test_long_names_and_texts_run_on_and_lose_nothing(gm):
    notes = " ".join(f"word{n}" for n in range(2000))
    drop(gm, fari({"Aspects": [text("High Concept", "W" * 400)], "Other": [text("Notes", notes)]}, name="M" * 200))
    printed = " ".join(pages(gm, "sheets?copy=gm", "Letter"))
    assert all(words in printed.replace(" ", "") for words in ("M" * 200, "W" * 400))
    assert set(re.findall("word[0-9]+", printed)) == set(notes.split())


def test_the_report_shows_each_character_at_a_tap(gm, ana):
    drop(gm, [filled_in(), filled_in() | {"name": "Zarek"}])
    report, theirs = gm.page.locator("#imported"), ana.page.locator("#cast")
    expect(theirs).not_to_contain_text("Ines")
    report.get_by_role("button", name="Offer to the players").first.click()
    expect(theirs).to_contain_text("Ines")
    expect(report).to_contain_text("✓ Offer to the players")
    report.get_by_role("button", name="Keep as a hidden NPC").click()
    expect(report).not_to_be_visible()
    expect(theirs).not_to_contain_text("Zarek")
