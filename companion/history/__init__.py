"""Players, nights and finished games, seen across games. No I/O."""
