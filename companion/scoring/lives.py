"""Scoring by lives: no lives and you are out, and the last player in wins."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from companion.scoring.definition import MAX_LIVES, Definition, Unit
from companion.scoring.log import Round
from companion.scoring.options import Option, Options
from companion.scoring.refusal import Refusal, Why, check_range
from companion.scoring.table import Seat, Table

LIVES_EACH = Option("lives", 3, range(1, MAX_LIVES + 1))
LAST_TIE = Option("last_tie", "replay", ("replay", "shared"))
OPTIONS: Sequence[Option[Any]] = (LIVES_EACH, LAST_TIE)

_CROWD = 8


def suggested_lives(definition: Definition, players: int) -> int | None:
    """Fewer lives for a crowd, whose game would otherwise last all night."""
    if LIVES_EACH.key not in definition.offers or players <= _CROWD:
        return None
    return 2 if players <= 2 * _CROWD else 1


def unit(definition: Definition, options: Options) -> Unit:
    return definition.unit


def round_limit(options: Options, players: int) -> int | None:
    return None


def starting_score(options: Options) -> int:
    return LIVES_EACH.of(options)


def score_range(table: Table) -> tuple[int, int]:
    return 0, MAX_LIVES


def arriving_score(table: Table, returner: Seat | None) -> int:
    fewest = min(seat.score for seat in table.seats_in)
    return fewest if returner is None else min(fewest, returner.score)


def with_score(table: Table, seat: Seat, score: int) -> Seat:
    if score > 0:
        return replace(seat, score=score, out_at=None)
    return replace(seat, score=0, out_at=table.clock if seat.is_in else seat.out_at)


def play(table: Table, played: Round) -> Table:
    if not played.amounts:
        raise Refusal(Why.NOBODY_LOST)
    if played.winners or played.sat_out:
        raise Refusal(Why.MALFORMED)
    losers = []
    for player, amount in played.amounts.items():
        seat = table.seat_in(player)
        check_range(amount, table.definition.min_amount, table.definition.max_amount)
        losers.append(with_score(table, seat, seat.score + amount))
    after = table.with_seats(losers)
    if not after.seats_in and LAST_TIE.of(table.options) == "replay":
        return table
    return after


def catch_up(table: Table, scores: Mapping[int, int]) -> Table:
    after = table.with_seats(with_score(table, table.seat(p), n) for p, n in scores.items())
    if not after.seats_in:
        raise Refusal(Why.NOBODY_LEFT)
    return after


def check_leaving(table: Table) -> None:
    """Anyone may leave: the last player in simply wins."""


def is_over(table: Table) -> bool:
    return len(table.seats_in) <= 1


def rank(table: Table, seat: Seat) -> tuple[int, int]:
    return (0, -seat.score) if seat.out_at is None else (1, -seat.out_at)
