"""Reads a sheet's games, whichever shape it has."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import pairwise

from companion.exchange.dates import is_month_first
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.found import Caveat, GameNamed, Reading, Readings, Way
from companion.exchange.outline import MAX_GAMES
from companion.exchange.own_csv.reader import read_export
from companion.exchange.own_csv.rows import is_an_export
from companion.exchange.sheets.cells import is_an_outcome
from companion.exchange.sheets.choices import GameFinder, SheetChoices
from companion.exchange.sheets.columns import Column
from companion.exchange.sheets.entries import as_block, by_game, entries, has_rounds
from companion.exchange.sheets.final_scores import final_results
from companion.exchange.sheets.grid import Grid, RawSheet, check_columns
from companion.exchange.sheets.headings import Role
from companion.exchange.sheets.lines import Block, blocks, dates_in, is_a_total
from companion.exchange.sheets.rounds import RoundsReader
from companion.scoring.refusal import Why

_OF_A_GAME: tuple[Role, ...] = ("date", "game", "match")


def read_sheet(text: str, choices: SheetChoices, known: GameNamed, now: datetime) -> Readings:
    """Raises `Unreadable`."""
    sheet, finder = RawSheet(text), partial(GameFinder, choices, known, now)
    if is_an_export(sheet.header.cells.values()):
        return (yield from read_export(sheet, choices.month_first, known, now))
    check_columns(outline := sheet.outline(choices.roles, finder().can_name_games))
    is_per_game = _is_per_game(outline, choices)
    is_plain = bool(outline.players) and not (
        is_per_game or outline.roles.keys() & {"match", "game"}
    )
    if is_plain:
        _refuse_an_overlong_game(sheet.longest_day(outline), choices, finder)
    grid = sheet.grid(outline, has_one_game=is_plain and "date" not in outline.roles)
    evident = is_month_first(dates_in(grid))
    month_first = choices.month_first if evident is None else evident
    if is_per_game:
        found = [(yield from final_results(grid, month_first, finder()))]
    else:
        found = yield from _with_rounds(grid, month_first, choices, finder)
    if not found[0].games:
        raise Unreadable(Fault.NO_ROUNDS)
    if len(found[0].games) > MAX_GAMES:
        raise Unreadable(Fault.TOO_MANY_GAMES, limit=MAX_GAMES)
    remarks = [Caveat("day_first")] if evident is None and not choices.month_first else []
    if is_plain and "date" in grid.roles and "round" not in grid.roles and _may_be_games(found[0]):
        remarks.append(Caveat("rounds_of_a_day"))
    remarks += [Caveat("summary", row) for row in sorted(sheet.summaries)]
    remarks += _parted(grid)
    columns = tuple(grid.columns)
    return [replace(each, remarks=(*remarks, *each.remarks), columns=columns) for each in found]


def columns_of(
    text: str, choices: SheetChoices, known: GameNamed, now: datetime
) -> Sequence[Column]:
    """Also of a sheet that can't be read as they are taken now. Raises `Unreadable`."""
    if is_an_export((sheet := RawSheet(text)).header.cells.values()):
        return ()
    return sheet.outline(choices.roles, GameFinder(choices, known, now).can_name_games).columns


def _is_per_game(outline: Grid, choices: SheetChoices) -> bool:
    """Unasked, only where the sheet itself shows that no two rows are of one game."""
    if not outline.players:
        return not has_rounds(outline)
    cells = (row.cells.get(column, "") for row in outline.rows for column in outline.players)
    if choices.way == "per_game" or any(map(is_an_outcome, cells)):
        return True
    if "round" in outline.roles or not outline.roles.keys() & {"match", "game"}:
        return False
    rows = [row for row in outline.rows if not is_a_total(outline, row)]
    if "match" not in outline.roles and all(outline.cell(row, "winner") for row in rows):
        return True
    games = [[outline.cell(row, role) for role in _OF_A_GAME] for row in rows]
    return all(any(second) and first != second for first, second in pairwise(games))


def _parted(grid: Grid) -> list[Caveat]:
    """One empty column among the players' may be all that there is between two tables."""
    used = {column.index for column in grid.columns}
    beyond = [n for i, n in list(grid.players.items())[1:] if i - 1 not in used]
    return [Caveat("parted", player=beyond[0])] if len(beyond) == 1 < len(grid.players) - 1 else []


def _may_be_games(reading: Reading) -> bool:
    """Lives and losses are marked off round by round, and never look like final scores."""
    return any(g.table.rounds > 1 and g.table.unit in ("points", "meters") for g in reading.games)


def _refuse_an_overlong_game(
    day: Grid | None, choices: SheetChoices, finder: Callable[[], GameFinder]
) -> None:
    """Where one would be is tried first, since reading all that comes before it can take long."""
    if day is None:
        return
    try:
        list(_with_rounds(day, bool(is_month_first(dates_in(day))), choices, finder))
    except Unreadable as fault:
        if fault.cause and fault.cause.why is Why.TOO_MANY_ROUNDS:
            raise


def _with_rounds(
    grid: Grid, month_first: bool, choices: SheetChoices, finder: Callable[[], GameFinder]
) -> Readings:
    ways: Sequence[Way] = ["per_round", "running"]
    ways = [choices.way] if choices.way in ways and choices.way else ways
    readers = [RoundsReader(way, len(ways) > 1, "date" in grid.roles, finder()) for way in ways]
    faults: list[Unreadable] = []
    for block in _blocks(grid, month_first):
        for reader in list(readers):
            try:
                yield from (row / grid.rows[-1].number for row in reader.read(block))
            except Unreadable as fault:
                faults.append(fault)
                readers.remove(reader)
        if not readers:
            raise max(faults, key=lambda fault: fault.reach[0])
    if not (found := [reader.reading() for reader in readers if reader.games]):
        raise Unreadable(Fault.NO_ROUNDS)
    if faults and found[0].way == "per_round" and _is_mostly_odd(found[0]):
        raise faults[0]
    found = [each for each in found if _miscounts(each) == min(map(_miscounts, found))]
    return found[:1] if _is_same(found[0], found[-1]) else found


def _blocks(grid: Grid, month_first: bool) -> Iterable[Block]:
    if grid.players:
        return blocks(grid, month_first)
    return (block for block in map(as_block, by_game(entries(grid, month_first))) if block.lines)


def _miscounts(reading: Reading) -> int:
    return sum(played.miscounted for game in reading.games for played in game.rounds)


def _is_mostly_odd(reading: Reading) -> bool:
    """Then it is running totals with a slip in them, and that slip is what to report."""
    odd = [
        played.miscounted
        or (game.table.definition.round_winners and min(played.amounts.values()) > 0)
        for game in reading.games
        for played in game.rounds
    ]
    return sum(odd) >= 3 and sum(odd) > len(odd) / 2


def _is_same(one: Reading, other: Reading) -> bool:
    return [game.id for game in one.games] == [game.id for game in other.games]
