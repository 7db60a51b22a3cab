"""A running game with people at it. It knows no HTTP and no HTML. Private."""
