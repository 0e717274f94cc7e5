"""What the user has said of a sheet, and which game that makes each of its games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime

from companion.exchange.faults import Fault, Unreadable
from companion.exchange.found import GameNamed, Way
from companion.exchange.results import LONGEST_GAME_NAME, Best, game_called
from companion.exchange.sheets.headings import Role
from companion.history.dates import A_MOMENT, UNDATED, on_the_evening_of
from companion.scoring.definition import Definition
from companion.scoring.log import Plain, derived_id
from companion.scoring.names import MAX_NAME_LENGTH, name_key
from companion.scoring.own_game import OwnGame, of_points
from companion.scoring.refusal import Refusal


@dataclass(frozen=True)
class SheetChoices:
    """The game is a known `definition`, or a `new_game` by name, unless the sheet says which.

    `day` is for the games that have no date in it, `best` for those that are not known, and
    `roles` are by the columns' headings.
    """

    definition: Definition | None = None
    way: Way | None = None
    day: date | None = None
    month_first: bool = False
    new_game: str = ""
    best: Best | None = None
    roles: Mapping[str, Role] = field(default_factory=dict)


class GameFinder:
    """Finds the games that one reading of a sheet names, and gives them ids.

    `own_games` are those that it has had to make.
    """

    def __init__(self, choices: SheetChoices, known: GameNamed, now: datetime) -> None:
        self.own_games: dict[str, OwnGame] = {}
        self._choices, self._known, self._now = choices, known, now
        self._seen: Counter[object] = Counter()

    def can_name_games(self, cells: Sequence[str]) -> bool:
        """Where the user has said which game it is, names that mean nothing only part the games."""
        is_chosen = self._choices.definition or self._choices.new_game
        return not is_chosen or any(map(self._known, cells))

    def scored(self, named: str, shown: Best | None = None) -> Definition:
        """One that it is known how to win. What the sheet has `shown` of a new one goes first.

        Raises `Unreadable`.
        """
        choices, name = self._choices, named or self._choices.new_game
        if found := self._known(name) if name else choices.definition:
            return found
        if not name:
            raise Unreadable(Fault.WHICH_GAME)
        if not choices.best:
            raise Unreadable(Fault.UNKNOWN_GAME, text=name[:LONGEST_GAME_NAME])
        best = shown if named and shown else choices.best
        if len(name) > MAX_NAME_LENGTH:
            return game_called(name[:LONGEST_GAME_NAME], best)
        game = self.own_games.setdefault(name_key(name), of_points(name, best, self._now))
        return game.definition

    def named(self, named: str, shown: Best | None) -> tuple[Definition, Best | None]:
        """For a result that says who won, and so needs no more than a name."""
        try:
            return (definition := self.scored(named, shown)), definition.best
        except Unreadable as fault:
            if fault.fault is not Fault.UNKNOWN_GAME:
                raise
            return game_called(str(fault.facts["text"])), None

    def id_and_time(
        self, day: date | None, row: int, game: str, *played: Plain
    ) -> tuple[str, datetime]:
        """Games of one day are a moment apart, to keep their order. Two can go just alike."""
        day = day or self._choices.day
        try:
            evening = on_the_evening_of(day, self._now) if day else UNDATED
        except Refusal as refusal:
            raise Unreadable(Fault.AGAINST_THE_RULES, refusal, row=row) from None
        self._seen.update([day, content := derived_id(game, str(day), *played)])
        return derived_id(content, self._seen[content]), evening + self._seen[day] * A_MOMENT
