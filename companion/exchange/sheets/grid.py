"""Finds a sheet's rows and its header."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice

from companion.exchange.faults import Fault, Unreadable
from companion.exchange.sheets.cells import is_cell
from companion.exchange.sheets.columns import Column, meanings
from companion.exchange.sheets.headings import (
    SUMMARIES,
    TOTALS,
    Role,
    label,
    player_named,
    role_named,
)
from companion.scoring.definition import MAX_PLAYERS, MAX_ROUNDS
from companion.scoring.names import check_name, tidy_name
from companion.scoring.refusal import Refusal, Why

_DELIMITERS = "\t;,|"
_ROWS_TO_LOOK_AT, _ROWS_TO_JUDGE_BY = 30, 200
_MOST_ROWS_OF_A_GAME = 2 * MAX_ROUNDS + _ROWS_TO_LOOK_AT
_WIDEST = 10 * MAX_PLAYERS

# A row's number and its cells, as they are written.
_Record = tuple[int, list[str]]


@dataclass(frozen=True)
class Row:
    """A row of a sheet.

    `number` is the row's in the spreadsheet. `cells` are those that hold something. `gap` is how
    many empty rows lie right above it.
    """

    number: int
    cells: Mapping[int, str]
    width: int
    gap: int


@dataclass(frozen=True)
class Grid:
    """A sheet's rows under its header."""

    header: Row
    columns: Sequence[Column]
    rows: Sequence[Row]

    @cached_property
    def players(self) -> dict[int, str]:
        """By column, where each has their own."""
        return {column.index: player_named(column.heading) for column in self.all_of("player")}

    @cached_property
    def roles(self) -> dict[Role, int]:
        """The first column of each."""
        return {column.role: column.index for column in reversed(self.columns)}

    @cached_property
    def usual_gap(self) -> int:
        """Some programs put an empty row under every row."""
        return min((row.gap for row in self.rows), default=0)

    def all_of(self, role: Role) -> list[Column]:
        return [column for column in self.columns if column.role == role]

    def cell(self, row: Row, role: Role) -> str:
        return row.cells.get(self.roles.get(role, -1), "")


class RawSheet:
    """A sheet's text, of which no more than the header has been read. Raises `Unreadable`.

    `summaries` are the numbers of the rows that have been passed over as such.
    """

    def __init__(self, text: str) -> None:
        self._text = re.sub(r"\A\"?sep=.\"?(?=[\r\n])", "", text)
        self.summaries: set[int] = set()
        self._delimiter = max(_DELIMITERS, key=lambda sign: _rows_split_by(text, sign))
        self.header = _header(list(islice(_rows(self._records()), _ROWS_TO_LOOK_AT)))

    def body(self) -> Iterator[Row]:
        return self._under_the_header(_rows(self._records()))

    def outline(
        self, asked: Mapping[str, Role], can_name_games: Callable[[Sequence[str]], bool]
    ) -> Grid:
        """With only its first rows, by which its columns are judged."""
        rows, header = _without_a_footer(list(islice(self.body(), _ROWS_TO_JUDGE_BY))), self.header
        sample = [row.cells for row in rows if not any(map(says_total, row.cells.values()))]
        try:
            return Grid(header, meanings(header.cells, sample, asked, can_name_games), rows)
        except Unreadable as fault:
            fault.facts |= {"row": header.number} if fault.fault is Fault.COLUMN_TWICE else {}
            raise

    def grid(self, outline: Grid, has_one_game: bool) -> Grid:
        unread = self.body()
        rows = list(islice(unread, _MOST_ROWS_OF_A_GAME if has_one_game else None))
        if beyond := next(unread, None):
            too_long = Refusal(Why.TOO_MANY_ROUNDS, limit=MAX_ROUNDS)
            raise Unreadable(Fault.AGAINST_THE_RULES, too_long, row=beyond.number)
        grid = _with_rows(outline, rows)
        _check_whole(grid, self._text)
        return grid

    def longest_day(self, outline: Grid) -> Grid | None:
        """The start of the longest run of rows with one date, if a game could be too long in it."""
        if (column := outline.roles.get("date")) is None:
            return None
        day, run, longest = "", list[_Record](), list[_Record]()
        length = most = 0
        for record in self._records():
            if (written := "".join(record[1][column : column + 1])[:10]) and written != day:
                day, run, length = written, [], 0
            if (length := length + 1) <= _MOST_ROWS_OF_A_GAME:
                run.append(record)
            if length > most:
                longest, most = run, length
        if most <= MAX_ROUNDS:
            return None
        return _with_rows(outline, list(self._under_the_header(_rows(longest))))

    def _under_the_header(self, rows: Iterable[Row]) -> Iterator[Row]:
        under = (r for r in rows if r.number > self.header.number and r.cells != self.header.cells)
        for row in under:
            first, is_on_top = (
                next(iter(row.cells.values())),
                row.number - row.gap - 1 == self.header.number,
            )
            if _says_summary(first) or (is_on_top and says_total(first)):
                self.summaries.add(row.number)
            else:
                yield row

    def _records(self) -> Iterator[_Record]:
        lines = io.StringIO(self._text, newline="")
        reader = csv.reader(lines, delimiter=self._delimiter, skipinitialspace=True)
        try:
            yield from enumerate(reader, 1)
        except csv.Error:
            raise Unreadable(Fault.NO_HEADER if reader.line_num < 3 else Fault.NOT_TEXT) from None


@lru_cache(maxsize=256)
def says_total(written: str) -> bool:
    return label(written) in TOTALS


@lru_cache(maxsize=256)
def _says_summary(written: str) -> bool:
    return label(written) in SUMMARIES


def check_columns(grid: Grid) -> None:
    names = list(grid.players.values())
    try:
        for count, name in enumerate(names):
            check_name(name, names[:count])
            if count == MAX_PLAYERS:
                raise Refusal(Why.TOO_MANY_PLAYERS, limit=MAX_PLAYERS)
    except Refusal as refusal:
        if refusal.why is Why.NAME_SEATED:
            raise Unreadable(Fault.COLUMN_TWICE, row=grid.header.number, text=name) from None
        raise Unreadable(Fault.AGAINST_THE_RULES, refusal, row=grid.header.number) from None
    if len(names) < 2 and (names or "name" not in grid.roles):
        raise Unreadable(Fault.NO_HEADER)


def _with_rows(outline: Grid, rows: list[Row]) -> Grid:
    """Among the players' columns, one with no heading may be someone's. Others are left out."""
    columns, players = {column.index: column for column in outline.columns}, outline.players
    for row in (rows := _without_a_footer(rows)):
        for index in sorted(row.cells.keys() - columns.keys()):
            if players and index > min(players):
                raise Unreadable(Fault.NAMELESS_COLUMN, row=row.number, text=row.cells[index][:40])
            # The corner above the rounds' numbers is often left blank.
            is_free = players and all(column.role != "round" for column in columns.values())
            columns[index] = Column(index, "", "round" if is_free else "ignored")
    return Grid(outline.header, [columns[index] for index in sorted(columns)], rows)


def _without_a_footer(rows: list[Row]) -> list[Row]:
    return rows[:-1] if len(rows) > 1 and _is_footer(rows[-1]) else rows


def _check_whole(grid: Grid, text: str) -> None:
    """A missing cell would be read as a blank, which can be a win."""
    last = max(c.index for c in grid.columns if c.role in ("player", "name", "score", "tricks"))
    short = [row for row in grid.rows if row.width <= last]
    if short and short == grid.rows[-1:] and not text.endswith(("\n", "\r")):
        raise Unreadable(Fault.SHORT_LAST_ROW, row=short[0].number)


def _rows(records: Iterable[_Record]) -> Iterator[Row]:
    gap = 0
    for number, cells in records:
        filled = {
            n: tidy for n, cell in enumerate(cells[:_WIDEST]) if cell and (tidy := _tidy(cell))
        }
        if filled:
            yield Row(number, filled, len(cells), gap)
        gap = 0 if filled else gap + 1


def _tidy(cell: str) -> str:
    return (
        cell if cell.isascii() and cell.isalnum() else tidy_name(cell[:200]).strip("\u200b\ufeff")
    )


def _rows_split_by(text: str, delimiter: str) -> int:
    """Blank cells count, since a row of a lives sheet may have only one mark."""
    lines = re.sub('"[^"]*"', "", text[:20_000]).splitlines()
    return sum(delimiter in line for line in lines[:_ROWS_TO_LOOK_AT])


def _header(rows: Sequence[Row]) -> Row:
    """Of the rows above the first scores, the one that is most like a row of names."""
    candidates: list[Row] = []
    for row in rows:
        words = [cell for cell in row.cells.values() if not is_cell(cell)]
        roles = [role for word in words if not says_total(word) and (role := role_named(word))]
        is_a_caption = any(word.endswith(":") for word in words[1:]) and len(roles) < len(words)
        if roles and len(row.cells) > 2 and not says_total(words[0]) and not is_a_caption:
            return row
        if len(words) < len(row.cells) and candidates:
            break
        if len(words) >= 2:
            candidates.append(row)
    if not candidates:
        raise Unreadable(Fault.NO_HEADER)
    return max(reversed(candidates), key=lambda row: len(row.cells))


def _is_footer(row: Row) -> bool:
    """A sentence on its own under an empty row, such as when the sheet was printed."""
    is_apart = row.gap > 0 and len(row.cells) == 1
    return is_apart and len(re.findall(r"[^\W\d]{2,}", min(row.cells.values()))) >= 2
