"""The four actions, and a roll from its declaring to its close."""
