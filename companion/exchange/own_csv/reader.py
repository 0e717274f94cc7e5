"""Each exported game with its rounds, or else as its result."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Literal, get_args

from companion.exchange.dates import is_month_first
from companion.exchange.faults import Fault, Unreadable
from companion.exchange.found import Caveat, FoundGame, GameNamed, Reading, Readings
from companion.exchange.outline import MAX_GAMES
from companion.exchange.own_csv.replay import person_called, replayed
from companion.exchange.own_csv.rows import ExportedGame, dates_of, exported_games
from companion.exchange.results import Finisher, game_called, result_of, result_setup
from companion.exchange.sheets.grid import RawSheet
from companion.scoring.definition import Definition
from companion.scoring.log import End
from companion.scoring.own_game import Counting, plain_game
from companion.scoring.refusal import Refusal


def read_export(sheet: RawSheet, month_first: bool, known: GameNamed, now: datetime) -> Readings:
    """The games keep their ids, so one that is here is not added again. Raises `Unreadable`."""
    evident = is_month_first(dates_of(sheet.header, sheet.body()))
    remarks = [Caveat("day_first")] if evident is None and not month_first else []
    month_first = month_first if evident is None else evident
    exported, games = exported_games(sheet.header, sheet.body(), month_first, now), []
    if len(exported) > MAX_GAMES:
        raise Unreadable(Fault.TOO_MANY_GAMES, limit=MAX_GAMES)
    for count, game in enumerate(exported):
        row = game.rows[0].number
        try:
            found = _with_its_rounds(game, known)
            if not found and game.status in ("finished", "abandoned"):
                found = _as_a_result(game, known)
                remarks += [] if _is_a_result(game) else [Caveat("only_a_result", row)]
        except Refusal as refusal:
            raise Unreadable(Fault.AGAINST_THE_RULES, refusal, row=row) from None
        games += [found] if found else []
        remarks += [] if found else [Caveat("unsettled", row)]
        yield count / len(exported)
    if not exported:
        raise Unreadable(Fault.NO_ROUNDS)
    return [Reading(tuple(games), tuple(remarks))]


def _is_a_result(game: ExportedGame) -> bool:
    return game.rows[0].part in ("result", "together")


def _with_its_rounds(game: ExportedGame, known: GameNamed) -> FoundGame | None:
    if _is_a_result(game) or game.status == "unsettled":
        return None
    tries = (replayed(game, definition) for definition in _likely_games(game, known))
    return next(filter(None, tries), None)


def _likely_games(game: ExportedGame, known: GameNamed) -> Iterator[Definition]:
    """Someone's own game, which is not here, may be scored in any way."""
    if definition := known(game.key) or known(game.name):
        yield definition
        yield definition.as_plain_points()
        return
    called = game_called(game.name)
    for counting in get_args(Counting):
        teams: Literal["any"] | None = "any" if game.rows[0].team and counting != "lives" else None
        yield replace(plain_game(counting), key=called.key, names=called.names, teams=teams)


def _as_a_result(game: ExportedGame, known: GameNamed) -> FoundGame:
    definition = known(game.key) or known(game.name) or game_called(game.name)
    finishers = [
        Finisher(person_called(name, n), row.place == 1, row.place, row.score, str(row.team or ""))
        for n, (name, row) in enumerate(game.last_rows.items())
    ]
    result = result_of(finishers, None, together=game.rows[0].part == "together")
    ending = [End(counted=False)] if game.status == "abandoned" else []
    return FoundGame.played(
        result_setup(game.id, game.at, definition, finishers), [result, *ending]
    )
