"""One package for each idea of the game, with its commands, its offers and its lines in the log."""
