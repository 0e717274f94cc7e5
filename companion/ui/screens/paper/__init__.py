"""A result from paper."""
