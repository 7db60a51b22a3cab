"""Hacks: a game has any number."""
