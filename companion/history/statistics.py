"""Who is best. `docs/history.md` defines each figure."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from math import inf

from companion.history.roster import Roster
from companion.history.summary import Result, Summary
from companion.scoring.definition import Unit, is_a_depth
from companion.scoring.log import Person
from companion.scoring.standings import lead_over


@dataclass(slots=True)
class Tally:
    """A player's rounds of one kind of game. The fields add up those of `Result`."""

    unit: Unit
    rounds: int = 0
    amount: int = 0
    most: int = 0
    dealt: int = 0
    as_dealer: int = 0
    highest_score: float = 0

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
        self.highest_score = max(self.highest_score, result.score or 0)


@dataclass(slots=True)
class Record:
    """A player's figures. `lucky_wins` is what chance alone would have given.

    `tallies` are by game key and unit, since the scoring of the user's own game can change.
    """

    person: Person
    games: int = 0
    wins: int = 0
    lucky_wins: float = 0
    games_with_places: int = 0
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
    def average_place(self) -> float | None:
        return _share(self.sum_of_places, self.games_with_places)

    def add(self, game: Summary, result: Result, sides: int, has_places: bool) -> None:
        """Where there was nobody to beat, a game is neither better nor worse than luck."""
        won, had_opponents = result.won, result.beaten is not None
        self.games += 1
        self.wins += won
        self.lucky_wins += 1 / sides if had_opponents else won
        if has_places and had_opponents:
            self.games_with_places += 1
            self.sum_of_places += result.place or 0
        self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)
        if game.unit != "wins" and (result.rounds or is_a_depth(game.unit)):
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
    partnerships: "list[Partnership]"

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


@dataclass(frozen=True)
class Partnership:
    """Two `people`, and how they have done as partners."""

    people: tuple[Person, Person]
    games: int
    wins: int


def statistics(oldest_first: Iterable[Summary], roster: Roster) -> Statistics:
    counted = [game for game in oldest_first if game.counts]
    records: dict[str, Record] = {}
    for game in counted:
        players = game.players
        sides = len({result.team for result in players} - {None}) or len(players)
        has_places = all(result.place for result in players)
        for result in game.known_players:
            person_id = roster.identity(result.person)
            if person_id not in records:
                records[person_id] = Record(roster.who(result))
            records[person_id].add(game, result, sides, has_places)
    ranked = sorted(records.values(), key=lambda r: (-r.wins, -r.win_rate, r.average_place or inf))
    names = {game.game: game.names for game in counted}
    rounds = sum(game.rounds for game in counted)
    return Statistics(len(counted), rounds, ranked, names, partnerships(counted, roster))


def rivalries(games: Iterable[Summary], roster: Roster, person_id: str) -> list[Rivalry]:
    """The most frequent opponents first."""
    results: Counter[tuple[str, int]] = Counter()
    opponents: dict[str, Result] = {}
    for game in games:
        seated = {roster.identity(result.person): result for result in game.known_players}
        if game.counts and not game.together and (own := seated.pop(person_id, None)):
            for other_id, other in seated.items():
                lead = lead_over(own.place, other.place)
                if lead is not None and not own.is_partner_of(other):
                    opponents[other_id] = other
                    results[other_id, lead] += 1
    found = (
        Rivalry(roster.who(result), *(results[other_id, lead] for lead in (1, 0, -1)))
        for other_id, result in opponents.items()
    )
    return sorted(found, key=lambda rivalry: (-rivalry.games, rivalry.opponent.name))


def partnerships(games: Iterable[Summary], roster: Roster) -> list[Partnership]:
    """Of every two who have been in one team, those with most wins first."""
    played: Counter[tuple[Person, Person]] = Counter()
    won: Counter[tuple[Person, Person]] = Counter()
    for game in (game for game in games if game.results[0].team):
        for one, other in combinations(game.known_players, 2):
            if one.is_partner_of(other):
                first, second = sorted(map(roster.who, (one, other)), key=lambda p: p.name)
                played[first, second] += 1
                won[first, second] += one.won
    found = (Partnership(pair, games, won[pair]) for pair, games in played.items())
    return sorted(found, key=lambda partnership: (-partnership.wins, partnership.games))


def nemesis(found: Iterable[Rivalry]) -> Rivalry | None:
    """Whoever leads the player by most."""
    leading = (rivalry for rivalry in found if rivalry.behind > rivalry.ahead)
    return max(leading, key=lambda r: (r.behind - r.ahead, r.behind), default=None)


def _share(amount: int, rounds: int) -> float | None:
    return amount / rounds if rounds else None
