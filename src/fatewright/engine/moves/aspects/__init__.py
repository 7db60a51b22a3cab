"""Aspects, invokes and compels."""
