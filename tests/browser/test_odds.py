"""Chances on the table's buttons, and the lab."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_chance_shows_until_the_form_says_something_else_or_the_gm_hides_it(gm, ana):
    ana.tap("Stealth")
    chance = ana.button("Roll against").locator(".chance")
    expect(chance).to_have_text("38%, tie 23%")
    expect(chance).to_be_visible()
    ana.panel.get_by_text("Options").first.click()
    ana.panel.get_by_label("Difficulty").first.fill("5")
    expect(chance).to_be_hidden()
    ana.panel.get_by_label("Difficulty").first.fill("")
    ana.tap("Roll against")
    expect(ana.now.locator(".prospects")).to_contain_text("With a reroll: 38% to succeed")
    gm.tap("Menu")
    gm.panel.get_by_text("Chances of rolls").click()
    gm.tap("Hide them from everyone")
    expect(ana.now.locator(".prospects")).to_have_count(0)


def test_a_player_compares_dice_in_the_lab(ana):
    ana.tap("Menu")
    ana.page.get_by_role("link", name="The lab").click()
    second = ana.page.get_by_role("group", name="Second rules")
    second.get_by_label("Base").select_option("Dry Fate")
    ana.page.get_by_role("button", name="Compare").click()
    expect(ana.page.get_by_text("Dry Fate (d6-d6): solved exactly")).to_be_visible(timeout=60_000)
    expect(ana.page.get_by_role("img")).to_have_count(5)
    assert [fault["id"] for fault in Axe().run(ana.page).response["violations"]] == []


def test_the_mashup_shows_the_chance_with_advantage_too(sample):
    gm = sample("The Bell of Harrow Mill")
    gm.tap("Scimitar", gm.card("Goblin 1"))
    expect(gm.button("Attack ").locator(".chance").get_by_text("disadvantage")).to_be_visible()
