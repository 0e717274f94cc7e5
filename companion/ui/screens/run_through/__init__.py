"""A round played out for the whole table to watch."""
