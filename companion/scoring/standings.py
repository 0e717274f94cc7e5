"""Who stands where. Every ranking of a game's players comes from here."""

from bisect import bisect_left
from collections.abc import Iterable
from math import inf
from typing import NamedTuple, Protocol, TypeVar

from companion.scoring.rules import scoring_of
from companion.scoring.table import Seat, Table


class Standing(NamedTuple):
    """A row of the standings: who, their score and their place."""

    seat: Seat
    score: int
    place: int | None


class Placed(Protocol):
    """A row with a place, at a table or in the history."""

    @property
    def place(self) -> int | None: ...


P = TypeVar("P", bound=Placed)


def standings(table: Table) -> list[Standing]:
    """In seat order, as the table stands. Equals share a place: 1, 2, 2, 4.

    Whoever has taken no part has none.
    """
    rank = scoring_of(table.definition).rank
    ranks = {seat.player: rank(table, seat) for seat in table.contenders}
    ordered = sorted(ranks.values())
    places = {player: bisect_left(ordered, own) + 1 for player, own in ranks.items()}
    return [Standing(seat, seat.score, places.get(seat.player)) for seat in table.seats]


def final_standings(table: Table) -> list[Standing]:
    """Nobody has a place unless the game is finished."""
    rows = standings(table)
    return rows if table.status == "finished" else [row._replace(place=None) for row in rows]


def ranked(rows: Iterable[P]) -> list[P]:
    """The best first. Those with no place come last, and equals keep their order."""
    return sorted(rows, key=lambda row: row.place or inf)


def leaders(rows: Iterable[P]) -> list[P]:
    return [row for row in rows if row.place == 1]
