"""The bookkeeping that commands and parts share. Each function records events on a `Play`."""
