"""The table, where rounds are entered."""
