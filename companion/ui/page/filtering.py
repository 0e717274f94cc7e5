"""Which games a page is looking at."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion.history.filters import Filter
from companion.keeper.keeper import Keeper


class Filtering:
    """The filter that History, Statistics and a player's record share."""

    def __init__(self, keeper: Keeper, redraw: Callable[[], None]) -> None:
        self._keeper, self._redraw = keeper, redraw
        self._chosen = Filter()

    @property
    def chosen(self) -> Filter:
        """A player who has since been merged is followed."""
        player = self._chosen.player
        return replace(self._chosen, player=player and self._keeper.roster.identity(player))

    def choose(self, **changes: Any) -> None:
        self._chosen = replace(self._chosen, **changes)
        self._redraw()

    def clear(self) -> None:
        self._chosen = Filter()
        self._redraw()
