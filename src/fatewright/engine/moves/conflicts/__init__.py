"""Conflicts, contests and challenges."""
