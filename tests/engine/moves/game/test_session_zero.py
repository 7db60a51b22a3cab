import pytest
from tables import Playing

from fatewright import Refused
from fatewright.engine.core import catalog
from fatewright.engine.core.parts import Base
from fatewright.engine.effects import sheets
from fatewright.engine.moves.characters import builder
from fatewright.engine.rules import load_rules
from fatewright.model.cast import Boundary

BASES = [name for name, part in catalog.parts().items() if issubclass(part, Base)]


def left(table, name):
    rules = load_rules(table.state.rules)
    return {step.title: step.left for step in builder.left_to_choose(table.state, rules, table.sheet(name))}


def test_a_line_is_read_by_all_and_signed_by_nobody(seated):
    game = seated._game
    entry = game.decide(game.rules.read({"do": "set_boundary", "text": "Harm to children"}), "Ann", key="Ann/7")
    game.record(entry)
    assert "Ann" not in repr(entry)
    assert seated.seen_by("Bob").boundaries == (Boundary("line", "Harm to children"),)
    assert seated.read_by("host")[-1] == seated.read_by("Bob")[-1] == "A new line: Harm to children."


def test_undo_passes_over_a_veil_and_leaves_it_standing(seated):
    seated.send("Bob", "rate_skill", target="Bram", skill="Lore", rating=1)
    seated.send("Ann", "set_boundary", text="Torture", kind="Veil")
    with pytest.raises(Refused, match="Someone else has acted"):
        seated.send("Ann", "undo")
    seated.send("Bob", "undo")
    assert "Lore" not in seated.sheet("Bram").skills
    assert seated.state.boundaries == (Boundary("veil", "Torture"),)


def test_saying_a_line_twice_lists_it_once_and_only_the_gm_lifts_it(seated):
    seated.send("Ann", "set_boundary", text="Spiders")
    seated.send("Bob", "set_boundary", text="spiders")
    assert len(seated.state.boundaries) == 1
    with pytest.raises(Refused, match="Only the GM"):
        seated.send("Bob", "lift_boundary", text="Spiders")
    seated.lift_boundary(text="Spiders")
    assert not seated.state.boundaries


@pytest.mark.parametrize("base", BASES)
def test_every_base_has_ready_made_characters_who_keep_its_limits(base):
    table, rules = Playing([base], [], seed=1), load_rules([base])
    table.sit("Ann")
    assert len(rules.base.ready_made) == 4
    for sheet in rules.base.ready_made:
        table.tap(f"Play {sheet['name']}", "Ann")
        made = table.sheet(sheet["name"])
        assert (made.player, sheets.warnings(table.state, rules, made)) == ("Ann", [])
        assert left(table, made.name).keys() <= {"Aspects", "Stunts"}
    assert not table.offered("Ann", do="add_ready_made")


def test_the_gm_hands_a_ready_made_character_to_someone(core):
    core.sit("Cy")
    core.add_ready_made(sheet="magpie", name="Jackdaw", person="Cy")
    assert core.sheet("Jackdaw").player == "Cy"
    with pytest.raises(Refused, match=r"Did you mean .*Magpie"):
        core.add_ready_made(sheet="Magpye")


def test_one_that_the_gm_makes_waits_off_stage_until_it_is_taken(core):
    core.sit("Cy")
    core.add_character(name="Spare", roster=True)
    assert "Spare" not in [pc.name for pc in core.state.party]
    core.tap("Play Spare", "Cy")
    assert "Spare" in [pc.name for pc in core.state.party]


@pytest.mark.parametrize(
    ("base", "titles"),
    [
        ("core", ["Aspects", "Skills", "Stunts"]),
        ("accelerated", ["Aspects", "Approaches", "Stunts"]),
        ("condensed", ["Aspects", "Skills", "Stunts"]),
        ("dry-fate", ["Aspects", "Stunts"]),
        ("black-mirror", ["Aspects", "Good and bad"]),
        ("dnd-fate", ["Aspects", "Class", "Abilities", "Skills", "Gear"]),
    ],
)
def test_a_blank_sheet_has_its_bases_steps_left(base, titles):
    assert list(left(Playing([base], [{"name": "Zed"}]), "Zed")) == titles


def test_what_is_left_shrinks_as_it_is_chosen(core):
    assert left(core, "Bram") == {
        "Aspects": "Still blank: 3 backstory aspects.",
        "Skills": "Still to place: +4, +3, +2, +1, +1, +1.",
        "Stunts": "Still to choose: 3 free stunts.",
    }


def test_a_stunt_from_a_template_works_in_the_next_roll(seated):
    offer = seated.offered("Ann", do="add_stunt", bonus=2)["Add the stunt"]
    seated.tap(offer, "Ann", name="Sniper", action="attack", using="Shoot", text="From cover.")
    seated.attack(by="Vera", using="Shoot", target="Warden", stunts="Sniper", dice=0)
    assert seated.roll["total"] == 6
