"""The figures that the manual quotes for dice and rules are what their commands print."""

import re
import shlex
from pathlib import Path

import pytest

from fatewright.cli import main

ROOT = Path(__file__).parents[2]
PAGES = ("gms/house-rules.md", "gms/odds.md", "rules/hacks.md", "rules/black-mirror.md")


def shown(page):
    """Each command on a page, with the lines under it. Bots, and fights with fate points, are slow."""
    for block in re.findall(r"```console\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL):
        for example in block.split("$ fatewright ")[1:]:
            command, *lines = example.splitlines()
            slow = "--runs" in command or "--fate-points" in command
            yield pytest.param(command, lines, id=command, marks=[pytest.mark.slow] * slow)


@pytest.mark.parametrize(("command", "lines"), [example for page in PAGES for example in shown(page)])
def test_a_command_prints_what_its_page_shows(command, lines, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    with pytest.raises(SystemExit) as stop:
        main(shlex.split(command))
    printed = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert (stop.value.code, bool(printed)) == (0, True)
    assert [line for line in lines if line.split() not in printed] == []
