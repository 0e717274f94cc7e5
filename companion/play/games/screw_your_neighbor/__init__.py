"""Screw your neighbor: one card each, one chance to swap it, and the lowest loses."""

from companion.play.engine import Engine
from companion.play.games.screw_your_neighbor import coach, guide
from companion.play.games.screw_your_neighbor.engine import NeighborDeal

ENGINE = Engine(NeighborDeal.dealt, NeighborDeal.laid_out, coach.choose, coach.advise, guide)
