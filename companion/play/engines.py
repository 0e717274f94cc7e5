"""The games that can be taught. A lesson in `seeds/lessons` names its engine."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeVar

from companion.play.advice import Advice
from companion.play.deal import Deal, Layout, Move, Order
from companion.play.guide import Guide
from companion.play.neighbor import coach as neighbor_coach
from companion.play.neighbor import guide as neighbor_guide
from companion.play.neighbor.engine import NeighborDeal
from companion.play.ring import coach as ring_coach
from companion.play.ring import guide as ring_guide
from companion.play.ring.engine import RingDeal
from companion.scoring.options import Options

D = TypeVar("D", bound=Deal)

EngineName = Literal["neighbor", "ring"]


@dataclass(frozen=True)
class Engine(Generic[D]):
    """`choose` is how the app's own players move; `advise` is the hint for a learner."""

    dealt: Callable[[Order, Options, Random], D]
    laid_out: Callable[[Order, Options, Layout], D]
    choose: Callable[[D, Random], Move]
    advise: Callable[[D], Advice]
    guide: Guide


ENGINES: dict[EngineName, Engine[Any]] = {
    "neighbor": Engine(
        NeighborDeal.dealt,
        NeighborDeal.laid_out,
        neighbor_coach.choose,
        neighbor_coach.advise,
        neighbor_guide,
    ),
    "ring": Engine(
        RingDeal.dealt, RingDeal.laid_out, ring_coach.choose, ring_coach.advise, ring_guide
    ),
}
