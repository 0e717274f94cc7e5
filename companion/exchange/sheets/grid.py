"""Finds the rows, the header and what each column holds."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Literal

from companion.exchange.csv_export import COLUMNS
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.sheets.cells import is_cell
from companion.scoring.definition import MAX_PLAYERS, MAX_ROUNDS
from companion.scoring.names import check_name, name_key, tidy_name
from companion.scoring.refusal import Refusal, Why

Role = Literal["round", "dealer", "date", "ignored"]
TOTALS = ("total", "totals", "totalt", "sum", "summa")

_ROLES: dict[Role, tuple[str, ...]] = {
    "round": (
        *("round", "rounds", "rnd", "rd", "hand", "deal", "#", "no"),
        *("runda", "rond", "omgång", "omgang", "omg", "giv", "nr"),
    ),
    "dealer": ("dealer", "givare"),
    "date": ("date", "datum"),
    "ignored": (
        *TOTALS,
        *("note", "notes", "comment", "comments", "remark", "remarks", "winner"),
        *("anteckning", "anteckningar", "kommentar", "kommentarer", "övrigt", "vinnare"),
    ),
}
_ROLE_OF = {name_key(word): role for role, words in _ROLES.items() for word in words}
_DELIMITERS = "\t;,|"
_ROWS_TO_LOOK_AT = 30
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
    """A sheet's rows under its header. `players` and `roles` give columns."""

    header: Row
    players: Mapping[int, str]
    roles: Mapping[Role, int]
    rows: Sequence[Row]

    def cell(self, row: Row, role: Role) -> str:
        return row.cells.get(self.roles.get(role, -1), "")


def label(written: str) -> str:
    return name_key(written).rstrip(":.")


class RawSheet:
    """A sheet's text, of which no more than the header has been read. Raises `Unreadable`."""

    def __init__(self, text: str) -> None:
        self._text = re.sub(r"\A\"?sep=.\"?(?=[\r\n])", "", text)
        self._delimiter = max(_DELIMITERS, key=lambda sign: _rows_split_by(text, sign))
        self._header = _header(list(islice(_rows(self._records()), _ROWS_TO_LOOK_AT)))
        if tuple(self._header.cells.values()) == COLUMNS:
            raise Unreadable(Fault.IS_AN_EXPORT)
        self._players, self._roles = _columns(self._header)

    def grid(self) -> Grid:
        unread = _rows(self._records())
        rows = list(unread if "date" in self._roles else islice(unread, _MOST_ROWS_OF_A_GAME))
        if beyond := next(unread, None):
            too_long = Refusal(Why.TOO_MANY_ROUNDS, limit=MAX_ROUNDS)
            raise Unreadable(Fault.AGAINST_THE_RULES, too_long, row=beyond.number)
        grid = self._grid_of(rows)
        _check_whole(grid, self._text)
        _check_first_player(grid)
        return grid

    def longest_day(self) -> Grid | None:
        """The start of the longest run of rows with one date, if a game could be too long in it."""
        if (column := self._roles.get("date")) is None:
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
        return self._grid_of(_rows(longest)) if most > MAX_ROUNDS else None

    def _grid_of(self, rows: Iterable[Row]) -> Grid:
        header, players, roles = self._header, self._players, dict(self._roles)
        body = [row for row in rows if row.number > header.number and row.cells != header.cells]
        if len(body) > 1 and _is_footer(body[-1]):
            body.pop()
        for row in body:
            for column in sorted(row.cells.keys() - header.cells.keys()):
                # The corner above the rounds' numbers is often left blank.
                if column > min(players) or roles.setdefault("round", column) != column:
                    text = row.cells[column][:40]
                    raise Unreadable(Fault.NAMELESS_COLUMN, row=row.number, text=text)
        return Grid(header, players, roles, body)

    def _records(self) -> Iterator[_Record]:
        lines = io.StringIO(self._text, newline="")
        reader = csv.reader(lines, delimiter=self._delimiter, skipinitialspace=True)
        try:
            yield from enumerate(reader, 1)
        except csv.Error:
            raise Unreadable(Fault.NO_HEADER if reader.line_num < 3 else Fault.NOT_TEXT) from None


def _check_whole(grid: Grid, text: str) -> None:
    """A missing cell would be read as a blank, which can be a win."""
    short = [row for row in grid.rows if row.width <= max(grid.players)]
    if short and short == grid.rows[-1:] and not text.endswith(("\n", "\r")):
        raise Unreadable(Fault.SHORT_LAST_ROW, row=short[0].number)


def _check_first_player(grid: Grid) -> None:
    """Rounds under a heading that we don't know would come in as a player."""
    column, rows = min(grid.players), grid.rows[:_ROWS_TO_LOOK_AT]
    counted = takewhile(lambda row: row[1].cells.get(column) == str(row[0]), enumerate(rows, 1))
    if "round" not in grid.roles and len(list(counted)) >= max(3, min(len(rows) - 1, 5)):
        raise Unreadable(
            Fault.COUNTS_LIKE_ROUNDS, row=grid.header.number, text=grid.players[column]
        )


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
        has_role = any(label(word) in _ROLE_OF for word in words) and len(row.cells) > 2
        if has_role and label(words[0]) not in TOTALS:
            return row
        if len(words) < len(row.cells) and candidates:
            break
        if len(words) >= 2:
            candidates.append(row)
    if not candidates:
        raise Unreadable(Fault.NO_HEADER)
    return max(reversed(candidates), key=lambda row: len(row.cells))


def _columns(header: Row) -> tuple[dict[int, str], dict[Role, int]]:
    players: dict[int, str] = {}
    roles: dict[Role, int] = {}
    try:
        for column, written in header.cells.items():
            if (role := _ROLE_OF.get(label(written))) is None:
                check_name(name := written.removeprefix("'"), players.values())
                players[column] = name
            elif roles.setdefault(role, column) != column and role != "ignored":
                raise Unreadable(Fault.COLUMN_TWICE, row=header.number, text=written)
            if len(players) > MAX_PLAYERS:
                raise Refusal(Why.TOO_MANY_PLAYERS, limit=MAX_PLAYERS)
    except Refusal as refusal:
        if refusal.why is Why.NAME_SEATED:
            raise Unreadable(Fault.COLUMN_TWICE, row=header.number, text=written) from None
        raise Unreadable(Fault.AGAINST_THE_RULES, refusal, row=header.number) from None
    if len(players) < 2:
        raise Unreadable(Fault.NO_HEADER)
    return players, roles


def _is_footer(row: Row) -> bool:
    """A sentence on its own under an empty row, such as when the sheet was printed."""
    is_apart = row.gap > 0 and len(row.cells) == 1
    return is_apart and len(re.findall(r"[^\W\d]{2,}", min(row.cells.values()))) >= 2
