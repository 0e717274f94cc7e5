"""A sheet's games of which it has only the end."""

from collections.abc import Generator, Sequence

from companion.exchange.faults import Fault, Unreadable
from companion.exchange.found import Caveat, FoundGame, Reading
from companion.exchange.results import Finisher, firsts, result_of, result_setup, won_by
from companion.exchange.sheets.cells import Bid, cell_of
from companion.exchange.sheets.choices import GameFinder
from companion.exchange.sheets.entries import PlayerEntry, by_game, entries, winners_named
from companion.exchange.sheets.grid import Grid
from companion.scoring.log import Person
from companion.scoring.names import in_language, name_key
from companion.scoring.refusal import Refusal


def final_results(
    grid: Grid, month_first: bool, finder: GameFinder
) -> Generator[float, None, Reading]:
    games, remarks = list[FoundGame](), list[Caveat]()
    for game in by_game(entries(grid, month_first)):
        try:
            games.append(_result(game, finder, remarks))
        except Refusal as refusal:
            raise Unreadable(Fault.AGAINST_THE_RULES, refusal, row=game[0].row) from None
        yield game[0].row / grid.rows[-1].number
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


def _result(game: Sequence[PlayerEntry], finder: GameFinder, remarks: list[Caveat]) -> FoundGame:
    row, sitting, names = game[0].row, game[0].sitting, [entry.name for entry in game]
    finishers = [_finisher(entry) for entry in game]
    said = [e.name if each.won else e.winner for e, each in zip(game, finishers, strict=True)]
    definition, best = finder.named(sitting.game)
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
    return FoundGame.played(setup, [result_of(finishers, best)])


def _finisher(entry: PlayerEntry) -> Finisher:
    cell = cell_of(entry.written, entry.row, entry.name)
    if isinstance(cell, Bid):
        raise Unreadable(Fault.BAD_CELL, row=entry.row, player=entry.name, text=entry.written)
    score = cell if isinstance(cell, int) else None
    return Finisher(Person(entry.name, entry.name), cell == "won", entry.place, score, entry.team)
