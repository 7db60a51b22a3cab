"""The list of rules as a script or the command line gives it."""

from collections.abc import Sequence
from pathlib import Path

from fatewright.engine.ruleset import RulesEntry, Ruleset


def read_rules(given: str | Sequence[RulesEntry], folder: Path) -> Ruleset:
    entries = [name.strip() for name in given.split(",") if name.strip()] if isinstance(given, str) else given
    return Ruleset(entries)
