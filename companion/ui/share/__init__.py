"""A shared table: the host's codes, and what guests see."""
