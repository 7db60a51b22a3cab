"""The game itself: its rules, its name, its GM, and its lines and veils."""
