"""Any shape of sheet as entries: what is said of one player, in one round or game."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from companion.exchange.dates import readings
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.outline import MAX_GAMES
from companion.exchange.sheets.cells import cell_of
from companion.exchange.sheets.columns import Column
from companion.exchange.sheets.grid import Grid, Row
from companion.exchange.sheets.headings import is_a_seat, numbered, place_named
from companion.exchange.sheets.lines import (
    Block,
    Line,
    Sitting,
    is_a_total,
    round_number,
    with_their_games,
)
from companion.scoring.names import name_key
from companion.scoring.refusal import Refusal, Why

_BETWEEN_NAMES = re.compile(r"\s*(?:[,;/&+]|\band\b|\boch\b)\s*")
_YES = ("1", "true", "yes", "y", "x", "w", "win", "won", "winner", "sant", "ja", "v", "vinst", "✓")
_NO = ("", "-", "0", "false", "no", "n", "l", "loss", "lost", "lose", "falskt", "nej", "förlust")
_NOBODY = ("tie", "draw", "tied", "oavgjort", "lika")


@dataclass(frozen=True)
class PlayerEntry:
    """One player's part. `winner` is as written: someone's name, or a yes or a no for this one."""

    row: int
    sitting: Sitting
    name: str
    written: str = ""
    round: int | None = None
    place: int | None = None
    team: str = ""
    winner: str = ""
    dealer: str = ""
    is_set_apart: bool = False


def has_rounds(grid: Grid) -> bool:
    """For a sheet with its players' names in its cells."""
    return "round" in grid.roles or any(_across(grid, column)[1] for column in grid.all_of("score"))


def entries(grid: Grid, month_first: bool) -> Iterator[PlayerEntry]:
    """Raises `Unreadable`."""
    number, is_a_list = None, _lists_names(grid)
    for row, sitting in with_their_games(grid, month_first):
        if is_a_total(grid, row):
            continue
        number = number if (written := round_number(grid, row)) is None else written
        entry = PlayerEntry(row.number, sitting, "", round=number, winner=grid.cell(row, "winner"))
        alone = replace(entry, sitting=sitting._replace(match=f"{row.number}"))
        if grid.players:
            cells = ((name, row.cells.get(column, "")) for column, name in grid.players.items())
            yield from (
                replace(alone, name=n, written=cell) for n, cell in cells if cell.strip("-–")
            )
        elif is_a_list:
            yield from (replace(alone, name=name) for name in names_in(grid.cell(row, "name")))
        elif _has_seats(grid):
            yield from _seats(grid, row, entry if "round" in grid.roles else alone)
        else:
            entry = replace(entry, is_set_apart=row.gap > grid.usual_gap and not has_rounds(grid))
            yield from _of_one_player(grid, row, entry, month_first)


def names_in(written: str, known: Sequence[str] = ()) -> list[str]:
    if name_key(written) in map(name_key, known):
        return [written]
    return [name for name in _BETWEEN_NAMES.split(written) if name]


def winners_named(said: Sequence[str], names: Sequence[str]) -> tuple[set[int], list[str]]:
    """By position, those who are `said` to have won; and any names that are nobody's."""
    positions, winners, strangers = {name_key(name): n for n, name in enumerate(names)}, set(), []
    for position, written in enumerate(said):
        if name_key(written) not in positions and written.casefold() in _YES + _NO + _NOBODY:
            winners |= {position} if written.casefold() in _YES else set()
            continue
        for name in names_in(written, names):
            winners |= {positions[name_key(name)]} if name_key(name) in positions else set()
            strangers += [] if name_key(name) in positions else [name]
    return winners, list(dict.fromkeys(strangers))


def is_said_of_all(game: Sequence[PlayerEntry]) -> bool:
    """Whether one row says yes or no for several players, who then played together."""
    is_one_row = len(game) > 1 and game[0].row == game[-1].row and not game[0].written
    return is_one_row and game[0].winner.casefold() in {*_YES, *_NO} - {"", "-"}


def _lists_names(grid: Grid) -> bool:
    if grid.roles.keys() & {"score", "place", "player"} or _has_seats(grid):
        return False
    return sum(len(names_in(grid.cell(row, "name"))) > 1 for row in grid.rows) > len(grid.rows) / 2


def _has_seats(grid: Grid) -> bool:
    names = grid.all_of("name")
    return len(names) > 1 or any(is_a_seat(column.heading) for column in names)


def _seats(grid: Grid, row: Row, entry: PlayerEntry) -> Iterator[PlayerEntry]:
    """The columns of names and those of scores go in pairs. A winner's can be one of them."""
    seats = grid.all_of("name")
    if not any(numbered(c.heading) and not place_named(c.heading) for c in seats):
        seats = sorted([*seats, *grid.all_of("winner")], key=lambda column: column.index)
    scores = grid.all_of("score")[: len(seats)]
    seen = set[str]()
    for seat, score in zip_longest(seats, scores):
        place = 1 if seat.role == "winner" else place_named(seat.heading)
        written = row.cells.get(score.index, "") if score else ""
        cell = row.cells.get(seat.index, "")
        for name in [cell] if cell and written else names_in(cell):
            if seat.role == "winner" or name not in seen:
                yield replace(entry, name=name, written=written, place=place)
            seen |= {name} if seat.role == "winner" else set()


def _of_one_player(
    grid: Grid, row: Row, entry: PlayerEntry, month_first: bool
) -> Iterator[PlayerEntry]:
    name, scores = grid.cell(row, "name").removeprefix("'"), grid.all_of("score")
    written = [row.cells.get(column.index, "") for column in scores] or [""]
    if grid.cell(row, "bid") or grid.cell(row, "tricks"):
        written = [f"{grid.cell(row, 'bid')}/{grid.cell(row, 'tricks')}"]
    if not name:
        if any(written):
            raise Unreadable(Fault.NO_NAME, row=row.number)
        return
    place = place_named(grid.cell(row, "place"))
    entry = replace(entry, name=name, team=grid.cell(row, "team"), dealer=grid.cell(row, "dealer"))
    if len(written) == 1:
        yield replace(entry, written=written[0], place=place)
        return
    for column, cell in zip(scores, written, strict=True):
        match, number = _across(grid, column)
        day = readings(column.heading)[month_first] or entry.sitting.day
        sitting = entry.sitting._replace(day=day, match=entry.sitting.match + match)
        if cell:
            yield replace(entry, sitting=sitting, round=number, written=cell)


def _across(grid: Grid, column: Column) -> tuple[str, int | None]:
    """Where one player's row has several scores: the game or else the round that a column is."""
    scores = grid.all_of("score")
    if len(scores) < 2 or _has_seats(grid):
        return "", None
    found = numbered(column.heading)
    if any(readings(column.heading)) or (found and found[0] == "game"):
        return f" {column.index}", None
    return "", scores.index(column) + 1


def by_game(found: Iterable[PlayerEntry]) -> Iterator[list[PlayerEntry]]:
    """Another game begins under an empty row, or with a player who comes again in one round."""
    games: list[dict[tuple[int | None, str], PlayerEntry]] = []
    latest: dict[Sitting, dict[tuple[int | None, str], PlayerEntry]] = {}
    for entry in found:
        key, game = (entry.round, name_key(entry.name)), latest.get(entry.sitting)
        if game and key in game and entry.sitting.match:
            twice = Refusal(Why.NAME_SEATED, name=entry.name)
            raise Unreadable(Fault.AGAINST_THE_RULES, twice, row=entry.row)
        if game is None or key in game or (entry.is_set_apart and not entry.sitting.match):
            games.append(game := {})
            latest[entry.sitting] = game
            if len(games) > MAX_GAMES:
                raise Unreadable(Fault.TOO_MANY_GAMES, limit=MAX_GAMES)
        game[key] = entry
    return (list(game.values()) for game in games)


def as_block(game: Sequence[PlayerEntry]) -> Block:
    names = {name_key(entry.name): entry.name for entry in reversed(game)}
    keys = list(dict.fromkeys(name_key(entry.name) for entry in game))
    rounds: defaultdict[int, dict[str, PlayerEntry]] = defaultdict(dict)
    for entry in game:
        rounds[entry.round or 0][name_key(entry.name)] = entry
    block = Block(game[0].sitting.day, [names[key] for key in keys], game[0].sitting.game)
    for _, played in sorted(rounds.items()):
        first = next(iter(played.values()))
        own = [played.get(key) or replace(first, written="") for key in keys]
        cells = tuple(cell_of(entry.written, entry.row, entry.name) for entry in own)
        dealers = (e.name if e.dealer.casefold() in _YES else e.dealer for e in played.values())
        dealer = next((name for name in dealers if name.casefold() not in _NO), "")
        written, rows = tuple(e.written for e in own), tuple(e.row for e in own)
        if any(written):
            block.lines.append(Line(first.row, cells, written, dealer, True, False, rows=rows))
    return block
