"""House rules that are typed and boxes that are ticked both count, whichever button is pressed."""

import html

import pytest

from fatewright.formats.house_rules import house_rules_text

LOW, GEAR = {"hack.low-powered": "on"}, {"hack.gear-aspects": "on"}


def rules_of(store):
    return house_rules_text(store.game(store.listings()[0].id).state.rules)


@pytest.mark.parametrize("button", ["ticks", "house"])
@pytest.mark.parametrize(
    ("ticks", "text", "wanted"),
    [
        ({}, "base: core\nrefresh: 4", ["base: core", "start: 4"]),
        ({}, "base: condensed", ["base: condensed"]),
        (LOW, "", ["low-powered"]),
        (LOW, "hacks: [gear-aspects]", ["low-powered", "gear-aspects"]),
        ({"base": "accelerated"}, "refresh: 4", ["base: accelerated", "start: 4"]),
        ({"shown.core": "", "core.skill_cap": "5"}, "dice: d6-d6", ["skill_cap: 5", "dice: d6-d6"]),
    ],
)
def test_a_new_game_has_what_was_ticked_and_what_was_typed(host, store, button, ticks, text, wanted):
    assert host.post("/new", **{"base": "core", **ticks}, do=button, house=text).status_code == 303
    assert [words for words in wanted if words not in rules_of(store)] == []


@pytest.mark.parametrize(
    ("ticks", "text", "why"),
    [
        ({"base": "accelerated"}, "base: condensed", "Fate Accelerated is ticked, but these house rules are for"),
        ({"shown.core": "", "core.dice": "d20"}, "dice: d6-d6", "is d20 in the settings above, but d6-d6 in these"),
        ({}, "refersh: 4", "Did you mean “refresh”"),
        ({"shown.core": "", "core.skill_cap": "99"}, "refresh: 4", "Fate Core, “"),
        ({"name": "x" * 3000}, "refresh: 4", "Name of the game: This is too long"),
    ],
)
def test_what_cannot_be_used_is_explained_and_stays_on_the_page(host, store, ticks, text, why):
    answer = host.post("/new", **{"base": "core", **ticks}, do="ticks", house=text)
    assert (answer.status_code, store.listings()) == (400, [])
    assert why in html.unescape(answer.text)
    assert f"{text}</textarea>" in answer.text


@pytest.mark.parametrize(
    ("ticks", "edit", "wanted", "gone"),
    [
        (GEAR, ("start: 4", "start: 5"), ["gear-aspects", "start: 5"], "low-powered"),
        (LOW | GEAR, ("hacks: [low-powered]", ""), ["gear-aspects", "start: 4"], "low-powered"),
        (LOW | {"base": "condensed"}, ("start: 4", "start: 5"), ["base: condensed", "start: 5"], "core"),
        (LOW, ("base: core", "base: condensed"), ["base: condensed", "low-powered"], "core"),
        (LOW, ("refresh: {start: 4}", ""), ["low-powered"], "start"),
    ],
)
def test_in_a_running_game_the_changes_to_both_are_kept(host, store, ticks, edit, wanted, gone):
    table = host.post("/new", do="ticks", base="core", house="refresh: 4", **LOW).headers["location"]
    assert edit[0] in rules_of(store)
    form = {"base": "core", "hack.house-rules": "on", **ticks, "house": rules_of(store).replace(*edit)}
    assert host.post(f"{table}/rules", do="ticks", **form).status_code == 303
    assert [words for words in wanted if words not in rules_of(store)] == []
    assert gone not in rules_of(store)


def test_house_rules_that_were_set_aside_are_offered_again(host, store):
    typed = "skills:\n  rename: {Drive: Sail}\n"
    table = host.post("/new", do="ticks", base="core", house=typed).headers["location"]
    assert "earlier-rules" not in host.get(f"{table}/rules").text
    assert host.post(f"{table}/rules", do="ticks", base="accelerated", house=rules_of(store)).status_code == 303
    assert "Sail" not in rules_of(store)
    assert f'id="earlier-rules">{typed}</pre>' in host.get(f"{table}/rules").text
    assert host.post(f"{table}/rules", do="house", base="core", house=rules_of(store) + typed).status_code == 303
    assert rules_of(store) == f"base: core\n{typed}"
