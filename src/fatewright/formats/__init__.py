"""Files that people type or save. Private."""
