"""The built-in bases and hacks, found through the same entry point as anyone else's. Private."""
