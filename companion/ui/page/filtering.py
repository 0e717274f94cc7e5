"""Which games a page is looking at."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from companion.history.filters import Filter
from companion.history.seasons import Season
from companion.keeper.keeper import Keeper


class Filtering:
    """The filter that History, Statistics and a player's record share."""

    def __init__(self, keeper: Keeper, redraw: Callable[[], None]) -> None:
        self._keeper, self._redraw = keeper, redraw
        self._chosen = Filter()

    @property
    def chosen(self) -> Filter:
        """A player who has since been merged is followed, and so is a season that has changed."""
        player, period = self._keeper.roster.player(self._chosen.player or ""), self._chosen.period
        if isinstance(period, Season):
            period = self._keeper.seasons.find(period.id) or "ever"
        return replace(self._chosen, player=player.id if player else None, period=period)

    def choose(self, **changes: Any) -> None:
        self._chosen = replace(self._chosen, **changes)
        self._redraw()

    def clear(self) -> None:
        self._chosen = Filter()
        self._redraw()
