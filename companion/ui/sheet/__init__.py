"""The score sheet, and correcting what is on it."""
