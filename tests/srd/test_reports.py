"""Files that GMs brought, with what `fatewright monster FILE --json` must print for each."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from fatewright.cli import app

REPORTS = Path(__file__).parent / "reports"
EXPECTED = json.loads((REPORTS / "expected.json").read_bytes())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_reported_file_is_read(name):
    result = CliRunner().invoke(app, ["monster", str(REPORTS / name), "--json"])
    assert result.exit_code == 0
    assert [pattern for pattern in EXPECTED[name]["must_match"] if not re.search(pattern, result.stdout)] == []
    assert [pattern for pattern in EXPECTED[name]["must_not_match"] if re.search(pattern, result.stdout)] == []
