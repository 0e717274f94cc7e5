"""Which games to look at."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, NamedTuple

from companion.history.dates import evening_of
from companion.history.roster import Roster
from companion.history.seasons import Season
from companion.history.summary import Summary


class Span(NamedTuple):
    """Two dates, and the days between them."""

    first_day: date
    last_day: date


Period = Literal["ever", "30 days", "12 months"] | int | Span | Season

_DAYS = {"30 days": 30, "12 months": 365}


@dataclass(frozen=True)
class Filter:
    """A choice of games.

    `player` is a person's id and `game` a key. A `period` that is a number is a year.
    """

    player: str | None = None
    game: str | None = None
    period: Period = "ever"

    def span(self, today: date) -> Span:
        match period := self.period:
            case "ever":
                return Span(date.min, date.max)
            case int():
                return Span(date(period, 1, 1), date(period, 12, 31))
            case str():
                return Span(today - timedelta(_DAYS[period] - 1), today)
        return Span(period.first_day, period.last_day)

    def lets_through(self, game: Summary, roster: Roster, span: Span) -> bool:
        if self.game not in (None, game.game):
            return False
        if self.period != "ever" and not span[0] <= evening_of(game.played_at) <= span[1]:
            return False
        if isinstance(self.period, Season) and not self.period.has(game, roster):
            return False
        return self.player is None or any(
            roster.identity(result.person) == self.player for result in game.results
        )
