"""Home: the games in play, the games to start, and the latest results."""
