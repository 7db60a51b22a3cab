"""A table for the Fate role-playing game that knows the rules."""

from importlib import import_module
from typing import TYPE_CHECKING

from fatewright.errors import Ambiguous, FatewrightError, Malformed, NotFound, Refused

if TYPE_CHECKING:
    from fatewright._api import Move, Table

__all__ = ["Ambiguous", "FatewrightError", "Malformed", "Move", "NotFound", "Refused", "Table"]

if not TYPE_CHECKING:  # A type checker would take every misspelt name for one of these.

    def __getattr__(name):
        # The engine is slow to import, and `fatewright --help` has no use for it.
        if name in __all__:
            return getattr(import_module("fatewright._api"), name)
        raise AttributeError(f"module 'fatewright' has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
