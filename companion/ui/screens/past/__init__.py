"""A past game."""
