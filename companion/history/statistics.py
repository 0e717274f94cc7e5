"""Who is best. `docs/history.md` defines each figure."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from companion.history.roster import Roster
from companion.history.summary import Result, Summary
from companion.scoring.definition import Unit
from companion.scoring.log import Person


@dataclass(slots=True)
class Tally:
    """A player's rounds of one kind of game. The fields add up those of `Result`."""

    unit: Unit
    rounds: int = 0
    amount: int = 0
    most: int = 0
    dealt: int = 0
    as_dealer: int = 0
    highest_score: int = 0

    @property
    def per_round(self) -> float | None:
        return _share(self.amount, self.rounds)

    @property
    def per_round_as_dealer(self) -> float | None:
        return _share(self.as_dealer, self.dealt)

    @property
    def per_round_otherwise(self) -> float | None:
        return _share(self.amount - self.as_dealer, self.rounds - self.dealt)

    def add(self, result: Result) -> None:
        if result.rounds:
            self.most = max(self.most, result.most) if self.rounds else result.most
        self.rounds += result.rounds
        self.amount += result.amount
        self.dealt += result.dealt
        self.as_dealer += result.as_dealer
        self.highest_score = max(self.highest_score, result.score)


@dataclass(slots=True)
class Record:
    """A player's figures. `lucky_wins` is what chance alone would have given.

    `tallies` are by game key and unit, since the scoring of the user's own game can change.
    """

    person: Person
    games: int = 0
    wins: int = 0
    lucky_wins: float = 0
    sum_of_places: int = 0
    streak: int = 0
    longest_streak: int = 0
    tallies: dict[tuple[str, Unit], Tally] = field(default_factory=dict)

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def lucky_rate(self) -> float:
        return self.lucky_wins / self.games

    @property
    def average_place(self) -> float:
        return self.sum_of_places / self.games

    def add(self, game: Summary, result: Result, players: int) -> None:
        won = result.place == 1
        self.games += 1
        self.wins += won
        self.lucky_wins += 1 / players
        self.sum_of_places += result.place or 0
        self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        if game.unit != "wins":
            if (kind := (game.game, game.unit)) not in self.tallies:
                self.tallies[kind] = Tally(game.unit)
            self.tallies[kind].add(result)


@dataclass(frozen=True)
class Statistics:
    """The figures of some games.

    `records` have the most wins first. `names` are those of the games played, by key.
    """

    games: int
    rounds: int
    records: list[Record]
    names: Mapping[str, Mapping[str, str]]

    def of(self, person_id: str) -> Record | None:
        return next((record for record in self.records if record.person.id == person_id), None)


@dataclass(frozen=True)
class Rivalry:
    """How often a player finished `ahead` of an opponent, `level`, and `behind`."""

    opponent: Person
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


def statistics(oldest_first: Iterable[Summary], roster: Roster) -> Statistics:
    counted = [game for game in oldest_first if game.counts]
    records: dict[str, Record] = {}
    for game in counted:
        for result in (placed := game.placed):
            person_id = roster.identity(result.person)
            if person_id not in records:
                records[person_id] = Record(roster.who(result))
            records[person_id].add(game, result, len(placed))
    ranked = sorted(records.values(), key=lambda r: (-r.wins, -r.win_rate, r.average_place))
    names = {game.game: game.names for game in counted}
    return Statistics(len(counted), sum(game.rounds for game in counted), ranked, names)


def rivalries(games: Iterable[Summary], roster: Roster, person_id: str) -> list[Rivalry]:
    """The most frequent opponents first."""
    results: Counter[tuple[str, int]] = Counter()
    opponents: dict[str, Result] = {}
    for game in games:
        seated = {roster.identity(result.person): result for result in game.placed}
        if game.counts and (own := seated.pop(person_id, None)):
            opponents |= seated
            for other_id, other in seated.items():
                lead = (other.place or 0) - (own.place or 0)
                results[other_id, (lead > 0) - (lead < 0)] += 1
    found = (
        Rivalry(roster.who(result), *(results[other_id, lead] for lead in (1, 0, -1)))
        for other_id, result in opponents.items()
    )
    return sorted(found, key=lambda rivalry: (-rivalry.games, rivalry.opponent.name))


def nemesis(found: Iterable[Rivalry]) -> Rivalry | None:
    """Whoever leads the player by most."""
    leading = (rivalry for rivalry in found if rivalry.behind > rivalry.ahead)
    return max(leading, key=lambda r: (r.behind - r.ahead, r.behind), default=None)


def _share(amount: int, rounds: int) -> float | None:
    return amount / rounds if rounds else None
