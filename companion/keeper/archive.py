"""Looking back: nights and statistics."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from heapq import merge
from itertools import count, islice, takewhile

from companion.history.dates import next_in_line
from companion.history.filters import Filter
from companion.history.nights import Night, nights
from companion.history.roster import Roster
from companion.history.seasons import Season, SeasonTable, season_table
from companion.history.statistics import Statistics, statistics
from companion.history.summary import Summary, summarize
from companion.scoring.game import Game
from companion.store.store import Store

_NIGHTS_AT_A_TIME = 30


class Archive:
    """The games as nights, read no further back than is asked and held until `games_changed`."""

    def __init__(
        self,
        store: Store,
        unfinished: Callable[[], Iterable[Game]],
        now: Callable[[], datetime],
    ) -> None:
        self._store, self._unfinished, self._now = store, unfinished, now
        self.games_changed()

    def games_changed(self) -> None:
        self._nights: tuple[list[Night], Iterator[Night]] | None = None
        self._statistics: tuple[object, Statistics] | None = None
        self._tables: dict[Season, tuple[Roster, SeasonTable]] = {}

    def games(self) -> Iterator[Summary]:
        """All of them, deleted ones too, newest first."""
        unfinished = sorted(map(summarize, self._unfinished()), key=_played_at, reverse=True)
        return merge(unfinished, self._store.games.ended(), key=_played_at, reverse=True)

    def free_moment(self, at: datetime) -> datetime:
        """`at`, or just after the games that were given that time before."""
        times = (game.played_at for game in self.games())
        return next_in_line(at, takewhile(lambda moment: moment >= at, times))

    def years(self) -> list[int]:
        return self._store.games.years()

    def nights(self) -> Iterator[Night]:
        """Newest first. A game in which nothing was played belongs to none."""
        if self._nights is None:
            self._nights = [], nights(filter(_is_part_of_a_night, self.games()))
        read, unread = self._nights
        for index in count():
            if index == len(read):
                read.extend(islice(unread, 1))
            if index == len(read):
                return
            yield read[index]

    async def read_ahead(self) -> None:
        """Reads it all a little at a time, so that the statistics need not wait for that."""
        for _ in islice(self.nights(), None, None, _NIGHTS_AT_A_TIME):
            await asyncio.sleep(0.001)

    def night_of(self, game_id: str) -> Night | None:
        return next((n for n in self.nights() if game_id in n.ids), None)

    def browse(self, wanted: Filter, roster: Roster) -> Iterator[tuple[Night, list[Summary]]]:
        span = wanted.span(self._now().date())
        for night in takewhile(lambda n: n.ended_at.date() >= span.first_day, self.nights()):
            if games := [g for g in night.games if wanted.lets_through(g, roster, span)]:
                yield night, games

    def matching(self, wanted: Filter, roster: Roster) -> list[Summary]:
        """Oldest first."""
        return [game for _, games in self.browse(wanted, roster) for game in games][::-1]

    def statistics(self, wanted: Filter, roster: Roster) -> Statistics:
        key = wanted, roster, self._now().date()
        if self._statistics is None or self._statistics[0] != key:
            self._statistics = key, statistics(self.matching(wanted, roster), roster)
        return self._statistics[1]

    def table_of(self, season: Season, roster: Roster) -> SeasonTable:
        if (held := self._tables.get(season)) is None or held[0] is not roster:
            nights = [games for _, games in self.browse(Filter(period=season), roster)]
            held = self._tables[season] = roster, season_table(season, nights[::-1], roster)
        return held[1]

    def games_played(self) -> dict[str, Mapping[str, str]]:
        """Their names by key, the latest first."""
        return {game.game: game.names for night in self.nights() for game in night.games}

    def versions_of(self, game: Game) -> list[Summary]:
        """Itself too."""
        return [other for other in self.games() if other.original == game.setup.original]


def _played_at(game: Summary) -> datetime:
    return game.played_at


def _is_part_of_a_night(game: Summary) -> bool:
    return game.shelf != "deleted" and (game.has_scores or game.counts)
