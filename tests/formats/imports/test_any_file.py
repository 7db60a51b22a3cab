"""What holds for every import: it fits any rules, survives any damage, and has limits."""

import copy
import json
from random import Random

import pytest
from made_up import bring, fari, fari_scene, fatex_actor, filled_in, imported, official_actor, skill, text, tracker
from tables import Playing

from fatewright.engine.rules import load_rules
from fatewright.errors import Malformed
from fatewright.formats.imports import MOST_BYTES, read_import

FILES = (filled_in(), fari_scene(), official_actor(), fatex_actor())
NO_PLACE = {
    "core": [],
    "accelerated": [],
    "condensed": [],
    "dry-fate": ["skills", "stress tracks", "mild, moderate and severe consequences; those taken are kept as aspects"],
    "dnd-fate": ["skills", "stunts", "stress tracks"],
    "black-mirror": ["skills", "stunts"],
    "core,stress-free": ["stress tracks"],
}


@pytest.mark.parametrize("names", NO_PLACE)
def test_every_base_takes_every_file_and_says_what_it_has_no_place_for(names):
    rules, table = load_rules(names.split(",")), Playing(names.split(","), [])
    made = imported(filled_in(), rules)
    bring(table, made)
    said = [remark.partition("has no place for ")[2][:-1] for remark in made.report[0].remarks]
    assert list(filter(None, said)) == NO_PLACE[names]
    assert (table.of("Ines")["consequences"], table.points("Ines")) == (["Bruised"], 1)
    assert ("Stealth +3" in table.sheet("Ines").notes) == ("skills" in NO_PLACE[names])
    for data in FILES:
        bring(table, imported(data, rules))
    assert len(table.state.characters) == 6


def test_a_box_named_for_one_of_the_rules_conditions_marks_it():
    rules = ["core", "conditions"]
    data = fari({"Skills": [skill("Fight")], "Conditions": [tracker("ANGRY", "1", 1), text("Hungry", checked=False)]})
    table = Playing(rules, [])
    bring(table, imported(data, load_rules(rules)))
    assert (table.of("Ines")["conditions"], list(table.of("Ines")["tracks"])) == (["Angry"], ["physical", "mental"])


def test_our_own_sheet_keeps_as_notes_what_belongs_to_other_rules():
    made = read_import(b"name: Pip\ngood_at: [Lying, Running]", "pip.yaml", load_rules(["core"]))
    assert made.cast[0]["notes"] == "good_at: Lying; Running"
    assert made.report[0].remarks == ("Fate Core has no place for good_at.",)


def test_a_sheet_typed_any_way_is_the_same_sheet():
    clean = "name: Inés\nskills: {Fight: 3, Shoot: 3, Will: 3}\nrefresh: 2\ntracks: [{name: mental, marked: [1]}]"
    typed = 'NAME: Ine\u0301s\r\nSkills: {FIGHT: good, shoot: Good (+3), Will: "+3"}\r\nRefresh: "+2"\r\n'
    typed += "Tracks: {Name: MENTAL, Marked: 1}"
    assert read_import(typed.encode("utf-16"), "f").cast == read_import(clean.encode(), "f").cast


def test_long_text_survives_whole_in_the_notes():
    long = "word " * 200 + "end"
    (sheet,) = imported(fari({"Aspects": [text("High Concept", long)]})).cast
    assert (sheet["aspects"], sheet["notes"]) == ([long[:500]], f"Aspect: {long}")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_the_encoding_and_line_ends_do_not_matter(encoding):
    saved = json.dumps(filled_in() | {"name": "Inés"}, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert read_import(saved.encode(encoding), "f").cast == imported(filled_in() | {"name": "Inés"}).cast


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "empty"),
        (b'{"fariType": "character",\n"pages": [', "line 2: This is not whole JSON"),
        (b'{"fariType": "full"}', "no character or scene"),
        (b"[" * 100_000, "nested more than 60"),
        (b'{"pages":' + b"[" * 70 + b"]" * 70 + b"}", "nested more than 60"),
        (b'{"pages":[' + b"{}," * 2000 + b"{}]}", "over 2,000 entries"),
        (b"{aspects: Sly, tracks: [], pools: {luck: 1}}", "name: This is needed"),
        (b"\x89PNG\r\n\x1a\n\x00", "not text"),
        (b"PK\x03\x04", "Unpack it"),
        (b"base: core", "house rules"),
        (b"cast: [/etc/passwd]", "This is a script"),
        (b"name: Ines\nskils: {}", "line 2: skils: There is no such key. Did you mean “skills”"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_imported_says_why(data, said):
    with pytest.raises(Malformed, match=f"^file.*{said}"):
        read_import(data, "file")


def test_a_file_over_the_limit_is_refused_unread():
    with pytest.raises(Malformed, match="larger than 20 MB"):
        read_import(bytes(MOST_BYTES + 1), "file")


def places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        yield from places(value) if isinstance(value, dict | list) else ()


@pytest.mark.parametrize("rounds", [100, pytest.param(1500, marks=pytest.mark.slow)])
def test_whatever_becomes_of_a_field_the_rest_is_imported(rounds):
    odd = [None, True, -1, 10**30, 1.5, "", " ", "\ud800\0", "x" * 600, "<a", "#c1", "²", [], [[]], {}, [{}] * 40]
    rng, rules, refused = Random(1), load_rules(["core"]), []
    table = Playing(["core"], [])
    for _ in range(rounds):
        data = json.loads(json.dumps(rng.choice(FILES)))
        for holder, key in rng.sample(list(places(data))[3:], 4):
            holder[key] = copy.deepcopy(rng.choice(odd))
        try:
            bring(table, imported(data, rules, state=table.state))
            table.undo()
        except Malformed as error:
            refused.append(str(error))
    assert [said for said in refused if "Foundry file" not in said] == []


@pytest.mark.parametrize("item", [b"{},", b"[],", b"1,", b'{"a":{"a":{}}},'])
def test_too_many_values_are_refused_before_any_is_parsed(item, monkeypatch):
    monkeypatch.delattr(json, "loads")
    with pytest.raises(Malformed, match="over 1,000,000 values, or 250,000 lists and mappings"):
        read_import(b"[" + item * 1_000_001 + b"1]", "file")


def test_a_long_yaml_list_is_refused_where_it_passes_the_limit():
    with pytest.raises(Malformed, match=r"line 2001: .* over 2,000 items"):
        read_import(b"- {}\n" * 100_000, "file")


def test_a_stat_block_becomes_a_draft_at_a_mashup_table_and_is_named_at_any_other():
    newt = b"Marsh Newt\nTiny beast\nArmor Class 11\nHit Points 3\nSTR 3 DEX 12 CON 12 INT 1 WIS 9 CHA 3"
    table = Playing(["dnd-fate"], [])
    table.send(table.state.gm, **read_import(newt, "file", load_rules(["dnd-fate"]), state=table.state).command)
    table.keep_monster(monster="Marsh Newt")
    table.add_monsters(monster="Marsh Newt")
    assert table.of("Marsh Newt")["hit_points"] == 3
    with pytest.raises(Malformed, match=r"5e stat block \(Marsh Newt\)"):
        read_import(newt, "file", load_rules(["core"]))
