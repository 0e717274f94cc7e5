"""How the app's players play Skittunnan, and what it advises a learner."""

from collections import Counter
from random import Random

from companion.play.advice import Advice
from companion.play.deal import Move
from companion.play.ring.engine import RingDeal

# Players who never vary can go round in circles though someone could go out.
_WHIM = 0.15


def choose(deal: RingDeal, random: Random) -> Move:
    return random.choice(deal.moves()) if random.random() < _WHIM else advise(deal).move


def advise(deal: RingDeal) -> Advice:
    """A hand that keeps a card of each suit can always follow."""
    moves = deal.moves()
    if len(moves) == 1:
        return Advice(moves[0], "only_move")
    held = Counter(card.suit for card in deal.hand)
    best = max(moves, key=lambda move: held[move.card.suit] if move.card else 0)
    choice_of_suits = len({move.card.suit for move in moves if move.card}) > 1
    return Advice(best, "longest_suit" if choice_of_suits else "any_of_the_suit")
