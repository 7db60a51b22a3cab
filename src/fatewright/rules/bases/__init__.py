"""Bases: a game has exactly one."""
