"""Games on disk. Private."""
