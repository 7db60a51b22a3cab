"""Scenes, zones, countdowns and sessions."""
