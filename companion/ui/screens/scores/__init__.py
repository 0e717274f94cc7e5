"""The scorecard of a game at the table."""
