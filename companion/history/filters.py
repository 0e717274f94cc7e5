"""Which games to look at."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from companion.history.dates import evening_of
from companion.history.roster import Roster
from companion.history.summary import Summary

Period = Literal["ever", "30 days", "12 months"] | int

_DAYS = {"30 days": 30, "12 months": 365}


@dataclass(frozen=True)
class Filter:
    """A choice of games.

    `player` is a person's id and `game` a key. A `period` that is a number is a year.
    """

    player: str | None = None
    game: str | None = None
    period: Period = "ever"

    def first_day(self, today: date) -> date:
        if isinstance(self.period, int):
            return date(self.period, 1, 1)
        return today - timedelta(_DAYS[self.period] - 1) if self.period in _DAYS else date.min

    def lets_through(self, game: Summary, roster: Roster, today: date) -> bool:
        if self.game not in (None, game.game):
            return False
        if self.period != "ever":
            last_day = date(self.period, 12, 31) if isinstance(self.period, int) else today
            if not self.first_day(today) <= evening_of(game.played_at) <= last_day:
                return False
        return self.player is None or any(
            roster.identity(result.person) == self.player for result in game.results
        )
