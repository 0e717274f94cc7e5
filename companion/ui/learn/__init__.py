"""Learning a game away from the table: its lesson, and practice."""
