"""The export's rows, by game."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from companion.exchange.csv_export import COLUMNS
from companion.exchange.dates import read_date
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.sheets.grid import Row
from companion.exchange.sheets.headings import label
from companion.history.dates import UNDATED, on_the_evening_of
from companion.records.games import GAME_ID
from companion.scoring.log import derived_id
from companion.scoring.names import check_name
from companion.scoring.refusal import Refusal

_REQUIRED = COLUMNS[: COLUMNS.index("game_name")]
_TIME_OF_DAY = re.compile(r"[ T]([01]?[0-9]|2[0-3])[:.]([0-5][0-9])(?::[0-9]{2})?$")


@dataclass(frozen=True)
class ExportRow:
    """One player's part in one round, or in a result."""

    number: int
    round: int | None
    dealer: str
    player: str
    part: str
    amount: int
    score: float | None
    won_round: bool
    place: int | None
    team: int | None
    bid: int | None
    tricks: int | None


@dataclass(frozen=True)
class ExportedGame:
    """A game's rows, and what they all say of it."""

    id: str
    at: datetime
    key: str
    name: str
    status: str
    rows: list[ExportRow]

    @property
    def last_rows(self) -> dict[str, ExportRow]:
        """By name, in the order of their first."""
        return {row.player: row for row in self.rows}


def is_an_export(header: Iterable[str]) -> bool:
    """From any release, since columns are only ever added."""
    return set(_REQUIRED) <= set(map(_key, header))


def dates_of(header: Row, rows: Iterable[Row]) -> Iterator[str]:
    """A spreadsheet saves them again in its own way."""
    column = next(index for index, heading in header.cells.items() if _key(heading) == "date")
    return (row.cells.get(column, "") for row in rows)


def exported_games(
    header: Row, rows: Iterable[Row], month_first: bool, now: datetime
) -> list[ExportedGame]:
    games: dict[str, ExportedGame] = {}
    columns = {index: _key(heading) for index, heading in header.cells.items()}
    for row in rows:
        cells = {name: row.cells.get(n, "").removeprefix("'") for n, name in columns.items()}
        if row.width < max(header.cells) - 2 or not cells["game_id"]:
            raise Unreadable(Fault.SHORT_LAST_ROW, row=row.number)
        try:
            if (written := cells["game_id"]) not in games:
                games[written] = _game(cells, month_first, now)
            games[written].rows.append(_row(row.number, cells))
        except Refusal as refusal:
            raise Unreadable(Fault.AGAINST_THE_RULES, refusal, row=row.number) from None
    return list(games.values())


def _key(heading: str) -> str:
    return label(heading).replace(" ", "_")


def _game(cells: Mapping[str, str], month_first: bool, now: datetime) -> ExportedGame:
    game_id, at = cells["game_id"].removeprefix("id-"), UNDATED
    if written := cells["date"]:
        day, clock = read_date(written, month_first), _TIME_OF_DAY.search(written)
        at = on_the_evening_of(day, now)
        if clock:
            at = at.replace(hour=int(clock[1]), minute=int(clock[2]), second=0, microsecond=0)
    game_id = game_id if GAME_ID.fullmatch(game_id) else derived_id(game_id)
    name = cells.get("game_name") or cells["game"]
    return ExportedGame(game_id, at, cells["game"], name, label(cells["status"]), [])


def _row(number: int, cells: Mapping[str, str]) -> ExportRow:
    def figure(column: str) -> float | None:
        if not (written := cells.get(column, "").replace("−", "-")):
            return None
        if not re.fullmatch(r"-?[0-9]{1,9}([.,][0-9]{1,6})?", written):
            raise Unreadable(Fault.BAD_CELL, row=number, player=cells["player"], text=written[:40])
        return float(written.replace(",", "."))

    def whole(column: str) -> int | None:
        if (found := figure(column)) is not None and found != int(found):
            raise Unreadable(
                Fault.NOT_WHOLE, row=number, player=cells["player"], text=cells[column]
            )
        return None if found is None else int(found)

    check_name(cells["player"], ())
    return ExportRow(
        number,
        whole("round"),
        cells["dealer"],
        cells["player"],
        cells["part"],
        whole("amount") or 0,
        figure("score"),
        bool(whole("won_round")),
        whole("final_place"),
        whole("team"),
        whole("bid"),
        whole("tricks"),
    )
