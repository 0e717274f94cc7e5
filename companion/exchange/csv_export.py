"""Every round as CSV, a row for each player."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from companion.history.dates import is_undated
from companion.scoring.game import Game, Step
from companion.scoring.log import CatchUp, Round
from companion.scoring.names import in_language
from companion.scoring.standings import final_standings
from companion.scoring.table import Seat

COLUMNS = (
    *("date", "game", "game_id", "status", "round", "dealer", "player"),
    *("part", "amount", "score", "won_round", "final_place", "game_name"),
)

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_READ_AS_TEXT = re.compile(
    r"[=+\-@'\uff1d\uff0b\uff0d\uff20]|\W*\d[\d\W]*$|\d+e\d+$|(?:true|false|sant|falskt)$", re.I
)


def csv_lines(games: Iterable[Game], delimiter: str, language: str) -> Iterator[str]:
    """The mark at the start tells Excel that it is UTF-8."""
    yield "\ufeff" + _lines([COLUMNS], delimiter)
    for game in games:
        name = as_text(in_language(game.setup.definition.names, language))
        yield _lines(((*row, name) for row in _rows(game)), delimiter)


def as_text(value: str) -> str:
    return f"'{value}" if _NOT_READ_AS_TEXT.match(value.lstrip()) else value


def _lines(rows: Iterable[Iterable[object]], delimiter: str) -> str:
    written = io.StringIO()
    csv.writer(written, delimiter=delimiter).writerows(rows)
    return written.getvalue()


def _rows(game: Game) -> Iterator[tuple[object, ...]]:
    table = game.table
    placed = {row.seat.player: row.place for row in final_standings(table)}
    names = {seat.player: as_text(seat.name) for seat in table.seats}
    about = (
        "" if is_undated(game.played_at) else f"{game.played_at:%Y-%m-%d %H:%M}",
        as_text(table.definition.key),
        # An id that is all digits, or looks like 12e4, would be rounded as a number.
        f"id-{game.id}",
        table.status if table.shelf == "kept" else table.shelf,
    )
    for step in game.steps:
        played = step.event if isinstance(step.event, Round) else None
        if played or isinstance(step.event, CatchUp):
            which = (step.after.rounds, names.get(played.dealer)) if played else ("", "")
            for before, after in zip(step.before.seats, step.after.seats, strict=True):
                won = (
                    int(after.wins > before.wins)
                    if played and table.definition.round_winners
                    else ""
                )
                figures = after.score - before.score, after.score, won, placed.get(after.player)
                yield *about, *which, names[after.player], _part(step, before), *figures


def _part(step: Step, seat: Seat) -> str:
    if not isinstance(step.event, Round):
        return "caught_up"
    if not seat.is_in:
        return "away" if seat.away else "out"
    return "sat_out" if seat.player in step.event.sat_out else "played"
