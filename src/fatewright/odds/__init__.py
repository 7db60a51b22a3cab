"""Odds for any rules, worked out from the same parts that run the table."""
