"""The rulebook, and one rule at a time."""
