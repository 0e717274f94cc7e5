"""What each column is taken for, by its heading and by what stands under it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Literal

from companion.exchange.dates import readings
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.sheets.cells import is_an_outcome, is_cell
from companion.exchange.sheets.headings import (
    TOTALS,
    Role,
    is_a_seat,
    is_an_id,
    is_nobodys_scores,
    label,
    mentions_a_score,
    numbered,
    place_named,
    role_named,
)

_TRUTHS = ("true", "false", "sant", "falskt")
_ONCE: tuple[Role, ...] = ("round", "dealer", "date")
_OF_ONE_PLAYER: tuple[Role, ...] = ("name", "score", "place", "team", "bid", "tricks")


@dataclass(frozen=True)
class Column:
    """A column at its `index`, and its `role`. One that is ignored has a reason `why`."""

    index: int
    heading: str
    role: Role
    why: Literal["unused", "text", "counts", "asked"] = "unused"


def meanings(
    headings: Mapping[int, str],
    sample: Sequence[Mapping[int, str]],
    asked: Mapping[str, Role],
    can_name_games: Callable[[Sequence[str]], bool],
) -> list[Column]:
    """`sample` is the first rows. What the user has `asked` for, by heading, stands."""
    told = {label(heading): role for heading, role in asked.items()}
    for heading in asked:
        if label(heading) not in map(label, headings.values()):
            names = ", ".join(headings.values())[:300]
            raise Unreadable(Fault.NO_SUCH_COLUMN, text=heading[:40], names=names)
    held = {index: [row[index] for row in sample if index in row] for index in headings}
    fixed = [Column(n, h, told[label(h)], "asked") for n, h in headings.items() if label(h) in told]
    free = [
        _by_itself(index, heading, held[index], len(sample), can_name_games)
        for index, heading in headings.items()
        if label(heading) not in told
    ]
    free = _one_of_each(_with_stray_words(free, held), fixed)
    free = _of_players(free, fixed, held) or _of_a_column_each(free, fixed, sample)
    return sorted([*fixed, *free], key=lambda column: column.index)


def _by_itself(
    index: int,
    heading: str,
    cells: Sequence[str],
    rows: int,
    can_name_games: Callable[[Sequence[str]], bool],
) -> Column:
    """A stray word among scores leaves it a player's, and is refused when its row is read."""
    words = [cell for cell in cells if not (is_cell(cell) or is_an_outcome(cell))]
    is_text = len(words) > len(cells) / 2
    is_numbering = bool(cells) and all(numbered(cell) for cell in cells)
    column = partial(Column, index, heading)
    match role := role_named(heading):
        case "game" if is_numbering or not (is_text and can_name_games(cells)):
            return column("match" if cells else "ignored")
        case "name" if is_numbering and not is_text and not is_an_id(heading):
            return column("round" if _counts(cells) else "ignored")
        case "place" if is_text and not all(map(place_named, cells)):
            return column("ignored", "text")
        case None if is_text and all(any(readings(word)) for word in words):
            return column("date")
        case None if is_text and is_numbering:
            return column("match" if numbered(cells[0]) == ("game", 1) else "round")
        case None if is_text and is_a_seat(heading):
            return column("name")
        case None if is_text and (rows > 1 or words[0].casefold() in _TRUTHS):
            return column("ignored", "text")
        case None if is_nobodys_scores(heading):
            return column("ignored")
    return column(role or "player")


def _with_stray_words(free: Sequence[Column], held: Mapping[int, Sequence[str]]) -> list[Column]:
    """One word alone, between two players' columns, is a slip in a third's."""
    players = [column.index for column in free if column.role == "player"] or [0]
    return [
        Column(c.index, c.heading, "player")
        if c.why == "text" and len(held[c.index]) == 1 and players[0] < c.index < players[-1]
        else c
        for c in free
    ]


def _one_of_each(free: Sequence[Column], fixed: Sequence[Column]) -> list[Column]:
    """Of two that could be the date, say, the one whose heading says so."""
    taken, kept = {column.role for column in fixed}, list[Column]()
    for column in sorted(
        free, key=lambda each: (not role_named(each.heading), is_an_id(each.heading))
    ):
        is_spare = column.role in taken and column.role not in ("player", "name", "score")
        is_told_twice = any(label(other.heading) == label(column.heading) for other in kept)
        if is_spare and is_told_twice and column.role in _ONCE:
            raise Unreadable(Fault.COLUMN_TWICE, text=column.heading)
        if column.role == "name" and "name" in taken and not is_a_seat(column.heading):
            is_spare = role_named(column.heading) == "name" and not _has_seats(kept)
        taken.add(column.role)
        kept.append(replace(column, role="ignored") if is_spare else column)
    return sorted(kept, key=lambda column: column.index)


def _has_seats(columns: Sequence[Column]) -> bool:
    return any(column.role == "name" and is_a_seat(column.heading) for column in columns)


def _of_players(
    free: Sequence[Column], fixed: Sequence[Column], held: Mapping[int, Sequence[str]]
) -> list[Column] | None:
    """For a sheet that has its players' names in its cells. None for any other."""
    roles = Counter(column.role for column in (*free, *fixed))
    if not roles["name"] or any(column.role == "player" for column in fixed):
        return None
    numbers = [c for c in free if c.role == "player" and held[c.index]]
    named = sorted((c for c in free if c.role == "score"), key=lambda c: label(c.heading) in TOTALS)
    across = [c for c in numbers if _is_a_round_or_a_game(c.heading)]
    scores: Sequence[Column]
    if _has_seats([*free, *fixed]):
        scores = [*named, *(column for column in numbers if mentions_a_score(column.heading))]
    elif len(across) > 1 and not roles["round"]:
        scores = across
    elif named or roles["score"] or roles["tricks"] or len(numbers) == 1:
        scores = [] if roles["score"] > len(named) or roles["tricks"] else (named or numbers)[:1]
    elif len(numbers) > 1 and not roles["place"]:
        return None
    else:
        scores = []
    return [
        replace(c, role="score" if c in scores else "ignored")
        if c.role in ("player", "score")
        else c
        for c in free
    ]


def _is_a_round_or_a_game(heading: str) -> bool:
    found = numbered(heading)
    return found[0] in (None, "round", "game") if found else any(readings(heading))


def _of_a_column_each(
    free: Sequence[Column], fixed: Sequence[Column], sample: Sequence[Mapping[int, str]]
) -> list[Column]:
    """One that counts the rows is no player, unless it comes after the rounds' own numbers."""
    columns = [replace(c, role="ignored") if c.role in _OF_ONE_PLAYER else c for c in free]
    rounds = next((c.index for c in (*columns, *fixed) if c.role == "round"), None)
    has_matches = any(column.role == "match" for column in (*columns, *fixed))
    first = next((column for column in columns if column.role == "player"), None)
    if first is None or (rounds is not None and rounds < first.index):
        return columns
    cells = [row.get(first.index, "") for row in sample]
    is_leftmost = first.index == min(column.index for column in (*columns, *fixed))
    if rounds is None and _counts(cells, least=3 if is_leftmost else 5):
        numbering = replace(first, role="ignored" if has_matches else "round", why="counts")
    elif rounds is not None and (_counts(cells) or _counts([*dict.fromkeys(cells)], least=1)):
        is_spare = has_matches or _counts(cells)
        numbering = replace(first, role="ignored" if is_spare else "match", why="counts")
    else:
        return columns
    return [numbering if column is first else column for column in columns]


def _counts(cells: Sequence[str], least: int = 3) -> bool:
    """1, 2, 3. It may start over, or end with a total."""
    counted = takewhile(lambda cell: cell[1] == str(cell[0]), enumerate(cells, 1))
    return len(list(counted)) >= max(least, min(len(cells) - 1, 5))
