import pytest

from fatewright.errors import Malformed, Refused


def test_the_rules_change_only_when_nothing_is_open(core):
    core.overcome(by="Vera")
    with pytest.raises(Refused, match="only when nothing is open"):
        core.set_rules(rules=["dry-fate"])


def test_every_setting_is_recorded_defaults_included(core):
    core.set_rules(rules=[{"core": {"dice": "d20"}}])
    assert core.state.rules[0].settings.items() >= {"dice": "d20", "skill_cap": 4}.items()
    core.overcome(by="Vera", dice=[20])
    assert core.roll["dice"] == 4


def test_a_sheet_is_refitted_to_another_base(core):
    core.impose(target="Vera", consequences={"mild": "Cut"})
    core.set_rules(rules=["dry-fate"])
    assert (core.boxes("Vera"), core.of("Vera")["conditions"]) == ({}, ["Cut"])
    assert [slot.aspect for slot in core.sheet("Vera").slots] == [core.id_of("Cut"), None, None]
    core.overcome(by="Vera", using="Ex-Cop", dice=0)
    assert core.roll["total"] == 3


def test_undo_brings_back_the_old_rules(core):
    before = core.state
    core.set_rules(rules=["dry-fate"])
    core.undo()
    assert core.state == before
    core.overcome(by="Vera", using="Shoot", dice=0)
    assert core.roll["total"] == 4


def test_rules_that_cannot_work_change_nothing(core):
    before = core.state
    with pytest.raises(Malformed, match="Keep one"):
        core.set_rules(rules=["core", "dry-fate"])
    assert core.state is before
