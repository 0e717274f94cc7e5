"""A guest with no game to see."""
