"""The ladder and the dice. Private."""
