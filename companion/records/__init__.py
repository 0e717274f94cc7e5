"""The stored JSON forms, their version and their checks. No I/O."""
