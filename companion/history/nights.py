"""Games fall into nights by the silences between them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from companion.history.dates import NIGHT_GAP, date_of
from companion.history.league import League, Rung, ladder
from companion.history.roster import Roster
from companion.history.summary import Result, Summary
from companion.scoring.definition import is_a_depth
from companion.scoring.game import Game
from companion.scoring.log import Person


@dataclass(frozen=True)
class Night:
    """The games of one sitting. `games` are newest first."""

    games: tuple[Summary, ...]
    began_at: datetime

    @property
    def ended_at(self) -> datetime:
        return self.games[0].played_at

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset(game.id for game in self.games)

    @property
    def date(self) -> date | None:
        return date_of(self.began_at)

    def is_going_on(self, now: datetime) -> bool:
        return not self.lies_ahead(now) and now - self.ended_at < NIGHT_GAP

    def lies_ahead(self, now: datetime) -> bool:
        """As one can that was played on a device with a wrong clock."""
        return self.began_at - now >= NIGHT_GAP

    def covers(self, moment: datetime) -> bool:
        """No other night does."""
        return self.began_at - NIGHT_GAP / 2 <= moment < self.ended_at + NIGHT_GAP / 2

    def standings(self, roster: Roster) -> list[Rung]:
        """Those with most wins share the night. Below them, the share beaten parts equals."""
        league = League(roster)
        for game in self.games:
            league.add(game)
        most = max((account.wins for account in league.accounts.values()), default=0)
        return ladder(
            league.accounts.values(),
            lambda account: (-account.wins, 0 if 0 < account.wins == most else -account.share),
        )

    def champions(self, roster: Roster) -> tuple[list[Person], int]:
        """Those with most wins against others, and how many that is."""
        first = [account for place, account in self.standings(roster) if place == 1]
        most = first[0].wins if first else 0
        return [account.person for account in first if most], most

    def deepest(self) -> list[Result]:
        dives = [s for g in self.games if g.counts and is_a_depth(g.unit) for s in g.players]
        depth = max((result.score or 0 for result in dives), default=0)
        return [result for result in dives if depth and result.score == depth]


def nights(newest_first: Iterable[Summary]) -> Iterator[Night]:
    """Reads no further than the first game of the night before."""
    games: list[Summary] = []
    began_at = None
    for game in newest_first:
        if began_at and began_at - game.played_at >= NIGHT_GAP:
            yield Night(tuple(games), began_at)
            games, began_at = [], None
        games.append(game)
        began_at = min(began_at or game.began_at, game.began_at)
    if began_at:
        yield Night(tuple(games), began_at)


def is_left_open(game: Game, now: datetime) -> bool:
    return game.table.status == "playing" and abs(now - last_touched(game)) >= NIGHT_GAP


def last_touched(game: Game) -> datetime:
    return game.log[-1].at if game.log else game.setup.at
