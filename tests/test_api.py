"""The Python API, and the examples."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import fatewright
from fatewright import Malformed, NotFound, Table
from fatewright.formats.files import load
from fatewright.formats.scripts import read_script

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.fixture
def ines():
    return Table("core", [EXAMPLES / "ines.yaml"], seed=1)


def test_every_public_name_is_there():
    assert all(getattr(fatewright, name).__name__ == name for name in dir(fatewright))
    assert not hasattr(fatewright, "Tabel")


def test_a_command_is_a_method_a_name_or_a_mapping(ines):
    ines.add_aspect(text="Fog")
    ines.do("add_aspect", text="Rain")
    ines.do({"do": "add_aspect", "text": "Mud"}, text="Ice")
    assert list(ines.summary()["aspects"])[-3:] == ["Fog", "Rain", "Ice"]


def test_an_error_says_what_to_do_and_changes_nothing(ines):
    before = ines.summary()
    with pytest.raises(AttributeError, match="Did you mean “attack”"):
        ines.atack()
    with pytest.raises(Malformed, match="Did you mean “using”"):
        ines.overcome(by="Ines", usin="Stealth")
    with pytest.raises(NotFound, match="Did you mean “Ines”"):
        ines.overcome(by="Inez")
    assert ines.summary() == before


def test_offers_give_prices_and_reasons_and_can_be_played(ines):
    def invoke():
        return next(move for move in ines.offers() if move.command["do"] == "invoke" and move.price)

    ines.overcome(by="Ines", dice=0, difficulty=3)
    assert (invoke().price, invoke().blocked) == (1, None)
    ines.do(played := invoke().command)
    assert ines.summary()["roll"]["total"] == 2
    assert next(move.blocked for move in ines.offers() if move.command == played)


def test_the_log_leaves_out_what_was_undone(ines):
    ines.add_aspect(text="Fog")
    ines.undo()
    assert "Fog" not in " ".join(ines.log())


def test_the_python_example(capsys):
    runpy.run_path(str(EXAMPLES / "lockpicking.py"))
    assert capsys.readouterr().out.endswith("Outcome: success\n")


@pytest.mark.parametrize("name", ["gate", "salt-and-iron-test"])
def test_an_example_script(name):
    script = read_script(load(EXAMPLES / f"{name}.yaml"), EXAMPLES)
    assert (script.play(), script.warnings) == ([], [])


def test_a_separate_package_adds_a_hack(tmp_path):
    def fatewright(*arguments, **environment):
        command = [sys.executable, "-c", "from fatewright.cli import main; main()", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment, check=False)

    package, site = shutil.copytree(EXAMPLES / "two-boxes", tmp_path / "package"), str(tmp_path / "site")
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *offline, "--target", site, package], check=True)
    assert "No base or hack called “two-boxes”" in fatewright("play", package / "two-boxes.yaml").stderr
    played = fatewright("play", package / "two-boxes.yaml", PYTHONPATH=site)
    assert (played.returncode, played.stderr) == (0, "")
    assert "no stress boxes to mark" in fatewright("rules", "--rules", "dry-fate,two-boxes", PYTHONPATH=site).stderr
