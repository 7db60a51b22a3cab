"""The built-in bases and hacks, written against `fatewright.kit` like anyone else's. Private."""
