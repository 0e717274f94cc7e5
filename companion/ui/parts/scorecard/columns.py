"""Which players' columns the scorecard shows, and where."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from companion.scoring.table import Table

FIRST_COLUMN = 48

_NARROWEST = 31


@dataclass(frozen=True)
class Columns:
    """One page of players' columns.

    There are several if need be, so the rounds' own stays in view.
    """

    names: Mapping[int, str]
    seated: tuple[int, ...]
    shown: tuple[int, ...]
    width: float
    page: int
    pages: int

    @staticmethod
    def within(table: Table, width: float, page: int) -> "Columns":
        seated = tuple(seat.player for seat in table.seats)
        pages = ceil(len(seated) / ((width - FIRST_COLUMN) // _NARROWEST))
        page %= pages
        shown = seated[page * len(seated) // pages : (page + 1) * len(seated) // pages]
        return Columns(table.names, seated, shown, width, page, pages)

    @property
    def each(self) -> float:
        return (self.width - FIRST_COLUMN) / len(self.shown)

    def left(self, player: int) -> float:
        return FIRST_COLUMN + self.each * self.shown.index(player)
