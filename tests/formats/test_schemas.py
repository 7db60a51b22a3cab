"""The schemas agree with the readers."""

from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from fatewright.formats.checking import check_file
from fatewright.formats.files import load, read_yaml
from fatewright.formats.schemas import SCHEMAS

ROOT = Path(__file__).parents[2]
CASES = sorted(ROOT.glob("tests/cases/*.yaml"))


@cache
def validator(kind):
    return Draft202012Validator(SCHEMAS[kind]())


def errors(kind, data):
    return [f"{error.json_path}: {error.message}" for error in validator(kind).iter_errors(data)]


@pytest.mark.parametrize("kind", SCHEMAS)
def test_it_is_a_schema(kind):
    meta = Draft202012Validator(Draft202012Validator.META_SCHEMA)
    assert meta.is_valid(validator(kind).schema)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_every_case_and_its_sheets_fit(case):
    data = load(case).data
    assert not errors("script", data)
    assert not [error for sheet in data["cast"] if isinstance(sheet, dict) for error in errors("sheet", sheet)]


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.yaml")), ids=lambda path: path.stem)
def test_every_example_fits(path):
    assert not errors(check_file(path).kind, load(path).data)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("sheet", "{name: 7, aspects: Vain, stunts: [Quick], skills: {Fight: Good}}"),
        ("script", "{rules: [house.yaml, {gear-aspects: {limit: 2}}], cast: [ines.yaml]}"),
        ("house-rules", "{base: dry-fate, aspects: 3, refresh: 2, conditions: [Weary], turn_order: fixed}"),
        ("house-rules", "{base: {core: {skill_cap: 5}}, skills: [Run], tracks: {a: [1, 2]}, pools: {Luck: 1, Doom: }}"),
    ],
)
def test_shorthands_fit(kind, text):
    assert not errors(kind, read_yaml(text, "f").data)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("sheet", "{aspects: [Vain]}"),
        ("sheet", "{name: Ines, aspcts: []}"),
        ("sheet", "{name: Ines, refresh: lots}"),
        ("sheet", "{name: Ines, aspects: [{text: Knife, gear: 3}]}"),
        ("script", "{rules: [cor]}"),
        ("script", "{steps: [{do: atack}]}"),
        ("script", "{steps: [{do: defend}]}"),
        ("script", "{steps: [{do: invoke, fit: splendid}]}"),
        ("script", "{steps: [{expect: {roll: {shift: 1}}}]}"),
        ("house-rules", "{refresh: 4}"),
        ("house-rules", "{base: duel}"),
        ("house-rules", "{base: core, pools: {Luck: {strat: 1}}}"),
    ],
)
def test_mistakes_do_not(kind, text):
    assert errors(kind, read_yaml(text, "f").data)
