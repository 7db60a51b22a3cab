"""YAML as people save it."""

import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fatewright import Malformed
from fatewright.formats.files import load, load_linked, read_yaml

TEXT = "name: Inès\naspects:\n  - Smuggler’s Luck\n  - Vain\nskills: {Fight: 3}\n"
DATA = {"name": "Inès", "aspects": ["Smuggler’s Luck", "Vain"], "skills": {"Fight": 3}}


def problem(data):
    with pytest.raises(Malformed) as caught:
        read_yaml(data, "f.yaml")
    (found,) = caught.value.problems
    assert found.file == "f.yaml"
    return found


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_any_usual_encoding_and_line_ending_reads_the_same(encoding, ending):
    document = read_yaml(TEXT.replace("\n", ending).encode(encoding), "f.yaml")
    assert document.data == DATA
    assert document.line(("aspects", 1)) == 4


@pytest.mark.parametrize(
    "text",
    [
        f"```yaml\n{TEXT}```\n",
        f"---\n{TEXT}---\n",
        TEXT.replace("  ", "\xa0\xa0"),
        TEXT.replace("\n", "\t\n"),
        TEXT + "\x1a",
        json.dumps(DATA, indent="\t"),
    ],
    ids=["fenced", "dashes", "no-break spaces", "trailing tabs", "end-of-file mark", "json"],
)
def test_pasted_text_reads_the_same(text):
    assert read_yaml(text, "f.yaml").data == DATA


def test_only_what_reads_back_as_written_is_a_number():
    data = read_yaml("[no, 007, +000, 1.10, 1e3, 2024-01-02, 12:30, +3, -1, 0.5, '4', True, ~]", "f.yaml").data
    assert data == ["no", "007", "+000", "1.10", "1e3", "2024-01-02", "12:30", 3, -1, 0.5, "4", True, None]


def test_an_emoji_escaped_by_json_is_whole():
    assert read_yaml(json.dumps({"🎲": "Lucky 🎲"}), "f.json").data == {"🎲": "Lucky 🎲"}


def test_aliases_and_merges_are_copied():
    first, second = read_yaml("- &guard {name: A, npc: fair}\n- {<<: *guard, name: B}", "f.yaml").data
    assert (first, second) == ({"name": "A", "npc": "fair"}, {"name": "B", "npc": "fair"})


def test_a_path_finds_its_line_in_any_case_or_else_its_holder():
    document = read_yaml("# Ines\nName: Ines\nFate Points: 2\naspects:\n  text: Vain\n", "f.yaml")
    assert document.line(("fate_points",)) == 3
    assert document.line(("aspects", 0, "text")) == 5
    assert document.line(("refresh",)) == 2


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("data", "line", "words"),
    [
        ("name: A\nnpc: fair\nname: B\n", 3, "here and on line 1"),
        ("a:\n\tb: 1\n", 2, "spaces, not tabs"),
        ("a: 1\nb: [1, 2\nc: 3\n", 2, "Close the bracket"),
        ('a: 1\nb: "open\nc: 3\n', 2, "Close the quote"),
        ("a: 1\nb: Wanted: Dead\n", 2, "quote any text"),
        ('a: "C:\\games"\n', 1, "single quotes"),
        ("a:\n  - Public Enemy #1\n", 2, "short at the #"),
        ("a: *Star*\n", 1, "put it in quotes"),
        ("a: &a [*a]\n", 1, "refers to nothing"),
        ("a: 1\nb: !!python/name:os.getcwd x\n", 2, "YAML tag"),
        ("a: 1\n---\nb: 2\n", 3, "second document"),
        ("{{a: 1}}", 1, "key must be plain text"),
        ("a: 1\nb: \x1b[2J\n", 2, "U+001B"),
        (b"PK\x03\x04\x81", 1, "plain text"),
        ("[" * 5000, 1, "nested more than"),
        (BOMB, 6, "fewer aliases"),
        (b"#" * 1_000_001, None, "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 24 else "",
)
def test_a_mistake_names_its_line_and_the_fix(data, line, words):
    found = problem(data)
    assert found.line == line
    assert words in found.message


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*"[]{}:,-?&*!|>'\"%#\\a1 \n\t\x85\u2028", "<<", "---", "%YAML 1.", "\\U", ": "])))
def test_any_text_is_read_or_explained(pieces):
    try:
        outcome = read_yaml("".join(pieces), "f.yaml").name
    except Malformed as error:
        outcome = error.problems[0].file
    assert outcome == "f.yaml"


def test_a_missing_file_and_a_folder_are_explained(tmp_path):
    with pytest.raises(Malformed, match=r"gone\.yaml: There is no such file"):
        load(tmp_path / "gone.yaml")
    with pytest.raises(Malformed, match="This is a folder"):
        load(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="There are no named pipes here.")
def test_a_file_cannot_name_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    with pytest.raises(Malformed, match="not an ordinary file"):
        load_linked("pipe.yaml", tmp_path)
