"""A move, and the reason for it."""

from dataclasses import dataclass
from typing import Literal

from companion.play.deal import Move
from companion.play.neighbor.odds import Chances


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: Literal["only_move", "king", "odds", "longest_suit", "any_of_the_suit"]
    chances: Chances | None = None
