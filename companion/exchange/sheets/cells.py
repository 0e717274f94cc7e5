"""What can stand in a player's column."""

import re
from typing import Literal

# None is a blank or a dash. A number of crosses is as many lives lost.
Cell = int | Literal["won", "out", "x", "xx"] | None

# Scores are whole, so three digits after a point or a comma are thousands.
_NUMBER = re.compile(r"([+-]?(?:[1-9][0-9]{0,2}[.,\s][0-9]{3}|[0-9]{1,7}))(?:[.,]0*)?(?: ?m)?")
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
    raise ValueError(written)


def is_cell(written: str) -> bool:
    try:
        read_cell(written)
    except ValueError:
        return False
    return True
