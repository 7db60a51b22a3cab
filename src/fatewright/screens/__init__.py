"""What each seat is shown, before it is turned into HTML. Private."""
