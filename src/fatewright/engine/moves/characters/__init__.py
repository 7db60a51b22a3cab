"""Sheets, NPCs, the roster, and who plays whom."""
