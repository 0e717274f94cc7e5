"""Who stands where. Every ranking of a game's players comes from here."""

from bisect import bisect_left
from collections.abc import Iterable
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
    """In seat order, as the table stands. Equals share a place: 1, 2, 2, 4."""
    ranks = [scoring_of(table.definition).rank(table, seat) for seat in table.seats]
    ordered = sorted(ranks)
    return [
        Standing(seat, seat.score, bisect_left(ordered, rank) + 1)
        for seat, rank in zip(table.seats, ranks, strict=True)
    ]


def final_standings(table: Table) -> list[Standing]:
    """Nobody has a place unless the game is finished."""
    rows = standings(table)
    return rows if table.status == "finished" else [row._replace(place=None) for row in rows]


def ranked(rows: Iterable[P]) -> list[P]:
    """The best first. Equals, and those with no place, keep their order."""
    return sorted(rows, key=lambda row: row.place or 0)


def leaders(rows: Iterable[P]) -> list[P]:
    return [row for row in rows if row.place == 1]
