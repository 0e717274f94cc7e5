"""A game's rulebook."""
