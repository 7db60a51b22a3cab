"""Rules that several bases share."""
