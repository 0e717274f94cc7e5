"""A sheet's games of which it has only the end."""

import re
from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import get_args

from companion.exchange.faults import Fault, Unreadable
from companion.exchange.found import Caveat, FoundGame, Reading
from companion.exchange.results import Best, Finisher, firsts, result_of, result_setup, won_by
from companion.exchange.sheets.cells import Bid, cell_of, is_an_outcome, place_in
from companion.exchange.sheets.choices import GameFinder
from companion.exchange.sheets.entries import (
    PlayerEntry,
    by_game,
    entries,
    is_said_of_all,
    winners_named,
)
from companion.exchange.sheets.grid import Grid, Row
from companion.scoring.log import Person
from companion.scoring.names import in_language, name_key
from companion.scoring.refusal import Refusal


def final_results(
    grid: Grid, month_first: bool, finder: GameFinder
) -> Generator[float, None, Reading]:
    games, remarks = list[FoundGame](), list[Caveat]()
    if _ends_with_its_sums(grid):
        remarks.append(Caveat("sums", grid.rows[-1].number))
        grid = replace(grid, rows=grid.rows[:-1])
    for game in by_game(entries(grid, month_first)):
        try:
            games.append(_result(game, finder, remarks))
        except Refusal as refusal:
            raise Unreadable(Fault.AGAINST_THE_RULES, refusal, row=game[0].row) from None
        yield game[0].row / grid.rows[-1].number
    if "date" not in grid.roles and _are_standings(games):
        raise Unreadable(Fault.IS_STANDINGS)
    return Reading(
        tuple(games), tuple(remarks), "per_game", own_games=(*finder.own_games.values(),)
    )


def settled(
    leading: set[int], said: Sequence[str], names: Sequence[str], row: int, remarks: list[Caveat]
) -> set[int]:
    """The scores stand. What is `said` of the winner breaks a tie, or tells what they don't."""
    named, strangers = winners_named(said, names)
    remarks += [Caveat("unknown_winner", row, name) for name in strangers]
    if leading and not named <= leading:
        remarks += [
            Caveat("contradicted", row, names[player]) for player in sorted(named - leading)
        ]
        return leading
    return named or leading


def _ends_with_its_sums(grid: Grid) -> bool:
    def score(row: Row, column: int) -> int:
        written = row.cells.get(column, "")
        return int(written) if re.fullmatch("-?[0-9]{1,9}", written) else 0

    if len(grid.rows) < 3 or not grid.rows[-1].cells.keys() <= grid.players.keys():
        return False
    *above, last = grid.rows
    sums = [sum(score(row, column) for row in above) for column in grid.players]
    return any(sums) and sums == [score(last, column) for column in grid.players]


def _are_standings(games: Sequence[FoundGame]) -> bool:
    """Then each row has come out as another player's game, played alone."""
    return len(games) > 1 and len(
        {g.setup.people for g in games if len(g.setup.people) == 1}
    ) == len(games)


def _way_won(finishers: Sequence[Finisher], named: set[int]) -> Best | None:
    """Where the places or the `named` winners show it."""
    named = named or firsts(finishers, None)
    scored = [replace(finisher, place=None) for finisher in finishers]
    ways = [way for way in get_args(Best) if named and named <= firsts(scored, way)]
    return ways[0] if len(ways) == 1 else None


def _result(game: Sequence[PlayerEntry], finder: GameFinder, remarks: list[Caveat]) -> FoundGame:
    row, sitting, names = game[0].row, game[0].sitting, [entry.name for entry in game]
    finishers = [_finisher(entry) for entry in game]
    said = [e.name if each.won else e.winner for e, each in zip(game, finishers, strict=True)]
    definition, best = finder.named(
        sitting.game, _way_won(finishers, winners_named(said, names)[0])
    )
    winners = settled(firsts(finishers, best), said, names, row, remarks)
    if not winners and not any(said):
        # Either raises. A game that is not known is the likelier cause.
        finder.scored(sitting.game)
        raise Unreadable(Fault.NO_RESULT, row=row)
    finishers = won_by(finishers, winners)
    played = [(name_key(n), f.score, f.place, f.won) for n, f in zip(names, finishers, strict=True)]
    name = name_key(in_language(definition.names, "en"))
    game_id, at = finder.id_and_time(sitting.day, row, name, played)
    setup = result_setup(game_id, at, definition, finishers)
    return FoundGame.played(setup, [result_of(finishers, best, is_said_of_all(game))])


def _finisher(entry: PlayerEntry) -> Finisher:
    person = Person(entry.name, entry.name)
    if is_an_outcome(entry.written):
        return Finisher(person, place=place_in(entry.written))
    cell = cell_of(entry.written, entry.row, entry.name)
    if isinstance(cell, Bid):
        raise Unreadable(Fault.BAD_CELL, row=entry.row, player=entry.name, text=entry.written)
    score = cell if isinstance(cell, int) else None
    return Finisher(person, cell == "won", entry.place, score, entry.team)
