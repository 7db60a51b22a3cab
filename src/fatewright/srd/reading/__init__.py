"""Stat blocks in any form that a GM brings."""
