"""Whether nobody can ever go out, however the hands are played.

Rank plays no part, so a hand or a pile is searched as a string with a letter for each card's suit.
"""

from collections.abc import Iterator, Sequence

from companion.play.cards import Cards


def is_stuck(hands: Sequence[Cards], pile: Cards) -> bool:
    """For a round whose ring is gone. `hands` are in turn order, from whoever plays now."""
    start = tuple(_suits(tuple(sorted(hand))) for hand in hands), _suits(pile)
    seen, unexplored = {start}, [start]
    while unexplored:
        (hand, *others), laid = unexplored.pop()
        for left, then_laid in _turns(hand, laid):
            if hand and not left:
                return False
            if (position := ((*others, left), then_laid)) not in seen:
                seen.add(position)
                unexplored.append(position)
    return True


def _suits(held: Cards) -> str:
    return "".join(card.suit[0] for card in held)


def _turns(hand: str, pile: str) -> Iterator[tuple[str, str]]:
    """The hand and the pile after each turn that can be played."""
    leads = [suit for suit in dict.fromkeys(hand) if not pile or suit == pile[-1]]
    if not leads:
        yield "".join(sorted(hand + pile[-1:])), pile[:-1]
    for first in leads:
        rest = hand.replace(first, "", 1)
        for second in dict.fromkeys(rest) or [""]:
            yield rest.replace(second, "", 1), pile + first + second
