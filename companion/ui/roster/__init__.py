"""The known players, and each one's record."""
