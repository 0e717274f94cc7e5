"""The host's codes for a shared table."""
