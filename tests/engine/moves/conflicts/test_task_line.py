"""A challenge's task, typed as one line."""

from random import Random

import pytest
from seated import Seated

from fatewright.errors import Malformed

USUAL = 1


def task(line, base="core", cast=()):
    table = Seated([base], cast, seed=1)
    table.start_challenge(tasks=[line])
    (made,) = table.state.challenge.tasks
    return made.text, made.using, made.difficulty


@pytest.mark.parametrize(
    "line",
    [
        "Bar the door, crafts +3",
        "Bar the door, Crafts 3",
        "Bar the door, Crafts, 3",
        "Bar the door Crafts+3",
        "Bar the door with Crafts at +3",
        "Bar the door (Crafts +3)",
        "Bar the door (Crafts) +3",
        "Bar the door +3 (Crafts)",
        "Bar the door +3 Crafts",
        "Bar the door (Crafts, Good)",
        "Bar the door, Good Crafts",
        "Bar the door, Good (+3), Crafts",
        "Bar the door, Crafts vs Good",
        "Bar the door — Crafts, difficulty 3",
        "Bar the door: Crafts +3.",
        "Crafts +3: Bar the door",
        "1. Bar the door, Crafts +3",
        "- Bar the door, Crafts +3",
    ],
)
def test_the_skill_and_the_difficulty_can_be_written_in_any_usual_way(line):
    assert task(line) == ("Bar the door", "Crafts", 3)


@pytest.mark.parametrize(
    ("line", "made"),
    [
        ("Get aboard, quietly +2", ("Get aboard, quietly", None, 2)),
        ("Get aboard, quietly, Stealth −1", ("Get aboard, quietly", "Stealth", -1)),
        ("Bar the door, Crafts", ("Bar the door", "Crafts", USUAL)),
        ("Bar the door (north side) +2", ("Bar the door (north side)", None, 2)),
        ("Bar the door, Crafts or Physique +2", ("Bar the door, Crafts or Physique", None, 2)),
        ("Win the Fight +2", ("Win the Fight", None, 2)),
        ("Fight, or run +2", ("Fight, or run", None, 2)),
        ("Make it look good +3", ("Make it look good", None, 3)),
        ("Open vault 12", ("Open vault 12", None, USUAL)),
        ("Disarm the T-80", ("Disarm the T-80", None, USUAL)),
        ("“Find the +1 sword” +4", ("Find the +1 sword", None, 4)),
        ({"text": "Find the +1 sword, Lore"}, ("Find the +1 sword, Lore", None, USUAL)),
    ],
)
def test_words_that_are_no_skill_stay_in_the_task(line, made):
    assert task(line) == made


@pytest.mark.parametrize("base", ["condensed", "accelerated", "dry-fate", "black-mirror", "dnd-fate"])
def test_in_no_base_is_a_manner_taken_for_a_skill(base):
    assert task("Get aboard, quickly +2", base) == ("Get aboard, quickly", None, 2)


def test_each_base_knows_its_own_ratings():
    assert task("Get aboard, sneaky +2", "accelerated") == ("Get aboard", "Sneaky", 2)
    assert task("Bar the door, Strength +2", "dnd-fate") == ("Bar the door", "STR", 2)
    pip = {"name": "Pip", "aspects": ["Halfling Burglar"]}
    assert task("Pick the lock, halfling burglar +3", "dry-fate", [pip]) == ("Pick the lock", "Halfling Burglar", 3)


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("Bar the door, Carfts +2", "Did you mean “Crafts”"),
        ("Reach deck 3", "Write .3, or put the task in quotes"),
        ("Find the +1 sword", "Put the difficulty last"),
        ("Bar the door +2, calm the crowd +3", "Give each task a line"),
        ("Bar the door, DC 15", "on this game's ladder"),
        ("+2", "Say what the task is"),
    ],
)
def test_a_line_that_could_mean_two_things_is_refused_with_the_fix(line, fix):
    with pytest.raises(Malformed, match=fix):
        task(line)


def test_any_jumble_is_refused_in_words_or_keeps_each_of_its_own_words():
    rng, table, kept = Random(1), Seated(["core"], [], seed=1), 0
    marks = [*',,,;:()“”"./-—+', "+2", "-1", "3", "Crafts", "Good", "with", "vs", "at", "\ue000"]
    for _ in range(600):
        parts = [" Zorka ", " Zorkb ", *rng.choices(marks, k=rng.randint(0, 6))]
        line = rng.choice(("", " ")).join(rng.sample(parts, len(parts)))
        try:
            table.start_challenge(tasks=[line])
        except Malformed:
            continue
        text, kept = table.state.challenge.tasks[0].text, kept + 1
        assert all(word in text for word in ("Zorka", "Zorkb")), line
        table.undo()
    assert kept > 300
