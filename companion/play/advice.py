"""A move, and the reason for it."""

from dataclasses import dataclass

from companion.play.deal import Move


@dataclass(frozen=True)
class Advice:
    """A hint. Each game has its own reasons, and its own words for them."""

    move: Move
    reason: str
