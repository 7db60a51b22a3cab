"""Whatever is done to a stat block, reading it neither fails nor invents a number, and the work stays linear."""

import json
import re
import sys
from random import Random

import pytest

from fatewright import srd

JUNK = [
    *"()[]{}<>|*_#:;,.-+\"'\\\n\t\0 0159dlOS?½İıſ٣²\ud800",
    "\n- ",
    "```",
    "---",
    "{@",
    "<!--",
    "DC ",
    "Hit: ",
    "AC ",
    "9" * 30,
]
VALUES = [None, True, -1, 1e400, 10**40, "", "?", "1d", [], [[]], [None, {}], {}, {"name": {}}, {"value": [1]}]


def mangled(text, rng):
    for _ in range(rng.randint(1, 8)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice([0, 1, 1, 5, 80])
        elsewhere = rng.randrange(len(text) + 1)
        put = rng.choice(["", rng.choice(JUNK), rng.choice(JUNK) * 40, text[elsewhere : elsewhere + 60]])
        text = text[:start] + put + text[end:]
    return text


def mistyped(value, rng):
    if rng.random() < 0.06:
        return rng.choice(VALUES)
    if isinstance(value, dict):
        return {key: mistyped(item, rng) for key, item in value.items()}
    return [mistyped(item, rng) for item in value] if isinstance(value, list) else value


def check(text):
    reading = srd.read(text, "mangled")
    assert reading.blocks or reading.problems
    for block in reading.blocks:
        monster = srd.convert(block)
        assert srd.Monster.from_json(json.loads(json.dumps(monster.to_json()))) == monster
        assert monster.warnings or not monster.missing
        assert all(warning.line for warning in block.warnings)
        written = re.sub("[lI]", "1", text).replace("O", "0").replace(",", "").replace("\0", "")
        # These two forms hold what a number is worked out from.
        for number in () if re.search("armorName|attributes", text) else (block.armor_class, block.hit_points):
            assert number is None or set(str(number)) <= set(written)


@pytest.mark.parametrize("rounds", [25, pytest.param(250, marks=pytest.mark.slow)])
def test_mangled_text_is_read_or_reported(form, rounds):
    rng = Random(rounds)
    for _ in range(rounds):
        check(mangled(form, rng))


@pytest.mark.parametrize("rounds", [25, pytest.param(250, marks=pytest.mark.slow)])
def test_json_with_values_of_the_wrong_type_is_read_or_reported(forms, rounds):
    rng = Random(rounds)
    for record in [json.loads(text) for name, text in forms.items() if name.endswith(".json")]:
        for _ in range(rounds):
            check(json.dumps(mistyped(record, rng)))


def test_a_block_cut_short_anywhere_is_read_or_reported(form):
    for end in range(0, len(form), 97):
        check(form[:end])


def calls(text):
    """Work inside a regular expression is not counted here: benchmarks/stat_blocks.py times that."""
    count = 0

    def tally(*_):
        nonlocal count
        count += 1

    before = sys.getprofile()
    sys.setprofile(tally)
    try:
        srd.read(text)
    finally:
        sys.setprofile(before)
    return count


def test_ten_times_the_text_is_ten_times_the_work(form):
    srd.read(form)  # Patterns are compiled on first use.
    assert 9 < calls(form * 20) / calls(form * 2) < 11
