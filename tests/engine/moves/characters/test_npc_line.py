"""A line that a GM types is understood whole, or refused with the fix."""

from random import Random

import pytest
from seated import Seated

from fatewright.errors import FatewrightError

FATE_BASES = ["core", "condensed", "accelerated", "dry-fate", "black-mirror"]


def added(line, rules="core"):
    table = Seated([rules], [], seed=1)
    table.add_npc(line=line)
    return table, next(iter(table.state.characters.values()))


def rolls(table, npc):
    return {r.name: r.value for r in table._game.rules.slots.ratings.listed(table.state, npc) if r.value}


@pytest.mark.parametrize(
    ("line", "name", "members", "skills"),
    [
        ("6 wolves +2", "Wolves", 6, {"Wolves": 2}),
        ("5 giant rats +1", "Giant rats", 5, {"Giant rats": 1}),
        ("2 agents of Hydra +2", "Agents of Hydra", 2, {"Agents of Hydra": 2}),
        ("5 rats Fight +1", "Rats", 5, {"Fight": 1}),
        ("5 rats fight+1", "Rats", 5, {"Fight": 1}),
        ("half a dozen mice Bite +1", "Mice", 6, {"Bite": 1}),
        ("Three thugs, Fight +1.", "Thugs", 3, {"Fight": 1}),
        ("4 archers. Shoot +2.", "Archers", 4, {"Shoot": 2}),
        ("\uff14 archers\uff0cShoot \uff0b\uff12", "Archers", 4, {"Shoot": 2}),
        ("thugs x4, Fight +2", "Thugs", 4, {"Fight": 2}),
        ("thugs ×4 Fight + 2", "Thugs", 4, {"Fight": 2}),
        ("4x thugs, Fight 2", "Thugs", 4, {"Fight": 2}),
        ("Thugs, x4, Fight: +2", "Thugs", 4, {"Fight": 2}),
        ("wolves (6) +2", "Wolves", 6, {"Wolves": 2}),
        ("Wolves (x6, Fight +1)", "Wolves", 6, {"Fight": 1}),
        ("3 Fair (+2) thugs", "Thugs", 3, {"Thugs": 2}),
        ("3 thugs, Fair", "Thugs", 3, {"Thugs": 2}),
        ("3 Fair thugs, Fight +1", "Fair thugs", 3, {"Fight": 1}),
        ("A guard", "Guard", None, {}),
        ("Guard 2, Fight +1", "Guard 2", None, {"Fight": 1}),
        ("Guard (North Gate), Notice +1", "Guard (North Gate)", None, {"Notice": 1}),
        ("Two Face, Deceive +4", "Two Face", None, {"Deceive": 4}),
        ("Seven of Nine", "Seven of Nine", None, {}),
        ("T-800, Fight +4", "T-800", None, {"Fight": 4}),
        ("Will, Fight +1", "Will", None, {"Fight": 1}),
        ("Peter the Great +3", "Peter the Great", None, {"Peter the Great": 3}),
        ("Orc Fighter +2", "Orc Fighter", None, {"Orc Fighter": 2}),
        ('Jack "Knife" Doyle, “Fighting” +2', 'Jack "Knife" Doyle', None, {"Fighting": 2}),
    ],
)
def test_the_name_the_number_and_the_skills_are_told_apart(line, name, members, skills):
    _, npc = added(line)
    assert (npc.name, npc.members, npc.skills) == (name, members, skills)


@pytest.mark.parametrize(
    "line",
    [
        "Thug, +3 Fight, -1 Will",
        "Thug +3 Fight −1 Will",
        "Thug Fight 3 Will -1",
        "Thug (Fight +3, Will –1)",
        "Thug: Fight +3; Will: -1",
        "Thug — Fight +3, Will —1",
        "Thug - Fight plus 3 and Will minus 1",
        "Thug, skills: Fight +3 / Will -1",
        "Thug, Good Fight, Poor Will",
        "Thug Good Fight, Will at Poor",
        "Thug, Good (+3) Fight, Will Poor (-1)",
        "Thug, Fight (Good), Will (-1)",
        "Thug, good at Fight, Will at -1",
    ],
)
def test_ratings_can_be_written_in_any_usual_way(line):
    table, npc = added(line)
    assert (npc.name, npc.npc, npc.skills) == ("Thug", "good", {"Fight": 3, "Will": -1})
    assert table.of("Thug")["aspects"] == []


def test_the_rest_of_a_sheet_fits_in_the_line():
    line = "Dr. Voss, main NPC, Fight/Shoot +3 Ruthless, Great Sword, Owes Me 50, “A +1 Knife, Dull”, stunt: Backstab"
    table, npc = added(f"{line}, 4 stress, hidden")
    assert (npc.name, npc.npc, npc.hidden, npc.boxes) == ("Dr. Voss", "main", True, 4)
    sheet = table.of("Dr. Voss")
    assert (sheet["skills"], sheet["stunts"]) == ({"Fight": 3, "Shoot": 3}, ["Backstab"])
    assert sheet["aspects"] == ["Ruthless", "Great Sword", "Owes Me 50", "A +1 Knife, Dull"]


def test_a_weapon_rating_is_no_skill():
    table, npc = added("Thug, Fight +1, Weapon:2, Armor 1", {"core": {"weapon_ratings": True}})
    assert (npc.npc, npc.skills) == ("average", {"Fight": 1})
    assert [table.state.mark(npc.id, "sheet", key) for key in ("weapon", "armor")] == [2, 1]


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("Fihgt +2", "Did you mean “Fight”"),
        ("Thug, Fihgt +2", "Did you mean “Fight”. For a new skill of that name, put it in quotes"),
        ("5 rats fihgt +1", "Did you mean “Fight”"),
        ("Thug, +2 Atheltics", "Did you mean “Athletics”"),
        ("Thug, Shooting +2", "Did you mean “Shoot”"),
        ("Thug, Good Fihgt", "Did you mean “Fight”"),
        ("Fight +2", "Start the line with a name"),
        ("+2", "Start the line with a name"),
        ("Thug, Fight", "Give Fight a number"),
        ("5 rats Fight", "Give Fight a number"),
        ("Thug, Fight - 2", "could be .2 or −2"),
        ("Thug, Great (+3) Fight", "Great is .4"),
        ("Thug, Fight +2, fight +3", "Fight is rated twice"),
        ("Thug +2, +3", "Two numbers have no skill"),
        ("Thug, Carries a +1 Sword", "quotes around an aspect"),
        ("Thug, main, fair", "both main and fair"),
        ("Wolves, 6", "Write x6 or .6"),
        ("4 thugs x3", "both 4 and 3"),
        ("2d6 goblins", "Say how many"),
        ("some goblins", "Say how many"),
        ("0 thugs", "from 1 up"),
        ("1000 thugs", "^Members: .* at most"),
        ("2 thugs and 3 dogs", "Add “3 dogs” next"),
        ("2 thugs, 3 dogs", "Add “3 dogs” next"),
        ("3 knights, main", "Add one main NPC, and copy it"),
    ],
)
def test_a_line_that_could_mean_two_things_is_refused_with_the_fix(line, fix):
    with pytest.raises(FatewrightError, match=fix):
        added(line)


@pytest.mark.parametrize("base", FATE_BASES)
@pytest.mark.parametrize(("line", "rating"), [("6 wolves +2", "Wolves"), ("6 wolves Bite +2", "Bite")])
def test_a_group_rolls_the_number_that_it_was_given_in_every_base(base, line, rating):
    table, npc = added(line, base)
    assert (npc.name, npc.members, rolls(table, npc)) == ("Wolves", 6, {rating: 2})
    table.add_character(name="Ann")
    table.attack(by="Wolves", using=rating, target="Ann", dice=0, difficulty=0)
    assert table.summary()["roll"]["total"] >= 2


@pytest.mark.parametrize("base", ["accelerated", "black-mirror"])
@pytest.mark.parametrize(
    "line", ["4 thugs Good At Brawling, bad at: Thinking", "4 thugs, skilled at Brawling, Thinking -2"]
)
def test_mooks_are_good_and_bad_at_things(base, line):
    assert rolls(*added(line, base)) == {"Brawling": 2, "Thinking": -2}


def test_someone_too_good_for_a_mook_has_a_full_sheet():
    table, npc = added("Voss, Lying +4", "black-mirror")
    assert (npc.npc, rolls(table, npc)["Lying"]) == ("main", 4)
    assert added("Voss, Forceful +3", "accelerated")[1].npc == "main"


def test_a_number_that_the_rules_cannot_give_is_refused():
    with pytest.raises(FatewrightError, match=r"would roll Fighting at \+2, not \+3"):
        added("4 guards, Fighting +3", "black-mirror")


def test_any_jumble_is_refused_in_words_or_keeps_each_of_its_own_words():
    rng = Random(1)
    marks = [*',,,;:()“”"./-—+×', " ", " ", "x4", "+2", "-1", "3", "Fight", "Good", "main", "and", "at", "a", "\ue000"]
    for base in FATE_BASES:
        table, kept = Seated([base], [], seed=1), 0
        for _ in range(300):
            own = [f"Zork{letter}" for letter in "abc"[: rng.randint(1, 3)]]
            parts = [*own, *rng.choices(marks, k=rng.randint(0, 6))]
            line = rng.choice(("", " ")).join(f" {p} " if p in own else p for p in rng.sample(parts, len(parts)))
            try:
                table.add_npc(line=line)
            except FatewrightError:
                continue
            sheet, kept = repr(table.summary()["cast"]) + repr(table.state.marks), kept + 1
            assert all(word in sheet for word in own), line
            table.undo()
        assert kept > 100
