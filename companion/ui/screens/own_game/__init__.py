"""Making and changing a game of the user's own."""
