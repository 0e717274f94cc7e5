"""Players ranked over several games, as in a night or a season."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from companion.history.roster import Roster
from companion.history.summary import Summary
from companion.scoring.log import Person
from companion.scoring.names import name_key

Rank = tuple[float, ...]


@dataclass(slots=True)
class Account:
    """A player's games against others, and the sum of the shares that they have `beaten`."""

    person: Person
    games: int = 0
    wins: int = 0
    beaten: float = 0

    @property
    def share(self) -> float:
        """Rounded, so that equals are not parted by the order of adding."""
        return round(self.beaten / self.games, 9) if self.games else 0


class Rung(NamedTuple):
    """A row of a league's table."""

    place: int
    account: Account


class League:
    """The accounts of everyone in the games that have been added, or of its `members` alone."""

    def __init__(self, roster: Roster, members: Collection[str] = ()) -> None:
        self.accounts: dict[str, Account] = {}
        self._roster, self._members = roster, members

    def add(self, game: Summary) -> None:
        for result in game.known_players if game.counts else ():
            person_id = self._roster.identity(result.person)
            if self._members and person_id not in self._members:
                continue
            if (account := self.accounts.get(person_id)) is None:
                account = self.accounts[person_id] = Account(self._roster.who(result))
            if result.beaten is not None:
                account.games += 1
                account.wins += result.won
                account.beaten += result.beaten


def ladder(accounts: Iterable[Account], rank: Callable[[Account], Rank]) -> list[Rung]:
    """The lowest `rank` first. Equals share a place."""
    ordered = sorted(accounts, key=lambda account: (rank(account), name_key(account.person.name)))
    ranks = [rank(account) for account in ordered]
    return [Rung(bisect_left(ranks, own) + 1, a) for own, a in zip(ranks, ordered, strict=True)]
