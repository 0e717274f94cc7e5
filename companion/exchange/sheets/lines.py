"""A sheet's rows as lines of scores, grouped into games by their dates and numbers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from companion.exchange.dates import read_date
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.sheets.cells import Cell, cell_of
from companion.exchange.sheets.grid import Grid, Row, says_total
from companion.exchange.sheets.headings import Role
from companion.scoring.refusal import Refusal

_LABELS: tuple[Role, ...] = ("round", "dealer", "date", "match", "game", "name")
_ROUND_NUMBER = re.compile(r"(?:[^\W\d]+ ?|#)?([0-9]{1,6})(?:[.,]0*)?")


@dataclass(frozen=True, slots=True)
class Line:
    """A row read as scores. `cells` and `written` are in the order of the players.

    So are the `rows`, where each player has their own.
    """

    row: int
    cells: tuple[Cell, ...]
    written: tuple[str, ...]
    dealer: str
    is_numbered: bool
    is_total: bool
    winner: str = ""
    rows: tuple[int, ...] = ()


@dataclass
class Block:
    """One game, or several of lives that follow each other on one date.

    `game` is its name, if the sheet gives one.
    """

    day: date | None
    names: Sequence[str]
    game: str = ""
    lines: list[Line] = field(default_factory=list)


class Sitting(NamedTuple):
    """Which game a row belongs to, as far as the sheet says."""

    day: date | None
    game: str
    match: str


def dates_in(grid: Grid) -> list[str]:
    """Those above columns of scores too."""
    across = [column.heading for column in grid.all_of("score")]
    return across + [grid.cell(row, "date") for row in grid.rows]


def blocks(grid: Grid, month_first: bool) -> Iterator[Block]:
    """Of a column a player. Rows with no scores at a game's end were never played."""
    names = list(grid.players.values())
    block, last_number, blank, match = Block(None, names), -1, None, ""
    for row, about in with_their_games(grid, month_first):
        line = _line(grid, row)
        number = None if line.is_total else round_number(grid, row)
        is_another = (about.day, about.game, about.match) != (block.day, block.game, match)
        starts_over = number is not None and number <= last_number
        if starts_over and not is_another and not has_several_games(grid):
            raise Unreadable(Fault.ROUNDS_START_OVER, row=row.number)
        is_set_apart = row.gap > grid.usual_gap and number is None and not line.is_total
        if is_another or starts_over or (is_set_apart and grid.cell(row, "date")):
            if block.lines:
                yield block
            block, last_number, blank = Block(about.day, names, about.game), -1, None
            match = about.match
        last_number = last_number if number is None else number
        if any(line.written):
            block.lines += [blank, line] if blank and not line.is_total else [line]
            blank = None
        elif number is not None:
            blank = blank or line
    if block.lines:
        yield block


def has_several_games(grid: Grid) -> bool:
    return not grid.roles.keys().isdisjoint(("date", "match", "game"))


def with_their_games(grid: Grid, month_first: bool) -> Iterator[tuple[Row, Sitting]]:
    """A blank date, game or game's number is the one above it."""
    about = Sitting(None, "", "")
    for row in grid.rows:
        if not is_a_total(grid, row):
            about = Sitting(
                _day(grid, row, month_first) or about.day,
                grid.cell(row, "game").removeprefix("'") or about.game,
                grid.cell(row, "match") or about.match,
            )
        yield row, about


def is_a_total(grid: Grid, row: Row) -> bool:
    return any(says_total(grid.cell(row, role)) for role in _LABELS if role in grid.roles)


def _line(grid: Grid, row: Row) -> Line:
    written = tuple(row.cells.get(column, "") for column in grid.players)
    named = zip(grid.players.values(), written, strict=True)
    cells = tuple(cell_of(text, row.number, player) for player, text in named)
    dealer, is_numbered = grid.cell(row, "dealer"), bool(grid.cell(row, "round"))
    is_total, winner = is_a_total(grid, row), grid.cell(row, "winner")
    return Line(row.number, cells, written, dealer, is_numbered, is_total, winner)


def _day(grid: Grid, row: Row, month_first: bool) -> date | None:
    try:
        return read_date(written, month_first) if (written := grid.cell(row, "date")) else None
    except Refusal as refusal:
        raise Unreadable(Fault.AGAINST_THE_RULES, refusal, row=row.number) from None


def round_number(grid: Grid, row: Row) -> int | None:
    if not (written := grid.cell(row, "round")):
        return None
    if found := _ROUND_NUMBER.fullmatch(written):
        return int(found[1])
    raise Unreadable(Fault.BAD_ROUND_NUMBER, row=row.number, text=written[:40])
