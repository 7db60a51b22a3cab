"""State, events, and how an event changes state. Private."""
