"""One night."""
