"""The known players."""
