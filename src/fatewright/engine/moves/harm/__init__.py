"""Hits, stress, consequences and recovery."""
