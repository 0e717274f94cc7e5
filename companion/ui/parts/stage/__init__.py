"""A made-up table, for a lesson or for practice."""
