"""What a base or hack is and may touch: hooks, slots, the ruleset, a command being decided, offers and views."""
