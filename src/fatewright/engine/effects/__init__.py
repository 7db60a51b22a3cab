"""Changes to the table that many moves share. Each function records events on a `Play`."""
