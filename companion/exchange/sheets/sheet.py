"""Reads a sheet's games, as scores for each round or as running totals."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal

from companion.exchange.faults import Fault, Unreadable
from companion.exchange.outline import MAX_GAMES
from companion.exchange.sheets.game_reader import Caveat, GameReader
from companion.exchange.sheets.grid import Grid, RawSheet
from companion.exchange.sheets.lines import Block, blocks, is_month_first
from companion.exchange.sheets.presence import may_be_a_result, with_entries
from companion.history.dates import UNDATED, on_the_evening_of
from companion.scoring.definition import MAX_ROUNDS, Definition
from companion.scoring.game import Game
from companion.scoring.log import Action, End, Entry, Person, Round, Setup, derived_id
from companion.scoring.names import name_key
from companion.scoring.options import Options
from companion.scoring.refusal import Refusal, Why
from companion.scoring.table import Table

Way = Literal["per_round", "running"]

# A game's opening totals, its sums and its labelled total.
_LINES_OF_NO_ROUND = 3


@dataclass(frozen=True)
class SheetChoices:
    """What the user has said of the sheet. `day` is for the games that have no date in it."""

    definition: Definition
    way: Way | None = None
    day: date | None = None
    month_first: bool = False


@dataclass(frozen=True)
class SheetGame:
    """A game that a sheet holds.

    `id` follows from what was played and when, so that a sheet is imported only once. `table` is
    how it ended.
    """

    id: str
    at: datetime
    options: Options
    rounds: tuple[Round, ...]
    table: Table

    def played_by(self, person: Callable[[str], Person]) -> Game:
        table, actions = self.table, list[Action](self.rounds)
        if not table.counts_lives and table.status == "playing":
            actions.append(End(counted=True))
        people = tuple(person(seat.name) for seat in table.seats)
        setup = Setup(
            self.id, self.at, table.definition, self.options, people, self.rounds[0].dealer
        )
        return Game.replay(setup, [Entry(str(n), self.at, a) for n, a in enumerate(actions, 1)])


@dataclass(frozen=True)
class Reading:
    """One way of reading a sheet, and the games that it gives."""

    way: Way
    games: tuple[SheetGame, ...]
    remarks: tuple[Caveat, ...]


def read_sheet(
    text: str, choices: SheetChoices, now: datetime
) -> Generator[float, None, list[Reading]]:
    """Yields how far it has come. Two readings mean that the user must choose between them."""
    sheet = RawSheet(text)
    _refuse_an_overlong_game(sheet.longest_day(), choices, now)
    return (yield from _readings(sheet.grid(), choices, now))


def _refuse_an_overlong_game(day: Grid | None, choices: SheetChoices, now: datetime) -> None:
    """Where one would be is tried first, since reading all that comes before it can take long."""
    try:
        for _ in _readings(day, choices, now) if day else ():
            pass
    except Unreadable as fault:
        if fault.cause and fault.cause.why is Why.TOO_MANY_ROUNDS:
            raise


def _readings(
    grid: Grid, choices: SheetChoices, now: datetime
) -> Generator[float, None, list[Reading]]:
    evident = is_month_first(grid)
    remarks = [Caveat("day_first")] if evident is None and not choices.month_first else []
    month_first = choices.month_first if evident is None else evident
    ways: Sequence[Way] = [choices.way] if choices.way else ["per_round", "running"]
    readers = [
        _SheetReader(way, list(grid.players.values()), choices, "date" in grid.roles, now)
        for way in ways
    ]
    faults: list[Unreadable] = []
    for block in blocks(grid, month_first):
        for reader in list(readers):
            try:
                yield from (row / grid.rows[-1].number for row in reader.read(block))
            except Unreadable as fault:
                faults.append(fault)
                readers.remove(reader)
        if not readers:
            raise max(faults, key=lambda fault: int(fault.facts["row"]))
    found = [reader.reading(remarks) for reader in readers if reader.games]
    if not found:
        raise Unreadable(Fault.NO_ROUNDS)
    if faults and found[0].way == "per_round" and _is_mostly_unwon(found[0]):
        raise faults[0]
    if len(found[0].games) > MAX_GAMES:
        raise Unreadable(Fault.TOO_MANY_GAMES, limit=MAX_GAMES)
    return found[:1] if _is_same(found[0], found[-1]) else found


def _is_mostly_unwon(reading: Reading) -> bool:
    """Then it is running totals with a slip in them, and that slip is what to report."""
    rounds = [played for game in reading.games for played in game.rounds]
    unwon = sum(min(played.amounts.values()) > 0 for played in rounds)
    return unwon >= 3 and unwon > len(rounds) / 2


def _is_same(one: Reading, other: Reading) -> bool:
    return [game.id for game in one.games] == [game.id for game in other.games]


class _SheetReader:
    """A reading of a sheet that is under way."""

    def __init__(
        self, way: Way, names: Sequence[str], choices: SheetChoices, many: bool, now: datetime
    ) -> None:
        self.games: list[SheetGame] = []
        self._way, self._names, self._choices, self._many, self._now = (
            way,
            names,
            choices,
            many,
            now,
        )
        self._remarks = [Caveat("running_totals")] if way == "running" and not choices.way else []
        self._seen: Counter[object] = Counter()

    def reading(self, remarks: Sequence[Caveat]) -> Reading:
        return Reading(self._way, tuple(self.games), (*remarks, *self._remarks))

    def read(self, block: Block) -> Iterator[int]:
        """Yields the last row of each game."""
        for reader in self._games(block, self._present(block)):
            if reader.rounds:
                self._remarks += reader.remarks
                self.games.append(self._game(reader, block))
            yield reader.row

    def _games(self, block: Block, columns: Sequence[int]) -> Iterator[GameReader]:
        choices, reader = self._choices, None
        for index, line in enumerate(block.lines):
            if reader and self._many and reader.table.status != "playing" and not line.is_total:
                yield reader
                reader = None
            running, guessed = self._way == "running", choices.way is None
            if reader is None:
                ends = (*block.lines[index : index + 2], block.lines[-1])
                reader = GameReader(
                    choices.definition, self._names, columns, ends, running, guessed
                )
                if len(block.lines) - index > MAX_ROUNDS + _LINES_OF_NO_ROUND:
                    reader.check_that_it_can_end_before(block.lines[index + MAX_ROUNDS])
            reader.add(line)
        if reader:
            yield reader

    def _present(self, block: Block) -> list[int]:
        everyone, definition = list(range(len(self._names))), self._choices.definition
        if not (rounds := [line for line in block.lines if not line.is_total]):
            return everyone
        if (filled := with_entries(rounds)) == everyone:
            return everyone
        if may_be_a_result(definition, rounds, filled) and not self._is_won_among(filled, block):
            return everyone
        absent = (self._names[column] for column in everyone if column not in filled)
        self._remarks += [Caveat("absent", block.lines[0].row, name) for name in absent]
        return filled

    def _is_won_among(self, columns: Sequence[int], block: Block) -> bool:
        """In a sheet of many games of lives, that shows that nobody else was in them."""
        if not self._many or self._choices.definition.scoring != "lives":
            return False
        try:
            return all(game.table.status != "playing" for game in self._games(block, columns))
        except Unreadable:
            return False

    def _game(self, reader: GameReader, block: Block) -> SheetGame:
        day = block.day or self._choices.day
        try:
            evening = on_the_evening_of(day, self._now) if day else UNDATED
        except Refusal as refusal:
            raise Unreadable(Fault.AGAINST_THE_RULES, refusal, row=block.lines[0].row) from None
        rounds = [(r.dealer, sorted(r.amounts.items()), r.winners) for r in reader.rounds]
        names = [name_key(name) for name in reader.names]
        played = derived_id(self._choices.definition.key, str(day), names, rounds)
        # A moment apart, to keep the sheet's order. Two games can go just alike.
        self._seen.update([day, played])
        at = evening + timedelta(milliseconds=self._seen[day])
        game_id = derived_id(played, self._seen[played])
        return SheetGame(game_id, at, reader.options, tuple(reader.rounds), reader.table)
