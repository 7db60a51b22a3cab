"""The command line: what it prints, where, and how it exits."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from fatewright.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for name, text in files.items():
            Path(f"{name}.yaml").write_text(text, encoding="utf-8")
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        return SimpleNamespace(code=stop.value.code, **capsys.readouterr()._asdict())

    return run


@pytest.mark.parametrize("command", ["serve", "play", "check", "rules", "roll", "monster", "schema"])
def test_every_command_has_help(run, command):
    done = run(command, "--help")
    assert (done.code, done.out.split()[:3]) == (0, ["Usage:", "fatewright", command])


def test_help_imports_nothing_heavy():
    code = "import sys, fatewright.cli; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"pydantic", "ruamel.yaml", "sqlalchemy", "starlette", "fatewright.engine"} & set(modules)


def test_play_prints_the_log(run):
    done = run("play", EXAMPLES / "gate.yaml")
    assert (done.code, done.err) == (0, "")
    assert "Ines invokes Smuggler of the Salt Road" in done.out


def test_play_prints_only_the_summary_as_json_and_warns_elsewhere(run):
    done = run("play", "s.yaml", "--json", s="cast: [{name: Ines, skills: {Fight: 7}}]")
    summary = json.loads(done.out)
    assert (done.code, summary["cast"]["Ines"]["fate_points"], summary["upper_hand"]) == (0, 3, None)
    assert done.err.startswith("Warning: s.yaml, line 1")


def test_play_exits_1_with_the_line_and_both_values(run):
    done = run("play", "s.yaml", s="cast: [{name: Ines}]\nsteps:\n- expect: {gm: {fate_points: 5}}")
    assert (done.code, done.err) == (1, "s.yaml, line 3: steps.1.expect.gm.fate_points: Expected 5, but found 1.\n")


@pytest.mark.parametrize("text", ["", "- a list", "steps: [{do: fly}]", "rules: [core, dry-fate]", "a: [", "rules: 3"])
def test_play_exits_2_for_a_file_that_it_cannot_read(run, text):
    done = run("play", "s.yaml", s=text)
    assert (done.code, done.out) == (2, "")
    assert done.err.startswith("s.yaml, line 1: ")


def test_a_seed_on_the_command_line_wins(run):
    script = "seed: 1\nsteps: [{do: throw, dice: 20d100}]"
    first, again, other = (run("play", "s.yaml", *seed, s=script).out for seed in ([], ["--seed", 1], ["--seed", 2]))
    assert first == again != other


@pytest.mark.parametrize(
    "text",
    [
        'cast: [{name: "\\e[2J[red]A\\u202e", skills: {"\\e]0;x\\a": 1}}]',
        'steps: [{do: "\\e[2J\\x9b\\ud800"}]',
        'steps: [{expect: {cast: {"\\e[2J": {}}}}]',
        '"\\e[2J": 1',
    ],
)
def test_text_from_a_file_cannot_drive_the_terminal(run, text):
    done = run("play", "s.yaml", s=text)
    assert "[2j" in (done.out + done.err).lower()
    assert (done.out + done.err).replace("\n", "").isprintable()


def test_an_old_code_page_does_not_stop_the_log():
    command = [sys.executable, "-c", "from fatewright.cli import main; main()", "play", EXAMPLES / "gate.yaml"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp437"}, check=True)
    assert b"fate points: 3 -> 2" in done.stdout


def test_rules_lists_the_bases_and_hacks(run):
    listing = json.loads(run("rules", "--json").out)
    assert listing["bases"][0]["settings"]["dice"]["default"] == "4df"
    assert "duel" in [hack["name"] for hack in listing["hacks"]]
    assert "dry-fate" in run("rules").out


def test_rules_gives_each_rule_of_a_combination_its_source(run):
    resolved = json.loads(run("rules", "--rules", "Core, duel,{gear-aspects: {limit: 2}}", "--json").out)
    assert {rule["source"] for rule in resolved["rules"]} == {"core", "duel", "gear-aspects"}
    assert {part["name"]: part["settings"] for part in resolved["parts"]}["gear-aspects"]["limit"] == 2


def test_a_house_rules_file_stands_for_the_base(run):
    done = run("rules", "--rules", "house.yaml,duel", house="base: core\nname: Our Game\nrefresh: 5")
    assert done.out.startswith("Fate Core · Our Game · ")
    assert "It starts at 5." in done.out


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("dry-fate,stress-free", "Stress-Free cannot be played with Dry Fate"),
        ("core,dry-fate", "Fate Core and Dry Fate are each a base"),
        ("core,dual", "Did you mean “duel”?"),
        ("duel", "need a base"),
        ("", "need a base"),
        ("gone.yaml", "no such file"),
    ],
)
def test_a_combination_that_cannot_work_exits_2(run, rules, words):
    done = run("rules", "--rules", rules)
    assert (done.code, done.out) == (2, "")
    assert words in done.err


def test_roll(run):
    rolled = json.loads(run("roll", "4dF", "-1", "--seed", 3, "--json").out)
    assert rolled["total"] == sum(rolled["dice"][0]["faces"]) - 1
    assert rolled["ladder"] in run("roll", "4dF-1", "--seed", 3).out
    bad = run("roll", "4dX")
    assert (bad.code, "Write it like 4dF+2" in bad.err) == (2, True)


def test_check_knows_each_kind_of_file(run):
    done = run("check", "--json", *(EXAMPLES / f"{name}.yaml" for name in ("ines", "gate", "salt-and-iron")))
    assert (done.code, [file["kind"] for file in json.loads(done.out)]) == (0, ["sheet", "script", "house-rules"])


def test_check_goes_on_past_a_bad_file(run):
    done = run("check", "a.yaml", "gone.yaml", "b.yaml", a="name: A\nskils: {}\nrefresh: x", b="name: B")
    assert (done.code, done.out) == (2, "b.yaml: ok (sheet; core)\n")
    assert [line.split(": ")[0] for line in done.err.splitlines()] == ["a.yaml, line 2", "a.yaml, line 3", "gone.yaml"]


def test_check_finds_the_rules_that_a_sheet_fits_unless_told(run):
    sheet = "name: A\naspects: [{text: Thief, competence: 3}]"
    assert run("check", "a.yaml", a=sheet).out == "a.yaml: ok (sheet; dry-fate)\n"
    told = run("check", "a.yaml", "--rules", "core")
    assert (told.code, "It needs dry-fate" in told.err) == (0, True)


def test_schema(run):
    assert json.loads(run("schema", "sheet").out)["title"] == "Fatewright sheet"
    assert run("schema", "campaign").code == 2
