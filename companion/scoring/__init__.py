"""Seats, the dealer and the log of a game, replayed to standings. No I/O."""
