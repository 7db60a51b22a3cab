"""Alembic's scripts: one for each format, whose number is its revision."""
