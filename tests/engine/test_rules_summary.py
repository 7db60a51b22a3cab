"""The one-page summary of a combination."""

import pytest

from fatewright.engine.core import catalog
from fatewright.engine.core.parts import Base, Hack
from fatewright.engine.rules import load_rules
from fatewright.engine.rules_summary import rulebook

FATE_TOPICS = {"Dice", "Outcomes", "Attack", "Invokes", "Compels", "Conceding"}
TOPICS = {"dnd-fate": {"Dice", "Checks", "Attacks", "Using aspects", "Wounds", "Dying", "Rests", "Fate points"}}


def page(*rules):
    return {rule.topic: rule for rule in rulebook(load_rules(rules))}


@pytest.mark.parametrize("base", [name for name, part in catalog.parts().items() if issubclass(part, Base)])
def test_every_base_has_a_whole_page(base):
    rules = page(base)
    assert TOPICS.get(base, FATE_TOPICS) <= set(rules)
    assert all(rule.text.endswith(".") and rule.source == base for rule in rules.values())


@pytest.mark.parametrize("hack", [n for n, p in catalog.parts().items() if issubclass(p, Hack) and not p.amends_base])
def test_every_hack_has_its_say(hack):
    assert hack in {rule.source for rule in rulebook(load_rules(["core", hack]))}


def test_the_page_follows_the_settings_and_the_slots():
    assert "d20" in page({"core": {"dice": "d20"}})["Dice"].text
    assert "Physique adds a 3 box at +1, a 4 box at +3 and an extra slot at +5" in page("core")["Stress"].text
    assert "Consequences" not in page("core", "conditions")
    assert "Stress" not in page("dry-fate") | page("core", "stress-free")
