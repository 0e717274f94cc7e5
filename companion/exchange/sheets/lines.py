"""A sheet's rows as lines of scores, grouped into games by their dates and numbers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from companion.exchange.dates import read_date, readings
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.sheets.cells import Cell, read_cell
from companion.exchange.sheets.grid import TOTALS, Grid, Row, label
from companion.scoring.refusal import Refusal

_ROUND_NUMBER = re.compile(r"(?:[^\W\d]+ ?|#)?([0-9]{1,6})(?:[.,]0*)?")


@dataclass(frozen=True, slots=True)
class Line:
    """A row read as scores. `cells` and `written` are in the order of the players."""

    row: int
    cells: tuple[Cell, ...]
    written: tuple[str, ...]
    dealer: str
    is_numbered: bool
    is_total: bool


@dataclass
class Block:
    """One game, or several of lives that follow each other on one date."""

    day: date | None
    lines: list[Line] = field(default_factory=list)


def is_month_first(grid: Grid) -> bool | None:
    """None if it matters, and no date in the sheet shows which comes first."""
    found = [readings(written) for written in {grid.cell(row, "date") for row in grid.rows}]
    if any(month and not day for day, month in found):
        return True
    if any(day and not month for day, month in found) or all(a == b for a, b in found):
        return False
    return None


def blocks(grid: Grid, month_first: bool) -> Iterator[Block]:
    """A blank date is the one above it. Rows with no scores at a game's end were never played."""
    block, last_number, blank = Block(None), -1, None
    # Some programs put an empty row under every row.
    usual_gap = min((row.gap for row in grid.rows), default=0)
    for row in grid.rows:
        line = _line(grid, row)
        day = block.day if line.is_total else _day(grid, row, month_first) or block.day
        number = None if line.is_total else _number(grid, row)
        starts_over = number is not None and number <= last_number
        if starts_over and "date" not in grid.roles:
            raise Unreadable(Fault.ROUNDS_START_OVER, row=row.number)
        is_set_apart = row.gap > usual_gap and number is None and not line.is_total
        if day != block.day or starts_over or (is_set_apart and grid.cell(row, "date")):
            if block.lines:
                yield block
            block, last_number, blank = Block(day), -1, None
        last_number = last_number if number is None else number
        if any(line.written):
            block.lines += [blank, line] if blank and not line.is_total else [line]
            blank = None
        elif number is not None:
            blank = blank or line
    if block.lines:
        yield block


def _line(grid: Grid, row: Row) -> Line:
    labels = [grid.cell(row, role) for role in ("round", "dealer", "date")]
    written = tuple(row.cells.get(column, "") for column in grid.players)
    is_total = any(map(_says_total, labels))
    return Line(
        row.number, _cells(grid, row, written), written, labels[1], bool(labels[0]), is_total
    )


@lru_cache(maxsize=256)
def _says_total(written: str) -> bool:
    return label(written) in TOTALS


def _cells(grid: Grid, row: Row, written: Sequence[str]) -> tuple[Cell, ...]:
    cells = []
    for player, text in zip(grid.players.values(), written, strict=True):
        try:
            cells.append(read_cell(text))
        except ValueError:
            raise Unreadable(
                Fault.BAD_CELL, row=row.number, player=player, text=text[:40]
            ) from None
    return tuple(cells)


def _day(grid: Grid, row: Row, month_first: bool) -> date | None:
    try:
        return read_date(written, month_first) if (written := grid.cell(row, "date")) else None
    except Refusal as refusal:
        raise Unreadable(Fault.AGAINST_THE_RULES, refusal, row=row.number) from None


def _number(grid: Grid, row: Row) -> int | None:
    if not (written := grid.cell(row, "round")):
        return None
    if found := _ROUND_NUMBER.fullmatch(written):
        return int(found[1])
    raise Unreadable(Fault.BAD_ROUND_NUMBER, row=row.number, text=written[:40])
