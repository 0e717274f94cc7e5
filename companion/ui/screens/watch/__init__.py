"""A watcher's table."""
