"""Which hacks go with which base, and how they bear on each other."""

import pytest

from fatewright.engine.core import catalog
from fatewright.engine.core.ruleset import Clash
from fatewright.engine.rules import load_rules
from fatewright.engine.rules_summary import rulebook
from fatewright.errors import Malformed, Refused

BASES = ("core", "condensed", "accelerated", "dry-fate", "black-mirror")
TABLE = {
    "aspect-effects": "YYYYY",
    "detonation": "YYYYY",
    "low-powered": "YYYYY",
    "scaled-invocation": "YYYYY",
    "quest-aspects": "YYYYY",
    "gear-aspects": "YYYYY",
    "conditions": "YYYNN",
    "stress-free": "YYYNY",
    "duel": "YYYYY",
}
INES = {"name": "Ines", "aspects": ["Smuggler", "Vain", "Quick"]}
BRAM = {"name": "Bram", "aspects": ["Sellsword", "Bad Knee"]}
PERFECT = {"aspect": "Smuggler", "fit": "perfect"}


def cells(verdict):
    return [
        (base, hack) for hack, row in TABLE.items() for base, cell in zip(BASES, row, strict=True) if cell == verdict
    ]


@pytest.mark.parametrize(("base", "hack"), cells("Y"))
def test_a_hack_that_fits_has_its_lines_in_the_rules_summary(base, hack):
    assert hack in {rule.source for rule in rulebook(load_rules([base, hack]))}


@pytest.mark.parametrize(("base", "hack"), cells("N"))
def test_a_hack_that_cannot_work_is_refused_with_both_names_and_the_reason(base, hack):
    parts = catalog.parts()
    with pytest.raises(Clash, match=rf"{parts[hack].title} cannot be played with {parts[base].title}: \w+"):
        load_rules([base, hack])


@pytest.mark.parametrize("base", BASES)
def test_all_the_hacks_that_fit_a_base_fit_it_together_in_any_order(base):
    hacks = [hack for fitting, hack in cells("Y") if fitting == base]
    assert rulebook(load_rules([base, *hacks])) == rulebook(load_rules([base, *reversed(hacks)]))


def test_condensed_has_its_own_conditions_or_the_toolkits_but_not_both():
    with pytest.raises(Clash, match="Conditions cannot be played with Fate Condensed"):
        load_rules([{"condensed": {"conditions": True}}, "conditions"])


def test_under_low_powered_a_perfect_invoke_is_the_one_bonus(seated):
    rules = ["core", "scaled-invocation", "low-powered"]
    assert "pull opposite ways" in load_rules(rules).warnings[0]
    table = seated(rules, INES)
    table.overcome(by="Ines", dice=-4, difficulty=4)
    table.invoke(by="Ines", aspect="Quick", fit="tenuous", effect="reroll", dice=0)
    table.invoke(by="Ines", **PERFECT)
    with pytest.raises(Refused, match="has had its"):
        table.invoke(by="Ines", aspect="Vain")


@pytest.mark.parametrize(("physique", "total"), [(2, 14), (3, 16), (4, 18)])
def test_with_stress_free_conditions_soak_everything(seated, physique, total):
    table = seated(["core", "conditions", "stress-free"], {**BRAM, "skills": {"Physique": physique}})
    assert (table.boxes("Bram"), sum(table.soaks("Bram"))) == ({}, total)


@pytest.mark.parametrize(("more", "waiting"), [([], []), ([{"aspect": "Vain"}], ["choice"])])
def test_in_a_duel_a_perfect_invoke_needs_a_relevant_one_to_win_the_upper_hand(seated, more, waiting):
    table = seated(["core", "duel", "scaled-invocation"], INES, BRAM)
    table.start_conflict(sides=[["Ines"], ["Bram"]], first="Ines")
    table.overcome(by="Ines", difficulty=8, invokes=[PERFECT, *more])
    table.resolve()
    assert table.summary()["waiting"] == waiting


def test_in_dry_fate_a_perfect_attack_is_competence_plus_three_and_uses_up_its_aspect(seated):
    table = seated(["dry-fate", "scaled-invocation"], INES, BRAM)
    table.set_invokes(aspect="Smuggler", holder="Ines", count=2)
    table.attack(by="Ines", using="Smuggler", target="Bram", invokes=[PERFECT])
    assert table.stands("total") == 6
    with pytest.raises(Refused, match="has been used"):
        table.invoke(by="Ines", aspect="Smuggler")


def test_in_dry_fate_a_tenuous_invoke_cannot_declare_an_event(seated):
    table = seated(["dry-fate", "scaled-invocation"], INES)
    with pytest.raises(Refused, match="tenuous"):
        table.invoke(by="Ines", aspect="Vain", effect="detail", detail="A mirror", fit="tenuous")


def test_in_dry_fate_gear_has_no_competence_and_a_quest_no_significant_milestone(seated):
    table = seated(["dry-fate", "gear-aspects", "quest-aspects"], INES)
    table.add_aspect(text="Sextant", owner="Ines", gear=True)
    table.add_aspect(text="Get Home", kind="quest")
    with pytest.raises(Refused, match="no competence"):
        table.overcome(by="Ines", using="Sextant")
    with pytest.raises(Refused, match="no significant milestone"):
        table.resolve_quest(aspect="Get Home", milestone="significant")


def test_in_black_mirror_a_quest_is_priced_for_each_by_the_theme_and_is_no_milestone(seated):
    table = seated(["black-mirror", "quest-aspects"], INES, BRAM)
    table.add_aspect(text="Get Home", kind="quest")
    table.compel(by="Ines", target="party", aspect="Get Home", fits=["theme"])
    table.refuse(by="Bram")
    table.tap("Resolve it")
    assert [table.of(name)["fate_points"] for name in ("Ines", "Bram")] == [1, 1]
    assert table.held_on("Get Home") is None


@pytest.mark.parametrize("base", ["accelerated", "dry-fate", "black-mirror"])
@pytest.mark.parametrize(("weapon_play", "waiting"), [(False, ["choice"]), (True, [])])
def test_with_no_skill_list_a_roll_flagged_as_weapon_play_cannot_win_the_upper_hand(seated, base, weapon_play, waiting):
    table = seated([base, "duel"], INES, BRAM)
    table.start_conflict(sides=[["Ines"], ["Bram"]], first="Ines")
    table.tap("Create it", "Ines", aspect="Off Balance", dice=4, difficulty=0, weapon_play=weapon_play)
    table.resolve()
    assert table.summary()["waiting"] == waiting


@pytest.mark.parametrize(("using", "held"), [("Smuggler", "Ines"), ("Vain", None)])
def test_a_dry_fate_duel_rolls_initiative_with_a_competence(seated, using, held):
    table = seated(["dry-fate", "duel"], INES, BRAM)
    table.start_conflict(
        sides=[["Bram"], ["Ines"]], initiative={"Ines": 3, "Bram": 0}, initiative_using={"Ines": using}
    )
    assert (table.summary()["turn"], table.summary()["upper_hand"]) == ("Ines", held)


def test_a_dry_fate_duel_keeps_the_choice_of_two_conditions(seated):
    table = seated(["dry-fate", "duel"], INES, BRAM)
    table.start_conflict(sides=[["Bram"], ["Ines"]], initiative={"Ines": 3, "Bram": 0})
    table.attack(by="Ines", using="Smuggler", target="Bram", dice=0, difficulty=0)
    table.resolve()
    table.tap("Two conditions", "Ines")
    assert table.of("Bram")["hit"] == 2


def test_under_low_powered_a_detonation_is_the_one_bonus_and_an_effect_is_not(seated):
    table = seated(["core", "low-powered", "detonation", "aspect-effects"], INES)
    table.edit_aspect(aspect="Smuggler", effect="Produce a hidden blade")
    table.add_aspect(text="Powder Kegs", detonable=True)
    table.overcome(by="Ines", dice=0, difficulty=4)
    table.invoke(by="Ines", aspect="Smuggler", effect="special")
    table.invoke(by="Ines", aspect="Powder Kegs", detonate="Ablaze")
    with pytest.raises(Refused, match="has had its"):
        table.invoke(by="Ines", aspect="Vain")


def test_a_detonation_is_at_least_relevant(seated):
    table = seated(["core", "scaled-invocation", "detonation"], INES)
    table.add_aspect(text="Powder Kegs", detonable=True)
    table.overcome(by="Ines", dice=0, difficulty=4)
    with pytest.raises(Refused, match="at least relevant"):
        table.invoke(by="Ines", aspect="Powder Kegs", detonate="Ablaze", effect="reroll", fit="tenuous")
    table.invoke(by="Ines", aspect="Powder Kegs", detonate="Ablaze", fit="perfect")
    assert table.stands("shifts") == 1


@pytest.mark.parametrize("base", BASES)
@pytest.mark.parametrize(("dice", "faces", "value"), [("dry", [4, 4, 4, 1], -1), ("d20", [20], 4)])
def test_any_dice_serve_any_base_and_its_duels(seated, base, dice, faces, value):
    table = seated([{base: {"dice": dice}}, "duel"], INES, BRAM)
    table.start_conflict(sides=[["Ines"], ["Bram"]], initiative={"Ines": faces})
    assert any(f"typed dice {value:+}" in line.replace("−", "-") for line in table.log())


def test_weapon_ratings_need_hits_measured_in_shifts():
    with pytest.raises(Malformed, match="weapon_ratings"):
        load_rules([{"dry-fate": {"weapon_ratings": True}}])
