"""A table for the Fate role-playing game that knows the rules."""

from fatewright._api import Table

__all__ = ["Table"]
