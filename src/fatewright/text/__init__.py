"""Words for people. Private."""
