"""What can stand in a player's column."""

import re
from typing import Literal, NamedTuple

from companion.exchange.faults import Fault, Unreadable


class Bid(NamedTuple):
    """A bid and the tricks taken, written as 3/2."""

    bid: int
    tricks: int


class NotWhole(ValueError):
    """A number with a fraction."""


# None is a blank or a dash. A number of crosses is as many lives lost.
Cell = int | Bid | Literal["won", "out", "x", "xx"] | None

# Scores are whole, so three digits after a point or a comma are thousands.
_NUMBER = re.compile(r"([+-]?(?:[1-9][0-9]{0,2}[.,\s][0-9]{3}|[0-9]{1,7}))(?:[.,]0*)?(?: ?m)?")
_FRACTION = re.compile(r"[+-]?[0-9]{0,7}(?:[.,][0-9]+|[½¼¾])")
# With no plus in it, 3-1 could as well be a match's result or a date.
_SUM = re.compile(r"(?=.+\+)[+-]?[0-9]{1,7}(?:[+-][0-9]{1,7})+")
_BID = re.compile(r"(-?[0-9]{1,3})/(-?[0-9]{1,3})")
_PLACE = re.compile(r"([1-9][0-9]?)(?:st|nd|rd|th|:[ae])")
_LOST = ("l", "lost", "loss")
_DASHES = str.maketrans("\u2010\u2011\u2012–\u2014\u2212\u00d7", "------x")
_WORDS: dict[str, Cell] = {"": None, "-": None, "w": "won", "v": "won", "x": "x", "xx": "xx"}
_WORDS |= {"out": "out", "ute": "out"}


def read_cell(written: str) -> Cell:
    """Raises `ValueError`."""
    plain = written.casefold().translate(_DASHES).removeprefix("'")
    if (word := plain.replace(" ", "")) in _WORDS:
        return _WORDS[word]
    if number := _NUMBER.fullmatch(plain):
        return int(re.sub(r"[.,\s]", "", number[1]))
    if _SUM.fullmatch(word):
        return sum(map(int, re.findall(r"[+-]?[0-9]+", word)))
    if bid := _BID.fullmatch(word):
        return Bid(int(bid[1]), int(bid[2]))
    raise (NotWhole if _FRACTION.fullmatch(word) else ValueError)(written)


def cell_of(written: str, row: int, player: str) -> Cell:
    """Raises `Unreadable`."""
    try:
        return read_cell(written)
    except ValueError as error:
        fault = Fault.NOT_WHOLE if isinstance(error, NotWhole) else Fault.BAD_CELL
        raise Unreadable(fault, row=row, player=player, text=written[:40]) from None


def place_in(written: str) -> int | None:
    """Of 2nd, or 2:a. A plain number is a score."""
    found = _PLACE.fullmatch(written.casefold())
    return int(found[1]) if found else None


def is_an_outcome(written: str) -> bool:
    """Whether it can only be how a whole game went for someone."""
    return written.casefold() in _LOST or place_in(written) is not None


def is_cell(written: str) -> bool:
    """Whether it is meant as a score, whole or not."""
    try:
        read_cell(written)
    except ValueError as error:
        return isinstance(error, NotWhole)
    return True
