"""A season, and its table."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Literal

from companion.history.league import Account, League, Rank, Rung, ladder
from companion.history.roster import Roster
from companion.history.summary import Summary
from companion.scoring.names import check_name
from companion.scoring.refusal import Refusal, Why, check_range

MOST_LEAST_GAMES = 999
_NIGHTS_CHARTED = 20


@dataclass(frozen=True)
class Season:
    """A stretch of the history. With no `players` it is everyone's, and with no `games` of all.

    It stays when `removed`, so that no backup revives it.
    """

    id: str
    name: str
    first_day: date
    last_day: date
    changed_at: datetime
    players: tuple[str, ...] = ()
    games: tuple[str, ...] = ()
    ranks_by: Literal["beaten", "wins"] = "beaten"
    least_games: int = 1
    removed: bool = False

    def __post_init__(self) -> None:
        if not (self.id.isascii() and self.id.isalnum()):
            raise Refusal(Why.MALFORMED)
        check_name(self.name, ())
        check_range(self.least_games, 1, MOST_LEAST_GAMES)
        if self.last_day < self.first_day:
            raise Refusal(Why.ENDS_BEFORE_IT_BEGINS)

    def is_running(self, today: date) -> bool:
        return self.first_day <= today <= self.last_day

    def members(self, roster: Roster) -> set[str]:
        return set(map(roster.identity, self.players))

    def has(self, game: Summary, roster: Roster) -> bool:
        """Dates apart. Two members, and half the table, tell their game from another crowd's."""
        if self.games and game.game not in self.games:
            return False
        if not (members := self.members(roster)):
            return True
        present = sum(roster.identity(result.person) in members for result in game.results)
        return present >= max(min(2, len(members)), len(game.results) / 2)

    def rank(self, account: Account) -> Rank:
        return (-account.share,) if self.ranks_by == "beaten" else (-account.wins, -account.share)


@dataclass(frozen=True)
class SeasonTable:
    """How a season stands. Those who are `waiting` have too few games for a place.

    `places` are by person's id, after each of the latest nights.
    """

    rungs: Sequence[Rung]
    waiting: Sequence[Account]
    places: Sequence[Mapping[str, int]]
    nights: int
    games: int

    @property
    def leaders(self) -> list[Account]:
        return [account for place, account in self.rungs if place == 1]

    def movement(self, rung: Rung) -> int:
        """Places gained since the night before, among those who have one now."""
        before = self.places[-2].get(rung.account.person.id) if len(self.places) > 1 else None
        return before - rung.place if before else 0


def season_table(
    season: Season, oldest_first: Iterable[Sequence[Summary]], roster: Roster
) -> SeasonTable:
    """Of the season's games, night by night."""
    counted = ([game for game in games if game.counts] for games in oldest_first)
    nights, league = [games for games in counted if games], League(roster, season.members(roster))
    earlier: list[list[Account]] = []
    for number, games in enumerate(nights):
        for game in games:
            league.add(game)
        if len(nights) - number <= _NIGHTS_CHARTED:
            earlier.append([replace(a) for a in league.accounts.values() if a.games])
    placed = {key for key, a in league.accounts.items() if a.games >= season.least_games}
    ladders = [ladder((a for a in then if a.person.id in placed), season.rank) for then in earlier]
    waiting = (account for key, account in league.accounts.items() if key not in placed)
    return SeasonTable(
        rungs=ladders[-1] if ladders else [],
        waiting=sorted((a for a in waiting if a.games), key=lambda account: -account.games),
        places=[{a.person.id: place for place, a in rungs} for rungs in ladders],
        nights=len(nights),
        games=sum(map(len, nights)),
    )
