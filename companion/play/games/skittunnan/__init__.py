"""Skittunnan: draw from the ring until the suit is hit, then get rid of the hand."""

from companion.play.engine import Engine
from companion.play.games.skittunnan import coach, guide
from companion.play.games.skittunnan.engine import RingDeal

ENGINE = Engine(RingDeal.dealt, RingDeal.laid_out, coach.choose, coach.advise, guide)
