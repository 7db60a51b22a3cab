"""Every script in tests/cases does as written."""

from pathlib import Path

import pytest

from fatewright.formats.files import load
from fatewright.formats.scripts import read_script

CASES = sorted((Path(__file__).parent / "cases").glob("*.yaml"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_the_script_does_as_written(case):
    faults = read_script(load(case), case.parent).play()
    assert not faults, "\n".join(map(str, faults))
